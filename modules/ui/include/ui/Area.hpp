#pragma once

#include <SFML/System/Vector2.hpp>

namespace flipbook::ui {

/// A rectangle for layout. The fields of `sf::Rect` have different names in SFML 2 and 3.
struct Area {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] sf::Vector2f corner() const { return {x, y}; }
    [[nodiscard]] sf::Vector2f size() const { return {width, height}; }
    [[nodiscard]] sf::Vector2f centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Area inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    [[nodiscard]] bool contains(sf::Vector2f at) const {
        return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
    }
};

} // namespace flipbook::ui
