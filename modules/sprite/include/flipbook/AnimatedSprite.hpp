#pragma once

#include <flipbook/SpritePlayback.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace flipbook {

class Crowd;
class CrowdId;
class SpriteBatch;

/// A sprite that plays a Sheet and needs nothing else. It is an ordinary value, keeps its sheet alive, always records
/// its events, and needs a display only to be drawn. The frame's pivot, or else its top left, lies at the position.
class AnimatedSprite : public sf::Drawable, public sf::Transformable, public SpritePlayback<AnimatedSprite> {
public:
    /// Draws nothing until setSheet().
    AnimatedSprite();
    /// Shows the sheet's first frame until a clip is started.
    explicit AnimatedSprite(const Sheet& sheet);

    /// Lets time pass and fires the signals. Throws Error if `elapsed` is negative or one of its slots is running.
    void update(Duration elapsed) { m_core.driver.update(elapsed, this); }
    void setRecording(bool) = delete;

    /// Multiplies the texture's colours, as on `sf::Sprite`.
    void setColor(sf::Color color) { m_core.tint = color; }
    /// White at first.
    [[nodiscard]] sf::Color getColor() const { return m_core.tint; }
    /// Fills the picture's shape with a colour, whose alpha is its strength, for this much of the time given to
    /// update(), held or paused or not. It replaces an earlier flash. Throws Error if the time is negative.
    void flash(sf::Color color, Duration time) { m_core.flash(color, time); }
    /// As a flash that lasts, as for an afterimage. A flash goes over it. Transparent at first.
    void setFill(sf::Color color) { m_core.setStyle(&detail::Style::fill, color); }
    /// As last set.
    [[nodiscard]] sf::Color getFill() const { return m_core.extras->style.fill; }
    /// Draws a line one texel wide around the ink, which fades with the sprite's own alpha. Transparent at first.
    void setOutline(sf::Color color) { m_core.setStyle(&detail::Style::outline, color); }
    /// As last set.
    [[nodiscard]] sf::Color getOutline() const { return m_core.extras->style.outline; }
    /// A sorted SpriteBatch draws from the least layer to the greatest, and only within a layer by y. 0 at first.
    void setLayer(int layer) { m_core.setStyle(&detail::Style::layer, layer); }
    /// As last set.
    [[nodiscard]] int getLayer() const { return m_core.extras->style.layer; }
    /// Has a sorted batch put it at this y, such as that of the ground while it jumps. With nothing, it goes by its own
    /// position again. Either ends the sorting that placeOn() gave it. Throws Error if `y` is not a number.
    void setSortY(std::optional<float> y);

    /// Puts its pivot on a point of the owner's present frame. It takes the owner's scale and mirroring, and the
    /// owner's rotation plus the point's angle. A sorted batch then draws it just in front of the owner, or just behind
    /// if the point says so, until setSortY(). It keeps no link, so call it after each update of the owner. Returns
    /// false, and changes nothing, if this frame has no such point. Throws Error as point() does.
    bool placeOn(const AnimatedSprite& owner, std::string_view point);
    /// The same on a member of a crowd. Throws Error too if the handle is stale.
    bool placeOn(const Crowd& crowd, CrowdId id, std::string_view point);

    /// Of the untrimmed frame, so they do not jitter as the picture changes.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;
    /// The same in world coordinates.
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;

    /// The named box in world coordinates, or nothing if this frame has none such. If rotated, its bounding rectangle.
    /// Like playedBoxes() and point(), throws Error, listing the known names, if no frame of the sheet has the name.
    [[nodiscard]] std::optional<sf::FloatRect> box(std::string_view name) const;
    /// Each by itself, where the name holds several; box() gives the rectangle around them all.
    [[nodiscard]] std::vector<sf::FloatRect> boxes(std::string_view name) const;
    /// The named box of every frame that the last update entered, so that a short hitbox survives a long hitch.
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(std::string_view name) const;
    /// The named point in world coordinates, or nothing if this frame has none such.
    [[nodiscard]] std::optional<sf::Vector2f> point(std::string_view name) const;
    /// How far the frames' moves carried it in the last update, in the world: by the flip, scale and rotation as they
    /// are now. It is up to you to move the sprite.
    [[nodiscard]] sf::Vector2f motion() const { return m_core.motion(getTransform()); }
    /// Outlines the frame's boxes and marks its points and pivot, for debugging.
    void drawBoxes(sf::RenderTarget& target) const;

private:
    friend class SpriteBatch;

    [[nodiscard]] detail::SortPlace sortPlace() const;
    /// Whether it is drawn and sorted as one with no extras would be, as it is again after a flash.
    [[nodiscard]] bool isPlain() const;
    bool placeOn(const detail::PosedFrame& owner, std::string_view name, const sf::Transformable& ownersPlace,
                 detail::SortPlace sortPlace);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

} // namespace flipbook
