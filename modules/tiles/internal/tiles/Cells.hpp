#pragma once

#include <tiles/Lattice.hpp>

#include <array>
#include <cstdint>
#include <map>

namespace flipbook::detail {

/// What a cell holds: a kind of tile, by its number in a Palette, and a flip. The bits are those of Tiled's global ids.
struct Cell {
    static constexpr int kindBits = 28;

    std::uint32_t bits = 0;

    static Cell of(std::uint32_t kind, TileFlip flip) {
        return {kind | ((flip.x ? 8U : 0U) | (flip.y ? 4U : 0U) | (flip.diagonal ? 2U : 0U) | (flip.turn120 ? 1U : 0U))
                           << kindBits};
    }
    /// 0 if the cell is empty.
    [[nodiscard]] std::uint32_t kind() const { return bits & ((1U << kindBits) - 1); }
    [[nodiscard]] TileFlip flip() const {
        const std::uint32_t flips = bits >> kindBits;
        return {(flips & 8U) != 0, (flips & 4U) != 0, (flips & 2U) != 0, (flips & 1U) != 0};
    }
    [[nodiscard]] Cell withKind(std::uint32_t other) const { return {other == 0 ? 0 : bits - kind() + other}; }
};

/// A layer's cells, in square blocks that exist only where something was put. A row of blocks is a band.
class Cells {
public:
    static constexpr int blockShift = 4;
    static constexpr int blockSide = 1 << blockShift;

    [[nodiscard]] Cell at(Spot spot) const {
        const auto band = m_bands.find(spot.row >> blockShift);
        if (band == m_bands.end()) return {};
        const auto block = band->second.find(spot.column >> blockShift);
        return block == band->second.end() ? Cell() : block->second[indexOf(spot)];
    }
    void set(Spot spot, Cell cell) {
        if (cell.bits != 0 || at(spot).bits != 0)
            m_bands[spot.row >> blockShift][spot.column >> blockShift][indexOf(spot)] = cell;
    }

    /// Calls `visit(Spots)`, in order, with the part of these spots in each band that has blocks.
    template <class Visit> void forEachBand(const Spots& spots, const Visit& visit) const {
        if (spots.isEmpty()) return;
        const auto end = m_bands.upper_bound(spots.last.row >> blockShift);
        for (auto band = m_bands.lower_bound(spots.first.row >> blockShift); band != end; ++band) {
            const int top = band->first * blockSide;
            visit(Spots{{std::max(top, spots.first.row), spots.first.column},
                        {std::min(top + blockSide - 1, spots.last.row), spots.last.column}});
        }
    }
    /// Calls `visit(Spot, Cell)` for each that is not empty, in the order of drawing.
    template <class Visit> void forEach(const Spots& spots, const Visit& visit) const {
        forEachBand(spots, [&](const Spots& part) {
            const Band& band = m_bands.at(part.first.row >> blockShift);
            const auto first = band.lower_bound(part.first.column >> blockShift);
            const auto end = band.upper_bound(part.last.column >> blockShift);
            for (int row = part.first.row; row <= part.last.row; ++row)
                for (auto block = first; block != end; ++block) {
                    const int left = block->first * blockSide;
                    const int last = std::min(left + blockSide - 1, part.last.column);
                    for (Spot spot{row, std::max(left, part.first.column)}; spot.column <= last; ++spot.column)
                        if (const Cell cell = block->second[indexOf(spot)]; cell.bits != 0) visit(spot, cell);
                }
        });
    }

private:
    using Band = std::map<int, std::array<Cell, std::size_t{blockSide} * blockSide>>;

    static std::size_t indexOf(Spot spot) {
        const int index = (spot.row & (blockSide - 1)) * blockSide + (spot.column & (blockSide - 1));
        return static_cast<std::size_t>(index);
    }

    std::map<int, Band> m_bands;
};

} // namespace flipbook::detail
