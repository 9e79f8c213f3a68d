// Where cells lie. All that differs between the orientations is here.
#pragma once

#include <flipbook/TileLayout.hpp>

#include <crowd/Bounds.hpp>

namespace flipbook::detail {

/// No cell is further from 0 along an axis, so that sums of them fit an int.
inline constexpr int farthestCell = 1 << 29;

/// A cell by its turn to be drawn: row by row, and within a row by column. The cells of a row lie level.
struct Spot {
    int row = 0;
    int column = 0;
};

/// Both ends are included.
struct Spots {
    Spot first;
    Spot last{-1, -1};

    [[nodiscard]] bool isEmpty() const { return last.row < first.row || last.column < first.column; }
    [[nodiscard]] bool covers(const Spots& other) const {
        return first.row <= other.first.row && other.last.row <= last.row && first.column <= other.first.column &&
               other.last.column <= last.column;
    }
};

class Lattice {
public:
    /// A diamond is a hexagon with two sides of no length.
    static constexpr std::size_t sideCount = 6;
    using Outline = std::array<sf::Vector2f, sideCount>;

    /// `rows` is the height of the map in cells. Throws Error if a cell would have no area.
    Lattice(sf::Vector2i cellSize, const TileLayout& layout, int rows);

    [[nodiscard]] sf::Vector2i cellSize() const { return m_cellSize; }
    [[nodiscard]] const TileLayout& layout() const { return m_layout; }
    [[nodiscard]] bool isHexagonal() const { return m_layout.orientation == Orientation::Hexagonal; }

    [[nodiscard]] Spot spotOf(sf::Vector2i cell) const;
    /// The bottom left corner of the rectangle around the cell.
    [[nodiscard]] sf::Vector2f anchorOf(Spot spot) const {
        const Vector steps(spot.column * m_step.x, spot.row * m_step.y);
        return sf::Vector2f((spot.row & 1) == 0 ? m_origin + steps : m_origin + steps + m_shift);
    }
    /// At least those whose anchors are in the area. None if it is not a number.
    [[nodiscard]] Spots spotsAnchoredIn(const Bounds& area) const;

    [[nodiscard]] sf::Vector2i cellAt(sf::Vector2f point) const;
    [[nodiscard]] sf::FloatRect boundsOf(sf::Vector2i cell) const;
    [[nodiscard]] sf::FloatRect boundsOf(const sf::IntRect& cells) const;

    /// The corners of a diamond or a hexagon, in order and from its anchor. Side `i` starts at corner `i`.
    [[nodiscard]] Outline outline() const;
    /// The neighbour on that side.
    [[nodiscard]] Spot spotBeyond(Spot spot, std::size_t side) const;

private:
    using Vector = sf::Vector2<double>;

    [[nodiscard]] sf::Vector2i cellOf(Spot spot) const;
    [[nodiscard]] bool staggersColumns() const;
    [[nodiscard]] bool staggersEven() const;
    /// How far a point is from the middle of a diamond or a hexagon, such that 1 is on its outline.
    [[nodiscard]] double distance(Vector fromMiddle) const;

    sf::Vector2i m_cellSize;
    TileLayout m_layout;
    Vector m_box;     ///< Of the rectangle around a cell.
    double m_tip = 0; ///< How far a cell's point reaches beyond its straight sides.
    Vector m_origin;  ///< The anchor of the first spot.
    Vector m_step;    ///< To the next column and the next row.
    Vector m_shift;   ///< Of the odd rows.
};

} // namespace flipbook::detail
