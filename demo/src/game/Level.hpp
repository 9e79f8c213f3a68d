#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include <vector>

/// The map, which never changes. Level.cpp has it and its key.
namespace demo::game::level {

inline constexpr int tileSize = 16;
inline constexpr int columns = 160;
inline constexpr int rows = 10;

/// The map's letter. Outside the map, that of the nearest cell.
[[nodiscard]] char at(int column, int row);
/// The middle of a cell's lower edge, where a thing in that cell stands.
[[nodiscard]] sf::Vector2f floorOf(int column, int row);
/// Where the things with this letter stand, from left to right.
[[nodiscard]] std::vector<sf::Vector2f> places(char letter);

/// Whether the area reaches into earth or brick, or past an end of the map.
[[nodiscard]] bool isSolid(const sf::IntRect& area);
/// Whether the area's lower edge rests exactly on a plank.
[[nodiscard]] bool restsOnPlank(const sf::IntRect& area);
[[nodiscard]] bool isWater(sf::Vector2i pixel);

} // namespace demo::game::level
