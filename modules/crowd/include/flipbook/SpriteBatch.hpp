#pragma once

#include <flipbook/Sheet.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace sf {
class Sprite;
class View;
} // namespace sf

namespace flipbook {

class AnimatedSprite;
class Crowd;

namespace detail {
class Batch;
class Batchable;
} // namespace detail

/// The order in which a SpriteBatch draws.
enum class DrawOrder {
    AsAdded, ///< A crowd's members go in the order of its ids().
    ByY      ///< By layer, then by y, the least first. Equal ones go as added, and a crowd's by CrowdId::index().
};

/// Draws sprites and crowds, culled and sorted if asked, with one call for each run of one texture.
/// It copies how they look when added, so clear and fill it every frame; it keeps its memory.
/// Whatever is at no finite place is left out. It needs a display only to be drawn.
class SpriteBatch : public sf::Drawable {
public:
    /// An empty batch, which draws all that is added in that order.
    SpriteBatch();
    /// The same contents and settings.
    SpriteBatch(const SpriteBatch& other);
    /// Leaves the other batch as a new one.
    SpriteBatch(SpriteBatch&& other) noexcept;
    /// Takes the other's contents and settings.
    SpriteBatch& operator=(const SpriteBatch& other);
    /// The same, and leaves the other batch as a new one.
    SpriteBatch& operator=(SpriteBatch&& other) noexcept;
    ~SpriteBatch() override;

    /// Whatever is added from now on is left out if it lies wholly outside this area. Throws Error if it is NaN.
    void setVisibleArea(const sf::FloatRect& area);
    /// The same for the upright rectangle around what this view shows, rotated or not.
    void setCamera(const sf::View& view);
    /// Whatever is added from now on is drawn wherever it lies, as at first.
    void resetVisibleArea();
    /// For all that it holds. DrawOrder::AsAdded at first.
    void setOrder(DrawOrder order);

    /// Keeps the sprite's sheet alive until clear().
    void add(const AnimatedSprite& sprite);
    /// The sprite's texture must live until clear(). For `layer`, see AnimatedSprite::setLayer.
    void add(const sf::Sprite& sprite, int layer = 0);
    /// Adds every member, and keeps the crowd's sheet alive until clear().
    void add(const Crowd& crowd);
    /// Adds the tiles of a TileLayer or a MapLayer, and keeps their sheet alive until clear(). A tile sorts at the
    /// bottom edge of its cell, and a tile object at its foot. For `layer`, see AnimatedSprite::setLayer.
    void add(const detail::Batchable& tiles, int layer = 0);
    /// Forgets every sprite, and keeps the visible area and the order.
    void clear();

    /// The triangles that it draws, in that order: six vertices for each sprite, and six more for each of a flash or
    /// fill and an outline. A frame on a smoothed texture of the game's own takes nine times as many. Valid until the
    /// batch is changed.
    [[nodiscard]] std::span<const sf::Vertex> vertices() const;
    /// How many calls drawing it takes.
    [[nodiscard]] std::size_t drawCalls() const;

private:
    [[nodiscard]] detail::Batch& batch() const { return m_batch ? *m_batch : makeBatch(); }
    detail::Batch& makeBatch() const;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    mutable std::unique_ptr<detail::Batch> m_batch; ///< Made on first use, so that moving never allocates.
};

} // namespace flipbook
