#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

std::string inWords(std::uint32_t rgb) {
    return text("the colour ", rgb >> 16U, ", ", rgb >> 8U & 0xFFU, ", ", rgb & 0xFFU);
}

} // namespace

Replacements replacementsOf(const std::vector<ColorSwap>& swaps) {
    Replacements colors;
    for (const auto& [from, to] : swaps)
        if (colors.emplace(rgbOf(from), to).first->second != to)
            throw Error(inWords(rgbOf(from)) + " is given two different replacements: give it one");
    return colors;
}

SheetDescription recolor(SheetDescription sheet, const Replacements& colors) {
    std::set<std::uint32_t> met;
    for (ImagePtr& page : sheet.pages) page = replaceColors(*page, colors, &met);
    for (const auto& [from, to] : colors)
        if (!met.contains(from))
            warn(sheet, inWords(from) + " is to be replaced, but no pixel has it: give the exact red, green and blue");
    return sheet;
}

} // namespace flipbook::detail
