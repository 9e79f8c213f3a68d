// Making an sf::Image without trusting its file, and without a word on sf::err().
#pragma once

#include <SFML/Graphics/Image.hpp>

#include <memory>
#include <string_view>

namespace flipbook::detail {

using ImagePtr = std::shared_ptr<const sf::Image>;

/// Throws Error if it is no image, is damaged, or has a side above `mostSide`, which is checked first.
/// Throws std::bad_alloc if the memory runs out.
ImagePtr decodeImage(std::string_view bytes, int mostSide);

/// A copy of rows of RGBA pixels.
ImagePtr imageFromPixels(sf::Vector2i size, const void* rgba);

} // namespace flipbook::detail
