#include "Arena.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <numbers>
#include <string>

namespace demo::arena {
namespace {

using namespace std::chrono_literals;
using flipbook::CrowdId;

constexpr auto hitStop = 70ms;
// In pixels and seconds.
constexpr float heroSpeed = 110;
constexpr float enemySpeed = 30;
constexpr float sight = 120;
constexpr float reach = 18;
constexpr int tileSize = 64;

constexpr std::array kinds{"slime/walk",       "skeleton/walk",       "mushroom/walk",       "bat/walk",
                           "frost/slime/walk", "frost/skeleton/walk", "frost/mushroom/walk", "frost/bat/walk",
                           "ember/slime/walk", "ember/skeleton/walk", "ember/mushroom/walk", "ember/bat/walk"};
constexpr std::array props{"oak", "oak", "maple", "pine", "pine", "bush", "rock", "stump", "column", "flowers"};
const sf::Vector2f middle(Arena::width / 2.F, Arena::height / 2.F);

float length(sf::Vector2f vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

} // namespace

Arena::Arena(const Art& art, std::size_t enemies)
    : m_armoured(art.armoured), m_hero(art.hero), m_sword(art.sword), m_horde(art.atlas), m_props(art.atlas),
      m_ground(art.atlas) {
    m_hero.setPosition(middle);
    m_hero.select("idle");
    m_hero.onMarker("step", [this] { m_props.add("effects/dust", m_hero.getPosition(), {.removeOnEnd = true}); });
    m_sword.select("rest");
    m_sword.onMarker("strike", [this] { strike(); });
    m_horde.onMarker("bite", [this](CrowdId enemy, const flipbook::Event&) { bite(enemy); });
    plant();
    addEnemies(enemies);
}

void Arena::plant() {
    for (int y = 0; y < height; y += tileSize)
        for (int x = 0; x < width; x += tileSize)
            m_ground.add("ground/lawn" + std::to_string(1 + m_random() % 11), sf::Vector2f(sf::Vector2i(x, y)));
    for (std::size_t i = 0; i < 320; ++i)
        m_props.add(std::string("scenery/") + props[i % props.size()], randomPlace(130), {.randomPhase = true});
    m_props.add("scenery/armour", middle + sf::Vector2f(90, 0));
}

void Arena::addEnemies(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        m_horde.add(kinds[i % kinds.size()], randomPlace(70), {.randomPhase = true});
}

void Arena::attack() {
    // sword.flipbook names the next blow, and makes it wait for the "combo" window of the one before.
    m_sword.playOnce(m_sword.text("next").value_or("slash"));
}

void Arena::update(flipbook::Duration elapsed, sf::Vector2f direction) {
    const auto seconds = static_cast<float>(elapsed.asSeconds());
    moveHero(direction, seconds);
    moveHorde(seconds);
    m_hero.update(elapsed);
    m_sword.placeOn(m_hero, "hand");
    m_sword.update(elapsed);
    m_horde.update(elapsed);
    m_props.update(elapsed);
}

void Arena::moveHero(sf::Vector2f direction, float seconds) {
    const bool walking = direction != sf::Vector2f();
    m_hero.face(direction);
    m_hero.select(walking ? "walk" : "idle");
    if (!walking || m_hero.holdLeft() > 0ms) return;

    // One axis at a time, so that it slides along a trunk.
    const sf::Vector2f stride = direction * (heroSpeed * seconds / length(direction));
    for (const sf::Vector2f part : {sf::Vector2f(stride.x, 0), sf::Vector2f(0, stride.y)}) {
        const sf::Vector2f to = m_hero.getPosition() + part;
        if (!m_props.overlapping("solid", {to - sf::Vector2f(4, 2), {8, 3}}).empty()) continue;
        m_hero.setPosition({std::clamp(to.x, 8.F, width - 8.F), std::clamp(to.y, 24.F, height - 2.F)});
    }
    for (const CrowdId armour : m_props.overlapping("reach", {m_hero.getPosition(), {1, 1}})) {
        m_props.remove(armour);
        m_hero.setSheet(m_armoured);
        m_hero.flash(sf::Color::Yellow, 200ms);
    }
}

// An enemy makes for the hero if it can see it, and else walks in a circle.
void Arena::moveHorde(float seconds) {
    m_turn = std::fmod(m_turn + seconds / 3, 2 * std::numbers::pi_v<float>);
    const auto ids = m_horde.ids();
    const auto positions = m_horde.getPositions();
    m_positions.assign(positions.begin(), positions.end());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (!m_horde.inWindow(ids[i], "moving")) continue;
        const sf::Vector2f toHero = m_hero.getPosition() - m_positions[i];
        const float distance = length(toHero);
        if (distance < reach) {
            m_horde.playOnce(ids[i], "attack"); // That of its own kind, such as "frost/bat/attack".
            continue;
        }
        const float angle = m_turn + static_cast<float>(i % 100);
        const auto heading = distance < sight ? toHero / distance : sf::Vector2f(std::cos(angle), std::sin(angle));
        m_positions[i] += heading * (enemySpeed * seconds);
        m_horde.face(ids[i], heading);
    }
    m_horde.setPositions(m_positions);
}

// One blow dazes an enemy and a second defeats it. With the armour on, one is enough.
void Arena::strike() {
    if (m_sword.clip().name() == "spin") ++m_score.combos;
    for (const CrowdId enemy : m_horde.overlapping("body", m_sword.box("blade").value_or(sf::FloatRect()))) {
        if (isArmoured() || m_horde.inWindow(enemy, "dazed")) {
            m_horde.restart(enemy, "die", {.removeOnEnd = true});
            ++m_score.defeated;
        } else {
            m_horde.playOnce(enemy, "hurt");
        }
        m_horde.flash(enemy, sf::Color::White, hitStop);
        m_horde.hold(enemy, hitStop);
        m_hero.hold(hitStop);
        m_sword.hold(hitStop);
    }
}

void Arena::bite(CrowdId enemy) {
    if (length(m_hero.getPosition() - m_horde.getPosition(enemy)) > reach) return;
    m_hero.flash(sf::Color(255, 40, 60, 170), 60ms);
    ++m_score.bites;
}

void Arena::gather(flipbook::SpriteBatch& batch, const sf::View& camera) const {
    batch.clear();
    batch.setCamera(camera);
    batch.setOrder(flipbook::DrawOrder::ByY);
    batch.add(m_props);
    batch.add(m_horde);
    batch.add(m_hero);
    batch.add(m_sword);
}

sf::Vector2f Arena::randomPlace(float clearing) {
    for (;;) {
        const sf::Vector2f place{static_cast<float>(m_random() % width), static_cast<float>(m_random() % height)};
        if (length(place - m_hero.getPosition()) > clearing) return place;
    }
}

} // namespace demo::arena
