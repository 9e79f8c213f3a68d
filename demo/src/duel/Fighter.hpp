#pragma once

#include <flipbook/AnimatedSprite.hpp>

#include <optional>
#include <string>

namespace demo::duel {

/// The unit of a fight's time, as in the sheet file.
inline constexpr flipbook::Duration tick = flipbook::fps(60);

enum class Attack { None, Jab, Lunge, Grab };

/// What a player does in one tick.
struct Input {
    int walk = 0; ///< -1 is left, and 1 is right.
    bool block = false;
    Attack attack = Attack::None;

    bool operator==(const Input&) const = default;
};

/// A blow as it lands, read from the striker's frame.
struct Blow {
    sf::Vector2f place;
    bool blocked = false;
    double damage = 0;
    flipbook::Duration stop;
    std::optional<std::string> reaction;
    std::optional<std::string> follow;
};

/// It has no table and no timer for its moves: art/duel/fighter.flipbook has them all.
class Fighter {
public:
    static constexpr float floor = 140;

    Fighter(const flipbook::Sheet& sheet, float x);

    /// Plays one tick.
    void step(const Input& input, const Fighter& other);
    /// Moves it sideways, as far as the walls allow.
    void shove(float distance);
    /// Puts it in the other's grip while it is held, and else on the floor.
    void settle(const Fighter& other);

    [[nodiscard]] std::optional<Blow> blowOn(const Fighter& other) const;
    void land(const Blow& blow);
    void take(const Blow& blow, const Fighter& from);

    [[nodiscard]] const flipbook::AnimatedSprite& sprite() const { return m_sprite; }
    [[nodiscard]] float x() const { return m_sprite.getPosition().x; }
    /// From 1 down to 0.
    [[nodiscard]] double health() const;
    [[nodiscard]] bool hasLost() const { return health() == 0; }
    /// A number of the frame that shows, as that many ticks.
    [[nodiscard]] flipbook::Duration ticks(const char* name) const;

    /// Whether both would play on alike.
    bool operator==(const Fighter& other) const;

private:
    void obey(const Input& input);
    void turnTo(const Fighter& other) { m_sprite.setFlipX(other.x() < x()); }

    flipbook::AnimatedSprite m_sprite;
    double m_damage = 0;
    bool m_landed = false; ///< The "hit" box that shows has done its harm.
};

} // namespace demo::duel
