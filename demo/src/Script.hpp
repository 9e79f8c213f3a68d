#pragma once

#include <ui/Input.hpp>

#include <map>

namespace demo {

using flipbook::ui::Key;

/// The input that `--autoplay` gives a scene. Steps count from 0, and an event arrives just before its step.
class Script {
public:
    /// The outcome is checked after this many steps.
    explicit Script(int length) : m_length(length) {}

    /// Presses the key, and lets go of it `steps` later.
    Script& press(int step, Key key, int steps = 1) {
        m_events.emplace(step, flipbook::ui::keyPressEvent(key));
        m_events.emplace(step + steps, flipbook::ui::keyReleaseEvent(key));
        return *this;
    }
    /// Moves the pointer to a pixel of the stage and clicks there.
    Script& click(int step, sf::Vector2i at) {
        m_events.emplace(step, flipbook::ui::mouseMoveEvent(at));
        m_events.emplace(step, flipbook::ui::mousePressEvent(at));
        m_events.emplace(step + 1, flipbook::ui::mouseReleaseEvent(at));
        return *this;
    }

    [[nodiscard]] int length() const { return m_length; }
    /// By step; within one, in the order of adding.
    [[nodiscard]] const std::multimap<int, sf::Event>& events() const { return m_events; }

private:
    int m_length;
    std::multimap<int, sf::Event> m_events;
};

} // namespace demo
