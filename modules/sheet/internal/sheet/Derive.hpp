// Sheets made from sheets, as plain descriptions. Each source has pages, and comes from Compiler::describe().
// The messages leave naming a file to the caller.
#pragma once

#include <flipbook/LoadLimits.hpp>

#include <images/Pixels.hpp>
#include <sheet/SheetDescription.hpp>

#include <cstdint>

namespace flipbook::detail {

struct DescribedSource {
    SheetDescription sheet;
    std::string name{};                ///< As SheetPart::name.
    std::vector<std::string> behind{}; ///< As SheetLayer::behind, but it may name clips that are yet to be added.
};

/// As Sheet::combine.
SheetDescription combine(const std::vector<DescribedSource>& parts);

/// As Sheet::stack. Throws Error too, before it draws them, if the frames would pass the limits.
SheetDescription stack(const std::vector<DescribedSource>& layers, const LoadLimits& limits = {});

struct CompiledSheet;

/// Throws Error unless a layer can go behind in `name`: a direction, or a clip of the sheet.
void checkBehind(const CompiledSheet& sheet, const std::string& layer, const std::string& name);

/// By rgbOf() the old colour.
using Replacements = std::map<std::uint32_t, sf::Color>;

/// Throws Error if a colour is given two replacements.
Replacements replacementsOf(const std::vector<ColorSwap>& swaps);

/// As Sheet::recolored.
SheetDescription recolor(SheetDescription sheet, const Replacements& colors);

/// Adds the warning, unless the sheet has it or very many already: sheets may be made from sheets without end.
void warn(Art& sheet, const std::string& warning);

} // namespace flipbook::detail
