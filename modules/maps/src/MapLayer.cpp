#include <flipbook/MapLayer.hpp>

#include "MapState.hpp"

namespace flipbook {
namespace {

detail::Cell contentOf(const detail::LayerSlot& slot, sf::Vector2i cell) {
    return slot.layer->cells && slot.map.has(cell) ? slot.layer->cells->at(cell) : detail::Cell();
}

void editCell(detail::LayerSlot& slot, sf::Vector2i cell, detail::LayerSlot::CellEdit edit) {
    slot.apply(cell, edit);
    slot.cells[{cell.x, cell.y}] = std::move(edit);
}

} // namespace

LayerKind MapLayer::kind() const {
    return m_slot.layer->kind;
}

const std::string& MapLayer::name() const {
    return m_slot.layer->name;
}

const std::string& MapLayer::path() const {
    return m_slot.layer->path;
}

const std::string& MapLayer::className() const {
    return m_slot.layer->className;
}

const Properties& MapLayer::properties() const {
    return m_slot.layer->properties;
}

bool MapLayer::isVisible() const {
    return m_slot.layer->visible;
}

void MapLayer::setVisible(bool visible) {
    m_slot.visible = m_slot.layer->visible = visible;
}

sf::Color MapLayer::getColor() const {
    return m_slot.layer->color;
}

void MapLayer::setColor(sf::Color color) {
    m_slot.color = m_slot.layer->color = color;
}

sf::Vector2f MapLayer::offset() const {
    return m_slot.layer->offset;
}

sf::Vector2f MapLayer::parallax() const {
    return m_slot.layer->parallax;
}

const MapTile* MapLayer::tile(sf::Vector2i cell) const {
    return m_slot.map.content().tilesets.tileOf(contentOf(m_slot, cell));
}

TileFlip MapLayer::flip(sf::Vector2i cell) const {
    return contentOf(m_slot, cell).flip();
}

sf::Transform MapLayer::tileTransform(sf::Vector2i cell) const {
    detail::MapContent& map = m_slot.map.content();
    const sf::FloatRect bounds = cellBounds(cell);
    const sf::Vector2f anchor = compat::corner(bounds) + sf::Vector2f(0, compat::extent(bounds).y);
    return sf::Transform().translate(anchor) * map.tilesets.transformOf(contentOf(m_slot, cell));
}

sf::Vector2i MapLayer::cellAt(sf::Vector2f point) const {
    return m_slot.map.content().lattice.cellAt(point - offset());
}

sf::FloatRect MapLayer::cellBounds(sf::Vector2i cell) const {
    const sf::FloatRect bounds = m_slot.map.content().lattice.boundsOf(cell);
    return {compat::corner(bounds) + offset(), compat::extent(bounds)};
}

void MapLayer::setTile(sf::Vector2i cell, std::string_view tileset, std::size_t id, TileFlip flip) {
    editCell(m_slot, cell, {std::string(tileset), id, flip});
}

void MapLayer::clearTile(sf::Vector2i cell) {
    editCell(m_slot, cell, {});
}

std::span<const MapObject> MapLayer::objects() const {
    return m_slot.layer->objects;
}

void MapLayer::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    drawLayer(m_slot.map.content(), *m_slot.layer, target, states);
}

void MapLayer::addPiecesTo(detail::PieceSink& sink) const {
    addLayerPieces(m_slot.map.content(), *m_slot.layer, sink);
}

} // namespace flipbook
