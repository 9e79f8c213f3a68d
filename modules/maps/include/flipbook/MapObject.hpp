#pragma once

#include <flipbook/Properties.hpp>
#include <flipbook/TileLayout.hpp>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Transform.hpp>
#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace flipbook {

struct MapTile;

/// What a MapObject is. Only tiles are drawn.
enum class ObjectShape {
    Rectangle, ///< Also an object of no size.
    Ellipse,   ///< Within its four points.
    Capsule,   ///< A rectangle with round ends, within its four points.
    Point,     ///< Its position alone.
    Polygon,   ///< Closed.
    Polyline,  ///< Open.
    Tile,      ///< A picture.
    Text       ///< Words in a rectangle.
};

/// A spawn point, a wall, a tree: whatever lies on an object layer, with what its template and its tile give it.
/// Places are in the pixels that the map is drawn in, with its layer's offset and, if it is isometric, projected.
struct MapObject {
    int id = 0;                                 ///< Stays the same while the map is edited.
    std::string name{};                         ///< May be empty, or shared.
    std::string className{};                    ///< Tiled's Class, once called Type.
    ObjectShape shape = ObjectShape::Rectangle; ///< What `points` stand for.
    sf::Vector2f position{};                    ///< What it turns around: a rectangle's top left, a tile's foot.
    sf::Vector2f size{};                        ///< As Tiled shows it, before projection and rotation.
    float rotation = 0;                         ///< In degrees clockwise.
    std::vector<sf::Vector2f> points{};         ///< Its corners, in order and rotated. A point has one.
    sf::FloatRect bounds{};                     ///< The upright rectangle around those.
    bool visible = true;                        ///< As in Tiled, or as TileMap::setObjectVisible left it.
    float opacity = 1;                          ///< From 0 to 1.
    const MapTile* tile = nullptr;              ///< Null unless it is a tile.
    TileFlip flip{};                            ///< Of that tile.
    sf::Transform tileTransform{};              ///< From the pixels of that tile, and so of its shapes, to the map's.
    std::string text{};                         ///< Of a text.
    Properties properties{};                    ///< Its own, over those of its template and its tile.
};

/// One tile of a map's tilesets.
struct MapTile {
    std::string tileset{};           ///< Its name. A second of the same name is called "name#2".
    std::size_t id = 0;              ///< Within the tileset, as Tiled shows it.
    std::string className{};         ///< Tiled's Class, once called Type.
    sf::Vector2i size{};             ///< Of its picture, in pixels.
    bool animated = false;           ///< Whether it has an animation.
    std::vector<MapObject> shapes{}; ///< From Tiled's collision editor, in pixels from its top left, unflipped.
    Properties properties{};         ///< Its own.
};

} // namespace flipbook
