#pragma once

#include <flipbook/SpritePlayback.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace sf {
class RenderTarget;
class Sprite;
class Transformable;
} // namespace sf

namespace flipbook {

/// Plays a Sheet on an `sf::Sprite` that the game owns. It is an ordinary value and holds no pointer to the sprite.
/// It sets the sprite's origin only if the sheet is trimmed or there is a pivot; use setPivot() in place of the origin.
class SpriteAnimation : public SpritePlayback<SpriteAnimation> {
public:
    /// Shows the sheet's first frame until a clip is started.
    explicit SpriteAnimation(const Sheet& sheet) : SpritePlayback(sheet) {}
    /// The same playback and no subscribers. Its first update sets its sprite afresh.
    SpriteAnimation(const SpriteAnimation& other) : SpritePlayback(other) { m_core.shown = 0; }
    /// Keeps the subscribers.
    SpriteAnimation(SpriteAnimation&& other) noexcept : SpritePlayback(std::move(other)) { m_core.shown = 0; }
    /// Takes the other's sheet and playback, and drops its own subscribers.
    SpriteAnimation& operator=(const SpriteAnimation& other) { return *this = SpriteAnimation(other); }
    /// Takes the other's sheet, playback and subscribers.
    SpriteAnimation& operator=(SpriteAnimation&& other) noexcept {
        m_core = std::move(other.m_core);
        m_core.shown = 0;
        return *this;
    }
    ~SpriteAnimation() = default;

    /// Lets time pass, fires the signals, and sets the sprite's texture, rect and origin: on the first call, then when
    /// the frame changes. Slots see the sprite up to date. Throws Error as Player::update does.
    void update(Duration elapsed, sf::Sprite& sprite) {
        if (!m_core.driver.tick(elapsed, shownStamp())) cross(elapsed, sprite);
    }
    /// The same with no sprite, and so with no need for a display.
    void update(Duration elapsed) { m_core.update(elapsed, this); }
    using SpritePlayback::advanceTo;
    /// As advanceTo(), and sets the sprite as update() does.
    void advanceTo(Duration now, sf::Sprite& sprite) { update(driver().until(now), sprite); }
    /// Shows the present frame on any sprite, so one playhead can drive many in unison.
    void applyTo(sf::Sprite& sprite) const;

    /// The named box in world coordinates, for a sprite with this position, rotation and scale; see
    /// AnimatedSprite::box.
    [[nodiscard]] std::optional<sf::FloatRect> box(std::string_view name, const sf::Transformable& sprite) const;
    /// The named box of every frame that the last update entered. Throws Error if recording is off.
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(std::string_view name, const sf::Transformable& sprite) const;
    /// The named point in world coordinates, or nothing if this frame has none such.
    [[nodiscard]] std::optional<sf::Vector2f> point(std::string_view name, const sf::Transformable& sprite) const;
    /// Outlines the frame's boxes and marks its points and pivot, for debugging.
    void drawBoxes(sf::RenderTarget& target, const sf::Transformable& sprite) const;

private:
    /// Only an update that has set the sprite leaves this stamp.
    [[nodiscard]] detail::Stamp shownStamp() const { return m_core.stamp().next(); }
    void cross(Duration elapsed, sf::Sprite& sprite);
    void advance(Duration elapsed, sf::Sprite& sprite);
};

} // namespace flipbook
