#include <images/Packer.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace flipbook::detail {
namespace {

constexpr int border = 1;

sf::Vector2i padded(const PixelView& picture) {
    return {picture.size.x + 2 * border, picture.size.y + 2 * border};
}

/// Tallest first, which is the order for packing. Only pictures with the same pixels are equivalent.
struct TallerFirst {
    bool operator()(const PixelView& a, const PixelView& b) const {
        if (a.size != b.size) return std::pair(a.size.y, a.size.x) > std::pair(b.size.y, b.size.x);
        for (int y = 0; y < a.size.y; ++y)
            if (const int order = std::memcmp(a.at(0, y), b.at(0, y), a.rowBytes())) return order < 0;
        return false;
    }
};

struct Place {
    std::size_t page = 0;
    sf::Vector2i corner; ///< Of the picture, inside its border.
};

using Places = std::map<PixelView, Place, TallerFirst>;

bool needsOwnPage(const PixelView& picture, int pageSide) {
    return std::max(padded(picture).x, padded(picture).y) > pageSide;
}

/// Puts each picture on the fullest shelf that takes it, and returns the sizes of the pages.
std::vector<sf::Vector2i> arrange(Places& places, int width, int pageSide) {
    std::vector<sf::Vector2i> pages;
    std::multimap<int, Place> shelves;         // By the width left. All are tall enough for whatever comes next.
    std::multimap<int, std::size_t> openPages; // By the height left.
    for (auto& [picture, place] : places) {
        if (needsOwnPage(picture, pageSide)) {
            place = {pages.size(), {}};
            pages.push_back(picture.size);
            continue;
        }
        const sf::Vector2i size = padded(picture);
        auto shelf = shelves.lower_bound(size.x);
        if (shelf == shelves.end()) {
            auto open = openPages.lower_bound(size.y);
            if (open == openPages.end()) {
                open = openPages.emplace(pageSide, pages.size());
                pages.emplace_back();
            }
            const std::size_t page = openPages.extract(open).mapped();
            shelf = shelves.emplace(width, Place{page, {0, pages[page].y}});
            pages[page].y += size.y;
            openPages.emplace(pageSide - pages[page].y, page);
        }
        const Place spot = shelves.extract(shelf).mapped();
        const int right = spot.corner.x + size.x;
        place = {spot.page, spot.corner + sf::Vector2i(border, border)};
        pages[spot.page].x = std::max(pages[spot.page].x, right);
        shelves.emplace(width - right, Place{spot.page, {right, spot.corner.y}});
    }
    return pages;
}

/// One roughly square page if that holds everything, else pages of the full width.
std::vector<sf::Vector2i> arrange(Places& places, int pageSide) {
    double area = 0;
    int widest = 0;
    std::size_t alone = 0;
    for (const auto& [picture, place] : places) {
        if (needsOwnPage(picture, pageSide)) {
            ++alone;
            continue;
        }
        area += static_cast<double>(padded(picture).x) * padded(picture).y;
        widest = std::max(widest, padded(picture).x);
    }
    const int width = std::clamp(static_cast<int>(std::sqrt(area) * 1.1), widest, pageSide);
    std::vector<sf::Vector2i> pages = arrange(places, width, pageSide);
    return pages.size() <= alone + 1 ? pages : arrange(places, pageSide, pageSide);
}

ImagePtr paint(sf::Vector2i size, const std::vector<const Places::value_type*>& contents) {
    const std::ptrdiff_t stride = size.x * bytesPerPixel;
    const auto [page, pixels] = blankImage(size);
    for (const auto* entry : contents) {
        const auto& [picture, place] = *entry;
        const int edge = picture.size == size ? 0 : border;
        for (int y = -edge; y < picture.size.y + edge; ++y) {
            const std::uint8_t* from = picture.at(0, std::clamp(y, 0, picture.size.y - 1));
            std::uint8_t* to = pixels + (place.corner.y + y) * stride + place.corner.x * bytesPerPixel;
            std::memcpy(to, from, picture.rowBytes());
            if (edge == 0) continue;
            std::memcpy(to - bytesPerPixel, from, bytesPerPixel);
            std::memcpy(to + picture.rowBytes(), from + picture.rowBytes() - bytesPerPixel, bytesPerPixel);
        }
    }
    return page;
}

} // namespace

Packing pack(std::span<const PixelView> pictures, int pageSide) {
    Places places;
    std::vector<const Place*> placeOfPicture;
    placeOfPicture.reserve(pictures.size());
    for (const PixelView& picture : pictures) placeOfPicture.push_back(picture.empty() ? nullptr : &places[picture]);

    std::vector<sf::Vector2i> sizes = arrange(places, pageSide);
    if (sizes.empty()) sizes.emplace_back(1, 1);
    std::vector<std::vector<const Places::value_type*>> contents(sizes.size());
    for (const auto& entry : places) contents[entry.second.page].push_back(&entry);

    Packing packing;
    for (std::size_t page = 0; page < sizes.size(); ++page) packing.pages.push_back(paint(sizes[page], contents[page]));
    packing.places.resize(pictures.size());
    for (std::size_t i = 0; i < pictures.size(); ++i)
        if (const Place* place = placeOfPicture[i])
            packing.places[i] = {place->page, {place->corner, pictures[i].size}};
    return packing;
}

} // namespace flipbook::detail
