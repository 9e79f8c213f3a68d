#pragma once

#include <images/Pixels.hpp>
#include <images/Shelves.hpp>

#include <span>
#include <vector>

namespace flipbook::detail {

struct Packing {
    struct Place {
        std::size_t page = 0;
        sf::IntRect rect{}; ///< Of no size for an empty picture.
    };
    std::vector<ImagePtr> pages; ///< At least one.
    std::vector<Place> places;   ///< For each picture.
};

/// Pages whose places have yet to be painted, which must happen before anything else sees them.
struct BlankPacking : Packing {
    using Paint = decltype(copyPixels); ///< That or blendPixels.

    /// `corner` counts from that of the place, within which the picture must fit.
    void paint(std::size_t place, const PixelView& picture, sf::Vector2i corner, Paint* how) const;

    std::vector<std::uint8_t*> pixels; ///< Of each page.
};

/// Finds a place of each size, on as few pages as fit.
BlankPacking packBlank(std::span<const sf::Vector2i> sizes, int pageSide = defaultPageSide);

/// Copies the pictures to as few pages as fit. Equal ones share a place, and one too large for a page gets its own.
Packing pack(std::span<const PixelView> pictures, int pageSide = defaultPageSide);

} // namespace flipbook::detail
