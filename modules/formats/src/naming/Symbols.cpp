// Adobe Animate names a frame by its symbol and four digits. A symbol may end in a digit, or be a lone sign.
#include "naming/Names.hpp"

#include <map>
#include <set>

namespace flipbook::formats {
namespace {

/// Whether some frames are numbered, and all of those as Adobe does it.
bool haveAdobeNumbers(const std::vector<detail::Picture>& frames) {
    bool anyNumbered = false;
    for (const SheetFrame& frame : frames) {
        if (!splitName(frame.name).number) continue;
        if (trailingDigits(frame.name) < adobeDigits) return false;
        anyNumbered = true;
    }
    return anyNumbered;
}

} // namespace

void groupBySymbol(SheetBuilder& sheet, bool byAdobe, const ClipFrames& timed) {
    if (!haveAdobeNumbers(sheet.pictures)) return groupByName(sheet, timed);

    std::vector<NumberedName> names;
    std::vector<std::string_view> symbols;
    std::map<std::string_view, std::set<std::string_view>> symbolsOfStem;
    for (const SheetFrame& frame : sheet.pictures) {
        const NumberedName& name = names.emplace_back(splitName(frame.name, Numbering::Adobe));
        symbols.push_back(name.number ? std::string_view(frame.name).substr(0, frame.name.size() - adobeDigits)
                                      : name.stem);
        if (name.number) symbolsOfStem[name.stem].insert(symbols.back());
    }

    // The tidier stem, "run" for "run_0001", names the clip wherever it tells the symbols apart.
    Groups groups;
    for (std::size_t frame = 0; frame < names.size(); ++frame) {
        const std::string_view stem = names[frame].stem;
        const bool losesSymbol = names[frame].number && (symbolsOfStem[stem].size() > 1 ||
                                                         (stem.empty() && (byAdobe || symbolsOfStem.size() > 1)));
        groups.add({losesSymbol ? symbols[frame] : stem, names[frame].number}, frame);
    }
    std::move(groups).addClips(sheet, timed);
}

} // namespace flipbook::formats
