#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/System/Vector2.hpp>

namespace flipbook {

/// Which of a directional clip's directions shows, before any flip.
struct ShownDirection {
    sf::Vector2i towards{}; ///< Each part is -1, 0 or 1, and y points down: left is (-1, 0).
    bool mirrored = false;  ///< The clip has no drawing of it, so that of the other side shows mirrored.

    /// Compares both fields.
    friend bool operator==(const ShownDirection& a, const ShownDirection& b) = default;
};

} // namespace flipbook
