#pragma once

#include <flipbook/AnimatedSprite.hpp>

namespace demo::game {

/// A sprite's snapshot holds its playback only. This adds where it is and which way it faces.
struct Pose {
    [[nodiscard]] static Pose of(const flipbook::AnimatedSprite& sprite) {
        return {sprite.snapshot(), sprite.getPosition(), sprite.isFlippedX()};
    }
    void applyTo(flipbook::AnimatedSprite& sprite) const {
        sprite.restore(playback);
        sprite.setPosition(position);
        sprite.setFlipX(flipped);
        sprite.flash({}, {}); // Ends one that began after the snapshot.
    }

    flipbook::SpriteSnapshot playback;
    sf::Vector2f position;
    bool flipped = false;
};

} // namespace demo::game
