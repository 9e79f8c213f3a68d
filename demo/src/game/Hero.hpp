#pragma once

#include "Art.hpp"
#include "Body.hpp"
#include "Effects.hpp"
#include "EventLog.hpp"
#include "Pose.hpp"

#include <string_view>
#include <vector>

namespace demo::game {

/// The fox. Its Body says which clip is the main one; attacks and blows are one-shots on top of that.
class Hero {
public:
    static constexpr int fullHearts = 3;

    struct State {
        Body body;
        int hearts = fullHearts;
        int safeFor = 0; ///< Steps until it can be hurt again.
        bool cheering = false;
    };
    struct Snapshot {
        State state;
        Pose pose;
    };

    Hero(const Art& art, Effects& effects, EventLog& log, sf::Vector2f feet);
    Hero(const Hero&) = delete;
    Hero& operator=(const Hero&) = delete;

    /// Moves by one step of 1/60 s and gives the sprite its commands.
    void step(Input input, const sf::IntRect& obstacle);
    void animate(flipbook::Duration elapsed) { m_sprite.update(elapsed); }
    void hold(flipbook::Duration time) { m_sprite.hold(time); }
    /// Takes a heart, unless one was taken just now. The blow comes from this x.
    void hurt(float from);
    void cheer() { m_state.cheering = true; }

    /// Called once for each swing of the sword, with its box.
    template <class Slot> void onStrike(Slot slot) {
        m_sprite.onMarker("strike", [this, slot] {
            if (const auto box = m_sprite.box("hit")) slot(*box);
        });
    }
    /// Where the sword is, and where it was on any frame that the last animate() went through.
    [[nodiscard]] std::vector<sf::FloatRect> swordBoxes() const;

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const flipbook::AnimatedSprite& sprite() const { return m_sprite; }

    [[nodiscard]] Snapshot snapshot() const { return {m_state, Pose::of(m_sprite)}; }
    void restore(const Snapshot& saved);

private:
    [[nodiscard]] std::string_view mainClip(int direction) const;
    void loseHeart();
    void blink();

    flipbook::Sheet m_effectSheet;
    Effects& m_effects;
    flipbook::AnimatedSprite m_sprite;
    State m_state;
};

} // namespace demo::game
