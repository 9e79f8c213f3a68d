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

/// Copies the pictures to as few pages as fit. Equal ones share a place, and one too large for a page gets its own.
Packing pack(std::span<const PixelView> pictures, int pageSide = defaultPageSide);

} // namespace flipbook::detail
