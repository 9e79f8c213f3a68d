#pragma once

#include "Tilesets.hpp"
#include "read/Document.hpp"
#include <formats/SheetBuilder.hpp>

namespace flipbook::tiled {

/// The tilesets of a map or a template, by the first of their global ids.
using TileIds = std::map<std::uint32_t, detail::Tileset*>;

/// A tileset or an image that cannot be read leaves its fault in the Tileset, since the map may show none of it.
class TilesetReader {
public:
    /// The images become the pages of `images`.
    TilesetReader(formats::SheetBuilder& images, std::deque<detail::Tileset>& tilesets, sf::Vector2i cellSize)
        : m_images(images), m_load(images.load), m_tilesets(tilesets), m_cellSize(cellSize) {}

    /// Adds the tileset that an entry holds or names. One file is read once.
    void add(const Document& document, const Value& entry, TileIds& ids);

private:
    detail::Tileset& readFile(const Document& from, const Value& entry);
    void read(const Document& document, const Value& root, detail::Tileset& tileset);
    void readPlacement(const Value& root, detail::Tileset& tileset) const;
    void cutImage(const Document& document, const Value& root, detail::Tileset& tileset);
    void readOwnImage(const Document& document, const Value& tile, detail::Tileset::Entry& entry);
    void readTile(const Document& document, const Value& tile, MapTile& into);

    formats::SheetBuilder& m_images;
    Load& m_load;
    std::deque<detail::Tileset>& m_tilesets;
    sf::Vector2i m_cellSize;
    formats::UniqueNames m_names;
    std::map<Path, detail::Tileset*> m_files; ///< By their real paths, and by those that were written.
};

/// Does the work, and returns the message of its Error, if it has one. One for passing a limit is thrown on.
std::string faultOf(const std::function<void()>& work);

} // namespace flipbook::tiled
