#include <formats/Tiled.hpp>

#include <formats/Images.hpp>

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

} // namespace

bool isTiledMap(const Value& root) {
    return root.key == "map" ||
           (root.key.empty() && root.find("tilewidth") && (root.find("tilesets") || root.find("layers")));
}

std::size_t addTiledImage(SheetBuilder& sheet, const Path& path, const Value& owner, TiledImageUse use) {
    const Value& image = owner["image"];
    const bool xml = image.kind == Value::Kind::Record;
    const Value& about = xml ? image : owner;
    const Value* embedded = xml ? image.find("data") : nullptr;
    const std::string written = embedded ? text("data:;", embedded->string("encoding"), ',', embedded->content)
                                         : std::string(xml ? image.string("source") : image.string());
    const sf::Vector2i stated(about.integer(xml ? "width" : "imagewidth", 0),
                              about.integer(xml ? "height" : "imageheight", 0));
    return addImage(sheet, path,
                    {.written = written,
                     .isOnlyImage = use == TiledImageUse::WholeSheet,
                     .statedSize = stated,
                     .colourKey = colourOf(about.find(xml ? "trans" : "transparentcolor")),
                     .sizeMayDecide = use != TiledImageUse::Map});
}

std::vector<TiledTile> tilesOf(const Value& root) {
    std::vector<TiledTile> tiles;
    for (const Value& entry : root.children)
        if (entry.key == "tile") tiles.push_back({entry["id"].index(), &entry});
    // Before Tiled 1.2, the id was the key.
    for (const Value& entry : root.items("tiles")) {
        const Value key{.kind = Value::Kind::Text, .line = entry.line, .key = "id", .content = entry.key};
        tiles.push_back({entry.key.empty() ? entry["id"].index() : key.index(), &entry});
    }
    return tiles;
}

TiledAnimation animationOf(Load& load, const TiledTile& tile, const std::function<bool(std::size_t id)>& hasTile) {
    TiledAnimation animation;
    for (const Value& entry : tile.entry->items("animation")) {
        const std::size_t id = entry["tileid"].index();
        if (!hasTile(id)) {
            load.warn("line ", entry.line, ": the animation of tile ", tile.id, " uses tile ", id,
                      ", which the tileset lacks, so that frame is left out: check the tileset's image, or "
                      "correct the animation in Tiled");
            continue;
        }
        animation.frames.push_back({id, entry["duration"].milliseconds()});
        if (animation.frames.back().duration > Duration()) continue;
        load.warn("the animation of tile ", tile.id, " halts on a frame with a duration of 0, as it does in Tiled");
        animation.frames.back().duration = load.frameTime;
        animation.mode = Mode::ForwardOnce;
        break;
    }
    return animation;
}

} // namespace flipbook::formats
