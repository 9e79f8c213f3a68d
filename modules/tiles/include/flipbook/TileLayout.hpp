#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

namespace flipbook {

/// The shape of a layer's cells, as Tiled names it.
enum class Orientation {
    Orthogonal, ///< Rectangles.
    Isometric,  ///< Diamonds that form a diamond: x runs down to the right, and y down to the left.
    Staggered,  ///< Diamonds that form a rectangle.
    Hexagonal   ///< Hexagons that form a rectangle.
};

/// The order in which orthogonal tiles are drawn, row by row. It matters where they overlap.
enum class RenderOrder {
    RightDown, ///< From the top left.
    RightUp,   ///< From the bottom left.
    LeftDown,  ///< From the top right.
    LeftUp     ///< From the bottom right.
};

/// Which staggered or hexagonal cells are shifted by half a cell.
enum class Stagger {
    OddRows,    ///< To the right. Hexagons have a corner at the top.
    EvenRows,   ///< The same for rows 0, 2, 4 and so on.
    OddColumns, ///< Downwards. Hexagons have a side at the top.
    EvenColumns ///< The same for columns 0, 2, 4 and so on.
};

/// How the cells of a layer or a map lie.
struct TileLayout {
    Orientation orientation = Orientation::Orthogonal; ///< Their shape.
    RenderOrder order = RenderOrder::RightDown;        ///< If they are orthogonal.
    Stagger stagger = Stagger::OddRows;                ///< If they are staggered or hexagonal.
    int hexSide = 0;                                   ///< The length of a hexagon's upright or level sides, in pixels.

    /// Compares every field.
    friend bool operator==(const TileLayout& a, const TileLayout& b) = default;
};

/// How a tile is mirrored and turned, as in Tiled. `{.x = true, .diagonal = true}` is a quarter turn clockwise.
struct TileFlip {
    bool x = false;        ///< Swaps left and right.
    bool y = false;        ///< Swaps top and bottom.
    bool diagonal = false; ///< Swaps x and y before those. A hexagonal cell is instead turned by 60 degrees after them.
    bool turn120 = false;  ///< Turns a hexagonal cell by 120 degrees clockwise.

    /// Compares every field.
    friend bool operator==(const TileFlip& a, const TileFlip& b) = default;
};

} // namespace flipbook
