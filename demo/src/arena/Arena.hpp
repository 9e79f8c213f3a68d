#pragma once

#include "Art.hpp"
#include "Level.hpp"

#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Crowds.hpp>

#include <SFML/Graphics/View.hpp>

#include <cstddef>
#include <random>
#include <vector>

namespace demo::arena {

/// A hero against a horde, on a map. It needs a display only to be drawn.
class Arena {
public:
    struct Score {
        int defeated = 0;
        int bites = 0;
        int combos = 0; ///< Played to their third blow.
    };

    Arena(const Art& art, Level level, std::size_t enemies);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    void addEnemies(std::size_t count);
    /// Starts the combo, or asks for its next blow.
    void attack();
    /// `direction` is where the hero should walk, at any length.
    void update(flipbook::Duration elapsed, sf::Vector2f direction);
    /// Fills the batch with all that stands on the ground in the camera's view, from back to front.
    void gather(flipbook::SpriteBatch& batch, const sf::View& camera) const;

    [[nodiscard]] const flipbook::AnimatedSprite& hero() const { return m_hero; }
    [[nodiscard]] const flipbook::AnimatedSprite& sword() const { return m_sword; }
    [[nodiscard]] bool isArmoured() const { return m_hero.sheet() == m_armoured; }
    /// An enemy has no state but its membership, so saving this crowd saves the horde.
    [[nodiscard]] flipbook::Crowd& horde() { return m_horde; }
    [[nodiscard]] const flipbook::Crowd& horde() const { return m_horde; }
    [[nodiscard]] Level& level() { return m_level; }
    [[nodiscard]] const Level& level() const { return m_level; }
    [[nodiscard]] const Score& score() const { return m_score; }

private:
    void moveHero(sf::Vector2f direction, float seconds);
    void moveHorde(float seconds);
    void strike();
    void bite(flipbook::CrowdId enemy);
    [[nodiscard]] sf::Vector2f freePlace();

    Level m_level;
    flipbook::Sheet m_armoured;
    flipbook::AnimatedSprite m_hero;
    flipbook::AnimatedSprite m_sword;
    flipbook::Crowd m_horde;
    flipbook::Crowd m_dust;
    std::vector<sf::Vector2f> m_positions;
    std::minstd_rand m_random;
    float m_turn = 0; ///< How far the wandering enemies have turned, in radians.
    Score m_score;
};

} // namespace demo::arena
