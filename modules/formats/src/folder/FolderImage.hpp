// The steps by which a folder is read: listing, decoding and guessing at strips.
#pragma once

#include "animated/AnimatedImage.hpp"

namespace flipbook::formats {

struct ListedImage {
    std::string name; ///< Its path below the folder, with "/" on every system.
    Path path;
};

/// The image files in a folder and all those within it, by name. Warns of art that it leaves out. Throws Error if
/// there is no image.
std::vector<ListedImage> listImages(Load& load, const Path& folder);

/// An image of a folder, decoded, and what is to become of it.
struct FolderImage {
    std::string name;         ///< Its path below the folder.
    detail::ImagePtr still{}; ///< Null if it is animated.
    AnimatedImage animation{};
    std::optional<Grid> grid{}; ///< If it is to be cut.
    /// The name of the clip that it makes by itself. Without one it is a frame, to be grouped with others by its name.
    std::optional<std::string> clip{};

    [[nodiscard]] sf::Vector2i size() const { return sf::Vector2i(still->getSize()); }
};

/// Decodes the images, and cuts those that the grid option or their names say to. Any that is unusable is left out
/// with a warning. Throws Error if all are, if it was usable at an earlier load, or if a limit is passed.
std::vector<FolderImage> readImages(Load& load, const std::vector<ListedImage>& files);

/// Cuts those of the other images that look like strips, and warns of each guess and each doubt.
void guessStrips(Load& load, std::vector<FolderImage>& images);

} // namespace flipbook::formats
