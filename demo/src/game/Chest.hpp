#pragma once

#include "Art.hpp"
#include "Effects.hpp"
#include "EventLog.hpp"

#include <flipbook/AnimatedSprite.hpp>

namespace demo::game {

/// An intro, a loop that pays a coin on each pass, and an outro when there are none left.
class Chest {
public:
    static constexpr int treasure = 6;

    struct State {
        bool opened = false;
        int paid = 0;
        bool done = false; ///< It has shut again.
    };
    struct Snapshot {
        State state;
        flipbook::SpriteSnapshot playback;
    };

    Chest(const Art& art, Effects& effects, EventLog& log, sf::Vector2f position) : m_sprite(art.chest) {
        m_sprite.setPosition(position);
        m_sprite.onEvent(log.slot("chest"));
        m_sprite.onMarker("coin", [this, &effects, sheet = art.effects] {
            effects.play(sheet, "prize", m_sprite.getPosition() - sf::Vector2f(0, 10), m_state.paid % 2 == 0);
            // The loop finishes the pass that it is on.
            if (++m_state.paid == treasure) m_sprite.queue("close", {.passes = 1});
        });
        m_sprite.onEnd([this](const flipbook::Event& event) { m_state.done = event.clip == "close"; });
    }
    Chest(const Chest&) = delete;
    Chest& operator=(const Chest&) = delete;

    /// Only the first call does anything.
    void open() {
        if (m_state.opened) return;
        m_state.opened = true;
        m_sprite.play("open", {.passes = 1});
        m_sprite.queue("shine");
    }
    void update(flipbook::Duration elapsed) { m_sprite.update(elapsed); }

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const flipbook::AnimatedSprite& sprite() const { return m_sprite; }

    [[nodiscard]] Snapshot snapshot() const { return {m_state, m_sprite.snapshot()}; }
    void restore(const Snapshot& saved) {
        m_state = saved.state;
        m_sprite.restore(saved.playback);
    }

private:
    flipbook::AnimatedSprite m_sprite;
    State m_state;
};

} // namespace demo::game
