#pragma once

#include "Art.hpp"
#include "Chest.hpp"
#include "Door.hpp"
#include "Effects.hpp"
#include "Enemy.hpp"
#include "EventLog.hpp"
#include "Hero.hpp"
#include "Input.hpp"

#include <list>
#include <vector>

namespace demo::game {

/// Everything that moves, and the rules between those things. It needs no display.
class World {
public:
    static constexpr flipbook::Duration step = flipbook::fps(60);
    /// How much of the level shows at once.
    static constexpr float viewWidth = 320;

    struct State {
        flipbook::Duration time{};         ///< The one clock of all that moves in unison.
        flipbook::Duration timeTaken{};    ///< Stops when the game is won or lost.
        float camera = 0;                  ///< The left edge of the view.
        std::vector<sf::Vector2f> coins{}; ///< The top left corners of those not yet taken.
        int coinsTaken = 0;
        int enemiesDefeated = 0;
    };
    struct Snapshot {
        State state;
        Hero::Snapshot hero;
        std::vector<Enemy::Snapshot> enemies;
        Door::Snapshot door;
        Chest::Snapshot chest;
        Effects::Snapshot effects;
    };

    /// The log must outlive the world.
    World(const Art& art, EventLog& log);

    /// `elapsed` is a whole number of steps. The hero moves step by step, but each sprite gets it in one piece.
    void update(flipbook::Duration elapsed, Input input);

    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& saved);

    [[nodiscard]] bool isWon() const { return m_chest.paid() > 0 && m_chest.isShut(); }
    [[nodiscard]] bool isLost() const { return m_hero.state().hearts == 0; }
    /// Those from the chest included.
    [[nodiscard]] int coinsWon() const { return m_state.coinsTaken + m_chest.paid(); }

    [[nodiscard]] const Art& art() const { return m_art; }
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Hero& hero() const { return m_hero; }
    [[nodiscard]] const std::list<Enemy>& enemies() const { return m_enemies; }
    [[nodiscard]] const Door& door() const { return m_door; }
    [[nodiscard]] const Chest& chest() const { return m_chest; }
    /// From back to front.
    [[nodiscard]] std::vector<const flipbook::AnimatedSprite*> sprites() const;

private:
    Enemy& addEnemy(Enemy::Kind kind, sf::Vector2f home);
    void takeWhatIsTouched();
    void animate(flipbook::Duration elapsed);
    void fight();
    void followHero();

    Art m_art;
    EventLog& m_log;
    State m_state;
    Effects m_effects;
    Hero m_hero;
    std::list<Enemy> m_enemies;
    Door m_door;
    Chest m_chest;
};

} // namespace demo::game
