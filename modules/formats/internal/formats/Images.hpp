// Finding and decoding the files that a data file refers to.
#pragma once

#include <formats/SheetBuilder.hpp>

namespace flipbook::formats {

/// An image as a data file names it.
struct ImageReference {
    std::string_view written;  ///< May be empty.
    bool isOnlyImage = true;   ///< Only then can a PNG with the data file's own name be meant.
    sf::Vector2i statedSize{}; ///< Zero if the data file states none.
    bool premultiplied = false;
    std::optional<std::uint32_t> colourKey{}; ///< 0xRRGGBB, to be made transparent.
    std::optional<Path> base{};               ///< Where `written` starts, if not beside the data file.
    bool sizeMayDecide = true;                ///< An image that has the stated size wins over the one that is named.
};

/// Tries the written path, its last part beside the data file, then `fallback` if not empty, then each of those in
/// any letter case. Warns unless it was the first. Throws Error, ending in the remedy, if it is none of them.
/// Given a size, a later image that has it wins over the first.
File findFile(Load& load, const Path& dataFile, const Path& base, std::string_view written, const Path& fallback,
              std::string_view remedy, sf::Vector2i statedSize = {});

/// Finds the image and returns the index of its page, which an earlier call may have added.
std::size_t addImage(SheetBuilder& sheet, const Path& dataFile, const ImageReference& reference);

/// The size of an image that may be cut into frames. One of its sides may pass the limit, unless that was lowered.
sf::Vector2i stripSize(const Load& load, std::string_view bytes);
detail::ImagePtr decodeStrip(Load& load, std::string_view bytes);
/// Whether it has such a side.
bool isLongStrip(ClaimedSize size);

/// Adds the cells of a page as frames. The sheet must have none yet.
void addCells(SheetBuilder& sheet, std::size_t page, const Grid& grid);

sf::Vector2i pageSize(const SheetBuilder& sheet, std::size_t page);

} // namespace flipbook::formats
