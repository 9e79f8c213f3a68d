// Flat shapes, drawn at once in the target's current view.
#pragma once

#include <ui/Area.hpp>
#include <ui/Theme.hpp>

namespace sf {
class RenderTarget;
} // namespace sf

namespace flipbook::ui {

void fill(sf::RenderTarget& target, const Area& area, sf::Color color);
/// One pixel thick, just inside the area.
void outline(sf::RenderTarget& target, const Area& area, sf::Color color);
/// A filled area with its four corner pixels left out.
void drawPanel(sf::RenderTarget& target, const Area& area, sf::Color color = theme::panel);
void drawLine(sf::RenderTarget& target, sf::Vector2f from, sf::Vector2f to, sf::Color color, float thickness = 1);
/// Made of whole pixels, to sit well beside pixel art.
void drawDisc(sf::RenderTarget& target, sf::Vector2f centre, float radius, sf::Color color);
/// Squares of two colours, one of which has its corner at `anchor`.
void drawCheckers(sf::RenderTarget& target, const Area& area, sf::Vector2f anchor, float side, sf::Color even,
                  sf::Color odd);

} // namespace flipbook::ui
