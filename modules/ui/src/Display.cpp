#include <ui/Display.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>
#include <ui/Input.hpp>

#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#if defined(__unix__) && !defined(__ANDROID__)
#include <dlfcn.h>
#endif

namespace flipbook::ui {

void requireDisplay([[maybe_unused]] std::string_view remedy) {
#if defined(__unix__) && !defined(__ANDROID__)
    // SFML has loaded Xlib if it uses it, so asking there spares us a dependency.
    const auto openDisplay = reinterpret_cast<void* (*)(const char*)>(dlsym(RTLD_DEFAULT, "XOpenDisplay"));
    if (!openDisplay) return;
    // It stays open: an X server resets when its last client leaves, and may refuse SFML meanwhile.
    static const void* const connection = openDisplay(nullptr);
    if (connection) return;

    const char* const name = std::getenv("DISPLAY");
    const std::string cause = name && *name ? detail::text("cannot open the display ", detail::inQuotes(name))
                                            : "there is no display (DISPLAY is not set)";
    throw Error(detail::text(cause, ": ", remedy));
#endif
}

sf::Vector2u comfortableWindowSize(sf::Vector2f size) {
    const sf::Vector2f desktop(desktopSize());
    const float times = std::min(desktop.x / size.x, desktop.y * 0.92F / size.y);
    return sf::Vector2u(size * std::max(times < 2 ? std::floor(times * 2) / 2 : std::floor(times), 1.F));
}

void mendPlacement(sf::Window& window) {
    const sf::Vector2i desktop(desktopSize());
    const sf::Vector2i size(window.getSize());
    const sf::Vector2i middle = (desktop - size) / 2;
    const sf::Vector2i at = window.getPosition();
    // These are their two mistakes. Any other place is a window manager's choice.
    if (at.y == (desktop.x - size.y) / 2 || at == desktop - size / 2)
        window.setPosition({std::max(middle.x, 0), std::max(middle.y, 0)});
}

} // namespace flipbook::ui
