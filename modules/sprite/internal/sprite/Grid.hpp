#pragma once

#include <images/ImageFile.hpp>
#include <sprite/SheetDescription.hpp>

namespace flipbook::detail {

/// The image as the one page and its cells as the frames, with no clips.
/// Throws Error if the grid is impossible, no cell fits or more than `mostFrames` do.
SheetDescription cutGrid(ImagePtr image, const Grid& grid, std::size_t mostFrames);

} // namespace flipbook::detail
