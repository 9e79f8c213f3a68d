#include "Body.hpp"

#include "Level.hpp"

#include <ui/Graphics.hpp>

#include <algorithm>

namespace demo::game {
namespace {

// In pixels and steps. Each is exact in binary, so a script plays the same on every machine.
constexpr float runSpeed = 1.625F;
constexpr float acceleration = 0.25F;
constexpr float jumpSpeed = 4.75F;
constexpr float gravity = 0.25F;
constexpr float gravityAfterLettingGo = 0.625F;
constexpr float topFallSpeed = 5;
// A jump still counts this long after running off a ledge, or this long before landing.
constexpr int graceSteps = 6;
constexpr int stunSteps = 16;

} // namespace

void Body::step(const Input& input, const sf::IntRect& obstacle) {
    if (m_stunnedFor > 0) {
        --m_stunnedFor;
    } else {
        const float wanted = static_cast<float>(input.direction) * runSpeed;
        m_velocity.x += std::clamp(wanted - m_velocity.x, -acceleration, acceleration);
        jumpIfWanted(input);
    }
    const bool cutShort = isRising() && !input.jumpHeld && m_stunnedFor == 0;
    m_velocity.y = std::min(m_velocity.y + (cutShort ? gravityAfterLettingGo : gravity), topFallSpeed);
    move(obstacle);
}

void Body::knockBack(int direction) {
    m_velocity = {static_cast<float>(direction) * 1.25F, -2.5F};
    m_stunnedFor = stunSteps;
    m_mayJumpFor = 0;
}

void Body::returnToFirmGround() {
    *this = Body(sf::Vector2f(m_firmGround));
    m_stunnedFor = 2 * stunSteps;
}

void Body::jumpIfWanted(const Input& input) {
    m_mayJumpFor = m_grounded ? graceSteps : std::max(m_mayJumpFor - 1, 0);
    m_wantsJumpFor = input.jumpPressed ? graceSteps : std::max(m_wantsJumpFor - 1, 0);
    if (m_mayJumpFor == 0 || m_wantsJumpFor == 0) return;
    m_mayJumpFor = m_wantsJumpFor = 0;
    m_velocity.y = -jumpSpeed;
}

void Body::move(const sf::IntRect& obstacle) {
    namespace ui = flipbook::ui;
    // A door that comes down on the body pushes it out by the nearer side.
    const int middle = ui::corner(obstacle).x + ui::extent(obstacle).x / 2;
    while (ui::overlap(bounds(), obstacle)) m_feet.x += m_feet.x < middle ? -1 : 1;

    m_partPixels += m_velocity;
    const sf::Vector2i pixels(m_partPixels);
    m_partPixels -= sf::Vector2f(pixels);
    if (!nudge({pixels.x, 0}, obstacle)) m_velocity.x = 0;
    if (!nudge({0, pixels.y}, obstacle)) m_velocity.y = 0;

    m_grounded = !isRising() && isBlocked({0, 1}, obstacle);
    if (!m_grounded) return;
    m_velocity.y = m_partPixels.y = 0;
    const auto isFirm = [&](int aside) { return level::isSolid({m_feet + sf::Vector2i(aside, 0), {1, 1}}); };
    if (isFirm(-10) && isFirm(10)) m_firmGround = m_feet;
}

// Along one axis, a pixel at a time. False if something is in the way.
bool Body::nudge(sf::Vector2i by, const sf::IntRect& obstacle) {
    const sf::Vector2i pixel(std::clamp(by.x, -1, 1), std::clamp(by.y, -1, 1));
    for (const sf::Vector2i goal = m_feet + by; m_feet != goal; m_feet += pixel)
        if (isBlocked(pixel, obstacle)) return false;
    return true;
}

bool Body::isBlocked(sf::Vector2i by, const sf::IntRect& obstacle) const {
    const sf::IntRect moved(flipbook::ui::corner(bounds()) + by, flipbook::ui::extent(bounds()));
    return level::isSolid(moved) || flipbook::ui::overlap(moved, obstacle) ||
           (by.y > 0 && level::restsOnPlank(bounds()));
}

} // namespace demo::game
