// Sheets made from sheets, as plain descriptions. Each input has pages, and has passed SheetContents' checks: take it
// from SheetContents::describe(). The messages leave naming a file to the caller.
#pragma once

#include <sheet/SheetDescription.hpp>

#include <cstdint>

namespace flipbook::detail {

struct DescribedPart {
    std::string name;
    SheetDescription sheet;
};

struct DescribedLayer {
    SheetDescription sheet;
    std::vector<std::string> behind{};
};

/// As Sheet::combine.
SheetDescription combine(const std::vector<DescribedPart>& parts);

/// What a stack may come to. The defaults are those of LoadOptions::limits.
struct StackLimits {
    int side = 16'384;
    std::uint64_t pixelBytes = std::uint64_t{1} << 30;
};

/// As Sheet::stack. Throws Error too, before it draws them, if the frames would pass the limits.
SheetDescription stack(const std::vector<DescribedLayer>& layers, const StackLimits& limits = {});

/// As Sheet::recolored.
SheetDescription recolor(SheetDescription sheet, const std::vector<ColorSwap>& swaps);

/// Whether it is a plain run of frames, as a grid or a strip is.
bool hasOnlyDefaultClip(const SheetDescription& sheet);

/// Every name that may find a clip of the sheet, directional ones too.
NameSet clipNamesOf(const SheetDescription& sheet);

/// Adds the source's warnings and misfits to the result's, each after the label.
void passOnMessages(const SheetDescription& source, const std::string& label, SheetDescription& result);

} // namespace flipbook::detail
