#pragma once

#include <flipbook/MapObject.hpp>

#include <sheet/SheetDescription.hpp>
#include <tiles/Palette.hpp>

#include <deque>
#include <unordered_map>

namespace flipbook::detail {

/// A part of one of a map's images.
struct Cutout {
    std::size_t page = 0;
    sf::IntRect rect;
};

struct Tileset {
    /// A tile of which the file says something, or that has been used.
    struct Entry {
        MapTile tile;
        std::optional<Cutout> own{};          ///< In a collection of images.
        std::optional<SheetClip> animation{}; ///< Of ids.
        std::string fault{};                  ///< Why its own image is missing.
        std::optional<std::size_t> frame{};   ///< In the atlas.
        std::uint32_t kind = 0;               ///< In the palette.
    };

    std::string name;
    std::string fault{}; ///< Why the tileset or its one image is missing.

    std::size_t page = 0; ///< Of that image.
    Grid grid{};
    std::size_t columns = 0;
    std::size_t cellCount = 0;
    std::unordered_map<std::size_t, Entry> entries{};

    std::optional<sf::Vector2f> drawnSize{}; ///< Of a tile in a cell, if not its own.
    bool keepsShape = false;
    sf::Vector2f offset{};
    std::optional<sf::Vector2f> alignment{}; ///< Of its objects' positions, as a fraction of their size.

    /// Nothing if there is no such tile, or its image is missing.
    [[nodiscard]] std::optional<Cutout> cutoutOf(std::size_t id) const;
    /// Adds it if need be.
    Entry& entry(std::size_t id);
    /// Why a file that the tile needs is missing. Empty if none is.
    [[nodiscard]] std::string_view faultOf(std::size_t id) const;
};

/// A map's tilesets and its atlas. That holds only the pictures that were asked for, so a few tiles from each of many
/// large tilesets still share one texture.
class Tilesets {
public:
    Tilesets(std::string title, bool isHexagonal);

    std::deque<Tileset> all;

    /// Before the first use of palette().
    void setImages(std::vector<ImagePtr> pages);
    [[nodiscard]] const SheetDescription& atlas() const { return m_atlas; }

    /// The kind that shows a tile, which is blank if that has no picture.
    std::uint32_t kindOf(Tileset& tileset, std::size_t id);
    /// A new kind, for an image layer.
    std::uint32_t kindOf(const Cutout& image);
    /// Null for an empty cell.
    [[nodiscard]] const MapTile* tileOf(Cell cell) const { return m_tileOfKind[cell.kind()]; }
    /// Throws Error unless there is such a tile, with a picture.
    std::uint32_t kindOf(std::string_view tileset, std::size_t id);

    /// From the pixels of a tile to those of its box, from the bottom left. `box` is that of a tile object.
    [[nodiscard]] sf::Transform transformOf(Cell cell, std::optional<sf::Vector2f> box = {});
    /// Ready to draw with.
    Palette& palette();

private:
    std::size_t addFrame(const Cutout& cutout);
    std::size_t frameOf(Tileset& tileset, std::size_t id);

    SheetDescription m_atlas;
    bool m_isSheetStale = true;
    Palette m_palette;
    std::vector<const MapTile*> m_tileOfKind{nullptr};
};

} // namespace flipbook::detail
