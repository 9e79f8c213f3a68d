#pragma once

#include <images/Decode.hpp>
#include <sheet/SheetDescription.hpp>

namespace flipbook::detail {

/// How many cells the grid has across and down an image of that size.
/// Throws Error if the grid is impossible, no cell fits or more than `mostFrames` do.
ClaimedSize countCells(ClaimedSize size, const Grid& grid, std::size_t mostFrames);

/// The image as the one page and its cells as the frames, with no clips. Throws Error as countCells() does.
SheetDescription cutGrid(ImagePtr image, const Grid& grid, std::size_t mostFrames);

/// The same for `rows` rows of `frames` cells each, as Sheet::fromStrip cuts them.
SheetDescription cutStrip(ImagePtr image, std::size_t frames, std::size_t rows, std::size_t mostFrames);

} // namespace flipbook::detail
