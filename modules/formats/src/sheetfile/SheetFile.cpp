// Flipbook's own sheet file. sheetfile/ has the parts.
#include "load/Readers.hpp"
#include "sheetfile/Keys.hpp"
#include "sheetfile/SheetReader.hpp"
#include <formats/Strings.hpp>

namespace flipbook::formats {
namespace {

constexpr int newestSheetFile = 1;

} // namespace

bool isSheetFile(const Document& document) {
    const Value* version = document.root.find("flipbook");
    return version && version->kind != Value::Kind::Record && !document.root.find("frames");
}

void readSheetFile(SheetBuilder& sheet, const Document& document) {
    using namespace sheetfile;
    const Entry root(document.root, "the sheet file");
    // A newer version comes with keys of its own, so it has to be told first.
    if (const Value* version = document.root.find("flipbook")) {
        const Entry entry(*version, version->key);
        if (entry.integer(1) > newestSheetFile)
            entry.refuse("this is version ", entry.integer(1), " of the sheet file, newer than the version ",
                         newestSheetFile, " that this Flipbook reads: update Flipbook");
    }
    const Object file(root, {keys::file, keys::sheet, keys::source, keys::marks});
    if (!file.find("flipbook")) root.refuse("the sheet file does not give its version: add \"flipbook\": 1");
    static_cast<void>(file["flipbook"].integer(1));
    static_cast<void>(file.stringAt("$schema"));
    readSheet(sheet, document.path, file);
    sheet.smooth = file.flagAt("smooth").value_or(sheet.smooth);
    sheet.srgb = file.flagAt("srgb").value_or(sheet.srgb);
}

bool isNamedAsSheetFile(const Document& document) {
    return lowerCase(display(document.path.extension())) == ".flipbook";
}

void readAsSheetFile(SheetBuilder& sheet, const Document& document) {
    const std::string content = decodeText(document.content);
    detail::checkNotPointer(trimmed(content));
    if (trimmed(content).empty())
        refuse("the sheet file is empty: start it with {\"flipbook\": 1, \"source\": ...}, or with flipbook init");
    ValueStore store(sheet.load.options.limits);
    const auto has = [&](std::string_view utf8) { return content.find(utf8) != std::string::npos; };
    const bool wasPasted = has("\xC2\xA0") || has("\xE2\x80\x9C");
    const std::string remedy =
        text(": correct the sheet file's syntax, on this line or the one before",
             wasPasted ? ". It has no-break spaces or curly quotes, as pasted text may: type plain ones" : "");
    readSheetFile(sheet, {document.path, content, parseJson(content, store, remedy)});
}

} // namespace flipbook::formats
