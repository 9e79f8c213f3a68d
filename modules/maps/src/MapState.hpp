// What of a map outlasts its reloads.
#pragma once

#include <flipbook/TileMap.hpp>

#include "Layer.hpp"
#include <images/FileWatch.hpp>

#include <functional>

namespace flipbook::detail {

/// Reads a map's files, telling the watch of each before opening it. Throws Error.
using MapSource = std::function<std::unique_ptr<MapContent>(FileWatch& watch)>;

/// A layer as the game knows it, with the changes that the game has made to it.
struct LayerSlot {
    struct CellEdit {
        std::optional<std::string> tileset{}; ///< Nothing for a cell that was cleared.
        std::size_t id = 0;
        TileFlip flip{};
    };

    explicit LayerSlot(MapState& state) : map(state) {}

    /// Throws Error if it does not fit.
    void apply(sf::Vector2i cell, const CellEdit& edit) const;

    MapState& map;
    Layer* layer = nullptr;
    Layer standIn; ///< An empty one, while the file lacks this layer.
    MapLayer handle{*this};

    std::optional<bool> visible;
    std::optional<sf::Color> color;
    std::map<std::pair<int, int>, CellEdit> cells;
};

class MapState {
public:
    /// Loads it, and throws Error if that fails.
    explicit MapState(MapSource source);
    /// For a map with no files to watch.
    explicit MapState(std::unique_ptr<MapContent> content) { take(std::move(content)); }
    MapState(const MapState&) = delete;
    MapState& operator=(const MapState&) = delete;

    [[nodiscard]] MapContent& content() const { return *m_content; }
    /// One for each layer of the content, in its order.
    [[nodiscard]] const std::vector<LayerSlot*>& slots() const { return m_present; }
    /// Null if there is none with that path or name.
    [[nodiscard]] LayerSlot* find(std::string_view name) const;
    /// Whether a tile may be put there.
    [[nodiscard]] bool has(sf::Vector2i cell) const;

    void setObjectVisible(int id, bool visible);
    ReloadResult reloadIfChanged(Duration interval);

private:
    /// These two return a line for each thing that no longer fits.
    std::string take(std::unique_ptr<MapContent> fresh);
    std::string repeatEdits();
    /// For each of its layers, the slot of the old one with that path or else that name, or a new one.
    std::vector<LayerSlot*> slotsFor(const MapContent& fresh);

    MapSource m_source;
    FileWatch m_files;
    std::string m_lastFailure;

    std::unique_ptr<MapContent> m_content;
    std::deque<LayerSlot> m_slots;
    std::vector<LayerSlot*> m_present;
    ByName<LayerSlot*> m_slotsByName;
    std::unordered_map<int, bool> m_objectsVisible;
};

} // namespace flipbook::detail
