#pragma once

#include <images/Pixels.hpp>

#include <span>
#include <vector>

namespace flipbook::detail {

/// Loading has no display to ask for the largest texture, and any card in use takes this.
constexpr int defaultPageSide = 4096;

struct Packing {
    struct Place {
        std::size_t page = 0;
        sf::IntRect rect{}; ///< Of no size for an empty picture.
    };
    std::vector<ImagePtr> pages; ///< At least one.
    std::vector<Place> places;   ///< For each picture.
};

/// Copies the pictures to as few pages as fit. Equal ones share a place, and edge pixels are repeated once all round,
/// so that filtering never reaches a neighbour. A picture too large for a page gets its own.
Packing pack(std::span<const PixelView> pictures, int pageSide = defaultPageSide);

} // namespace flipbook::detail
