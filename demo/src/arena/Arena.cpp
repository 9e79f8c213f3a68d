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
constexpr float clearing = 70;

constexpr std::array kinds{"slime/walk",       "skeleton/walk",       "mushroom/walk",       "bat/walk",
                           "frost/slime/walk", "frost/skeleton/walk", "frost/mushroom/walk", "frost/bat/walk",
                           "ember/slime/walk", "ember/skeleton/walk", "ember/mushroom/walk", "ember/bat/walk"};

float length(sf::Vector2f vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

} // namespace

Arena::Arena(const Art& art, Level level, std::size_t enemies)
    : m_level(std::move(level)), m_armoured(art.armoured), m_hero(art.hero), m_sword(art.sword), m_horde(art.atlas),
      m_dust(art.atlas) {
    m_hero.setPosition(m_level.heroStart());
    m_hero.select("idle");
    m_hero.onMarker("step", [this] { m_dust.add("effects/dust", m_hero.getPosition(), {.removeOnEnd = true}); });
    m_sword.select("rest");
    m_sword.onMarker("strike", [this] { strike(); });
    m_horde.onMarker("bite", [this](CrowdId enemy, const flipbook::Event&) { bite(enemy); });
    addEnemies(enemies);
}

void Arena::addEnemies(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) m_horde.add(kinds[i % kinds.size()], freePlace(), {.randomPhase = true});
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
    m_dust.update(elapsed);
    m_level.update(elapsed);
}

void Arena::moveHero(sf::Vector2f direction, float seconds) {
    const bool walking = direction != sf::Vector2f();
    m_hero.face(direction);
    m_hero.select(walking ? "walk" : "idle");
    if (!walking || m_hero.holdLeft() > 0ms) return;

    const auto isFree = [&](sf::Vector2f place) { return !m_level.isBlocked(place) && !m_level.isAtScenery(place); };
    // One axis at a time, so that it slides along a trunk.
    const sf::Vector2f stride = direction * (heroSpeed * seconds / length(direction));
    for (const sf::Vector2f part : {sf::Vector2f(stride.x, 0), sf::Vector2f(0, stride.y)}) {
        const sf::Vector2f to = m_hero.getPosition() + part;
        if (isFree(to) || !isFree(m_hero.getPosition())) m_hero.setPosition(to); // A save may have walled it in.
    }
    if (m_level.takeArmourAt(m_hero.getPosition())) {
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
        const sf::Vector2f to = m_positions[i] + heading * (enemySpeed * seconds);
        if (!m_level.isBlocked(to) || m_level.isBlocked(m_positions[i])) m_positions[i] = to;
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
    batch.add(m_level.map().layer("standing"));
    batch.add(m_dust);
    batch.add(m_horde);
    batch.add(m_hero);
    batch.add(m_sword);
}

sf::Vector2f Arena::freePlace() {
    for (int tries = 1;; ++tries) {
        const sf::Vector2f place = m_level.spawnPlace(m_random);
        const bool isFree = !m_level.isBlocked(place) && length(place - m_hero.getPosition()) > clearing;
        if (isFree || tries == 20) return place;
    }
}

} // namespace demo::arena
