#include <flipbook/Error.hpp>
#include <flipbook/LoadSheet.hpp>

#include "Commands.hpp"
#include "PlainText.hpp"
#include "SheetFileText.hpp"
#include <images/LoadError.hpp>
#include <support/Text.hpp>

#include <fstream>

namespace flipbook::tool {
namespace {

using detail::text;
using detail::toUtf8;

/// "art/knight.png" and "art/knight/" both give "art/knight.flipbook".
std::filesystem::path sheetFileBeside(std::filesystem::path source) {
    if (!std::filesystem::is_directory(source)) return source.replace_extension(".flipbook");
    if (!source.has_filename()) source = source.parent_path();
    if (source.filename() == "." || source.filename() == "..") source = std::filesystem::canonical(source);
    return source += ".flipbook";
}

/// As loadSheet(), but a plain image that it refuses is cut by a guess, which is then added to the options.
Sheet loadOrGuess(const std::filesystem::path& source, LoadOptions& options, const Warn& warn) {
    try {
        return loadSheet(source, options);
    } catch (const detail::LoadError& error) {
        if (error.cause != detail::LoadError::Cause::NoGrid) throw;
        options.grid = Grid{error.likeliestCell};
    }
    warn(text("cells of ", options.grid->cell.x, " x ", options.grid->cell.y, " are a guess from the pixels"));
    return loadSheet(source, options);
}

} // namespace

void writeSheetFile(const std::filesystem::path& source, LoadOptions options, std::filesystem::path file,
                    std::ostream& out, const Warn& warn) {
    const Sheet sheet = loadOrGuess(source, options, warn);
    if (file.empty()) file = sheetFileBeside(source);
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(file, ignored)))
        throw Error(toUtf8(file) +
                    ": it is there already, and init overwrites nothing: give -o the name of a new file");
    for (const std::string& warning : sheet.warnings()) warn(warning);

    const std::string content = sheetFileText(sheet, source, options, file.parent_path());
    std::ofstream stream(file, std::ios::binary);
    if (!stream) throw Error(toUtf8(file) + ": it cannot be written: give -o a file in a folder that you can write to");
    try {
        stream << content;
        stream.close();
        if (!stream) throw Error(toUtf8(file) + ": it cannot be written: check that the disk has room");
        static_cast<void>(loadSheet(file, {.limits = options.limits}));
    } catch (const Error&) {
        std::filesystem::remove(file, ignored);
        throw;
    }
    out << "Wrote " << plainText(toUtf8(file)) << ". Open it with \"flipbook view\", and edit it as it plays.\n";
}

} // namespace flipbook::tool
