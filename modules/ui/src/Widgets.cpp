#include <ui/Widgets.hpp>

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <algorithm>

namespace flipbook::ui {
namespace {

/// Calls `place` with each control and its offset, and returns the height of them all.
template <class Place> float flow(std::span<const Control> controls, float width, Place place) {
    sf::Vector2f at;
    for (const Control& control : controls) {
        const float needed = textWidth(control.keys) + 10 + textWidth(control.action);
        if (at.x > 0 && at.x + needed > width) at = {0, at.y + controlHeight};
        place(control, at);
        at.x += needed + 10;
    }
    return at.y + controlHeight;
}

} // namespace

void drawControls(sf::RenderTarget& target, std::span<const Control> controls, const Area& area) {
    flow(controls, area.width, [&](const Control& control, sf::Vector2f offset) {
        const sf::Vector2f at = area.corner() + offset;
        const Area cap{at.x, at.y, textWidth(control.keys) + 6, controlHeight - 1};
        drawPanel(target, cap, theme::raised);
        drawText(target, control.keys, {at.x + 3, at.y + 2});
        drawText(target, control.action, {cap.right() + 4, at.y + 2}, {theme::muted});
    });
}

float controlsHeight(std::span<const Control> controls, float width) {
    return flow(controls, width, [](const Control&, sf::Vector2f) {});
}

float drawNotice(sf::RenderTarget& target, std::string_view title, std::string_view message, Swatch color,
                 const Area& area) {
    constexpr float padding = 5;
    const float width = area.width - 3 * padding;
    std::vector<std::string> lines = wrap(message, width);
    const auto most = static_cast<std::size_t>(std::max((area.height - 2 * padding) / lineHeight - 1, 1.F));
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() = shorten(lines.back() + " ...", width);
    }

    const float height = static_cast<float>(lines.size() + 1) * lineHeight + 2 * padding - 3;
    drawPanel(target, {area.x, area.y, area.width, height}, theme::black.faded(0.92F));
    fill(target, {area.x, area.y, 2, height}, color);
    sf::Vector2f at{area.x + 2 * padding - 2, area.y + padding};
    drawText(target, shorten(title, width), at, {color});
    for (const std::string& line : lines) {
        at.y += lineHeight;
        drawText(target, line, at);
    }
    return height;
}

} // namespace flipbook::ui
