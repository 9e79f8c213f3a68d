#include "MapState.hpp"

#include <formats/Messages.hpp>
#include <sheet/SheetData.hpp>

#include <unordered_set>

namespace flipbook::detail {

void LayerSlot::apply(sf::Vector2i cell, const CellEdit& edit) const {
    MapContent& content = map.content();
    if (layer->kind != LayerKind::Tiles)
        formats::refuse(content.title, ": the layer ", formats::Quoted{layer->path},
                        " has no cells: give a tile layer");
    if (!map.has(cell))
        formats::refuse(content.title, " has no cell ", cell.x, ", ", cell.y, ": stay within TileMap::cells()");
    const Cell fresh = edit.tileset ? Cell::of(content.tilesets.kindOf(*edit.tileset, edit.id), edit.flip) : Cell();
    if (layer->cells) layer->cells->set(cell, fresh);
}

MapState::MapState(MapSource source) : m_source(std::move(source)) {
    take(m_source(m_files));
}

LayerSlot* MapState::find(std::string_view name) const {
    const auto found = m_slotsByName.find(name);
    return found == m_slotsByName.end() ? nullptr : found->second;
}

bool MapState::has(sf::Vector2i cell) const {
    if (!m_content->isInfinite) return m_content->cells.contains(cell);
    return std::max(cell.x, cell.y) < farthestCell && std::min(cell.x, cell.y) > -farthestCell;
}

void MapState::setObjectVisible(int id, bool visible) {
    const auto found = m_content->objectsById.find(id);
    if (found == m_content->objectsById.end())
        formats::refuse(m_content->title, " has no object with the id ", id, ": give the id of a MapObject");
    m_objectsVisible[id] = found->second->visible = visible;
}

ReloadResult MapState::reloadIfChanged(Duration interval) {
    if (!m_source || !m_files.poll(interval)) return {};
    // Even a failed load lists the file that it stumbled on, so mending that file is noticed.
    m_files.clear();
    std::unique_ptr<MapContent> fresh;
    try {
        fresh = m_source(m_files);
    } catch (const Error& error) {
        if (std::exchange(m_lastFailure, error.what()) == error.what()) return {};
        return {false, m_lastFailure};
    }
    m_lastFailure.clear();

    const Palette& old = m_content->tilesets.palette();
    Palette& palette = fresh->tilesets.palette();
    palette.setTime(old.time());
    dataOf(palette.sheet()).setSmooth(dataOf(old.sheet()).isSmooth());
    dataOf(palette.sheet()).setSrgb(dataOf(old.sheet()).textures().isSrgb());
    std::string unfit = take(std::move(fresh));
    unfit += repeatEdits();
    if (!unfit.empty()) unfit.pop_back();
    return {true, std::move(unfit)};
}

std::vector<LayerSlot*> MapState::slotsFor(const MapContent& fresh) {
    std::vector<LayerSlot*> slots(fresh.layers.size());
    std::unordered_set<const LayerSlot*> taken;
    for (std::string Layer::* const key : {&Layer::path, &Layer::name}) {
        std::multimap<std::string_view, LayerSlot*> free;
        for (LayerSlot& slot : m_slots)
            if (!taken.contains(&slot)) free.emplace(slot.layer->*key, &slot);
        for (std::size_t i = 0; i < slots.size(); ++i) {
            const auto match = free.lower_bound(fresh.layers[i].*key);
            if (slots[i] || match == free.end() || match->first != fresh.layers[i].*key) continue;
            taken.insert(slots[i] = match->second);
            free.erase(match);
        }
    }
    for (LayerSlot*& slot : slots)
        if (!slot) slot = &m_slots.emplace_back(*this);
    return slots;
}

std::string MapState::take(std::unique_ptr<MapContent> fresh) {
    std::vector<LayerSlot*> slots = slotsFor(*fresh);
    std::string lost;
    for (const std::unordered_set<LayerSlot*> kept(slots.begin(), slots.end()); LayerSlot * slot : m_present) {
        if (kept.contains(slot)) continue;
        const Layer& old = *slot->layer;
        lost += text(fresh->title, " no longer has the layer ", formats::Quoted{old.path}, ", which is left empty\n");
        slot->standIn = {old.kind, old.name, old.path, old.className, old.properties};
        slot->layer = &slot->standIn;
    }
    for (std::size_t i = 0; i < slots.size(); ++i) slots[i]->layer = &fresh->layers[i];
    m_present = std::move(slots);
    m_content = std::move(fresh);

    // The names that it had before still lead to their layers, unless another has taken them.
    ByName<LayerSlot*> byName;
    for (std::string Layer::* const key : {&Layer::path, &Layer::name})
        for (LayerSlot* slot : m_present) byName.emplace(slot->layer->*key, slot);
    byName.merge(m_slotsByName);
    m_slotsByName = std::move(byName);
    return lost;
}

std::string MapState::repeatEdits() {
    for (const auto& [id, visible] : m_objectsVisible)
        if (m_content->objectsById.contains(id)) m_content->objectsById.at(id)->visible = visible;
    std::string unfit;
    for (LayerSlot& slot : m_slots) {
        slot.layer->visible = slot.visible.value_or(slot.layer->visible);
        slot.layer->color = slot.color.value_or(slot.layer->color);
        std::string first;
        for (const auto& [cell, edit] : slot.cells) {
            try {
                slot.apply({cell.first, cell.second}, edit);
            } catch (const Error& error) {
                if (first.empty()) first = error.what();
            }
        }
        if (!first.empty())
            unfit +=
                text("a tile that the game set in ", formats::Quoted{slot.layer->path}, " is left out: ", first, '\n');
    }
    return unfit;
}

} // namespace flipbook::detail
