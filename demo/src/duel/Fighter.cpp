#include "Fighter.hpp"

#include <ui/Graphics.hpp>

#include <algorithm>

namespace demo::duel {
namespace {

constexpr float leftWall = 28;
constexpr float rightWall = 292;

} // namespace

Fighter::Fighter(const flipbook::Sheet& sheet, float x) : m_sprite(sheet) {
    m_sprite.setPosition({x, floor});
    m_sprite.select("idle");
}

void Fighter::step(const Input& input, const Fighter& other) {
    if (m_sprite.inWindow("free")) turnTo(other);

    if (hasLost()) m_sprite.select("lose");
    else if (other.hasLost()) m_sprite.select("win");
    else if (other.m_sprite.point("grip")) m_sprite.select("held");
    else obey(input);

    m_sprite.update(tick);
    shove(m_sprite.motion().x);
    m_sprite.setOutline(m_sprite.inWindow("guard") ? sf::Color(194, 232, 245) : sf::Color::Transparent);
    if (!m_sprite.box("hit")) m_landed = false;
}

// It only says what the player wants. The sheet's transitions decide when that may start.
void Fighter::obey(const Input& input) {
    const int ahead = m_sprite.isFlippedX() ? -input.walk : input.walk;
    m_sprite.select(input.block ? "block" : ahead > 0 ? "advance" : ahead < 0 ? "retreat" : "idle");

    const flipbook::PlayOptions buffered{.expires = ticks("buffer")};
    if (input.attack == Attack::Jab) m_sprite.playOnce(m_sprite.text("next").value_or("jab"), buffered);
    if (input.attack == Attack::Lunge) m_sprite.playOnce("lunge", buffered);
    if (input.attack == Attack::Grab) m_sprite.playOnce("grab", buffered);
}

void Fighter::shove(float distance) {
    m_sprite.setPosition({std::clamp(x() + distance, leftWall, rightWall), m_sprite.getPosition().y});
}

void Fighter::settle(const Fighter& other) {
    if (m_sprite.clip().name() == "held" && m_sprite.placeOn(other.m_sprite, "grip")) return;
    m_sprite.setPosition({x(), floor});
    m_sprite.setRotation({});
    m_sprite.setSortY(std::nullopt);
}

std::optional<Blow> Fighter::blowOn(const Fighter& other) const {
    const auto shared = flipbook::overlap(m_sprite, "hit", other.m_sprite, "hurt");
    if (!shared || m_landed) return std::nullopt;

    const bool blocked = other.m_sprite.inWindow("guard") && m_sprite.text("blocked");
    return Blow{.place = flipbook::ui::corner(*shared) + flipbook::ui::extent(*shared) / 2.F,
                .blocked = blocked,
                .damage = blocked ? 0 : m_sprite.number("damage").value_or(0),
                .stop = ticks("stop"),
                .reaction = m_sprite.text(blocked ? "blocked" : "reaction"),
                .follow = blocked ? std::nullopt : m_sprite.text("follow")};
}

void Fighter::land(const Blow& blow) {
    m_landed = true;
    if (blow.follow) m_sprite.restart(*blow.follow);
    m_sprite.hold(blow.stop);
}

void Fighter::take(const Blow& blow, const Fighter& from) {
    m_damage += blow.damage;
    if (hasLost()) m_sprite.restart("lose");
    else if (blow.reaction) m_sprite.restart(*blow.reaction);
    turnTo(from);
    settle(from);
    m_sprite.hold(blow.stop);
    if (blow.damage > 0) m_sprite.flash(sf::Color(255, 255, 255, 190), blow.stop / 2);
}

double Fighter::health() const {
    const double full = m_sprite.number("health").value_or(0);
    return m_damage < full ? 1 - m_damage / full : 0;
}

flipbook::Duration Fighter::ticks(const char* name) const {
    return tick * static_cast<int>(m_sprite.number(name).value_or(0));
}

bool Fighter::operator==(const Fighter& other) const {
    return m_sprite.snapshot() == other.m_sprite.snapshot() && m_sprite.getPosition() == other.m_sprite.getPosition() &&
           m_damage == other.m_damage && m_landed == other.m_landed;
}

} // namespace demo::duel
