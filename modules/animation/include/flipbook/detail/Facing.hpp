#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/System/Vector2.hpp>

#include <bit>
#include <cstdint>
#include <optional>

namespace flipbook::detail {

/// In steps of 45 degrees, clockwise on the screen.
enum class Direction : std::uint8_t { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };

/// Where a sprite or a member has been told to face, and what it remembers so as not to flicker.
struct Facing {
    sf::Vector2f towards{0, 1};
    std::optional<Direction> shown{}; ///< At the last turn, if the clip then had directions.
    bool lastSideLeft = false;

    /// In one comparison, for which 0 and -0 differ.
    [[nodiscard]] bool isTowards(sf::Vector2f other) const {
        return std::bit_cast<std::uint64_t>(towards) == std::bit_cast<std::uint64_t>(other);
    }
    friend bool operator==(const Facing& a, const Facing& b) = default;
};

/// How far a sprite is carried, in pixels, before its flip, scale and rotation.
using Motion = sf::Vector2<double>;

} // namespace flipbook::detail
