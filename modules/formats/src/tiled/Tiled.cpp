// Tiled's tilesets, as XML or JSON: one image cut into tiles, or a collection with an image for each.
#include "atlas/Atlas.hpp"
#include "load/Readers.hpp"
#include <formats/Images.hpp>
#include <formats/Tiled.hpp>

#include <algorithm>

namespace flipbook::formats {
namespace {

void addCollectionTile(SheetBuilder& sheet, const Path& path, const TiledTile& tile) {
    const Value& entry = *tile.entry;
    Region region{.name = std::to_string(tile.id)};
    if (entry.find("image")) {
        region.page = addTiledImage(sheet, path, entry, TiledImageUse::OneTile);
        const sf::Vector2i whole = pageSize(sheet, region.page);
        region.corner = {entry.number("x", 0), entry.number("y", 0)};
        region.size = {entry.number("width", whole.x), entry.number("height", whole.y)};
        addRegion(sheet, region, entry.line);
    } else {
        sheet.load.warn("tile ", tile.id, " has no image and is blank");
        sheet.addLooseFrame(region.name, {1, 1}, nullptr);
    }
}

using FrameOfId = std::unordered_map<std::size_t, std::size_t>;

void addAnimation(SheetBuilder& sheet, const TiledTile& tile, const FrameOfId& frameOfId) {
    auto [frames, mode] = animationOf(sheet.load, tile, [&](std::size_t id) { return frameOfId.contains(id); });
    for (Frame<std::size_t>& frame : frames) frame.value = frameOfId.at(frame.value);
    ClipOptions clip{std::to_string(tile.id), mode};
    if (frames.empty()) return sheet.addClip({}, std::move(clip));

    const auto own = frameOfId.find(tile.id);
    const sf::Vector2i size = sheet.pictures[own == frameOfId.end() ? frames.front().value : own->second].size;
    if (std::ranges::any_of(frames, [&](const auto& frame) { return sheet.pictures[frame.value].size != size; }))
        sheet.load.warn("Tiled fits the frames of tile ", tile.id, " into its size of ", size.x, " x ", size.y,
                        ", but here each keeps its own: give them all one size");
    sheet.addClip(std::move(frames), std::move(clip));
}

/// What the tileset says of where and how large a map draws its tiles.
void warnOfPlacement(Load& load, const Value& root) {
    if (const Value* offset = root.find("tileoffset");
        offset && (offset->number("x", 0) != 0 || offset->number("y", 0) != 0))
        load.warn("the drawing offset is left out: move the sprite, or use Sheet::setPivot");
    if (const std::string_view alignment = root.string("objectalignment");
        !isOneOf(alignment, {"", "unspecified", "topleft"}))
        load.warn("the object alignment ", Quoted{alignment}, " is left out: use Sheet::setAnchor");
    if (root.string("tilerendersize") == "grid")
        load.warn(
            "Tiled draws these tiles at the size of a map's grid, but here they keep their own: scale the sprite");
}

} // namespace

bool isTiled(const Document& document) {
    return document.root.key == "tileset" || document.root.find("tilewidth");
}

void readTiled(SheetBuilder& sheet, const Document& document) {
    const Value& root = document.root;
    if (isTiledMap(root))
        refuse("this is a Tiled map: load it with loadMap, or give one of its tilesets, which Tiled's Export Tileset "
               "saves as a file of its own");
    warnOfPlacement(sheet.load, root);

    const std::vector<TiledTile> tiles = tilesOf(root);
    FrameOfId frameOfId;
    if (root.find("image")) {
        const Grid grid{{root["tilewidth"].integer(), root["tileheight"].integer()},
                        root.integer("margin", 0),
                        root.integer("spacing", 0)};
        addCells(sheet, addTiledImage(sheet, document.path, root, TiledImageUse::WholeSheet), grid);
        for (std::size_t frame = 0; frame < sheet.pictures.size(); ++frame) frameOfId[frame] = frame;
    } else {
        sheet.needsPacking = true;
        for (const TiledTile& tile : tiles) {
            frameOfId[tile.id] = sheet.pictures.size();
            addCollectionTile(sheet, document.path, tile);
        }
    }

    for (const TiledTile& tile : tiles)
        if (tile.entry->find("animation")) addAnimation(sheet, tile, frameOfId);
    if (sheet.clips.empty() && !sheet.pictures.empty()) sheet.addDefaultClip();
}

} // namespace flipbook::formats
