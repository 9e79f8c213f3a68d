#pragma once

#include <ui/Area.hpp>

#include <SFML/Graphics/View.hpp>

namespace flipbook::ui {

/// A surface of big pixels in a window of any size.
class Canvas {
public:
    /// Exactly `size`, as large as fits, centred between bars.
    [[nodiscard]] static Canvas letterboxed(sf::Vector2u window, sf::Vector2f size);
    /// At least `size`, and grown to fill the window. Only a window that is smaller gets a fractional scale.
    [[nodiscard]] static Canvas filling(sf::Vector2u window, sf::Vector2f size);

    [[nodiscard]] sf::Vector2f size() const { return m_size; }
    /// Window pixels to one of the canvas.
    [[nodiscard]] float scale() const { return m_scale; }

    /// Draws in canvas pixels.
    [[nodiscard]] sf::View view() const { return view({0, 0, m_size.x, m_size.y}); }
    /// Draws only within `part`, whose top left is then (0, 0).
    [[nodiscard]] sf::View view(const Area& part) const;

    [[nodiscard]] sf::Vector2i toCanvas(sf::Vector2i windowPixel) const;
    [[nodiscard]] sf::Vector2i toWindow(sf::Vector2i canvasPixel) const;

private:
    Canvas(sf::Vector2u window, sf::Vector2f size);

    sf::Vector2f m_window;
    sf::Vector2f m_size;
    sf::Vector2f m_corner;
    float m_scale;
};

} // namespace flipbook::ui
