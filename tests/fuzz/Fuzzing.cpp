#include "Fuzzing.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/LoadMap.hpp>
#include <flipbook/SpriteBatch.hpp>

#include "makers/Examples.hpp"
#include "makers/Maps.hpp"
#include "makers/Pictures.hpp"
#include "support/TempFolder.hpp"
#include <formats/DescribeBytes.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <optional>
#include <sstream>

namespace flipbook {
namespace {

/// Low limits keep each run short, and make any large allocation a finding.
LoadOptions optionsFor(std::string_view reader, std::string_view bytes) {
    LoadOptions options{.repack = bytes.size() % 4 == 0,
                        .limits = {.frames = 500, .side = 512, .pixelBytes = 1 << 20, .items = 10'000}};
    if (reader == "grid" || (reader == "gif" && bytes.size() % 3 == 0)) options.grid = Grid{{2, 3}, 1, 1};
    return options;
}

/// Each line of the input names an image in a new folder.
void readNames(const LoadOptions& options, std::string_view names) {
    static const std::string image = makers::png("rg/.b");
    makers::TempFolder folder;
    std::istringstream lines{std::string(names)};
    std::string name;
    for (int count = 0; count < 12 && std::getline(lines, name); ++count) {
        name = name.substr(0, 60);
        std::ranges::replace(name, '\\', '_');
        const bool staysInside = !detail::pathFromUtf8(name).has_root_path() && name.find("..") == std::string::npos;
        try {
            if (staysInside && !name.empty() && name.find('\0') == std::string::npos) folder.write(name, image);
        } catch (const std::filesystem::filesystem_error&) {
            continue; // The disk does not take that name.
        }
    }
    static_cast<void>(loadSheet(folder.path(), options));
}

/// What the reader accepts, as XML or as JSON, must give vertices.
void readMap(std::string_view bytes) {
    static const FileSource source = makers::exampleMapFiles();
    LoadLimits limits = optionsFor("map", bytes).limits;
    limits.cells = 1 << 16;
    std::optional<TileMap> map;
    try {
        map = loadMapFromMemory(bytes.data(), bytes.size(), source, limits);
    } catch (const Error&) {
        return;
    }
    map->update(std::chrono::milliseconds(bytes.size()));
    SpriteBatch batch;
    batch.setVisibleArea({{-50, -50}, {200, 200}});
    for (const MapLayer* layer : map->layers()) {
        if (layer->kind() != LayerKind::Group) batch.add(*layer);
        static_cast<void>(layer->tileTransform(layer->cellAt({1, 1})));
    }
    static_cast<void>(batch.vertices());
    static_cast<void>(map->bounds());
}

} // namespace

void fuzz(std::string_view reader, std::string_view bytes) {
    if (reader == "map") return readMap(bytes);
    static const FileSource source = makers::exampleFiles();
    const LoadOptions options = optionsFor(reader, bytes);
    detail::SheetDescription description;
    try {
        if (reader == "folder") return readNames(options, bytes);
        description = formats::describeBytes(bytes, source, options, reader);
    } catch (const Error&) {
        return;
    }
    // What a reader accepts must make a sheet.
    const Sheet sheet = detail::makeSheet(std::move(description));
    static_cast<void>(sheet.frameImage(bytes.size() % sheet.frames().size()));
}

} // namespace flipbook
