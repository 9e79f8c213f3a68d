#pragma once

#include <flipbook/AnimatedSprite.hpp>

#include "common/DirectionalClip.hpp"

#include <array>
#include <optional>
#include <vector>

namespace flipbook::tool {

/// One step that way on the screen: (-1, 1) for the lower left.
sf::Vector2f stepOf(Direction direction);

/// The frames of the sheet that the sprite's clip shows, in any direction.
std::vector<std::size_t> picturesOf(const AnimatedSprite& sprite);

/// The ways that the clip which a sprite shows can face.
struct Compass {
    enum class Look { Missing, Drawn, Mirrored };

    /// Nothing if that clip has no directions.
    static std::optional<Compass> of(const AnimatedSprite& sprite);

    [[nodiscard]] Look lookOf(Direction direction) const { return looks.at(static_cast<std::size_t>(direction)); }
    /// The next one that is not missing.
    [[nodiscard]] Direction next(bool clockwise) const;

    std::array<Look, detail::directionCount> looks{};
    Direction shown = Direction::Down;
    Direction drawn = Direction::Down; ///< Differs from `shown` on a mirrored side.
};

} // namespace flipbook::tool
