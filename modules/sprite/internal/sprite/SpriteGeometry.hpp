// What a sprite shows now, and where. `toWorld` takes the sprite's own coordinates to the world.
#pragma once

#include <flipbook/detail/SpriteCore.hpp>

#include <sprite/Quad.hpp>
#include <sprite/SheetData.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace flipbook::detail {

inline const SheetFrame& frameOf(const SpriteCore& sprite) {
    return dataOf(sprite.sheet).frames()[sprite.current()];
}

inline Stance stanceOf(const SpriteCore& sprite) {
    return {sprite.flipX != 0, sprite.flipY != 0, sprite.hasPivot ? std::optional(sprite.pivot) : std::nullopt};
}

std::optional<sf::FloatRect> findBox(const SpriteCore& sprite, std::string_view name, const sf::Transform& toWorld);
std::vector<sf::FloatRect> findPlayedBoxes(const SpriteCore& sprite, std::string_view name,
                                           const sf::Transform& toWorld);
std::optional<sf::Vector2f> findPoint(const SpriteCore& sprite, std::string_view name, const sf::Transform& toWorld);
void outlineBoxes(const SpriteCore& sprite, sf::RenderTarget& target, const sf::Transform& toWorld);

} // namespace flipbook::detail
