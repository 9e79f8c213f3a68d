#pragma once

#include <flipbook/MapObject.hpp>
#include <flipbook/detail/Batchable.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace flipbook {

namespace detail {
struct LayerSlot;
} // namespace detail

/// What a MapLayer holds.
enum class LayerKind {
    Tiles,   ///< Cells.
    Objects, ///< Shapes, and tiles that lie anywhere.
    Image,   ///< One picture, which may repeat.
    Group    ///< Other layers, which it draws.
};

/// One layer of a TileMap. Draw it, or add it to a SpriteBatch; while it or its group is hidden, nothing shows.
/// It lives as long as its map, through moves and reloads, and what the game changes in it outlasts a reload.
class MapLayer final : public sf::Drawable, public detail::Batchable {
public:
    MapLayer(const MapLayer&) = delete;
    MapLayer& operator=(const MapLayer&) = delete;
    ~MapLayer() override = default;

    /// What it holds. It has no cells unless that is tiles, and no objects unless it is objects.
    [[nodiscard]] LayerKind kind() const;
    /// As in Tiled.
    [[nodiscard]] const std::string& name() const;
    /// After the names of the groups around it, as in "house/roof".
    [[nodiscard]] const std::string& path() const;
    /// Tiled's Class.
    [[nodiscard]] const std::string& className() const;
    /// Its own, without those of its group.
    [[nodiscard]] const Properties& properties() const;

    /// Its own switch, whatever that of its group says.
    [[nodiscard]] bool isVisible() const;
    /// Overrides the file.
    void setVisible(bool visible);
    /// What multiplies its pictures and those of the layers in it: at first its tint, with its opacity as the alpha.
    [[nodiscard]] sf::Color getColor() const;
    /// Overrides the file.
    void setColor(sf::Color color);
    /// How far it is moved, with its groups, in pixels.
    [[nodiscard]] sf::Vector2f offset() const;
    /// How fast it scrolls, with its groups: 1 with the map, and 0 not at all. Only drawing heeds it.
    [[nodiscard]] sf::Vector2f parallax() const;

    /// Null if the cell is empty or outside the map.
    [[nodiscard]] const MapTile* tile(sf::Vector2i cell) const;
    /// Of the tile there.
    [[nodiscard]] TileFlip flip(sf::Vector2i cell) const;
    /// From the pixels of the tile there, and so of its MapTile::shapes, to the map's.
    [[nodiscard]] sf::Transform tileTransform(sf::Vector2i cell) const;
    /// As TileMap::cellAt, with this layer's offset.
    [[nodiscard]] sf::Vector2i cellAt(sf::Vector2f point) const;
    /// As TileMap::cellBounds, with this layer's offset.
    [[nodiscard]] sf::FloatRect cellBounds(sf::Vector2i cell) const;
    /// Puts any tile of the map's tilesets in a cell. The first use of one that the map did not show makes its atlas
    /// again. Throws Error if there is no such tile or cell.
    void setTile(sf::Vector2i cell, std::string_view tileset, std::size_t id, TileFlip flip = {});
    /// Empties a cell. Throws Error if there is no such cell.
    void clearTile(sf::Vector2i cell);

    /// In the file's order.
    [[nodiscard]] std::span<const MapObject> objects() const;

private:
    friend struct detail::LayerSlot;
    explicit MapLayer(detail::LayerSlot& slot) : m_slot(slot) {}

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void addPiecesTo(detail::PieceSink& sink) const override;

    detail::LayerSlot& m_slot;
};

} // namespace flipbook
