#pragma once

#include "Art.hpp"
#include "Effects.hpp"
#include "EventLog.hpp"

#include <flipbook/AnimatedSprite.hpp>

namespace demo::game {

/// A portcullis and its lever. Each has one clip, played forward to open and backward to shut.
class Door {
public:
    struct State {
        bool opening = false; ///< Which way it goes, or last went.
        bool moving = false;
        int turnsHalfWay = 0;
    };
    struct Snapshot {
        State state;
        flipbook::SpriteSnapshot gate, lever;
    };

    Door(const Art& art, Effects& effects, EventLog& log, sf::Vector2f gate, sf::Vector2f lever)
        : m_gate(art.door), m_lever(art.lever) {
        m_gate.setPosition(gate);
        m_lever.setPosition(lever);
        m_gate.onEvent(log.slot("door"));
        m_gate.onBegin([this] { m_state.moving = true; });
        m_gate.onEnd([this, &effects, sheet = art.effects] {
            m_state.moving = false;
            if (!m_state.opening) effects.play(sheet, "thud", m_gate.getPosition());
        });
    }
    Door(const Door&) = delete;
    Door& operator=(const Door&) = delete;

    /// Sends the door the other way, from wherever it is.
    void throwLever() {
        m_state.opening = !m_state.opening;
        if (m_state.moving) ++m_state.turnsHalfWay;
        if (m_gate.hasClip()) {
            m_gate.reverse();
            m_lever.reverse();
        } else {
            m_gate.play("raise", {.passes = 1});
            m_lever.play("throw", {.passes = 1});
        }
    }
    void update(flipbook::Duration elapsed) {
        m_gate.update(elapsed);
        m_lever.update(elapsed);
    }

    /// What is in the hero's way. The art says how far down it reaches on each frame.
    [[nodiscard]] sf::IntRect bars() const { return sf::IntRect(m_gate.box("bars").value_or(sf::FloatRect())); }
    [[nodiscard]] bool isOpen() const { return m_state.opening && !m_state.moving; }
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const flipbook::AnimatedSprite& gate() const { return m_gate; }
    [[nodiscard]] const flipbook::AnimatedSprite& lever() const { return m_lever; }

    [[nodiscard]] Snapshot snapshot() const { return {m_state, m_gate.snapshot(), m_lever.snapshot()}; }
    void restore(const Snapshot& saved) {
        m_state = saved.state;
        m_gate.restore(saved.gate);
        m_lever.restore(saved.lever);
    }

private:
    flipbook::AnimatedSprite m_gate;
    flipbook::AnimatedSprite m_lever;
    State m_state;
};

} // namespace demo::game
