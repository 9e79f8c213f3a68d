#include <flipbook/LoadMap.hpp>

#include "MapState.hpp"
#include "read/MapReader.hpp"
#include <formats/Tiled.hpp>

namespace flipbook {
namespace {

constexpr std::string_view toSaveMemory = "use a smaller map, or smaller images";

template <class Source> TileMap mapFrom(Source source) {
    return detail::Access::wrap<TileMap>(std::make_unique<detail::MapState>(std::move(source)));
}

} // namespace

TileMap loadMap(const std::filesystem::path& path, const LoadLimits& limits) {
    if (path.empty()) formats::refuse("the path of the map is empty: give a file");
    // The game may change its working directory before a reload.
    std::error_code ignored;
    return mapFrom([path, limits, base = std::filesystem::current_path(ignored)](detail::FileWatch& watch) {
        const std::string title = formats::display(path);
        const auto read = [&] {
            formats::DiskFiles disk(base, watch, limits.fileBytes);
            return tiled::readMap(title, path, disk.read(path), disk, limits);
        };
        return formats::loading(title, read, toSaveMemory);
    });
}

TileMap loadMapFromMemory(const void* data, std::size_t size, const FileSource& files, const LoadLimits& limits) {
    const std::string title = files.name.empty() ? "the map in memory" : formats::display(files.name);
    const auto read = [&] {
        if (!data && size > 0) formats::refuse("the pointer is null: give the address of the file's bytes");
        detail::checkFileSize(size, limits.fileBytes);
        formats::SourceFiles archive(files, limits.fileBytes);
        return tiled::readMap(title, files.name, {static_cast<const char*>(data), size}, archive, limits);
    };
    return mapFrom(formats::loading(title, read, toSaveMemory));
}

bool isMap(const std::filesystem::path& path, const LoadLimits& limits) {
    if (formats::isOneOf(formats::lowerCase(formats::display(path.extension())), {".tmx", ".tmj"})) return true;
    try {
        return formats::isTiledMap(tiled::Document(path, detail::readFile(path, limits.fileBytes), limits).root);
    } catch (const Error&) {
        return false;
    }
}

} // namespace flipbook
