// The readers. Each fills in the Load from one kind of document; the table in Readers.cpp picks among them.
#pragma once

#include "Load.hpp"
#include "syntax/Value.hpp"

namespace flipbook::formats {

enum class Syntax { Binary, Json, Xml, Lines };

/// A file, parsed as far as its syntax allows.
struct Document {
    Path path;
    std::string_view content; ///< Its bytes if it is binary, else its text as UTF-8.
    Value root{};             ///< Of JSON and XML.
};

struct Format {
    Syntax syntax;
    bool (*matches)(const Document&);
    void (*read)(Load&, const Document&);
};

/// As readAnyFormat(), with the first of these that matches.
void readOneOf(std::span<const Format> formats, Load& load, const Path& path, std::string_view bytes);

/// Tells the format from the bytes and runs its reader.
void readAnyFormat(Load& load, const Path& path, std::string_view bytes);

/// The text of a file as UTF-8, with a warning if its encoding had to be guessed.
std::string textOf(Load& load, const Path& path, std::string_view bytes);

bool isAseprite(const Document& document);
void readAseprite(Load& load, const Document& document);

bool isAsepriteJson(const Document& document);
void readAsepriteJson(Load& load, const Document& document);

bool isGif(const Document& document);
void readGif(Load& load, const Document& document);

bool isGodot(const Document& document);
void readGodot(Load& load, const Document& document);

bool isGridImage(const Document& document);
void readGridImage(Load& load, const Document& document);

bool isLibGdx(const Document& document);
void readLibGdx(Load& load, const Document& document);

bool isSparrow(const Document& document);
void readSparrow(Load& load, const Document& document);

bool isTexturePacker(const Document& document);
void readTexturePacker(Load& load, const Document& document);

bool isTiled(const Document& document);
void readTiled(Load& load, const Document& document);

void readFolder(Load& load, DiskFiles& disk, const Path& folder, const std::vector<Path>& names);

} // namespace flipbook::formats
