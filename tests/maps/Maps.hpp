// Maps spelled as text.
#pragma once

#include <flipbook/Maps.hpp>
#include <flipbook/SpriteBatch.hpp>

#include "formats/Checking.hpp"
#include "makers/Maps.hpp"
#include <support/Graphics.hpp>

namespace flipbook::checking {

using namespace std::chrono_literals;
using Place = sf::Vector2f;

/// Its tiles are single pixels: 1 is red, 2 green, 3 blue and 4 white. Tile 4 turns black after 100 ms, and back.
inline const std::string dots =
    R"(<tileset firstgid="1" name="dots" tilewidth="1" tileheight="1"><image source="dots.png"/>
    <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="4" duration="100"/></animation></tile></tileset>)";

inline std::string xmlMap(std::string_view body,
                          std::string_view attributes = R"(width="2" height="2" tilewidth="1" tileheight="1")") {
    return text("<map ", attributes, ">\n", body, "</map>");
}

/// Of 2 x 2 cells.
inline std::string csvLayer(std::string_view name, std::string_view ids, std::string_view attributes = {}) {
    return text(R"(<layer width="2" height="2" name=")", name, "\" ", attributes, R"(><data encoding="csv">)", ids,
                "</data></layer>");
}

/// Loads the bytes as "art/level.map", beside "dots.png", "four.png" and these files.
inline TileMap mapOf(std::string_view bytes, Archive files = {}, const LoadLimits& limits = {}) {
    files.emplace("art/dots.png", png("rgbwk"));
    files.emplace("art/four.png", png("rg/bw"));
    const auto read = [&](const std::filesystem::path& path) {
        const auto found = files.find(detail::toUtf8(path));
        return found == files.end() ? std::nullopt : std::optional(found->second);
    };
    return loadMapFromMemory(bytes.data(), bytes.size(), {"art/level.map", read}, limits);
}

/// The ids in its first 2 x 2 cells, as in "0 1/. 3".
inline std::string idsOf(const MapLayer& layer) {
    const auto at = [&](int x, int y) { return layer.tile({x, y}) ? text(layer.tile({x, y})->id) : "."; };
    return text(at(0, 0), ' ', at(1, 0), '/', at(0, 1), ' ', at(1, 1));
}

/// The top left of each quad, in the order of drawing.
inline std::vector<Place> cornersIn(const SpriteBatch& batch) {
    std::vector<Place> corners;
    for (std::size_t i = 0; i < batch.vertices().size(); i += 6) corners.push_back(batch.vertices()[i].position);
    return corners;
}

template <class Layer> std::vector<Place> cornersOf(const Layer& layer) {
    SpriteBatch batch;
    batch.add(layer);
    return cornersIn(batch);
}

/// One of each orientation and stagger, for cells of 16 x 8 and more.
inline std::vector<TileLayout> slantedLayouts() {
    std::vector<TileLayout> layouts{{Orientation::Isometric}};
    for (const Stagger stagger : {Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns}) {
        layouts.push_back({.orientation = Orientation::Staggered, .stagger = stagger});
        layouts.push_back({.orientation = Orientation::Hexagonal, .stagger = stagger, .hexSide = 4});
    }
    return layouts;
}

} // namespace flipbook::checking
