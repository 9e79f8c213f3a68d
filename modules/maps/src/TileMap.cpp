#include <flipbook/TileMap.hpp>

#include "MapState.hpp"
#include <formats/Messages.hpp>
#include <sheet/SheetData.hpp>

namespace flipbook {
namespace {

MapLayer& layerNamed(const detail::MapState& map, std::string_view name) {
    if (detail::LayerSlot* slot = map.find(name)) return slot->handle;
    std::vector<std::string_view> paths;
    for (const detail::Layer& layer : map.content().layers) paths.emplace_back(layer.path);
    formats::refuse(map.content().title, " has no layer ", formats::Quoted{name}, ": it has ",
                    detail::listNames(paths));
}

template <class Handle> std::vector<Handle*> handlesOf(const detail::MapState& map) {
    std::vector<Handle*> handles(map.slots().size());
    std::ranges::transform(map.slots(), handles.begin(), [](detail::LayerSlot* slot) { return &slot->handle; });
    return handles;
}

} // namespace

TileMap::TileMap(detail::Access /*key*/, std::unique_ptr<detail::MapState> state) : m_state(std::move(state)) {}

TileMap::TileMap(TileMap&& other) noexcept = default;

TileMap& TileMap::operator=(TileMap&& other) noexcept = default;

TileMap::~TileMap() = default;

detail::MapState& TileMap::state() const {
    if (!m_state) throw Error("this TileMap has been moved from: use the one that it was moved to");
    return *m_state;
}

void TileMap::update(Duration elapsed) {
    state().content().tilesets.palette().update(elapsed);
}

void TileMap::setTime(Duration time) {
    state().content().tilesets.palette().setTime(time);
}

Duration TileMap::time() const {
    return state().content().tilesets.palette().time();
}

ReloadResult TileMap::reloadIfChanged(Duration interval) {
    return state().reloadIfChanged(interval);
}

MapLayer& TileMap::layer(std::string_view name) {
    return layerNamed(state(), name);
}

const MapLayer& TileMap::layer(std::string_view name) const {
    return layerNamed(state(), name);
}

bool TileMap::hasLayer(std::string_view name) const {
    return state().find(name) != nullptr;
}

std::vector<MapLayer*> TileMap::layers() {
    return handlesOf<MapLayer>(state());
}

std::vector<const MapLayer*> TileMap::layers() const {
    return handlesOf<const MapLayer>(state());
}

const MapObject& TileMap::object(std::string_view name) const {
    if (const MapObject* found = findObject(name)) return *found;
    std::set<std::string_view> names;
    for (const detail::Layer& each : state().content().layers)
        for (const MapObject& other : each.objects)
            if (!other.name.empty()) names.insert(other.name);
    formats::refuse(state().content().title, " has no object named ", formats::Quoted{name}, ": it has ",
                    detail::listNames(names));
}

const MapObject* TileMap::findObject(std::string_view name) const {
    for (const detail::Layer& each : state().content().layers)
        if (const auto found = std::ranges::find(each.objects, name, &MapObject::name); found != each.objects.end())
            return &*found;
    return nullptr;
}

const MapObject* TileMap::findObject(int id) const {
    const auto& objects = state().content().objectsById;
    const auto found = objects.find(id);
    return found == objects.end() ? nullptr : found->second;
}

std::vector<const MapObject*> TileMap::objectsOfClass(std::string_view className) const {
    std::vector<const MapObject*> found;
    for (const detail::Layer& each : state().content().layers)
        for (const MapObject& candidate : each.objects)
            if (candidate.className == className) found.push_back(&candidate);
    return found;
}

void TileMap::setObjectVisible(int id, bool visible) {
    state().setObjectVisible(id, visible);
}

sf::Vector2i TileMap::cellAt(sf::Vector2f point) const {
    return state().content().lattice.cellAt(point);
}

sf::FloatRect TileMap::cellBounds(sf::Vector2i cell) const {
    return state().content().lattice.boundsOf(cell);
}

sf::IntRect TileMap::cells() const {
    return state().content().cells;
}

sf::FloatRect TileMap::bounds() const {
    return state().content().lattice.boundsOf(cells());
}

sf::Vector2i TileMap::cellSize() const {
    return state().content().lattice.cellSize();
}

const TileLayout& TileMap::layout() const {
    return state().content().lattice.layout();
}

bool TileMap::isInfinite() const {
    return state().content().isInfinite;
}

const std::string& TileMap::className() const {
    return state().content().className;
}

const Properties& TileMap::properties() const {
    return state().content().properties;
}

sf::Color TileMap::backgroundColor() const {
    return state().content().background;
}

std::span<const std::string> TileMap::warnings() const {
    return state().content().warnings;
}

void TileMap::setSmooth(bool smooth) {
    detail::dataOf(state().content().tilesets.palette().sheet()).setSmooth(smooth);
}

void TileMap::setSrgb(bool srgb) {
    detail::dataOf(state().content().tilesets.palette().sheet()).setSrgb(srgb);
}

void TileMap::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    drawLayer(state().content(), state().content().root, target, states);
}

} // namespace flipbook
