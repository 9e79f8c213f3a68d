#pragma once

#include <SFML/System/Vector2.hpp>

#include <string_view>

namespace sf {
class Window;
} // namespace sf

namespace flipbook::ui {

/// Throws Error, ending in `remedy`, if there is no display. Call it before making a window or a texture, where SFML
/// would abort the process.
void requireDisplay(std::string_view remedy);

/// The largest of 1, 1.5, 2, 3, 4... times `size` that leaves some of the desktop free. Needs a display.
[[nodiscard]] sf::Vector2u comfortableWindowSize(sf::Vector2f size);

/// Call it on a new window. On X11, SFML 2.5.1 and 3.0.2 each miss the middle of the desktop, so it may hang off it.
void mendPlacement(sf::Window& window);

} // namespace flipbook::ui
