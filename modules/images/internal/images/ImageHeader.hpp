// What an image file says of itself, read without decoding it.
#pragma once

#include <SFML/System/Vector2.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::detail {

/// Wide enough for whatever a header claims.
using ClaimedSize = sf::Vector2<std::int64_t>;

/// Whether the bytes begin as a PNG, JPEG, BMP, GIF or TGA file does.
bool isImage(std::string_view bytes);

/// The size that an image's header states. Throws Error if it is no image, or plainly cut short.
ClaimedSize imageSize(std::string_view bytes);

/// Throws Error unless both sides are from 1 to `mostSide`.
void checkSides(ClaimedSize size, int mostSide);

} // namespace flipbook::detail
