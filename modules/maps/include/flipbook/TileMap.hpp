#pragma once

#include <flipbook/MapLayer.hpp>
#include <flipbook/Sheet.hpp>

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook {

namespace detail {
class MapState;
} // namespace detail

/// A Tiled map, from loadMap(). Drawing it draws every visible layer as Tiled does, culled to the target's view.
/// It lies where Tiled has it: move the view, or draw it with a transform.
///
/// A reload ends the life of the references, pointers and spans that it and its layers gave out, except those to a
/// MapLayer. It needs a display only to be drawn, and one thread at a time may use it.
class TileMap final : public sf::Drawable {
public:
    /// Using the other map then throws Error, until it is assigned to.
    TileMap(TileMap&& other) noexcept;
    /// The same. This map's old layers end with it.
    TileMap& operator=(TileMap&& other) noexcept;
    TileMap(const TileMap&) = delete;
    TileMap& operator=(const TileMap&) = delete;
    ~TileMap() override;

    /// Moves on the one clock of all its animated tiles. Throws Error if the time is negative.
    void update(Duration elapsed);
    /// Sets that clock. Throws Error if the time is negative.
    void setTime(Duration time);
    /// Zero at first.
    [[nodiscard]] Duration time() const;

    /// As Sheet::reloadIfChanged, for the map and its tilesets, templates and images. The time and the game's changes
    /// stay, and a broken save keeps the old map. A layer that the new file lacks is still there to be asked for by
    /// name, and empty. Never throws Error.
    ReloadResult reloadIfChanged(Duration interval = std::chrono::milliseconds(400));

    /// The lowest layer with this path or else this name. Throws Error, listing the known ones, if there is none.
    [[nodiscard]] MapLayer& layer(std::string_view name);
    /// The same, to read or draw.
    [[nodiscard]] const MapLayer& layer(std::string_view name) const;
    /// Whether layer() finds one.
    [[nodiscard]] bool hasLayer(std::string_view name) const;
    /// All of them, bottom up, each group before the layers in it.
    [[nodiscard]] std::vector<MapLayer*> layers();
    /// The same, to read or draw.
    [[nodiscard]] std::vector<const MapLayer*> layers() const;

    /// The first object of this name, on any layer. Throws Error, listing the known ones, if there is none.
    [[nodiscard]] const MapObject& object(std::string_view name) const;
    /// The same, but null if there is none.
    [[nodiscard]] const MapObject* findObject(std::string_view name) const;
    /// The object with this id, or null.
    [[nodiscard]] const MapObject* findObject(int id) const;
    /// Those of one class, on any layer.
    [[nodiscard]] std::vector<const MapObject*> objectsOfClass(std::string_view className) const;
    /// Shows or hides a tile object, such as a coin that was picked up. Throws Error if no object has this id.
    void setObjectVisible(int id, bool visible);

    /// The cell at a place, which may be outside the map.
    [[nodiscard]] sf::Vector2i cellAt(sf::Vector2f point) const;
    /// The upright rectangle around a cell, in pixels.
    [[nodiscard]] sf::FloatRect cellBounds(sf::Vector2i cell) const;
    /// All its cells, from 0, 0. For an infinite map, the least rectangle that holds the tiles of its file.
    [[nodiscard]] sf::IntRect cells() const;
    /// The upright rectangle around those, in pixels. Tall tiles, objects and offsets may reach beyond it.
    [[nodiscard]] sf::FloatRect bounds() const;
    /// In pixels.
    [[nodiscard]] sf::Vector2i cellSize() const;
    /// How its cells lie.
    [[nodiscard]] const TileLayout& layout() const;
    /// Whether a tile may be put outside cells().
    [[nodiscard]] bool isInfinite() const;

    /// Tiled's Class.
    [[nodiscard]] const std::string& className() const;
    /// Its own.
    [[nodiscard]] const Properties& properties() const;
    /// To clear the window with; the map does not draw it. Transparent if it has none.
    [[nodiscard]] sf::Color backgroundColor() const;
    /// What loading had to guess or leave out.
    [[nodiscard]] std::span<const std::string> warnings() const;

    /// As Sheet::setSmooth.
    void setSmooth(bool smooth);
    /// As Sheet::setSrgb.
    void setSrgb(bool srgb);

private:
    friend struct detail::Access;
    TileMap(detail::Access /*key*/, std::unique_ptr<detail::MapState> state);

    [[nodiscard]] detail::MapState& state() const;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::unique_ptr<detail::MapState> m_state;
};

} // namespace flipbook
