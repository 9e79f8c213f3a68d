// Frames that were packed as polygons, so that their rects overlap.
#pragma once

#include <formats/Load.hpp>

#include <array>
#include <span>

namespace flipbook::formats {

using Triangle = std::array<sf::Vector2<double>, 3>;

/// A copy of that part of the image without the pixels whose centres lie in none of the triangles, or null if all such
/// pixels are transparent as it is.
detail::ImagePtr maskedCopy(Load& load, const sf::Image& image, sf::Vector2i corner, sf::Vector2i size,
                            std::span<const Triangle> triangles);

} // namespace flipbook::formats
