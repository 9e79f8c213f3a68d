#include "Readers.hpp"

#include "syntax/Strings.hpp"

#include <array>

namespace flipbook::formats {
namespace {

/// The first that matches reads the file.
constexpr std::array allFormats{
    Format{Syntax::Binary, isAseprite, readAseprite},
    Format{Syntax::Binary, isGif, readGif},
    Format{Syntax::Binary, isGridImage, readGridImage},
    Format{Syntax::Binary, isNamedAsSheetFile, readAsSheetFile},
    Format{Syntax::Json, isSheetFile, readSheetFile},
    Format{Syntax::Json, isAsepriteJson, readAsepriteJson},
    Format{Syntax::Json, isTexturePacker, readTexturePacker},
    Format{Syntax::Json, isTiled, readTiled},
    Format{Syntax::Xml, isSparrow, readSparrow},
    Format{Syntax::Xml, isTiled, readTiled},
    Format{Syntax::Lines, isGodot, readGodot},
    Format{Syntax::Lines, isLibGdx, readLibGdx},
};

bool tryFormats(std::span<const Format> formats, SheetBuilder& sheet, Syntax syntax, const Document& document) {
    for (const Format& format : formats)
        if (format.syntax == syntax && format.matches(document)) {
            format.read(sheet, document);
            return true;
        }
    return false;
}

} // namespace

std::string textOf(Load& load, const Path& path, std::string_view bytes) {
    DecodedText decoded = decodeText(bytes);
    if (decoded.guessedCodePage)
        load.warn(Quoted{display(path.filename())}, " is not Unicode and is read as Windows-1252: save it as UTF-8");
    return std::move(decoded.text);
}

void readAnyFormat(SheetBuilder& sheet, const Path& path, std::string_view bytes) {
    readOneOf(allFormats, sheet, path, bytes);
}

void readOneOf(std::span<const Format> formats, SheetBuilder& sheet, const Path& path, std::string_view bytes) {
    if (tryFormats(formats, sheet, Syntax::Binary, {path, bytes})) return;

    const std::string content = textOf(sheet.load, path, bytes);
    const std::string_view start = trimmed(content);
    if (start.empty()) refuse("the file is empty: save or export it again");
    ValueStore store(sheet.load.options.limits);
    if (start.front() == '{' || start.starts_with("//") || start.starts_with("/*")) {
        if (tryFormats(formats, sheet, Syntax::Json, {path, content, parseJson(content, store)})) return;
        refuse(
            "this JSON has no \"frames\", \"textures\" or \"tilewidth\": export it from Aseprite, from TexturePacker "
            "as a JSON hash or array, or from Tiled as a tileset");
    }
    if (start.front() == '<') {
        const Value root = parseXml(content, store);
        if (tryFormats(formats, sheet, Syntax::Xml, {path, content, root})) return;
        refuse("line ", root.line, ": the XML's root element is ", Quoted{root.key},
               ": export it as a Sparrow atlas (TextureAtlas) or a Tiled tileset");
    }
    if (tryFormats(formats, sheet, Syntax::Lines, {path, content})) return;
    detail::checkNotPointer(start);
    refuse(
        "byte 0: it is damaged, or in no known format: give an Aseprite file or export, a TexturePacker, Sparrow or "
        "libGDX atlas, a Tiled tileset, Godot SpriteFrames as text, a GIF, a PNG with a grid, or a folder of images");
}

} // namespace flipbook::formats
