#pragma once

#include <ui/Input.hpp>

#include <algorithm>
#include <initializer_list>
#include <set>

namespace demo {

/// Which keys are down, from events. A press is kept until forgetPresses(), so none is lost in a long frame.
class Keys {
public:
    using Key = flipbook::ui::Key;
    using AnyOf = std::initializer_list<Key>;

    void handle(const sf::Event& event) {
        if (const auto key = flipbook::ui::keyPressed(event)) {
            m_held.insert(*key);
            m_pressed.insert(*key);
        }
        if (const auto key = flipbook::ui::keyReleased(event)) m_held.erase(*key);
        if (flipbook::ui::isFocusLost(event)) m_held.clear();
    }
    void forgetPresses() { m_pressed.clear(); }

    [[nodiscard]] bool isHeld(Key key) const { return m_held.contains(key); }
    [[nodiscard]] bool werePressed(AnyOf keys) const {
        return std::ranges::any_of(keys, [&](Key key) { return m_pressed.contains(key); });
    }
    /// Held, or pressed and already let go.
    [[nodiscard]] bool areDown(AnyOf keys) const {
        return werePressed(keys) || std::ranges::any_of(keys, [&](Key key) { return isHeld(key); });
    }
    /// From the arrows and WASD: -1, 0 or 1 each way, with y pointing down.
    [[nodiscard]] sf::Vector2i direction() const {
        const auto axis = [&](AnyOf less, AnyOf more) { return (areDown(more) ? 1 : 0) - (areDown(less) ? 1 : 0); };
        return {axis({Key::Left, Key::A}, {Key::Right, Key::D}), axis({Key::Up, Key::W}, {Key::Down, Key::S})};
    }

private:
    std::set<Key> m_held;
    std::set<Key> m_pressed;
};

} // namespace demo
