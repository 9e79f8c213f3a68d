#pragma once

#include "Input.hpp"

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

namespace demo::game {

/// The hero's running and jumping, in steps of 1/60 s. It knows nothing of animation, and a copy is its snapshot.
class Body {
public:
    explicit Body(sf::Vector2f feet = {}) : m_feet(feet), m_firmGround(feet) {}

    /// `obstacle` is solid, as the level's walls are.
    void step(const Input& input, const sf::IntRect& obstacle);
    /// Throws the body up and to one side: -1 is left and 1 is right.
    void knockBack(int direction);
    /// Goes back to the last place where it stood clear of an edge, and keeps still there for a moment.
    void returnToFirmGround();

    [[nodiscard]] sf::Vector2f feet() const { return sf::Vector2f(m_feet); }
    [[nodiscard]] sf::IntRect bounds() const { return {m_feet - sf::Vector2i(5, 20), {10, 20}}; }
    [[nodiscard]] bool isGrounded() const { return m_grounded; }
    [[nodiscard]] bool isRising() const { return m_velocity.y < 0; }

private:
    void jumpIfWanted(const Input& input);
    void move(const sf::IntRect& obstacle);
    bool nudge(sf::Vector2i by, const sf::IntRect& obstacle);
    [[nodiscard]] bool isBlocked(sf::Vector2i by, const sf::IntRect& obstacle) const;

    sf::Vector2i m_feet;
    sf::Vector2i m_firmGround;
    sf::Vector2f m_velocity;
    sf::Vector2f m_partPixels;
    bool m_grounded = true;
    int m_mayJumpFor = 0;
    int m_wantsJumpFor = 0;
    int m_stunnedFor = 0;
};

} // namespace demo::game
