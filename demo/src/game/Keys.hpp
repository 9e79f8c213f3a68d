#pragma once

#include "Input.hpp"

#include <ui/Input.hpp>

#include <algorithm>
#include <initializer_list>
#include <set>

namespace demo::game {

/// Turns key events into an Input. A press is kept until it is taken, so none is lost in a long frame.
class Keys {
public:
    using Key = flipbook::ui::Key;

    void handle(const sf::Event& event) {
        if (const auto key = flipbook::ui::keyPressed(event)) {
            m_held.insert(*key);
            m_pressed.insert(*key);
        }
        if (const auto key = flipbook::ui::keyReleased(event)) m_held.erase(*key);
        if (flipbook::ui::isFocusLost(event)) m_held.clear();
    }

    [[nodiscard]] bool isHeld(Key key) const { return m_held.contains(key); }

    Input take() {
        const auto jump = {Key::Space, Key::Up, Key::W, Key::Z};
        std::set<Key> down = m_held;
        down.insert(m_pressed.begin(), m_pressed.end());
        const Input input{
            .direction = (any(down, {Key::Right, Key::D}) ? 1 : 0) - (any(down, {Key::Left, Key::A}) ? 1 : 0),
            .jumpHeld = any(down, jump),
            .jumpPressed = any(m_pressed, jump),
            .attackPressed = any(m_pressed, {Key::X, Key::J}),
        };
        m_pressed.clear();
        return input;
    }

private:
    static bool any(const std::set<Key>& keys, std::initializer_list<Key> wanted) {
        return std::any_of(wanted.begin(), wanted.end(), [&](Key key) { return keys.contains(key); });
    }

    std::set<Key> m_held;
    std::set<Key> m_pressed;
};

} // namespace demo::game
