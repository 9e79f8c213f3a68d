#pragma once

#include <formats/SheetBuilder.hpp>

namespace flipbook::formats {

/// How an image that is loaded by itself is to be cut: by the grid option, or else as its name says.
std::optional<Grid> statedGrid(Load& load, const Path& path, sf::Vector2i size);

/// Makes the image's cells the sheet's frames and its default clip.
void addGridImage(SheetBuilder& sheet, detail::ImagePtr image, const Grid& grid);

} // namespace flipbook::formats
