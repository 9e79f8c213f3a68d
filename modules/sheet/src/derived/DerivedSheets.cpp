// How sheets made from sheets take their sources, and follow their files.
#include <flipbook/Error.hpp>

#include <sheet/DirectionNames.hpp>
#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <new>

namespace flipbook {
namespace {

using detail::dataOf;
using detail::Origin;

std::shared_ptr<Origin> originOfKind(Origin::Kind kind) {
    auto origin = std::make_shared<Origin>();
    origin->kind = kind;
    return origin;
}

/// One recolouring of another is a single step on the source of both, so a row of them takes no more room than one.
void foldRecolorings(Origin& origin) {
    const Origin::Source source = origin.sources.front();
    if (origin.kind != Origin::Kind::Recolor || source.origin->kind != Origin::Kind::Recolor || source.edits) return;
    const detail::Replacements& then = source.origin->colors;
    origin.earlierColors = source.origin->earlierColors;
    for (auto& [from, to] : origin.earlierColors)
        if (const auto next = then.find(detail::rgbOf(to)); next != then.end() && to.a > 0) to = next->second;
    origin.earlierColors.insert(then.begin(), then.end());
    origin.sources = source.origin->sources;
}

/// `origin` has a source for each sheet. No handle is kept, so neither their later changes nor their lifetimes matter.
Sheet derive(const std::shared_ptr<Origin>& origin, const std::vector<Sheet>& sheets, bool smooth) {
    try {
        const bool hasFiles =
            std::ranges::any_of(sheets, [](const Sheet& each) { return dataOf(each).origin() != nullptr; });
        std::vector<detail::SheetDescription> described;
        detail::FileWatch files;
        for (Origin::Source& source : origin->sources) {
            const detail::SheetData& data = dataOf(sheets[described.size()]);
            described.push_back(data.describe());
            files.add(data.files());
            source.origin = data.origin();
            if (!source.origin && hasFiles)
                source.origin =
                    detail::originOf([same = described.back()](detail::FileWatch& /*files*/) { return same; });
            else if (hasFiles && !data.edits().empty())
                source.edits = std::make_shared<const detail::Recipe>(data.edits().recipe());
        }
        const Sheet sheet = detail::makeSheet(origin->make(std::move(described)));
        dataOf(sheet).setSmooth(smooth);
        dataOf(sheet).setSrgb(dataOf(sheets.front()).textures().isSrgb());
        if (hasFiles) {
            foldRecolorings(*origin);
            dataOf(sheet).watch(origin, std::move(files));
        }
        return sheet; // NOLINT(performance-no-automatic-move): a Sheet only copies
    } catch (const std::bad_alloc&) {
        throw Error("there is not enough memory to make a sheet from these: use fewer or smaller frames");
    }
}

bool isSmooth(const Sheet& sheet) {
    return dataOf(sheet).isSmooth();
}

} // namespace

void detail::warn(Art& sheet, const std::string& warning) {
    constexpr std::size_t most = 200;
    constexpr std::size_t longest = 2000;
    if (sheet.warnings.size() < most && warning.size() < longest && std::ranges::count(sheet.warnings, warning) == 0)
        sheet.warnings.push_back(warning);
}

Sheet Sheet::combine(const std::vector<SheetPart>& parts) {
    const auto origin = originOfKind(Origin::Kind::Combine);
    std::vector<Sheet> sheets;
    for (const SheetPart& part : parts) {
        sheets.push_back(part.sheet);
        origin->sources.push_back({.origin = {}, .name = part.name});
    }
    return derive(origin, sheets, std::ranges::all_of(sheets, isSmooth));
}

Sheet Sheet::stack(const std::vector<SheetLayer>& layers) {
    const auto origin = originOfKind(Origin::Kind::Stack);
    std::vector<Sheet> sheets;
    for (const SheetLayer& layer : layers) {
        sheets.push_back(layer.sheet);
        origin->sources.push_back({.origin = {}, .behind = layer.behind});
        for (const std::string& name : layer.behind)
            detail::checkBehind(dataOf(sheets.front()).compiled(), detail::text("layer ", sheets.size()), name);
    }
    return derive(origin, sheets, !sheets.empty() && isSmooth(sheets.front()));
}

Sheet Sheet::recolored(const std::vector<ColorSwap>& swaps) const {
    const auto origin = originOfKind(Origin::Kind::Recolor);
    origin->colors = detail::replacementsOf(swaps);
    origin->sources.emplace_back();
    return derive(origin, {*this}, isSmooth(*this));
}

} // namespace flipbook
