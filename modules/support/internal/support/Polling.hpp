// Where SFML 2 and SFML 3 differ in running a window's loop.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include <optional>

namespace flipbook::compat {

#if SFML_VERSION_MAJOR >= 3

inline std::optional<sf::Event> pollEvent(sf::Window& window) {
    return window.pollEvent();
}
inline bool isClose(const sf::Event& event) {
    return event.is<sf::Event::Closed>();
}

#else

inline std::optional<sf::Event> pollEvent(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}
inline bool isClose(const sf::Event& event) {
    return event.type == sf::Event::Closed;
}

#endif

} // namespace flipbook::compat
