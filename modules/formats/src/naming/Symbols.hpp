// Adobe Animate names a frame by its symbol and four digits. A symbol may end in a digit, or be a lone sign as in a
// font.
#pragma once

#include "load/SheetBuilder.hpp"

namespace flipbook::formats {

/// Makes a clip for each symbol of a sheet that has no clips yet. If the frames are named in another way, it groups
/// them as groupByName() does. `byAdobe` is whether the file says so.
void groupBySymbol(SheetBuilder& sheet, bool byAdobe, const ClipFrames& timed = {});

} // namespace flipbook::formats
