// Making an sf::Image without trusting its file, and without a word on sf::err().
#pragma once

#include <SFML/Graphics/Image.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace flipbook::detail {

using ImagePtr = std::shared_ptr<const sf::Image>;

/// Wide enough for whatever a header claims.
using ClaimedSize = sf::Vector2<std::int64_t>;

/// Whether the bytes begin as a PNG, JPEG, BMP, GIF, QOI or TGA file does.
bool isImage(std::string_view bytes);
bool isGifImage(std::string_view bytes);

/// The size that an image's header states. Throws Error if it is no image, or plainly cut short.
ClaimedSize imageSize(std::string_view bytes);

/// Throws Error unless both sides are from 1 to `mostSide`.
void checkSides(ClaimedSize size, int mostSide);

/// Whether the zlib stream in these pieces is sound and holds no more than `mostBytes`.
using InflateCheck = bool (*)(const std::vector<std::string_view>& deflated, std::uint64_t mostBytes);

/// Decodes an image whose imageSize() the caller has held to its limits. This module does without zlib, so a PNG's
/// pixels have only their checksums tested unless the caller brings a check. Throws Error if it is no image or is
/// damaged, and std::bad_alloc if the memory runs out.
ImagePtr decodeImage(std::string_view bytes, InflateCheck inflatesWithin = nullptr);

/// A copy of rows of RGBA pixels.
ImagePtr imageFromPixels(sf::Vector2i size, const void* rgba);

} // namespace flipbook::detail
