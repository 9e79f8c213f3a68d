#pragma once

#include <flipbook/Sheet.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include <cstddef>
#include <string_view>

namespace demo {

/// Draws one frame of a sheet with its pivot, or else its top left, at `position`.
inline void drawFrame(sf::RenderTarget& target, const flipbook::Sheet& sheet, std::size_t index,
                      sf::Vector2f position) {
    const flipbook::SheetFrame& frame = sheet.frames()[index];
    sf::Sprite sprite(sheet.texture(frame.page), frame.rect);
    sprite.setPosition(position + sf::Vector2f(frame.offset) - frame.pivot.value_or(sf::Vector2f()));
    target.draw(sprite);
}

/// Draws what a clip shows at `time`. This takes no player, and all that is given the same time moves in unison.
inline void drawFrame(sf::RenderTarget& target, const flipbook::Sheet& sheet, std::string_view clip,
                      sf::Vector2f position, flipbook::Duration time = {}) {
    drawFrame(target, sheet, sheet.clip(clip).at(time), position);
}

} // namespace demo
