#pragma once

#include <SFML/System/Vector2.hpp>

#include <string_view>

namespace flipbook::ui {

/// Throws Error, ending in `remedy`, if there is no display. Call it before making a window or a texture, where SFML
/// would abort the process.
void requireDisplay(std::string_view remedy);

/// The largest whole multiple of `size` that leaves some of the desktop free, or else `size`. Needs a display.
[[nodiscard]] sf::Vector2u comfortableWindowSize(sf::Vector2f size);

} // namespace flipbook::ui
