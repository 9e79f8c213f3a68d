#include "read/ObjectLayers.hpp"

#include "read/Objects.hpp"
#include <formats/Images.hpp>

namespace flipbook::tiled {
namespace {

/// An isometric map measures both of its axes in the height of a cell, from the top corner of its first cell.
sf::Transform projectionOf(const detail::Lattice& lattice) {
    if (lattice.layout().orientation != Orientation::Isometric) return {};
    const sf::Vector2f cell(lattice.cellSize());
    const float across = cell.x / cell.y / 2;
    const float top = compat::corner(lattice.boundsOf(sf::Vector2i())).x + std::floor(cell.x / 2);
    return {across, -across, top, 0.5F, 0.5F, 0, 0, 0, 1};
}

} // namespace

ObjectLayers::ObjectLayers(Load& load, const Document& document, detail::MapContent& map, TilesetReader& tilesets,
                           TileNumbers& numbers)
    : m_load(load), m_document(document), m_map(map), m_tilesets(tilesets), m_numbers(numbers),
      m_projection(projectionOf(map.lattice)) {}

void ObjectLayers::readDraft(const Document& document, const Value& entry, TileNumbers& numbers, Draft& draft) {
    readObject(m_load, document, entry, draft.object);
    const Value* number = entry.find("gid");
    const detail::Cell id{number ? globalIdOf(*number) : 0};
    if (id.kind() == 0) return;
    draft.tile = detail::within([&] { return numbers[id]; }, "line ", entry.line);
    draft.cell = id.withKind(draft.tile.kind);
}

const ObjectLayers::Draft& ObjectLayers::templateAt(std::string_view written) {
    if (const auto known = m_templates.find(written); known != m_templates.end()) return known->second;
    const formats::File file = formats::findFile(m_load, m_document.path, m_document.path.parent_path(), written, {},
                                                 "put the template there, or locate it in Tiled");
    // Many paths can lead to one file.
    m_load.spendItems(file.bytes.size() / 64);
    Draft draft;
    const auto readIt = [&] {
        const Document document(file.path, file.bytes, m_load.options.limits);
        if (!document.root.find("object")) refuse("this is no Tiled template: locate the right file in Tiled");
        TileNumbers numbers(m_load, m_map.tilesets);
        if (const Value* tileset = document.root.find("tileset")) m_tilesets.add(document, *tileset, numbers.ids);
        readDraft(document, document.root["object"], numbers, draft);
    };
    detail::within(readIt, formats::display(file.path));
    return m_templates.emplace(written, std::move(draft)).first->second;
}

sf::Vector2f ObjectLayers::inheritFromTile(Draft& draft) {
    MapObject& object = draft.object;
    const MapTile& tile = *m_map.tilesets.tileOf(draft.cell);
    object.shape = ObjectShape::Tile;
    object.tile = &tile;
    object.flip = draft.cell.flip();
    if (object.size.x == 0) object.size.x = static_cast<float>(tile.size.x);
    if (object.size.y == 0) object.size.y = static_cast<float>(tile.size.y);
    m_load.spendItems(tile.className.size() / 64);
    if (object.className.empty()) object.className = tile.className;
    spendCopy(m_load, tile.properties);
    for (const auto& [name, value] : tile.properties.all())
        if (!object.properties.has(name)) object.properties.set(name, value);
    const bool isIsometric = m_map.lattice.layout().orientation == Orientation::Isometric;
    return draft.tile.tileset->alignment.value_or(sf::Vector2f(isIsometric ? 0.5F : 0, 1));
}

void ObjectLayers::read(const Value& entry, detail::Layer& layer, bool isShown) {
    const sf::Transform projection = sf::Transform().translate(layer.offset) * m_projection;
    std::vector<float> statedYs;
    for (const Value* each : m_document.list(entry, "object", "objects")) {
        Draft draft;
        if (const std::string_view file = each->string("template"); !file.empty())
            draft = detail::within([&]() -> const Draft& { return templateAt(file); }, "line ", each->line);
        spendCopy(m_load, draft.object.properties);
        readDraft(m_document, *each, m_numbers, draft);

        MapObject& object = draft.object;
        sf::Vector2f alignment;
        if (draft.tile.tileset) {
            if (isShown && object.visible && !draft.tile.fault.empty()) refuse(draft.tile.fault);
            alignment = inheritFromTile(draft);
            layer.tileObjects.push_back(
                {layer.objects.size(), draft.cell, {-alignment.x * object.size.x, (1 - alignment.y) * object.size.y}});
        } else if (object.shape == ObjectShape::Text && isShown && object.visible) {
            m_load.warnOfEach("the text objects on ", layer.path, " are not drawn: draw MapObject::text with sf::Text");
        }
        statedYs.push_back(object.position.y);
        place(object, projection, alignment);
        layer.objects.push_back(std::move(object));
    }
    for (MapObject& object : layer.objects)
        if (object.id != 0) m_map.objectsById.emplace(object.id, &object);
    if (entry.string("draworder") != "index")
        std::ranges::sort(layer.tileObjects, {}, [&](const detail::TileObject& tile) {
            return std::pair(statedYs[tile.object], tile.object);
        });
}

void ObjectLayers::placeTiles() {
    const detail::Palette& palette = m_map.tilesets.palette();
    for (detail::Layer& layer : m_map.layers)
        for (detail::TileObject& tile : layer.tileObjects) {
            MapObject& object = layer.objects[tile.object];
            const sf::Transform fromBox = detail::transformOf(object).translate(tile.anchor);
            object.tileTransform = fromBox * m_map.tilesets.transformOf(tile.cell, object.size);
            // Each frame is fitted into the object's box, but a small one scales the tileset's offset up.
            const detail::TileKind& kind = palette[tile.cell.kind()];
            m_load.spendWork(kind.clip ? 64 * kind.clip->frameCount() : 0);
            const auto [left, top, right, bottom] = palette.reachOf(tile.cell, object.size);
            const sf::FloatRect reach = fromBox.transformRect({{left, top}, {right - left, bottom - top}});
            tile.reach = detail::Bounds::around(detail::cornersOf(reach));
        }
}

} // namespace flipbook::tiled
