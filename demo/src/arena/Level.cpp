#include "Level.hpp"

#include <flipbook/LoadMap.hpp>
#include <ui/Graphics.hpp>

#include <algorithm>
#include <cmath>

namespace demo::arena {

using flipbook::MapObject;
using flipbook::ui::corner;
using flipbook::ui::extent;

Level::Level(const std::filesystem::path& file) : m_map(flipbook::loadMap(file)) {
    survey();
}

flipbook::ReloadResult Level::reloadIfChanged(flipbook::Duration interval) {
    flipbook::ReloadResult result = m_map.reloadIfChanged(interval);
    if (result.reloaded) survey();
    return result;
}

void Level::survey() {
    const flipbook::MapLayer& walls = m_map.layer("walls");
    const flipbook::MapLayer& water = m_map.layer("water");
    m_cells = m_map.cells();
    m_blocked.clear();
    for (int y = 0; y < extent(m_cells).y; ++y)
        for (int x = 0; x < extent(m_cells).x; ++x) {
            const sf::Vector2i cell = corner(m_cells) + sf::Vector2i(x, y);
            m_blocked.push_back(walls.tile(cell) || water.tile(cell));
        }

    m_solids.clear();
    for (const MapObject& object : m_map.layer("scenery").objects()) {
        if (!object.tile) continue;
        for (const MapObject& shape : object.tile->shapes) {
            const sf::FloatRect solid = object.tileTransform.transformRect(shape.bounds);
            const sf::Vector2f feet(4, 2);
            m_solids.emplace_back(corner(solid) - feet, extent(solid) + 2.F * feet);
        }
    }
    m_spawns = m_map.objectsOfClass("horde");
}

sf::Vector2f Level::spawnPlace(std::minstd_rand& random) const {
    const sf::FloatRect area = m_spawns.empty() ? m_map.bounds() : m_spawns[random() % m_spawns.size()]->bounds;
    const auto share = [&] { return static_cast<float>(random() % 4096) / 4096; };
    return corner(area) + sf::Vector2f{share() * extent(area).x, share() * extent(area).y};
}

bool Level::isBlocked(sf::Vector2f point) const {
    const sf::Vector2i cell = m_map.cellAt(point);
    if (!m_cells.contains(cell)) return true;
    const sf::Vector2<std::size_t> index(cell - corner(m_cells));
    return m_blocked[index.y * static_cast<std::size_t>(extent(m_cells).x) + index.x];
}

bool Level::isAtScenery(sf::Vector2f point) const {
    return std::ranges::any_of(m_solids, [&](const sf::FloatRect& solid) { return solid.contains(point); });
}

bool Level::takeArmourAt(sf::Vector2f point) {
    for (const MapObject* armour : m_map.objectsOfClass("armour")) {
        const sf::Vector2f away = armour->position - point;
        if (!armour->visible || std::hypot(away.x, away.y) > 10) continue;
        m_map.setObjectVisible(armour->id, false);
        return true;
    }
    return false;
}

} // namespace demo::arena
