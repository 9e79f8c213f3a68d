#pragma once

#include <flipbook/SpritePlayback.hpp>
#include <flipbook/detail/SpriteLink.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace sf {
class RectangleShape;
class RenderTarget;
class Sprite;
class Transformable;
} // namespace sf

namespace flipbook {

/// Plays a Sheet on an `sf::Sprite` or `sf::RectangleShape` that the game owns. It is an ordinary value and touches
/// the sprite only in a call that is given it. A pivot takes the place of the origin that the game gave the sprite.
/// On a frame with none that origin holds, and counts from the top left of the whole frame, however it is trimmed.
class SpriteAnimation : private detail::SpriteLink, public SpritePlayback<SpriteAnimation> {
public:
    /// Leaves its sprite alone until setSheet().
    SpriteAnimation() = default;
    /// Shows the sheet's first frame until a clip is started.
    explicit SpriteAnimation(const Sheet& sheet) : SpritePlayback(sheet) {}

    /// Lets time pass, fires the signals, and sets the sprite's texture, rect and origin: on the first call, when the
    /// frame changes, and when anything else has changed them but for a crop. Slots see the sprite up to date. Throws
    /// Error as Player::update does.
    void update(Duration elapsed, sf::Sprite& sprite);
    /// The same for a shape. The frame is stretched to the shape's size; a shape of no size takes the frame's.
    /// A trimmed frame cannot be stretched, so with a sheet that has any, the shape takes each picture's size.
    void update(Duration elapsed, sf::RectangleShape& shape);
    /// The same with no sprite, and so with no need for a display.
    void update(Duration elapsed) {
        forgetSprite();
        m_oldSkin = nullptr;
        m_core.driver.update(elapsed, this);
    }
    using SpritePlayback::advanceTo;
    /// As advanceTo(), and sets the sprite as update() does.
    void advanceTo(Duration now, sf::Sprite& sprite) { update(detail::timeUntil(driver().state(), now), sprite); }
    /// As advanceTo(), and sets the shape as update() does.
    void advanceTo(Duration now, sf::RectangleShape& shape) { update(detail::timeUntil(driver().state(), now), shape); }
    /// As SpritePlayback::setSheet. The sprite still has the old sheet's texture, so that lives until the next update.
    void setSheet(const Sheet& sheet);
    /// Shows the present frame on any sprite, so one playhead can drive many in unison.
    void applyTo(sf::Sprite& sprite) const;
    /// The same for a shape.
    void applyToShape(sf::RectangleShape& shape) const;

    /// The named box in world coordinates, for a sprite with this position, rotation and scale; see
    /// AnimatedSprite::box.
    [[nodiscard]] std::optional<sf::FloatRect> box(std::string_view name, const sf::Transformable& sprite) const;
    /// See AnimatedSprite::boxes.
    [[nodiscard]] std::vector<sf::FloatRect> boxes(std::string_view name, const sf::Transformable& sprite) const;
    /// The named box of every frame that the last update entered. Throws Error if recording is off.
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(std::string_view name, const sf::Transformable& sprite) const;
    /// The named point in world coordinates, or nothing if this frame has none such.
    [[nodiscard]] std::optional<sf::Vector2f> point(std::string_view name, const sf::Transformable& sprite) const;
    /// As AnimatedSprite::motion, for a sprite with this rotation and scale.
    [[nodiscard]] sf::Vector2f motion(const sf::Transformable& sprite) const;
    /// Outlines the frame's boxes and marks its points and pivot, for debugging.
    void drawBoxes(sf::RenderTarget& target, const sf::Transformable& sprite) const;

private:
    friend detail::PlacedBoxes detail::placedBoxes(const SpriteAnimation& animation, const sf::Transformable& sprite,
                                                   std::string_view name);
    void showIfBehind(sf::Sprite& sprite);
    void showOnShape(sf::RectangleShape& shape);

    detail::SheetPtr m_oldSkin;
};

} // namespace flipbook
