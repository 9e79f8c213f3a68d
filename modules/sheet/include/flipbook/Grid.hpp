#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/System/Vector2.hpp>

namespace flipbook {

/// How an image is cut into equal cells, numbered row by row from 0. All in pixels.
struct Grid {
    sf::Vector2i cell{}; ///< The size of each.
    int margin = 0;      ///< Above the first row and left of the first column.
    int spacing = 0;     ///< Between cells.
};

} // namespace flipbook
