#pragma once

#include "Art.hpp"
#include "Effects.hpp"
#include "EventLog.hpp"

#include <flipbook/AnimatedSprite.hpp>

namespace demo::game {

/// It pays a coin on each pass of "shine". The rules in Art.hpp open it before that and close it afterwards.
class Chest {
public:
    static constexpr int treasure = 6;

    struct Snapshot {
        int paid = 0;
        flipbook::SpriteSnapshot playback;
    };

    Chest(const Art& art, Effects& effects, EventLog& log, sf::Vector2f position) : m_sprite(art.chest) {
        m_sprite.setPosition(position);
        m_sprite.select("shut", {.passes = 1});
        m_sprite.onEvent(log.slot("chest"));
        m_sprite.onMarker("coin", [this, &effects, sheet = art.effects] {
            effects.play(sheet, "prize", m_sprite.getPosition() - sf::Vector2f(0, 10), m_paid % 2 == 0);
            if (++m_paid == treasure) m_sprite.select("shut", {.passes = 1});
        });
    }
    Chest(const Chest&) = delete;
    Chest& operator=(const Chest&) = delete;

    void open() {
        if (m_paid == 0) m_sprite.select("shine");
    }
    void update(flipbook::Duration elapsed) { m_sprite.update(elapsed); }

    [[nodiscard]] int paid() const { return m_paid; }
    [[nodiscard]] bool isShut() const { return m_sprite.clip().name() == "shut"; }
    [[nodiscard]] const flipbook::AnimatedSprite& sprite() const { return m_sprite; }

    [[nodiscard]] Snapshot snapshot() const { return {m_paid, m_sprite.snapshot()}; }
    void restore(const Snapshot& saved) {
        m_paid = saved.paid;
        m_sprite.restore(saved.playback);
    }

private:
    flipbook::AnimatedSprite m_sprite;
    int m_paid = 0;
};

} // namespace demo::game
