#pragma once

#include "EventLog.hpp"
#include "Pose.hpp"

#include <flipbook/Tween.hpp>

#include <utility>

namespace demo::game {

/// A slime or a bat. It goes to and fro along a Tween, and is dangerous on the frames that have a "body" box.
class Enemy {
public:
    enum class Kind { Slime, Bat };
    struct Snapshot {
        Kind kind;
        sf::Vector2f home;
        Pose pose;
        flipbook::Snapshot<flipbook::Keyframe<sf::Vector2f>> path;
    };

    /// `home` is the middle of its beat.
    Enemy(const flipbook::Sheet& critters, EventLog& log, Kind kind, sf::Vector2f home);
    Enemy(const Enemy&) = delete;
    Enemy& operator=(const Enemy&) = delete;

    /// May destroy this enemy, by way of the slot given to onGone().
    void update(flipbook::Duration elapsed);
    void defeat(flipbook::Duration hitStop);
    /// Called when its defeat has played to the end, which no other clip of its own has.
    template <class Slot> void onGone(Slot slot) { m_sprite.onEnd(std::move(slot)); }

    [[nodiscard]] const flipbook::AnimatedSprite& sprite() const { return m_sprite; }

    [[nodiscard]] Snapshot snapshot() const { return {m_kind, m_home, Pose::of(m_sprite), m_path.snapshot()}; }
    /// For an enemy made with the snapshot's kind and home.
    void restore(const Snapshot& saved);

private:
    void followPath();

    Kind m_kind;
    sf::Vector2f m_home;
    flipbook::AnimatedSprite m_sprite;
    flipbook::Tween<sf::Vector2f> m_path;
};

} // namespace demo::game
