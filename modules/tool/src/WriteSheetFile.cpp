#include <flipbook/Error.hpp>
#include <flipbook/LoadSheet.hpp>

#include "Commands.hpp"
#include "PlainText.hpp"
#include "common/SheetFileText.hpp"
#include <support/Text.hpp>

#include <fstream>

namespace flipbook::tool {

using detail::text;
using detail::toUtf8;

void writeSheetFile(const std::filesystem::path& source, LoadOptions options, std::filesystem::path file,
                    std::ostream& out, const Warn& warn) {
    const auto [sheet, isGuess] = loadOrGuess(source, options);
    if (isGuess)
        warn(text("cells of ", options.grid->cell.x, " x ", options.grid->cell.y, " are a guess from the pixels"));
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
    out << "Wrote " << plainText(toUtf8(file)) << ". Open it with \"flipbook edit\".\n";
}

} // namespace flipbook::tool
