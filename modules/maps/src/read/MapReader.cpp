#include "read/MapReader.hpp"

#include "read/CellData.hpp"
#include "read/ObjectLayers.hpp"
#include <formats/Images.hpp>
#include <formats/Tiled.hpp>
#include <support/Rects.hpp>

namespace flipbook::tiled {
namespace {

using detail::Layer;

/// The enumerator whose place among the words the member's word has. The first if there is no such member.
template <class Enum>
Enum choiceOf(const Value& owner, std::string_view key, const std::vector<std::string_view>& words) {
    if (owner.string(key).empty()) return Enum();
    const auto found = std::ranges::find(words, owner.string(key));
    if (found == words.end()) owner[key].refuseAs("one of " + detail::listNames(words));
    return static_cast<Enum>(found - words.begin());
}

detail::Lattice latticeOf(const Value& root) {
    if (root.string("orientation") == "oblique")
        refuse("line ", root.line,
               ": oblique maps are not read: in Tiled's Map Properties, choose another Orientation");
    TileLayout layout{choiceOf<Orientation>(root, "orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}),
                      choiceOf<RenderOrder>(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"})};
    const bool even = choiceOf<bool>(root, "staggerindex", {"odd", "even"});
    layout.stagger = choiceOf<bool>(root, "staggeraxis", {"y", "x"})
                         ? (even ? Stagger::EvenColumns : Stagger::OddColumns)
                         : (even ? Stagger::EvenRows : Stagger::OddRows);
    layout.hexSide = root.integer("hexsidelength", 0);
    const sf::Vector2i cellSize(root["tilewidth"].atLeast(1), root["tileheight"].atLeast(1));
    const int rows = root["height"].atLeast(0);
    return detail::within([&] { return detail::Lattice(cellSize, layout, rows); }, "line ", root.line);
}

class MapReader {
public:
    MapReader(Load& load, const Document& document, detail::MapContent& map)
        : m_load(load), m_document(document), m_map(map), m_images(load),
          m_tilesets(m_images, map.tilesets.all, map.lattice.cellSize()), m_numbers(load, map.tilesets),
          m_objects(load, document, map, m_tilesets, m_numbers) {}

    void read() {
        const Value& root = m_document.root;
        m_map.isInfinite = root.flag("infinite", false);
        if (!m_map.isInfinite) m_map.cells = {{}, {root["width"].atLeast(0), root["height"].atLeast(0)}};
        m_map.parallaxOrigin = vectorOf(root, "parallaxoriginx", "parallaxoriginy");
        m_map.background = colorOf(root, "backgroundcolor", sf::Color::Transparent);
        m_map.className = labelOf(root, "class");
        readProperties(m_load, m_document, root, m_map.properties);
        for (const Value* entry : m_document.list(root, "tileset", "tilesets"))
            m_tilesets.add(m_document, *entry, m_numbers.ids);
        readChildren(root, m_map.root, true);

        m_map.tilesets.setImages(std::move(m_images.pages));
        const LoadLimits& limits = m_load.options.limits;
        if (formats::packingCost(m_map.tilesets.atlas()) > limits.pixelBytes / 4) formats::refusePixels(limits);
        m_objects.placeTiles();
        warnOfMissingFiles();
        m_map.warnings = m_load.takeWarnings();
    }

private:
    void readChildren(const Value& owner, Layer& group, bool isShown) {
        for (const Value& entry : m_document.isXml ? owner.items() : owner.items("layers")) {
            const std::string_view type = m_document.isXml ? entry.key : entry["type"].string();
            if (entry.kind != Value::Kind::Record) continue;
            if (type == "layer" || type == "tilelayer") readLayer(entry, LayerKind::Tiles, group, isShown);
            else if (type == "objectgroup") readLayer(entry, LayerKind::Objects, group, isShown);
            else if (type == "imagelayer") readLayer(entry, LayerKind::Image, group, isShown);
            else if (type == "group") readLayer(entry, LayerKind::Group, group, isShown);
            else if (!formats::isOneOf(type, {"tileset", "properties", "editorsettings"}))
                m_load.warnOfEach("layers of these unknown kinds are left out: ", type.substr(0, 64));
        }
    }

    void readLayer(const Value& entry, LayerKind kind, Layer& group, bool isGroupShown) {
        Layer& layer = m_map.layers.emplace_back(Layer{kind, labelOf(entry, "name")});
        group.children.push_back(&layer);
        layer.group = &group;
        layer.path = group.group ? group.path + '/' + layer.name : layer.name;
        constexpr std::uint64_t itemsInALayer = 16;
        m_load.spendItems(itemsInALayer, layer.path);

        const auto readIt = [&] {
            readLooks(entry, layer);
            const bool isShown = isGroupShown && layer.visible;
            if (kind == LayerKind::Tiles) readCells(entry, layer, isShown);
            if (kind == LayerKind::Objects) m_objects.read(entry, layer, isShown);
            if (kind == LayerKind::Image) readImage(entry, layer, isShown);
        };
        detail::within(readIt, "layer ", Quoted{layer.path});
        if (kind == LayerKind::Group) readChildren(entry, layer, isGroupShown && layer.visible);
    }

    void readLooks(const Value& entry, Layer& layer) {
        layer.className = labelOf(entry, "class");
        readProperties(m_load, m_document, entry, layer.properties);
        layer.visible = entry.flag("visible", true);
        layer.color = colorOf(entry, "tintcolor", sf::Color::White);
        layer.color.a = static_cast<std::uint8_t>(std::lround(opacityOf(entry) * static_cast<float>(layer.color.a)));
        // Before Tiled 0.15, an image layer had its offset as x and y.
        const bool isOldImage = layer.kind == LayerKind::Image && !entry.find("offsetx") && !entry.find("offsety");
        layer.offset =
            layer.group->offset + (isOldImage ? vectorOf(entry, "x", "y") : vectorOf(entry, "offsetx", "offsety"));
        const sf::Vector2f parallax = vectorOf(entry, "parallaxx", "parallaxy", 1);
        layer.parallax = {layer.group->parallax.x * parallax.x, layer.group->parallax.y * parallax.y};
        if (const std::string_view mode = entry.string("mode"); !formats::isOneOf(mode, {"", "normal"}))
            m_load.warn("the blend mode ", Quoted{mode}, " of the layer ", Quoted{layer.path},
                        " is left out: draw that layer by itself, with an sf::BlendMode");
    }

    void readCells(const Value& entry, Layer& layer, bool isShown) {
        layer.cells.emplace(m_map.lattice);
        const Value* data = entry.find("data");
        const Value& format = m_document.isXml && data ? *data : entry;
        const std::vector<const Value*> chunks = m_document.list(format, "chunk", "chunks");
        for (const Value* chunk : chunks)
            readRect(*chunk, m_document.isXml ? *chunk : (*chunk)["data"], format, layer, isShown);
        // An empty layer of an infinite map has neither chunks nor cells.
        const bool hasCells = data && (!formats::trimmed(data->content).empty() || data->find("tile") ||
                                       (data->kind == Value::Kind::List && !data->children.empty()));
        if (chunks.empty() && (hasCells || !m_map.isInfinite)) readRect(entry, entry["data"], format, layer, isShown);
    }

    /// `place` is a layer or a chunk.
    void readRect(const Value& place, const Value& data, const Value& format, Layer& layer, bool isShown) {
        const sf::Vector2i corner(place.integer("x", 0), place.integer("y", 0));
        const sf::Vector2i size(place["width"].atLeast(0), place["height"].atLeast(0));
        spendCells(place, size);
        const CellData ids(m_document, data, format, size);
        std::size_t index = 0;
        for (sf::Vector2i cell = corner; cell.y < corner.y + size.y; ++cell.y)
            for (cell.x = corner.x; cell.x < corner.x + size.x; ++cell.x)
                if (const detail::Cell id{ids[index++]}; id.kind() != 0)
                    detail::within([&] { putTile(layer, cell, id, isShown); }, "cell ", cell.x, ", ", cell.y);
    }

    void putTile(Layer& layer, sf::Vector2i cell, detail::Cell id, bool isShown) {
        const TileNumbers::Numbered& tile = m_numbers[id];
        if (isShown && !tile.fault.empty()) refuse(tile.fault);
        layer.cells->set(cell, id.withKind(tile.kind));
        if (m_map.isInfinite) m_map.cells = detail::unionOf(m_map.cells, sf::IntRect(cell, {1, 1}));
    }

    void spendCells(const Value& place, sf::Vector2i size) {
        // A thin rectangle takes whole blocks all the same.
        const auto side = [](int cells) {
            return static_cast<std::uint64_t>(std::max(cells, detail::Cells::blockSide));
        };
        m_cellsSpent += side(size.x) * side(size.y);
        if (m_cellsSpent > m_load.options.limits.cells)
            detail::refuseOverLimit("cells", "line ", place.line, ": with these ", size.x, " x ", size.y,
                                    ", the map has more cells than the limit of ", m_load.options.limits.cells,
                                    ": split it, or make it infinite");
    }

    void readImage(const Value& entry, Layer& layer, bool isShown) {
        const Value* image = entry.find("image");
        if (!image ||
            (m_document.isXml ? image->string("source").empty() && !image->find("data") : image->string().empty()))
            return;
        std::size_t page = 0;
        const std::string fault = faultOf(
            [&] { page = formats::addTiledImage(m_images, m_document.path, entry, formats::TiledImageUse::Map); });
        if (!fault.empty() && isShown) refuse("line ", image->line, ": ", fault);
        if (!fault.empty()) return m_load.warn("the hidden layer ", Quoted{layer.path}, " is blank: ", fault);

        const bool repeatsX = entry.flag("repeatx", false);
        const bool repeatsY = entry.flag("repeaty", false);
        page = repeated(page, repeatsX, repeatsY);
        const sf::Vector2i size = pageSize(m_images, page);
        layer.image = {
            {m_map.tilesets.kindOf(detail::Cutout{page, {{}, size}})}, sf::Vector2f(size), repeatsX, repeatsY};
    }

    /// A page with enough copies of a small image that a view takes few of it.
    std::size_t repeated(std::size_t page, bool across, bool down) {
        constexpr int enough = 256;
        const sf::Vector2i size = pageSize(m_images, page);
        const sf::Vector2i copies(across ? std::max(enough / size.x, 1) : 1, down ? std::max(enough / size.y, 1) : 1);
        if (copies == sf::Vector2i(1, 1)) return page;
        const sf::Vector2i whole(size.x * copies.x, size.y * copies.y);
        m_load.spendArea(detail::ClaimedSize(whole));
        const auto [image, pixels] = detail::blankImage(whole);
        const detail::PixelView one = detail::viewOf(*m_images.pages[page], {{}, size});
        for (int y = 0; y < whole.y; y += size.y)
            for (int x = 0; x < whole.x; x += size.x) detail::copyPixels(one, pixels, whole.x, {x, y});
        return m_images.addPage(image);
    }

    void warnOfMissingFiles() {
        constexpr std::string_view harmless = "no visible layer needs what is missing here: ";
        for (const detail::Tileset& tileset : m_map.tilesets.all) {
            if (!tileset.fault.empty()) m_load.warn(harmless, tileset.fault);
            std::map<std::size_t, std::string_view> faults;
            for (const auto& [id, entry] : tileset.entries)
                if (!entry.fault.empty()) faults.emplace(id, entry.fault);
            for (const auto& [id, fault] : faults) m_load.warn(harmless, fault);
        }
    }

    Load& m_load;
    const Document& m_document;
    detail::MapContent& m_map;
    formats::SheetBuilder m_images;
    TilesetReader m_tilesets;
    TileNumbers m_numbers;
    ObjectLayers m_objects;
    std::uint64_t m_cellsSpent = 0;
};

} // namespace

std::unique_ptr<detail::MapContent> readMap(const std::string& title, const Path& path, std::string_view bytes,
                                            formats::Files& files, const LoadLimits& limits) {
    Load load({.limits = limits}, files, path);
    const Document document(path, bytes, limits);
    const Value& root = document.root;
    if (!formats::isTiledMap(root))
        refuse(root.find("tilewidth") ? "this is a Tiled tileset: load it with loadSheet, or give a map that uses it"
               : root.find("maps")    ? "this is a Tiled world: load each of its maps"
                                      : "this is no Tiled map: give a .tmx or .tmj file, or load art with loadSheet");
    auto map = std::make_unique<detail::MapContent>(title, latticeOf(root));
    MapReader(load, document, *map).read();
    return map;
}

} // namespace flipbook::tiled
