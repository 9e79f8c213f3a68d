// Reads and makes events, the same with SFML 2 and SFML 3.
// "Mouse" means its left button and "wheel" the vertical one. A reader gives nothing for an event of another kind.
#pragma once

#include <support/Polling.hpp>

#include <SFML/Config.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

#include <optional>

namespace flipbook::ui {

using compat::isClose;
using compat::pollEvent;

using Key = sf::Keyboard::Key;

struct Scroll {
    float notches; ///< Positive is up.
    sf::Vector2i at;
};

#if SFML_VERSION_MAJOR >= 3

inline sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

inline bool isFocusLost(const sf::Event& event) {
    return event.is<sf::Event::FocusLost>();
}
inline std::optional<sf::Vector2u> resized(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::Resized>();
    return found ? std::optional(found->size) : std::nullopt;
}
inline std::optional<Key> keyPressed(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::KeyPressed>();
    return found ? std::optional(found->code) : std::nullopt;
}
inline std::optional<Key> keyReleased(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::KeyReleased>();
    return found ? std::optional(found->code) : std::nullopt;
}
inline std::optional<sf::Vector2i> mousePressed(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::MouseButtonPressed>();
    return found && found->button == sf::Mouse::Button::Left ? std::optional(found->position) : std::nullopt;
}
inline std::optional<sf::Vector2i> mouseReleased(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::MouseButtonReleased>();
    return found && found->button == sf::Mouse::Button::Left ? std::optional(found->position) : std::nullopt;
}
inline std::optional<sf::Vector2i> mouseMoved(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::MouseMoved>();
    return found ? std::optional(found->position) : std::nullopt;
}
inline std::optional<Scroll> wheelScrolled(const sf::Event& event) {
    const auto* found = event.getIf<sf::Event::MouseWheelScrolled>();
    if (!found || found->wheel != sf::Mouse::Wheel::Vertical) return std::nullopt;
    return Scroll{found->delta, found->position};
}

inline sf::Event closeEvent() {
    return sf::Event::Closed{};
}
inline sf::Event focusLostEvent() {
    return sf::Event::FocusLost{};
}
inline sf::Event resizeEvent(sf::Vector2u size) {
    return sf::Event::Resized{size};
}
inline sf::Event keyPressEvent(Key key) {
    return sf::Event::KeyPressed{key};
}
inline sf::Event keyReleaseEvent(Key key) {
    return sf::Event::KeyReleased{key};
}
inline sf::Event mousePressEvent(sf::Vector2i at) {
    return sf::Event::MouseButtonPressed{sf::Mouse::Button::Left, at};
}
inline sf::Event mouseReleaseEvent(sf::Vector2i at) {
    return sf::Event::MouseButtonReleased{sf::Mouse::Button::Left, at};
}
inline sf::Event mouseMoveEvent(sf::Vector2i at) {
    return sf::Event::MouseMoved{at};
}
inline sf::Event wheelEvent(Scroll scroll) {
    return sf::Event::MouseWheelScrolled{sf::Mouse::Wheel::Vertical, scroll.notches, scroll.at};
}

#else

inline sf::Vector2u desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

inline bool isFocusLost(const sf::Event& event) {
    return event.type == sf::Event::LostFocus;
}
inline std::optional<sf::Vector2u> resized(const sf::Event& event) {
    if (event.type != sf::Event::Resized) return std::nullopt;
    return sf::Vector2u(event.size.width, event.size.height);
}
inline std::optional<Key> keyPressed(const sf::Event& event) {
    return event.type == sf::Event::KeyPressed ? std::optional(event.key.code) : std::nullopt;
}
inline std::optional<Key> keyReleased(const sf::Event& event) {
    return event.type == sf::Event::KeyReleased ? std::optional(event.key.code) : std::nullopt;
}
inline std::optional<sf::Vector2i> mousePressed(const sf::Event& event) {
    if (event.type != sf::Event::MouseButtonPressed || event.mouseButton.button != sf::Mouse::Left) return std::nullopt;
    return sf::Vector2i(event.mouseButton.x, event.mouseButton.y);
}
inline std::optional<sf::Vector2i> mouseReleased(const sf::Event& event) {
    if (event.type != sf::Event::MouseButtonReleased || event.mouseButton.button != sf::Mouse::Left)
        return std::nullopt;
    return sf::Vector2i(event.mouseButton.x, event.mouseButton.y);
}
inline std::optional<sf::Vector2i> mouseMoved(const sf::Event& event) {
    if (event.type != sf::Event::MouseMoved) return std::nullopt;
    return sf::Vector2i(event.mouseMove.x, event.mouseMove.y);
}
inline std::optional<Scroll> wheelScrolled(const sf::Event& event) {
    if (event.type != sf::Event::MouseWheelScrolled || event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel)
        return std::nullopt;
    return Scroll{event.mouseWheelScroll.delta, {event.mouseWheelScroll.x, event.mouseWheelScroll.y}};
}

inline sf::Event closeEvent() {
    return {.type = sf::Event::Closed, .size = {}};
}
inline sf::Event focusLostEvent() {
    return {.type = sf::Event::LostFocus, .size = {}};
}
inline sf::Event resizeEvent(sf::Vector2u size) {
    return {.type = sf::Event::Resized, .size = {size.x, size.y}};
}
inline sf::Event keyPressEvent(Key key) {
    sf::Event event{.type = sf::Event::KeyPressed, .key = {}};
    event.key.code = key;
    return event;
}
inline sf::Event keyReleaseEvent(Key key) {
    sf::Event event = keyPressEvent(key);
    event.type = sf::Event::KeyReleased;
    return event;
}
inline sf::Event mousePressEvent(sf::Vector2i at) {
    return {.type = sf::Event::MouseButtonPressed, .mouseButton = {sf::Mouse::Left, at.x, at.y}};
}
inline sf::Event mouseReleaseEvent(sf::Vector2i at) {
    return {.type = sf::Event::MouseButtonReleased, .mouseButton = {sf::Mouse::Left, at.x, at.y}};
}
inline sf::Event mouseMoveEvent(sf::Vector2i at) {
    return {.type = sf::Event::MouseMoved, .mouseMove = {at.x, at.y}};
}
inline sf::Event wheelEvent(Scroll scroll) {
    return {.type = sf::Event::MouseWheelScrolled,
            .mouseWheelScroll = {sf::Mouse::VerticalWheel, scroll.notches, scroll.at.x, scroll.at.y}};
}

#endif

/// The same event, with the pointer's position, if it has one, put through `map`.
template <class Map> sf::Event withPointerMapped(const sf::Event& event, Map map) {
    if (const auto at = mousePressed(event)) return mousePressEvent(map(*at));
    if (const auto at = mouseReleased(event)) return mouseReleaseEvent(map(*at));
    if (const auto at = mouseMoved(event)) return mouseMoveEvent(map(*at));
    if (const auto scroll = wheelScrolled(event)) return wheelEvent({scroll->notches, map(scroll->at)});
    return event;
}

} // namespace flipbook::ui
