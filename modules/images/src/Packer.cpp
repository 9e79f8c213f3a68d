#include <images/Packer.hpp>

#include <cstring>
#include <map>

namespace flipbook::detail {
namespace {

/// Tallest first, which is the order for packing. Only pictures with the same pixels are equivalent.
struct TallerFirst {
    bool operator()(const PixelView& a, const PixelView& b) const {
        if (a.size != b.size) return std::pair(a.size.y, a.size.x) > std::pair(b.size.y, b.size.x);
        for (int y = 0; y < a.size.y; ++y)
            if (const int order = std::memcmp(a.at(0, y), b.at(0, y), a.rowBytes())) return order < 0;
        return false;
    }
};

} // namespace

Packing pack(std::span<const PixelView> pictures, int pageSide) {
    std::map<PixelView, Packing::Place, TallerFirst> distinct;
    std::vector<const Packing::Place*> placeOfPicture;
    placeOfPicture.reserve(pictures.size());
    for (const PixelView& picture : pictures) placeOfPicture.push_back(picture.empty() ? nullptr : &distinct[picture]);

    std::vector<sf::Vector2i> sizes;
    sizes.reserve(distinct.size());
    for (const auto& [picture, place] : distinct) sizes.push_back(picture.size);
    Shelves shelves(pageSide);
    const std::vector<Shelves::Place> spots = shelves.fill(sizes);

    Packing packing;
    std::vector<std::uint8_t*> pixelsOfPage;
    for (const sf::Vector2i size : shelves.pages()) {
        const auto [page, pixels] = blankImage(size);
        packing.pages.push_back(page);
        pixelsOfPage.push_back(pixels);
    }
    if (packing.pages.empty()) packing.pages.push_back(blankImage({1, 1}).first);
    for (std::size_t i = 0; auto& [picture, place] : distinct) {
        const auto [page, corner] = spots[i++];
        place = {page, {corner, picture.size}};
        copyPixels(picture, pixelsOfPage[page], shelves.pages()[page].x, corner);
    }
    for (const Packing::Place* place : placeOfPicture) packing.places.push_back(place ? *place : Packing::Place());
    return packing;
}

} // namespace flipbook::detail
