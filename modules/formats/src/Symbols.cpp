#include "Symbols.hpp"

#include "Names.hpp"

#include <map>
#include <set>

namespace flipbook::formats {

void groupBySymbol(SheetBuilder& sheet, bool byAdobe, const ClipFrames& timed) {
    constexpr std::size_t digits = 4;
    if (guessNumbering(sheet.frames) != Numbering::Adobe) return groupByName(sheet, timed);

    std::vector<NumberedName> names;
    std::vector<std::string_view> symbols;
    std::map<std::string_view, std::set<std::string_view>> symbolsOfStem;
    for (const SheetFrame& frame : sheet.frames) {
        const NumberedName& name = names.emplace_back(splitName(frame.name, Numbering::Adobe));
        symbols.push_back(name.number ? std::string_view(frame.name).substr(0, frame.name.size() - digits) : name.stem);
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
