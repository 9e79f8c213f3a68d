#include "Hero.hpp"

#include "Level.hpp"

#include <algorithm>
#include <chrono>

namespace demo::game {
namespace {

constexpr int safeSteps = 90;

} // namespace

Hero::Hero(const Art& art, Effects& effects, EventLog& log, sf::Vector2f feet)
    : m_effectSheet(art.effects), m_effects(effects), m_sprite(art.hero), m_state{.body = Body(feet)} {
    m_sprite.setPosition(feet);
    m_sprite.onEvent(log.slot("hero"));
    m_sprite.onMarker("step",
                      [this] { m_effects.play(m_effectSheet, "dust", m_sprite.getPosition(), m_sprite.isFlippedX()); });
    m_sprite.onMarker("thud", [this] { m_effects.play(m_effectSheet, "thud", m_sprite.getPosition()); });
    m_sprite.select("idle");
}

void Hero::step(Input input, const sf::IntRect& obstacle) {
    if (m_state.hearts == 0) input = {};
    Body& body = m_state.body;
    Input legs = input;
    const std::string showing = m_sprite.clip().name();
    const bool busy = showing == "hurt" || (showing == "attack" && !m_sprite.inWindow("recovery"));
    if (busy && body.isGrounded()) legs.direction = 0; // It plants its feet to swing.
    body.step(legs, obstacle);
    if (const sf::Vector2f belly = body.feet() - sf::Vector2f(0, 8); level::isWater(sf::Vector2i(belly))) {
        m_effects.play(m_effectSheet, "splash", belly + sf::Vector2f(0, 4));
        body.returnToFirmGround();
        if (m_state.safeFor == 0) loseHeart();
    }
    m_state.safeFor = std::max(m_state.safeFor - 1, 0);
    blink();

    m_sprite.setPosition(body.feet());
    m_sprite.select(mainClip(input.direction));
    if (input.direction != 0 && !busy) m_sprite.setFlipX(input.direction < 0);
    if (input.attackPressed) m_sprite.playOnce("attack");
}

void Hero::hurt(float from) {
    if (m_state.safeFor > 0 || m_state.hearts == 0) return;
    m_state.body.knockBack(m_state.body.feet().x < from ? -1 : 1);
    loseHeart();
}

std::vector<sf::FloatRect> Hero::swordBoxes() const {
    std::vector<sf::FloatRect> boxes = m_sprite.playedBoxes("hit");
    if (const auto box = m_sprite.box("hit")) boxes.push_back(*box);
    return boxes;
}

void Hero::restore(const Snapshot& saved) {
    m_state = saved.state;
    saved.pose.applyTo(m_sprite);
    blink();
}

std::string_view Hero::mainClip(int direction) const {
    if (!m_state.body.isGrounded()) return m_state.body.isRising() ? "jump" : "fall";
    if (m_state.hearts == 0) return "die";
    if (m_state.cheering) return "cheer";
    return direction == 0 ? "idle" : "run";
}

void Hero::loseHeart() {
    m_state.hearts = std::max(m_state.hearts - 1, 0);
    m_state.safeFor = m_state.hearts > 0 ? safeSteps : 0;
    m_sprite.playOnce("hurt");
    m_sprite.flash(sf::Color::White, std::chrono::milliseconds(70));
}

void Hero::blink() {
    m_sprite.setColor(m_state.safeFor % 12 < 8 ? sf::Color::White : sf::Color(255, 255, 255, 90));
}

} // namespace demo::game
