#pragma once

#include <tiles/Bands.hpp>
#include <tiles/Underlay.hpp>

#include <unordered_set>

namespace flipbook::detail {

/// The cells of a TileLayer or of a map's tile layer. Every call must be given the same palette.
class TileField {
public:
    explicit TileField(const Lattice& lattice) : m_lattice(lattice) {}

    [[nodiscard]] const Lattice& lattice() const { return m_lattice; }
    /// These two take a cell that is nearer than farthestCell.
    [[nodiscard]] Cell at(sf::Vector2i cell) const { return m_cells.at(m_lattice.spotOf(cell)); }
    void set(sf::Vector2i cell, Cell content);

    void addPieces(Palette& palette, sf::Color color, const sf::Transform& transform, PieceSink& sink);
    void draw(Palette& palette, sf::Color color, sf::RenderTarget& target, const sf::RenderStates& states);

private:
    /// At least those whose tiles reach into the area.
    Spots spotsShowingIn(const Bounds& area, Palette& palette);

    Lattice m_lattice;
    Cells m_cells;
    Bands m_bands;
    Underlay m_underlay;
    std::unordered_set<std::uint32_t> m_used; ///< The bits of all that the cells have held.
    Bounds m_reach;                           ///< Of all those, from their anchors.
    std::uint64_t m_reachRevision = 0;        ///< That of the palette, or 0 if there is more to reach.
};

} // namespace flipbook::detail
