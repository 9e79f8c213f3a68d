// A map as its file has it.
#pragma once

#include <flipbook/MapLayer.hpp>

#include "Tilesets.hpp"
#include <tiles/TileField.hpp>

namespace flipbook::detail {

struct TileObject {
    std::size_t object = 0; ///< Among those of its layer.
    Cell cell;
    sf::Vector2f anchor; ///< The bottom left of its box, from its position.
    Bounds reach{};      ///< All that it ever covers.
};

struct LayerImage {
    Cell cell;
    sf::Vector2f size;
    bool repeatsX = false;
    bool repeatsY = false;
};

struct Layer {
    LayerKind kind = LayerKind::Group;
    std::string name{};
    std::string path{};
    std::string className{};
    Properties properties{};
    bool visible = true;
    sf::Color color = sf::Color::White;
    sf::Vector2f offset{};       ///< With those of its groups.
    sf::Vector2f parallax{1, 1}; ///< The same.
    const Layer* group = nullptr;

    std::optional<TileField> cells{};
    std::vector<MapObject> objects{};
    std::vector<TileObject> tileObjects{}; ///< Back to front.
    std::optional<LayerImage> image{};
    std::vector<Layer*> children{};
};

struct MapContent {
    MapContent(std::string name, const Lattice& grid)
        : title(std::move(name)), lattice(grid), tilesets(title, grid.isHexagonal()) {}

    std::string title;
    Lattice lattice;
    Tilesets tilesets;
    sf::IntRect cells;
    bool isInfinite = false;
    sf::Vector2f parallaxOrigin;
    sf::Color background = sf::Color::Transparent;
    std::string className;
    Properties properties;
    std::vector<std::string> warnings;

    Layer root;               ///< The group of all the others.
    std::deque<Layer> layers; ///< Bottom up, each group before its children.
    std::unordered_map<int, MapObject*> objectsById;
    Mesh mesh; ///< For drawing objects and images.
};

/// From the coordinates that start at an object's position to those of the map.
sf::Transform transformOf(const MapObject& object);

/// These two are for a layer and all that it holds, unless it or a group around it is hidden.
void drawLayer(MapContent& map, Layer& layer, sf::RenderTarget& target, const sf::RenderStates& states);
void addLayerPieces(MapContent& map, Layer& layer, PieceSink& sink);

} // namespace flipbook::detail
