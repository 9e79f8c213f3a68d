#include "World.hpp"

#include "Level.hpp"

#include <ui/Graphics.hpp>

#include <algorithm>
#include <chrono>
#include <optional>

namespace demo::game {
namespace {

namespace ui = flipbook::ui;

constexpr std::chrono::milliseconds hitStop(60);

bool meet(const std::optional<sf::FloatRect>& a, const std::optional<sf::FloatRect>& b) {
    return a && b && ui::overlap(*a, *b);
}

sf::Vector2f placeOf(char letter) {
    return level::places(letter).at(0);
}

} // namespace

World::World(const Art& art, EventLog& log)
    : m_art(art), m_log(log), m_hero(art, m_effects, log, placeOf('@')),
      m_door(art, m_effects, log, placeOf('D') - sf::Vector2f(8, 0), placeOf('L')),
      m_chest(art, m_effects, log, placeOf('C')) {
    for (const sf::Vector2f place : level::places('o')) m_state.coins.push_back(place - sf::Vector2f(8, 18));
    for (const sf::Vector2f place : level::places('s')) addEnemy(Enemy::Kind::Slime, place);
    for (const sf::Vector2f place : level::places('b')) addEnemy(Enemy::Kind::Bat, place);

    m_hero.onStrike([this](const sf::FloatRect& sword) {
        if (!meet(sword, m_door.lever().box("body"))) return;
        m_effects.play(m_art.effects, "clash", m_door.lever().getPosition() - sf::Vector2f(0, 10));
        m_door.throwLever();
    });
}

Enemy& World::addEnemy(Enemy::Kind kind, sf::Vector2f home) {
    const auto enemy = m_enemies.emplace(m_enemies.end(), m_art.critters, m_log, kind, home);
    // The enemy is destroyed from within its own sprite's update, which the library allows.
    enemy->onGone([this, enemy] {
        ++m_state.enemiesDefeated;
        m_enemies.erase(enemy);
    });
    return *enemy;
}

void World::update(flipbook::Duration elapsed, Input input) {
    if (!m_chest.isShut() || isWon()) input = {}; // The hero stands back and watches.
    for (auto steps = elapsed / step; steps > 0; --steps) {
        m_hero.step(input, m_door.bars());
        input.jumpPressed = input.attackPressed = false;
        takeWhatIsTouched();
        followHero();
    }
    animate(elapsed);
    fight();

    m_state.time += elapsed;
    if (isWon()) m_hero.cheer();
    else if (!isLost()) m_state.timeTaken = m_state.time;
}

void World::takeWhatIsTouched() {
    const sf::FloatRect hero(m_hero.state().body.bounds());
    std::erase_if(m_state.coins, [&](sf::Vector2f coin) {
        if (!meet(hero, sf::FloatRect(coin, {16, 16}))) return false;
        m_effects.play(m_art.critters, "spark", coin);
        ++m_state.coinsTaken;
        return true;
    });
    if (meet(hero, m_chest.sprite().box("reach"))) m_chest.open();
}

void World::animate(flipbook::Duration elapsed) {
    m_effects.update(elapsed);
    m_hero.animate(elapsed);
    // The iterator moves on first, as the enemy may erase itself.
    for (auto next = m_enemies.begin(); next != m_enemies.end();) (next++)->update(elapsed);
    m_door.update(elapsed);
    m_chest.update(elapsed);
}

void World::fight() {
    const std::vector<sf::FloatRect> sword = m_hero.swordBoxes();
    for (Enemy& enemy : m_enemies) {
        const std::optional<sf::FloatRect> body = enemy.sprite().box("body");
        if (std::any_of(sword.begin(), sword.end(), [&](const sf::FloatRect& box) { return meet(box, body); })) {
            m_effects.play(m_art.effects, "clash", enemy.sprite().getPosition() - sf::Vector2f(0, 8));
            enemy.defeat(hitStop);
            m_hero.hold(hitStop);
        } else if (meet(m_hero.sprite().box("body"), body)) {
            m_hero.hurt(enemy.sprite().getPosition().x);
        }
    }
}

// The view keeps still while the hero is near its middle.
void World::followHero() {
    const float centred = m_hero.state().body.feet().x - viewWidth / 2;
    const float camera = std::clamp(m_state.camera, centred - 16, centred + 32);
    m_state.camera = std::clamp(camera, 0.F, level::columns * level::tileSize - viewWidth);
}

World::Snapshot World::snapshot() const {
    Snapshot saved{m_state, m_hero.snapshot(), {}, m_door.snapshot(), m_chest.snapshot(), m_effects.snapshot()};
    for (const Enemy& enemy : m_enemies) saved.enemies.push_back(enemy.snapshot());
    return saved;
}

void World::restore(const Snapshot& saved) {
    m_state = saved.state;
    m_hero.restore(saved.hero);
    m_enemies.clear();
    for (const Enemy::Snapshot& enemy : saved.enemies) addEnemy(enemy.kind, enemy.home).restore(enemy);
    m_door.restore(saved.door);
    m_chest.restore(saved.chest);
    m_effects.restore(saved.effects);
}

std::vector<const flipbook::AnimatedSprite*> World::sprites() const {
    std::vector all{&m_door.gate(), &m_door.lever(), &m_chest.sprite()};
    for (const Enemy& enemy : m_enemies) all.push_back(&enemy.sprite());
    all.push_back(&m_hero.sprite());
    for (const flipbook::AnimatedSprite& effect : m_effects.sprites()) all.push_back(&effect);
    return all;
}

} // namespace demo::game
