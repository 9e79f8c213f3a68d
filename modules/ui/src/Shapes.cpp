#include <ui/Shapes.hpp>

#include "Quads.hpp"

#include <algorithm>
#include <cmath>

namespace flipbook::ui {

void fill(sf::RenderTarget& target, const Area& area, sf::Color color) {
    Quads quads;
    quads.add(area, color);
    quads.drawOn(target);
}

void outline(sf::RenderTarget& target, const Area& area, sf::Color color) {
    Quads quads;
    for (const float y : {area.y, area.bottom() - 1}) quads.add({area.x, y, area.width, 1}, color);
    for (const float x : {area.x, area.right() - 1}) quads.add({x, area.y + 1, 1, area.height - 2}, color);
    quads.drawOn(target);
}

void drawPanel(sf::RenderTarget& target, const Area& area, sf::Color color) {
    Quads quads;
    for (const float y : {area.y, area.bottom() - 1}) quads.add({area.x + 1, y, area.width - 2, 1}, color);
    quads.add({area.x, area.y + 1, area.width, area.height - 2}, color);
    quads.drawOn(target);
}

void drawLine(sf::RenderTarget& target, sf::Vector2f from, sf::Vector2f to, sf::Color color, float thickness) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    if (length <= 0) return;
    const sf::Vector2f side = sf::Vector2f(from.y - to.y, to.x - from.x) * (thickness / 2 / length);
    Quads quads;
    quads.add(from + side, to + side, to - side, from - side, color);
    quads.drawOn(target);
}

void drawDisc(sf::RenderTarget& target, sf::Vector2f centre, float radius, sf::Color color) {
    Quads quads;
    const auto rows = static_cast<int>(radius);
    for (int row = -rows; row < rows; ++row) {
        const auto y = static_cast<float>(row);
        const float half = std::round(std::sqrt(radius * radius - (y + 0.5F) * (y + 0.5F)));
        quads.add({std::round(centre.x) - half, std::round(centre.y) + y, 2 * half, 1}, color);
    }
    quads.drawOn(target);
}

void drawCheckers(sf::RenderTarget& target, const Area& area, sf::Vector2f anchor, float side, sf::Color even,
                  sf::Color odd) {
    const auto cellAt = [&](float distance) { return static_cast<int>(std::floor(distance / side)); };
    Quads quads;
    quads.add(area, even);
    for (int row = cellAt(area.y - anchor.y); row <= cellAt(area.bottom() - anchor.y); ++row) {
        for (int column = cellAt(area.x - anchor.x); column <= cellAt(area.right() - anchor.x); ++column) {
            if ((row + column) % 2 == 0) continue;
            const sf::Vector2f at = anchor + sf::Vector2f(sf::Vector2i(column, row)) * side;
            const float x = std::max(at.x, area.x);
            const float y = std::max(at.y, area.y);
            quads.add({x, y, std::min(at.x + side, area.right()) - x, std::min(at.y + side, area.bottom()) - y}, odd);
        }
    }
    quads.drawOn(target);
}

} // namespace flipbook::ui
