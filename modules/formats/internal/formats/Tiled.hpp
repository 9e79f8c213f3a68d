// The parts of Tiled's files that are read alike for a sheet and for a map.
#pragma once

#include <formats/SheetBuilder.hpp>
#include <formats/Value.hpp>

#include <functional>

namespace flipbook::formats {

bool isTiledMap(const Value& root);

/// What an image is read for. A map takes just the file that Tiled would.
enum class TiledImageUse { WholeSheet, OneTile, Map };

/// Returns its page. `owner` is a tileset, a tile or an image layer. In XML its image is an element; in JSON, a path
/// with the rest beside it.
std::size_t addTiledImage(SheetBuilder& sheet, const Path& path, const Value& owner, TiledImageUse use);

struct TiledTile {
    std::size_t id;
    const Value* entry;
};

/// Those of which the tileset has something to say.
std::vector<TiledTile> tilesOf(const Value& root);

struct TiledAnimation {
    ClipFrames frames{}; ///< Of tiles' ids.
    Mode mode = Mode::ForwardLoop;
};

/// Warns of the frames that it leaves out.
TiledAnimation animationOf(Load& load, const TiledTile& tile, const std::function<bool(std::size_t id)>& hasTile);

} // namespace flipbook::formats
