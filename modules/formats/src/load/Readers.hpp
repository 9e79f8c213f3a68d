// The readers. Each fills in a SheetBuilder from one kind of document; the table in Readers.cpp picks among them.
#pragma once

#include <formats/SheetBuilder.hpp>
#include <formats/Value.hpp>

namespace flipbook::formats {

enum class Syntax { Binary, Json, Xml, Lines };

/// A file, parsed as far as its syntax allows.
struct Document {
    Path path;
    std::string_view content; ///< Its bytes if it is binary, else its text as UTF-8.
    Value root{};             ///< Of JSON and XML.
};

/// Tells the format from the bytes and runs its reader. See describeBytes() for `onlyReader`.
void readAnyFormat(SheetBuilder& sheet, const Path& path, std::string_view bytes, std::string_view onlyReader = {});

/// Throws Error, saying what to export instead, if the document is of a well-known format that no reader takes.
void refuseOtherFormats(Syntax syntax, const Document& document);

bool isApng(const Document& document);
void readApng(SheetBuilder& sheet, const Document& document);

bool isAseprite(const Document& document);
void readAseprite(SheetBuilder& sheet, const Document& document);

bool isAsepriteJson(const Document& document);
void readAsepriteJson(SheetBuilder& sheet, const Document& document);

bool isGif(const Document& document);
void readGif(SheetBuilder& sheet, const Document& document);

bool isGodot(const Document& document);
void readGodot(SheetBuilder& sheet, const Document& document);

bool isGridImage(const Document& document);
void readGridImage(SheetBuilder& sheet, const Document& document);

bool isLibGdx(const Document& document);
void readLibGdx(SheetBuilder& sheet, const Document& document);

bool isSheetFile(const Document& document);
void readSheetFile(SheetBuilder& sheet, const Document& document);
/// Whatever is wrong with a file that ends in ".flipbook" is told as a fault of a sheet file.
bool isNamedAsSheetFile(const Document& document);
void readAsSheetFile(SheetBuilder& sheet, const Document& document);

bool isSparrow(const Document& document);
void readSparrow(SheetBuilder& sheet, const Document& document);

bool isTexturePacker(const Document& document);
void readTexturePacker(SheetBuilder& sheet, const Document& document);

bool isTiled(const Document& document);
void readTiled(SheetBuilder& sheet, const Document& document);

void readFolder(SheetBuilder& sheet, const Path& folder);

} // namespace flipbook::formats
