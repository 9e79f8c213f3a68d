// What the demo's scenes show.
#pragma once

#include <ui/Area.hpp>
#include <ui/Theme.hpp>

#include <span>
#include <string_view>

namespace sf {
class RenderTarget;
} // namespace sf

namespace flipbook::ui {

/// One entry of the help on screen, such as `{"Space", "pause"}`.
struct Control {
    std::string_view keys;
    std::string_view action;
};

/// The height of one row of controls.
inline constexpr float controlHeight = 12;

/// Lists the controls from the area's top left, in as many rows as it takes.
void drawControls(sf::RenderTarget& target, std::span<const Control> controls, const Area& area);
/// How tall that list is at this width.
[[nodiscard]] float controlsHeight(std::span<const Control> controls, float width);

/// A titled message at the top of the area, wrapped, and cut short if it would overflow. Returns its height.
float drawNotice(sf::RenderTarget& target, std::string_view title, std::string_view message, Swatch color,
                 const Area& area);

} // namespace flipbook::ui
