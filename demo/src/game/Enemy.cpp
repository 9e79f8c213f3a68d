#include "Enemy.hpp"

#include <chrono>
#include <cmath>

namespace demo::game {
namespace {

using namespace std::chrono_literals;

flipbook::Tween<sf::Vector2f> pathOf(Enemy::Kind kind) {
    using Keys = std::vector<flipbook::Keyframe<sf::Vector2f>>;
    const Keys hops{{{18, 0}, 960ms}, {{-18, 0}}};
    const Keys swoop{{{24, -6}, 800ms, flipbook::ease::inQuad}, {{0, 4}, 800ms, flipbook::ease::outQuad}, {{-24, -6}}};
    return flipbook::Tween<sf::Vector2f>(kind == Enemy::Kind::Slime ? hops : swoop, {.mode = flipbook::Mode::PingPong});
}

} // namespace

Enemy::Enemy(const flipbook::Sheet& critters, EventLog& log, Kind kind, sf::Vector2f home)
    : m_kind(kind), m_home(home), m_sprite(critters), m_path(pathOf(kind)) {
    const char* name = kind == Kind::Slime ? "slime" : "bat";
    m_sprite.setPivot({8, 16});
    m_sprite.setFlipX(true);
    m_sprite.onInterrupt(log.slot(name));
    m_sprite.onEnd(log.slot(name));
    m_sprite.play(name);

    m_path.onCycle([this] { m_sprite.setFlipX(!m_sprite.isFlippedX()); });
    m_path.play();
    if (kind == Kind::Slime) {
        // It moves only while its picture is in the air.
        m_path.pause();
        m_sprite.onMarker("hop", [this] { m_path.resume(); });
        m_sprite.onMarker("plop", [this] { m_path.pause(); });
    }
    followPath();
}

void Enemy::update(flipbook::Duration elapsed) {
    m_path.update(elapsed);
    followPath();
    m_sprite.update(elapsed); // Last, as this enemy may be gone afterwards.
}

void Enemy::defeat(flipbook::Duration hitStop) {
    m_path.stop();
    m_sprite.play(m_kind == Kind::Slime ? "slime-defeat" : "bat-defeat", {.passes = 1});
    m_sprite.hold(hitStop);
    m_sprite.flash(sf::Color::White, hitStop);
}

void Enemy::restore(const Snapshot& saved) {
    saved.pose.applyTo(m_sprite);
    m_path.restore(saved.path);
}

void Enemy::followPath() {
    const sf::Vector2f offset = m_path.value();
    m_sprite.setPosition(m_home + sf::Vector2f(std::round(offset.x), std::round(offset.y)));
}

} // namespace demo::game
