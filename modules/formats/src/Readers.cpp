#include "Readers.hpp"

#include "OtherFormats.hpp"
#include "syntax/Strings.hpp"

#include <algorithm>
#include <array>

namespace flipbook::formats {
namespace {

/// The first that matches reads the file.
constexpr std::array allFormats{
    Format{Syntax::Binary, isAseprite, readAseprite},
    Format{Syntax::Binary, isGif, readGif},
    Format{Syntax::Binary, isApng, readApng},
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
    // Text could start with the few letters that mark some formats.
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    if (std::ranges::any_of(bytes, isControl)) refuseOtherFormats(Syntax::Binary, {path, bytes});

    const std::string content = textOf(sheet.load, path, bytes);
    const std::string_view start = trimmed(content);
    if (start.empty()) refuse("the file is empty: save or export it again");
    ValueStore store(sheet.load.options.limits);
    Document document{path, content};
    if (start.front() == '{' || start.starts_with("//") || start.starts_with("/*")) {
        document.root = parseJsonOrName(document, store);
        refuseOtherFormats(Syntax::Json, document);
        if (tryFormats(formats, sheet, Syntax::Json, document)) return;
        refuse(
            "this JSON has no \"frames\", \"textures\" or \"tilewidth\": export it from Aseprite, from TexturePacker "
            "as a JSON hash or array, or from Tiled as a tileset");
    }
    if (start.front() == '<') {
        document.root = parseXml(content, store);
        refuseOtherFormats(Syntax::Xml, document);
        if (tryFormats(formats, sheet, Syntax::Xml, document)) return;
        refuse("line ", document.root.line, ": the XML's root element is ", Quoted{document.root.key},
               ": export it as a Sparrow atlas (TextureAtlas) or a Tiled tileset");
    }
    if (tryFormats(formats, sheet, Syntax::Lines, document)) return;
    detail::checkNotPointer(start);
    refuseOtherFormats(Syntax::Lines, document);
    refuse(
        "byte 0: it starts like no known format: give an Aseprite file or export, a TexturePacker, Sparrow or libGDX "
        "atlas, a Tiled tileset, a Godot scene or SpriteFrames as text, a GIF, a PNG with a grid, or a folder of "
        "images");
}

} // namespace flipbook::formats
