#pragma once

#include <flipbook/Tween.hpp>

#include <SFML/System/Vector2.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace demo {

/// A door seen from above, which swings open and shut again. Its state comes from the tween's edges alone.
class Door {
public:
    enum class State { Closed, Opening, Closing };

    static constexpr float width = 28;

    explicit Door(sf::Vector2f hinge) : m_hinge(hinge) {
        m_swing.onBegin([this] { m_state = State::Opening; });
        m_swing.onCycle([this] { m_state = State::Closing; });
        m_swing.onEnd([this] {
            m_state = State::Closed;
            ++m_swings;
        });
    }
    /// Its slots point at it.
    Door(const Door&) = delete;
    Door& operator=(const Door&) = delete;

    /// Does nothing unless the door is closed.
    void push() {
        if (m_state == State::Closed) m_swing.play();
    }
    void update(flipbook::Duration elapsed) { m_swing.update(elapsed); }

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] float degrees() const { return m_swing.value(); }
    /// How often it has shut.
    [[nodiscard]] int swings() const { return m_swings; }
    [[nodiscard]] sf::Vector2f hinge() const { return m_hinge; }
    /// To the nearest part of the door when it is closed.
    [[nodiscard]] float distanceTo(sf::Vector2f point) const {
        return std::hypot(point.x - std::clamp(point.x, m_hinge.x, m_hinge.x + width), point.y - m_hinge.y);
    }

private:
    sf::Vector2f m_hinge;
    flipbook::Tween<float> m_swing{{{0.F, std::chrono::milliseconds(500), flipbook::ease::inOutSine}, {90.F}},
                                   {.name = "swing", .mode = flipbook::Mode::PingPong, .passes = 2}};
    State m_state = State::Closed;
    int m_swings = 0;
};

} // namespace demo
