#include "Fuzzing.hpp"

#include "Readers.hpp"
#include "Sources.hpp"
#include "makers/Examples.hpp"
#include "makers/Pictures.hpp"
#include "support/TempFolder.hpp"
#include "syntax/Strings.hpp"

#include <algorithm>

namespace flipbook {
namespace {

using namespace formats;

const std::map<std::string_view, std::vector<Format>> formatsOfReader{
    {"aseprite", {{Syntax::Binary, isAseprite, readAseprite}}},
    {"aseprite-json", {{Syntax::Json, isAsepriteJson, readAsepriteJson}}},
    {"texturepacker", {{Syntax::Json, isTexturePacker, readTexturePacker}}},
    {"sparrow", {{Syntax::Xml, isSparrow, readSparrow}}},
    {"libgdx", {{Syntax::Lines, isLibGdx, readLibGdx}}},
    {"tiled", {{Syntax::Json, isTiled, readTiled}, {Syntax::Xml, isTiled, readTiled}}},
    {"godot", {{Syntax::Lines, isGodot, readGodot}}},
    {"sheet-file", {{Syntax::Json, isSheetFile, readSheetFile}}},
    {"gif", {{Syntax::Binary, isGif, readGif}}},
    {"apng", {{Syntax::Binary, isApng, readApng}}},
    {"grid", {{Syntax::Binary, isGridImage, readGridImage}}},
};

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
    for (int count = 0; count < 12 && !names.empty(); ++count) {
        std::string name = validUtf8(takeUntil(names, '\n').substr(0, 60));
        std::ranges::replace(name, '\\', '_');
        const bool staysInside = !pathFromUtf8(name).has_root_path() && name.find("..") == std::string::npos;
        try {
            if (staysInside && !name.empty() && name.find('\0') == std::string::npos) folder.write(name, image);
        } catch (const std::filesystem::filesystem_error&) {
            continue; // The disk does not take that name.
        }
    }
    detail::FileWatch watch;
    DiskFiles disk({}, watch, options.limits.fileBytes);
    Load load(options, disk);
    detail::makeSheet(describePath(load, folder.path()));
}

} // namespace

void fuzz(std::string_view reader, std::string_view bytes) {
    static const FileSource source = makers::exampleFiles();
    const LoadOptions options = optionsFor(reader, bytes);
    detail::SheetDescription description;
    try {
        if (reader == "folder") return readNames(options, bytes);
        SourceFiles files(source, options.limits.fileBytes);
        Load load(options, files);
        SheetBuilder sheet(load);
        readOneOf(formatsOfReader.at(reader), sheet, source.name, bytes);
        description = std::move(sheet).finish();
    } catch (const Error&) {
        return;
    }
    // What a reader accepts must make a sheet.
    const Sheet sheet = detail::makeSheet(std::move(description));
    static_cast<void>(sheet.frameImage(bytes.size() % sheet.frames().size()));
}

} // namespace flipbook
