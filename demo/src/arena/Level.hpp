#pragma once

#include <flipbook/TileMap.hpp>

#include <filesystem>
#include <random>
#include <vector>

namespace demo::arena {

/// The arena's Tiled map, and what it means to the game. The art's README lists the names that this relies on.
class Level {
public:
    explicit Level(const std::filesystem::path& file);

    void update(flipbook::Duration elapsed) { m_map.update(elapsed); }
    flipbook::ReloadResult reloadIfChanged(flipbook::Duration interval);

    [[nodiscard]] const flipbook::TileMap& map() const { return m_map; }
    [[nodiscard]] sf::Vector2f heroStart() const { return m_map.object("hero").position; }
    /// A place for an enemy, in one of the areas of the class "horde". It may be blocked.
    [[nodiscard]] sf::Vector2f spawnPlace(std::minstd_rand& random) const;

    /// By a wall, by water or by the edge of the map.
    [[nodiscard]] bool isBlocked(sf::Vector2f point) const;
    /// Whether it is within the collision shape of a tree, a stone or a torch, or nearly so.
    [[nodiscard]] bool isAtScenery(sf::Vector2f point) const;
    /// Takes away any armour that stands there, and says whether some did.
    bool takeArmourAt(sf::Vector2f point);

private:
    void survey();

    flipbook::TileMap m_map;
    sf::IntRect m_cells;
    std::vector<bool> m_blocked; ///< For each of those, since every enemy asks on every frame.
    std::vector<sf::FloatRect> m_solids;
    std::vector<const flipbook::MapObject*> m_spawns;
};

} // namespace demo::arena
