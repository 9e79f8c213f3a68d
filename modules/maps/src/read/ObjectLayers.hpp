#pragma once

#include "Layer.hpp"
#include "read/TileNumbers.hpp"

namespace flipbook::tiled {

/// Reads a map's object layers, and the templates that they name.
class ObjectLayers {
public:
    ObjectLayers(Load& load, const Document& document, detail::MapContent& map, TilesetReader& tilesets,
                 TileNumbers& numbers);

    /// Throws Error for a tile that lacks its image only if it is shown.
    void read(const Value& entry, detail::Layer& layer, bool isShown);
    /// Once the atlas is whole.
    void placeTiles();

private:
    /// An object that has yet to be placed.
    struct Draft {
        MapObject object{};
        detail::Cell cell{};
        TileNumbers::Numbered tile{};
    };

    void readDraft(const Document& document, const Value& entry, TileNumbers& numbers, Draft& draft);
    const Draft& templateAt(std::string_view written);
    /// Returns its alignment.
    sf::Vector2f inheritFromTile(Draft& draft);

    Load& m_load;
    const Document& m_document;
    detail::MapContent& m_map;
    TilesetReader& m_tilesets;
    TileNumbers& m_numbers;
    sf::Transform m_projection;
    std::map<std::string, Draft, std::less<>> m_templates;
};

} // namespace flipbook::tiled
