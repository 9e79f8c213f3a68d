#pragma once

#include "load/Load.hpp"

namespace flipbook::formats {

struct ListedImage {
    std::string name; ///< Its path below the folder, with "/" on every system.
    Path path;
};

/// The image files in a folder and all those within it, by name. Warns of art that it leaves out. Throws Error if
/// there is no image.
std::vector<ListedImage> listImages(Load& load, const Path& folder);

} // namespace flipbook::formats
