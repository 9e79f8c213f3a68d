// Reading files and images without trusting them. The messages leave naming the file to the caller.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::detail {

using ImagePtr = std::shared_ptr<const sf::Image>;

/// Wide enough for whatever a header claims.
using ClaimedSize = sf::Vector2<std::int64_t>;

/// The whole file. Throws Error if it is missing, unreadable, no regular file or larger than `mostBytes`.
std::string readFile(const std::filesystem::path& path, std::uint64_t mostBytes);

/// Throws Error if `bytes` is above `mostBytes`.
void checkFileSize(std::uint64_t bytes, std::uint64_t mostBytes);

/// Throws Error if the bytes are what Git LFS leaves in place of a file that it has not fetched.
void checkNotPointer(std::string_view bytes);

/// Throws Error unless both sides are from 1 to `mostSide`.
void checkSides(ClaimedSize size, int mostSide);

/// Whether the bytes begin as a PNG, JPEG, BMP, GIF or TGA file does.
bool isImage(std::string_view bytes);

/// The size that an image's header states. Throws Error if it is no image, or plainly cut short.
ClaimedSize imageSize(std::string_view bytes);

/// The pieces of a PNG's deflated pixels; none for another kind of image. Throws Error if it is cut short.
std::vector<std::string_view> pngData(std::string_view bytes);

/// Throws Error if a PNG's pixels fail their checksums. SFML's decoder can fill the memory on damaged ones.
void checkPngSums(std::string_view bytes);

/// Throws Error if it is no image, is damaged, or has a side above `mostSide`, which is checked first.
ImagePtr decodeImage(std::string_view bytes, int mostSide);

/// A copy of rows of RGBA pixels.
ImagePtr imageFromPixels(sf::Vector2i size, const void* rgba);

} // namespace flipbook::detail
