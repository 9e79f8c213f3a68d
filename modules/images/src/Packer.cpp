#include <images/Packer.hpp>

#include <support/Graphics.hpp>

#include <algorithm>
#include <cstring>
#include <map>
#include <tuple>

namespace flipbook::detail {
namespace {

/// Only pictures with the same pixels are equivalent.
struct ByPixels {
    bool operator()(const PixelView& a, const PixelView& b) const {
        if (a.size != b.size) return std::pair(a.size.y, a.size.x) > std::pair(b.size.y, b.size.x);
        for (int y = 0; y < a.size.y; ++y)
            if (const int order = std::memcmp(a.at(0, y), b.at(0, y), a.rowBytes())) return order < 0;
        return false;
    }
};

} // namespace

BlankPacking packBlank(std::span<const sf::Vector2i> sizes, int pageSide) {
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < sizes.size(); ++i)
        if (sizes[i].x > 0 && sizes[i].y > 0) order.push_back(i);
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::tuple(-sizes[i].y, -sizes[i].x, i); });
    std::vector<sf::Vector2i> tallestFirst(order.size());
    std::ranges::transform(order, tallestFirst.begin(), [&](std::size_t i) { return sizes[i]; });
    Shelves shelves(pageSide);
    const std::vector<Shelves::Place> spots = shelves.fill(tallestFirst);

    BlankPacking packing;
    for (const sf::Vector2i size : order.empty() ? std::vector<sf::Vector2i>(1, {1, 1}) : shelves.pages()) {
        const auto [page, pixels] = blankImage(size);
        packing.pages.push_back(page);
        packing.pixels.push_back(pixels);
    }
    packing.places.resize(sizes.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        packing.places[order[i]] = {spots[i].page, {spots[i].corner, tallestFirst[i]}};
    return packing;
}

void BlankPacking::paint(std::size_t place, const PixelView& picture, sf::Vector2i corner, Paint* how) const {
    const auto& [page, rect] = places[place];
    how(picture, pixels[page], static_cast<int>(pages[page]->getSize().x), compat::corner(rect) + corner);
}

Packing pack(std::span<const PixelView> pictures, int pageSide) {
    std::map<PixelView, std::size_t, ByPixels> distinct;
    std::vector<std::size_t> distinctOfPicture;
    std::vector<sf::Vector2i> sizes;
    for (const PixelView& picture : pictures) {
        const auto [entry, isNew] = distinct.try_emplace(picture.empty() ? PixelView() : picture, sizes.size());
        if (isNew) sizes.push_back(entry->first.size);
        distinctOfPicture.push_back(entry->second);
    }
    const BlankPacking blank = packBlank(sizes, pageSide);
    for (const auto& [picture, place] : distinct) blank.paint(place, picture, {}, copyPixels);
    Packing packing{blank.pages, {}};
    for (const std::size_t place : distinctOfPicture) packing.places.push_back(blank.places[place]);
    return packing;
}

} // namespace flipbook::detail
