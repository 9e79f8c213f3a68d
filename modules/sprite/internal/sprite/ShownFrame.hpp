// What drawing asks of every sprite on every frame. It is inline so that none of it has to go through memory.
#pragma once

#include <flipbook/detail/SpriteCore.hpp>

#include <sprite/PosedFrame.hpp>
#include <sprite/Sampling.hpp>

namespace flipbook::detail {

/// The index in the sheet's frames; 0 with no clip.
FLIPBOOK_ALWAYS_INLINE std::size_t pictureOf(const SpriteCore& sprite) {
    const SpriteCore::ShownSide& side = sprite.side();
    const Run& run = sprite.driver.state().run;
    return run.clip ? pictureOf(*run.clip, side.directions, {side.drawn}, run.cursor.frame) : 0;
}

/// There has to be a sheet.
FLIPBOOK_ALWAYS_INLINE PosedFrame shownBy(const SpriteCore& sprite) {
    const std::size_t index = pictureOf(sprite);
    PosedFrame shown{
        &dataOf(*sprite.sheet).frames()[index], index, {sprite.flipX != sprite.side().mirrored, sprite.flipY}};
    if (sprite.extras) shown.pose.pivot = sprite.extras->pivot;
    return shown;
}

/// A transform, taken apart.
struct Placing {
    Axes axes;
    sf::Vector2f position;
};

/// Of a sprite that is not rotated, by SFML's arithmetic.
inline sf::Vector2f translationOf(sf::Vector2f position, sf::Vector2f origin, sf::Vector2f scale) {
    return {position.x - origin.x * scale.x, position.y - origin.y * scale.y};
}

/// Asking SFML for the whole transform of a sprite that has moved costs a sine and a cosine.
FLIPBOOK_ALWAYS_INLINE Placing placingOf(const sf::Transformable& sprite) {
    if (compat::degreesOf(sprite) != 0) {
        const sf::Transform& transform = sprite.getTransform();
        return {axesOf(transform), {transform.getMatrix()[12], transform.getMatrix()[13]}};
    }
    const sf::Vector2f& scale = sprite.getScale();
    return {{{scale.x, 0}, {0, scale.y}}, translationOf(sprite.getPosition(), sprite.getOrigin(), scale)};
}

} // namespace flipbook::detail
