#include "load/Readers.hpp"

#include <algorithm>
#include <array>

namespace flipbook::formats {
namespace {

struct Format {
    std::string_view reader;
    Syntax syntax;
    bool (*matches)(const Document&);
    void (*read)(SheetBuilder&, const Document&);
};

/// The first that matches reads the file.
constexpr std::array allFormats{
    Format{"aseprite", Syntax::Binary, isAseprite, readAseprite},
    Format{"gif", Syntax::Binary, isGif, readGif},
    Format{"apng", Syntax::Binary, isApng, readApng},
    Format{"grid", Syntax::Binary, isGridImage, readGridImage},
    Format{"sheet-file", Syntax::Binary, isNamedAsSheetFile, readAsSheetFile},
    Format{"sheet-file", Syntax::Json, isSheetFile, readSheetFile},
    Format{"aseprite-json", Syntax::Json, isAsepriteJson, readAsepriteJson},
    Format{"texturepacker", Syntax::Json, isTexturePacker, readTexturePacker},
    Format{"tiled", Syntax::Json, isTiled, readTiled},
    Format{"sparrow", Syntax::Xml, isSparrow, readSparrow},
    Format{"tiled", Syntax::Xml, isTiled, readTiled},
    Format{"godot", Syntax::Lines, isGodot, readGodot},
    Format{"libgdx", Syntax::Lines, isLibGdx, readLibGdx},
};

bool tryFormats(std::string_view onlyReader, SheetBuilder& sheet, Syntax syntax, const Document& document) {
    for (const Format& format : allFormats)
        if ((onlyReader.empty() || format.reader == onlyReader) && format.syntax == syntax &&
            format.matches(document)) {
            format.read(sheet, document);
            return true;
        }
    return false;
}

/// Other formats look like JSON at their start, as CSS does with a comment.
Value parseJsonOrName(const Document& document, ValueStore& store) {
    try {
        return parseJson(document.content, store);
    } catch (const Error&) {
        refuseOtherFormats(Syntax::Lines, document);
        throw;
    }
}

} // namespace

void readAnyFormat(SheetBuilder& sheet, const Path& path, std::string_view bytes, std::string_view onlyReader) {
    if (tryFormats(onlyReader, sheet, Syntax::Binary, {path, bytes})) return;
    // Text could start with the few letters that mark some formats.
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    if (std::ranges::any_of(bytes, isControl)) refuseOtherFormats(Syntax::Binary, {path, bytes});

    const std::string content = decodeText(bytes);
    const std::string_view start = trimmed(content);
    if (start.empty()) refuse("the file is empty: save or export it again");
    ValueStore store(sheet.load.options.limits);
    Document document{path, content};
    if (start.front() == '{' || start.starts_with("//") || start.starts_with("/*")) {
        document.root = parseJsonOrName(document, store);
        refuseOtherFormats(Syntax::Json, document);
        if (tryFormats(onlyReader, sheet, Syntax::Json, document)) return;
        refuse(
            "this JSON has no \"frames\", \"textures\" or \"tilewidth\": export it from Aseprite, from TexturePacker "
            "as a JSON hash or array, or from Tiled as a tileset");
    }
    if (start.front() == '<') {
        document.root = parseXml(content, store);
        refuseOtherFormats(Syntax::Xml, document);
        if (tryFormats(onlyReader, sheet, Syntax::Xml, document)) return;
        refuse("line ", document.root.line, ": the XML's root element is ", Quoted{document.root.key},
               ": export it as a Sparrow atlas (TextureAtlas) or a Tiled tileset");
    }
    if (tryFormats(onlyReader, sheet, Syntax::Lines, document)) return;
    detail::checkNotPointer(start);
    refuseOtherFormats(Syntax::Lines, document);
    refuse(
        "byte 0: it starts like no known format: give an Aseprite file or export, a TexturePacker, Sparrow or libGDX "
        "atlas, a Tiled tileset, a Godot scene or SpriteFrames as text, a GIF, a PNG with a grid, or a folder of "
        "images");
}

} // namespace flipbook::formats
