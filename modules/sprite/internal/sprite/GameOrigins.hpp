// An animation adds a frame's trim to the origin that a game gave its sprite, and the sprite keeps only the sum. So
// that applyTo() and other animations can take it apart again, each sum is noted here, for the whole program.
#pragma once

#include <SFML/Graphics/Rect.hpp>

#include <optional>

namespace sf {
class Texture;
} // namespace sf

namespace flipbook::detail {

/// What an `sf::Sprite` or a shape has been set to. Notes go by this, as a sprite may be copied or moved.
struct SpriteSettings {
    const sf::Texture* texture = nullptr;
    sf::IntRect rect;
    sf::Vector2f origin;

    friend bool operator==(const SpriteSettings& a, const SpriteSettings& b) = default;
};

/// Any thread may call these. Notes that have long been out of use are forgotten.
void noteGameOrigin(const SpriteSettings& settings, sf::Vector2f gameOrigin);
std::optional<sf::Vector2f> notedGameOrigin(const SpriteSettings& settings);

} // namespace flipbook::detail
