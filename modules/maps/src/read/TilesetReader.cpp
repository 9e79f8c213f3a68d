#include "read/TilesetReader.hpp"

#include "read/Objects.hpp"
#include <formats/Images.hpp>
#include <formats/Tiled.hpp>
#include <sheet/Grid.hpp>

#include <array>
#include <limits>

namespace flipbook::tiled {

using detail::Tileset;

std::string faultOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const detail::LoadError& error) {
        if (error.cause == detail::LoadError::Cause::OverLimit) throw;
        return error.what();
    } catch (const Error& error) {
        return error.what();
    }
}

void TilesetReader::add(const Document& document, const Value& entry, TileIds& ids) {
    m_load.spendItems(1);
    Tileset*& tileset = ids[static_cast<std::uint32_t>(entry["firstgid"].atLeast(1))];
    if (entry.find("source")) {
        tileset = &readFile(document, entry);
    } else {
        tileset = &m_tilesets.emplace_back();
        read(document, entry, *tileset);
    }
}

Tileset& TilesetReader::readFile(const Document& from, const Value& entry) {
    const std::string_view source = entry["source"].string();
    // Each template names its tileset again.
    Tileset*& named = m_files[(from.path.parent_path() / detail::pathFromUtf8(source)).lexically_normal()];
    if (named) return *named;
    formats::File file;
    const std::string fault = faultOf([&] {
        file = formats::findFile(m_load, from.path, from.path.parent_path(), source, {},
                                 "put the tileset there, or locate it in Tiled");
    });
    Tileset*& tileset = fault.empty() ? m_files[m_load.files.realPath(file.path)] : named;
    if (tileset) return *(named = tileset);

    named = tileset = &m_tilesets.emplace_back();
    if (!fault.empty()) {
        tileset->name = m_names.take(std::string(source));
        tileset->fault = detail::text("the tileset at line ", entry.line, " of ",
                                      Quoted{formats::display(from.path.filename())}, ": ", fault);
        return *tileset;
    }
    const auto readIt = [&] {
        const Document document(file.path, file.bytes, m_load.options.limits);
        const Value& root = document.root;
        if (document.isXml ? root.key != "tileset" : formats::isTiledMap(root) || !root.find("tilewidth"))
            refuse("this is no Tiled tileset: locate the right file in Tiled");
        read(document, root, *tileset);
    };
    detail::within(readIt, formats::display(file.path));
    return *tileset;
}

void TilesetReader::read(const Document& document, const Value& root, Tileset& tileset) {
    tileset.name = m_names.take(labelOf(root, "name"));
    readPlacement(root, tileset);
    const auto faultIn = [&](const Value& owner, const std::function<void()>& work) {
        const std::string fault = faultOf(work);
        return fault.empty() ? fault
                             : detail::text("the tileset ", Quoted{tileset.name}, ", at line ", owner.line, " of ",
                                            Quoted{formats::display(document.path.filename())}, ": ", fault);
    };
    if (root.find("image")) {
        tileset.grid = {{root["tilewidth"].atLeast(1), root["tileheight"].atLeast(1)},
                        root.integer("margin", 0),
                        root.integer("spacing", 0)};
        tileset.fault = faultIn(root["image"], [&] { cutImage(document, root, tileset); });
    }

    const std::vector<formats::TiledTile> tiles = formats::tilesOf(root);
    m_load.spendItems(tiles.size(), tileset.name);
    for (const formats::TiledTile& tile : tiles) {
        Tileset::Entry& entry = tileset.entry(tile.id);
        readTile(document, *tile.entry, entry.tile);
        if (tile.entry->find("image"))
            entry.fault = faultIn(*tile.entry, [&] { readOwnImage(document, *tile.entry, entry); });
    }
    // Before Tiled 1.2, JSON had these apart.
    for (const Value& list : root.items("tileproperties")) {
        const Value id{.kind = Value::Kind::Text, .line = list.line, .key = "id", .content = list.key};
        m_load.spendItems(1, tileset.name);
        readPropertyList(m_load, document, list, tileset.entry(id.index()).tile.properties);
    }

    const auto hasTile = [&](std::size_t id) {
        const auto found = tileset.entries.find(id);
        return tileset.cutoutOf(id) || !tileset.fault.empty() ||
               (found != tileset.entries.end() && !found->second.fault.empty());
    };
    for (const formats::TiledTile& tile : tiles) {
        auto [frames, mode] = formats::animationOf(m_load, tile, hasTile);
        if (frames.empty()) continue;
        m_load.spendItems(frames.size(), tileset.name);
        Tileset::Entry& entry = tileset.entry(tile.id);
        entry.animation = SheetClip(std::move(frames), {.mode = mode});
        entry.tile.animated = true;
    }
}

void TilesetReader::readPlacement(const Value& root, Tileset& tileset) const {
    if (const Value* offset = root.find("tileoffset")) tileset.offset = vectorOf(*offset, "x", "y");
    if (root.string("tilerendersize") == "grid") tileset.drawnSize = sf::Vector2f(m_cellSize);
    tileset.keepsShape = root.string("fillmode") == "preserve-aspect-fit";

    constexpr std::array<std::string_view, 9> alignments{"topleft", "top",        "topright", "left",       "center",
                                                         "right",   "bottomleft", "bottom",   "bottomright"};
    const auto index = std::ranges::find(alignments, root.string("objectalignment")) - alignments.begin();
    if (index < std::ssize(alignments)) tileset.alignment = sf::Vector2f(sf::Vector2(index % 3, index / 3)) / 2.F;
}

void TilesetReader::cutImage(const Document& document, const Value& root, Tileset& tileset) {
    tileset.page = formats::addTiledImage(m_images, document.path, root, formats::TiledImageUse::Map);
    const detail::ClaimedSize count = detail::countCells(detail::ClaimedSize(pageSize(m_images, tileset.page)),
                                                         tileset.grid, std::numeric_limits<int>::max());
    tileset.columns = static_cast<std::size_t>(count.x);
    tileset.cellCount = static_cast<std::size_t>(count.x * count.y);
}

void TilesetReader::readOwnImage(const Document& document, const Value& tile, Tileset::Entry& entry) {
    const std::size_t page = formats::addTiledImage(m_images, document.path, tile, formats::TiledImageUse::Map);
    const sf::Vector2i whole = pageSize(m_images, page);
    const sf::IntRect rect({tile.integer("x", 0), tile.integer("y", 0)},
                           {tile.integer("width", whole.x), tile.integer("height", whole.y)});
    m_images.checkRect(page, rect, "tile", entry.tile.id);
    entry.own = {page, rect};
    entry.tile.size = compat::extent(rect);
}

void TilesetReader::readTile(const Document& document, const Value& tile, MapTile& into) {
    into.className = classOf(tile);
    readProperties(m_load, document, tile, into.properties);
    const Value* group = tile.find("objectgroup");
    if (!group) return;
    for (const Value* shape : document.list(*group, "object", "objects")) {
        readObject(m_load, document, *shape, into.shapes.emplace_back());
        place(into.shapes.back());
    }
}

} // namespace flipbook::tiled
