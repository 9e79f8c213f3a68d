// Tiled's tilesets, as XML or JSON: one image cut into tiles, or a collection with an image for each.
#include "atlas/Atlas.hpp"
#include "load/Readers.hpp"
#include <formats/Images.hpp>

#include <algorithm>
#include <charconv>

namespace flipbook::formats {
namespace {

std::optional<std::uint32_t> colourOf(const Value* value) {
    if (!value || value->string().empty()) return {};
    const std::string_view digits = value->content.substr(value->content.starts_with('#') ? 1 : 0);
    std::uint32_t colour = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(end - digits.size(), end, colour, 16).ptr != end) value->refuseAs("a colour such as ff00ff");
    return colour & 0xFFFFFF;
}

/// `owner` is the tileset or a tile. In XML its image is an element; in JSON, a path with the rest beside it.
std::size_t addTiledImage(SheetBuilder& sheet, const Path& path, const Value& owner, bool isOnlyImage) {
    const Value& image = owner["image"];
    const bool xml = image.kind == Value::Kind::Record;
    const Value& about = xml ? image : owner;
    const Value* embedded = xml ? image.find("data") : nullptr;
    const std::string written = embedded ? text("data:;", embedded->string("encoding"), ',', embedded->content)
                                         : std::string(xml ? image.string("source") : image.string());
    const sf::Vector2i stated(about.integer(xml ? "width" : "imagewidth", 0),
                              about.integer(xml ? "height" : "imageheight", 0));
    return addImage(sheet, path,
                    {written, isOnlyImage, stated, false, colourOf(about.find(xml ? "trans" : "transparentcolor"))});
}

struct Tile {
    std::size_t id;
    const Value* entry;
};

std::vector<Tile> tilesOf(const Value& root) {
    std::vector<Tile> tiles;
    for (const Value& entry : root.children)
        if (entry.key == "tile") tiles.push_back({entry["id"].index(), &entry});
    // Before Tiled 1.2, the id was the key.
    for (const Value& entry : root.items("tiles")) {
        const Value key{Value::Kind::Text, entry.line, 0, "id", entry.key};
        tiles.push_back({entry.key.empty() ? entry["id"].index() : key.index(), &entry});
    }
    return tiles;
}

void addCollectionTile(SheetBuilder& sheet, const Path& path, const Tile& tile) {
    const Value& entry = *tile.entry;
    Region region{.name = std::to_string(tile.id)};
    if (entry.find("image")) {
        region.page = addTiledImage(sheet, path, entry, false);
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

void addAnimation(SheetBuilder& sheet, const Tile& tile, const FrameOfId& frameOfId) {
    ClipFrames frames;
    ClipOptions clip{.name = std::to_string(tile.id)};
    for (const Value& entry : tile.entry->items("animation")) {
        const std::size_t id = entry["tileid"].index();
        if (!frameOfId.contains(id)) {
            sheet.load.warn("line ", entry.line, ": the animation of tile ", tile.id, " uses tile ", id,
                            ", which the tileset lacks, so that frame is left out: check the tileset's image, or "
                            "correct the animation in Tiled");
            continue;
        }
        frames.push_back({frameOfId.at(id), entry["duration"].milliseconds()});
        if (frames.back().duration > Duration()) continue;
        sheet.load.warn("the animation of tile ", tile.id,
                        " halts on a frame with a duration of 0, as it does in Tiled");
        frames.back().duration = sheet.load.frameTime;
        clip.mode = Mode::ForwardOnce;
        break;
    }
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
    if (root.key == "map" || root.find("tilesets"))
        refuse("this is a Tiled map: load its tileset, which Tiled's Export Tileset saves as a file of its own");
    warnOfPlacement(sheet.load, root);

    const std::vector<Tile> tiles = tilesOf(root);
    FrameOfId frameOfId;
    if (root.find("image")) {
        const Grid grid{{root["tilewidth"].integer(), root["tileheight"].integer()},
                        root.integer("margin", 0),
                        root.integer("spacing", 0)};
        addCells(sheet, addTiledImage(sheet, document.path, root, true), grid);
        for (std::size_t frame = 0; frame < sheet.pictures.size(); ++frame) frameOfId[frame] = frame;
    } else {
        sheet.needsPacking = true;
        for (const Tile& tile : tiles) {
            frameOfId[tile.id] = sheet.pictures.size();
            addCollectionTile(sheet, document.path, tile);
        }
    }

    for (const Tile& tile : tiles)
        if (tile.entry->find("animation")) addAnimation(sheet, tile, frameOfId);
    if (sheet.clips.empty() && !sheet.pictures.empty()) sheet.addDefaultClip();
}

} // namespace flipbook::formats
