// What sheets made from sheets have in common: how they take their sources, and follow their files.
#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include <images/Pixels.hpp>
#include <sheet/DirectionNames.hpp>
#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <new>

namespace flipbook {
namespace {

using detail::dataOf;
using Descriptions = std::vector<detail::SheetDescription>;
using Derivation = std::function<detail::SheetDescription(Descriptions sources)>;

/// Keeps no handle to a source, so neither their later changes nor their lifetimes matter.
Sheet derive(const std::vector<Sheet>& sources, const Derivation& derivation, bool smooth) {
    try {
        Descriptions now;
        std::vector<detail::SheetSource> later;
        detail::FileWatch files;
        bool hasFiles = false;
        for (const Sheet& source : sources) {
            now.push_back(dataOf(source).describe());
            files.add(dataOf(source).files());
            later.push_back(dataOf(source).sourceWithEdits());
            if (later.back()) hasFiles = true;
            else later.back() = [same = now.back()](detail::FileWatch& /*watch*/) { return same; };
        }

        const Sheet sheet = detail::makeSheet(derivation(std::move(now)));
        dataOf(sheet).setSmooth(smooth);
        // Shared, so that a sheet made from this one does not copy all that went before.
        const auto again = [later = std::make_shared<const decltype(later)>(std::move(later)),
                            derivation](detail::FileWatch& watch) {
            Descriptions loaded;
            for (const detail::SheetSource& source : *later) loaded.push_back(source(watch));
            return derivation(std::move(loaded));
        };
        if (hasFiles) dataOf(sheet).watch(again, std::move(files));
        return sheet; // NOLINT(performance-no-automatic-move): a Sheet only copies
    } catch (const std::bad_alloc&) {
        throw Error("there is not enough memory to make a sheet from these: use fewer or smaller frames");
    }
}

bool isSmooth(const Sheet& sheet) {
    return dataOf(sheet).isSmooth();
}

} // namespace

bool detail::hasOnlyDefaultClip(const SheetDescription& sheet) {
    return sheet.clips.size() == 1 && sheet.clips.front().name() == "default";
}

detail::NameSet detail::clipNamesOf(const SheetDescription& sheet) {
    NameSet names;
    for (const SheetClip& clip : sheet.unlistedClips) names.insert(clip.name());
    for (const SheetClip& clip : sheet.clips) {
        names.insert(clip.name());
        for (DirectedName& reading : readDirections(clip.name())) names.insert(std::move(reading.clip));
    }
    return names;
}

void detail::passOnMessages(const SheetDescription& source, const std::string& label, SheetDescription& result) {
    for (const std::string& warning : source.warnings) result.warnings.push_back(text(label, ": ", warning));
    for (const std::string& misfit : source.extras.misfits) result.extras.misfits.push_back(text(label, ": ", misfit));
}

detail::SheetDescription detail::recolor(SheetDescription sheet, const std::vector<ColorSwap>& swaps) {
    std::map<std::uint32_t, sf::Color> replacements;
    for (const auto& [from, to] : swaps)
        if (replacements.emplace(rgbOf(from), to).first->second != to)
            throw Error(text("the colour ", +from.r, ", ", +from.g, ", ", +from.b,
                             " is given two different replacements: give it one"));
    for (ImagePtr& page : sheet.pages) page = replaceColors(*page, replacements);
    return sheet;
}

Sheet Sheet::combine(const std::vector<SheetPart>& parts) {
    std::vector<Sheet> sheets;
    std::vector<std::string> names;
    for (const SheetPart& part : parts) {
        sheets.push_back(part.sheet);
        names.push_back(part.name);
    }
    const auto derivation = [names](Descriptions sources) {
        std::vector<detail::DescribedPart> described;
        described.reserve(sources.size());
        for (std::size_t i = 0; i < names.size(); ++i) described.push_back({names[i], std::move(sources[i])});
        return detail::combine(described);
    };
    return derive(sheets, derivation, std::ranges::all_of(sheets, isSmooth));
}

Sheet Sheet::stack(const std::vector<SheetLayer>& layers) {
    std::vector<Sheet> sheets;
    std::vector<std::vector<std::string>> behind;
    for (const SheetLayer& layer : layers) {
        sheets.push_back(layer.sheet);
        behind.push_back(layer.behind);
    }
    const auto derivation = [behind](Descriptions sources) {
        std::vector<detail::DescribedLayer> described;
        described.reserve(sources.size());
        for (std::size_t i = 0; i < behind.size(); ++i) described.push_back({std::move(sources[i]), behind[i]});
        return detail::stack(described);
    };
    return derive(sheets, derivation, !sheets.empty() && isSmooth(sheets.front()));
}

Sheet Sheet::recolored(const std::vector<ColorSwap>& swaps) const {
    const auto derivation = [swaps](Descriptions sources) { return detail::recolor(std::move(sources[0]), swaps); };
    return derive({*this}, derivation, isSmooth(*this));
}

} // namespace flipbook
