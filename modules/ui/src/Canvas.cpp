#include <ui/Canvas.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::ui {
namespace {

sf::Vector2f floored(sf::Vector2f v) {
    return {std::floor(v.x), std::floor(v.y)};
}

} // namespace

Canvas::Canvas(sf::Vector2u window, sf::Vector2f size)
    : m_window(sf::Vector2u(std::max(window.x, 1U), std::max(window.y, 1U))), m_size(size),
      m_scale(std::min(m_window.x / size.x, m_window.y / size.y)) {}

Canvas Canvas::letterboxed(sf::Vector2u window, sf::Vector2f size) {
    Canvas canvas(window, size);
    const sf::Vector2f bars = (canvas.m_window - size * canvas.m_scale) / 2.F;
    canvas.m_corner = sf::Vector2f(sf::Vector2i(bars));
    return canvas;
}

Canvas Canvas::filling(sf::Vector2u window, sf::Vector2f size) {
    Canvas canvas(window, size);
    if (canvas.m_scale > 1) canvas.m_scale = std::floor(canvas.m_scale);
    const sf::Vector2f room = floored(canvas.m_window / canvas.m_scale);
    canvas.m_size = {std::max(room.x, size.x), std::max(room.y, size.y)};
    return canvas;
}

sf::View Canvas::view(const Area& part) const {
    const auto asFraction = [&](sf::Vector2f pixels) {
        return sf::Vector2f(pixels.x / m_window.x, pixels.y / m_window.y);
    };
    sf::View result(part.size() / 2.F, part.size());
    result.setViewport({asFraction(m_corner + part.corner() * m_scale), asFraction(part.size() * m_scale)});
    return result;
}

sf::Vector2i Canvas::toCanvas(sf::Vector2i windowPixel) const {
    return sf::Vector2i(floored((sf::Vector2f(windowPixel) - m_corner) / m_scale));
}

sf::Vector2i Canvas::toWindow(sf::Vector2i canvasPixel) const {
    return sf::Vector2i(floored(m_corner + (sf::Vector2f(canvasPixel) + sf::Vector2f(0.5F, 0.5F)) * m_scale));
}

} // namespace flipbook::ui
