#pragma once

#include <flipbook/Sheet.hpp>
#include <flipbook/TileLayout.hpp>
#include <flipbook/detail/Batchable.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace flipbook {

/// What a cell of a TileLayer holds.
struct Tile {
    std::size_t frame = 0; ///< The one of Sheet::frames() that it shows now.
    std::string clip{};    ///< Empty for a still tile.
    TileFlip flip{};       ///< As it was set.
};

/// A grid of a sheet's frames and clips, which all run on one clock and fire no events. Draw it, or add it to a
/// SpriteBatch: either way the work follows what is in view, and a cell out of view takes four bytes.
///
/// A tile stands on the bottom left corner of its cell, and may be larger than it. The layer follows changes to its
/// sheet and reloads of it. It needs a display only to be drawn, which two threads must not do at once.
class TileLayer : public sf::Drawable, public sf::Transformable, public detail::Batchable {
public:
    /// An empty layer of `size` cells. Throws Error if a cell has no area, or a side has more than 2^28 of them.
    TileLayer(const Sheet& sheet, sf::Vector2u size, sf::Vector2i cellSize, const TileLayout& layout = {});
    /// A separate layer with the same tiles and time.
    TileLayer(const TileLayer& other);
    /// Using the other layer then throws Error, until it is assigned to.
    TileLayer(TileLayer&& other) noexcept;
    /// Takes the other's tiles and time.
    TileLayer& operator=(const TileLayer& other);
    /// The same, and leaves the other layer as moving does.
    TileLayer& operator=(TileLayer&& other) noexcept;
    ~TileLayer() override;

    /// Puts one of the sheet's frames in a cell. Throws Error if there is no such cell or frame.
    void setTile(sf::Vector2i cell, std::size_t frame, TileFlip flip = {});
    /// The same for a clip, which shows `clip.at(time())`.
    void setTile(sf::Vector2i cell, std::string_view clip, TileFlip flip = {});
    /// Flips the tile in a cell, if it has one. Throws Error if there is no such cell.
    void setFlip(sf::Vector2i cell, TileFlip flip);
    /// Empties a cell. Throws Error if there is no such cell.
    void clearTile(sf::Vector2i cell);
    /// Nothing if the cell is empty or outside the layer.
    [[nodiscard]] std::optional<Tile> tile(sf::Vector2i cell) const;

    /// Moves the clock on. Throws Error if the time is negative.
    void update(Duration elapsed);
    /// Sets the clock. Throws Error if the time is negative.
    void setTime(Duration time);
    /// Zero at first.
    [[nodiscard]] Duration time() const;

    /// The cell at a place in the world, which may be outside the layer.
    [[nodiscard]] sf::Vector2i cellAt(sf::Vector2f point) const;
    /// The upright rectangle around a cell, in the world.
    [[nodiscard]] sf::FloatRect cellBounds(sf::Vector2i cell) const;
    /// The upright rectangle around all the cells, before the layer's transform.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;
    /// The same in the world.
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;

    /// Multiplies every tile. White at first.
    void setColor(sf::Color color);
    /// As it was set.
    [[nodiscard]] sf::Color getColor() const;

    /// As given at first.
    [[nodiscard]] const Sheet& sheet() const;
    /// In cells.
    [[nodiscard]] sf::Vector2u size() const;
    /// In pixels.
    [[nodiscard]] sf::Vector2i cellSize() const;
    /// As given at first.
    [[nodiscard]] const TileLayout& layout() const;

private:
    struct State;

    [[nodiscard]] State& state() const;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void addPiecesTo(detail::PieceSink& sink) const override;

    std::unique_ptr<State> m_state;
};

} // namespace flipbook
