#pragma once

#include <flipbook/AnimatedSprite.hpp>

namespace demo::game {

/// A sprite's snapshot holds its playback and looks. This adds where it is.
struct Pose {
    [[nodiscard]] static Pose of(const flipbook::AnimatedSprite& sprite) {
        return {sprite.snapshot(), sprite.getPosition()};
    }
    void applyTo(flipbook::AnimatedSprite& sprite) const {
        sprite.restore(playback);
        sprite.setPosition(position);
    }

    flipbook::SpriteSnapshot playback;
    sf::Vector2f position;
};

} // namespace demo::game
