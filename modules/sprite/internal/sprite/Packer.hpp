#pragma once

#include <sprite/SheetDescription.hpp>

namespace flipbook::detail {

/// Loading has no display to ask for the largest texture, and any card in use takes this.
constexpr int defaultPageSide = 4096;

/// Moves the frames to new pages, as few as fit. Each is trimmed, equal pictures share one place, and edge pixels are
/// repeated once all round, so that filtering never reaches a neighbour. A picture too large for a page gets its own.
/// Every rect must lie within its page.
void repack(SheetDescription& sheet, int pageSide = defaultPageSide);

} // namespace flipbook::detail
