#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/System/Vector2.hpp>

#include <optional>

namespace flipbook::detail {

/// How a frame is set about a sprite's position.
struct Pose {
    bool flipX = false;
    bool flipY = false;
    std::optional<sf::Vector2f> pivot{}; ///< In place of the frame's own.
};

} // namespace flipbook::detail
