#pragma once

#include <images/Packer.hpp>
#include <sheet/Art.hpp>

namespace flipbook::detail {

/// Trims the frames and moves them to new pages, as pack() lays them out. Every rect must lie within its page.
void repack(Art& sheet, int pageSide = defaultPageSide);

} // namespace flipbook::detail
