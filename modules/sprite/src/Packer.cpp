#include <sprite/Packer.hpp>

#include <images/ImageFile.hpp>
#include <support/Graphics.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>

namespace flipbook::detail {
namespace {

constexpr std::ptrdiff_t pixelBytes = 4;
constexpr int border = 1;

/// A part of an image.
struct Picture {
    const std::uint8_t* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    sf::Vector2i size;

    [[nodiscard]] const std::uint8_t* at(int x, int y) const { return pixels + y * stride + x * pixelBytes; }
    [[nodiscard]] bool shows(int x, int y) const { return at(x, y)[3] != 0; }
    [[nodiscard]] std::size_t rowBytes() const { return static_cast<std::size_t>(size.x * pixelBytes); }
    [[nodiscard]] sf::Vector2i padded() const { return {size.x + 2 * border, size.y + 2 * border}; }
};

/// Tallest first, which is the order for packing. Only pictures with the same pixels are equivalent.
struct TallerFirst {
    bool operator()(const Picture& a, const Picture& b) const {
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

using Places = std::map<Picture, Place, TallerFirst>;

/// Shrinks the picture to what shows, and returns how far its corner moved.
sf::Vector2i trim(Picture& picture) {
    sf::Vector2i first = picture.size;
    sf::Vector2i end;
    for (int y = 0; y < picture.size.y; ++y) {
        int left = 0;
        while (left < picture.size.x && !picture.shows(left, y)) ++left;
        if (left == picture.size.x) continue;
        int right = picture.size.x;
        while (right > end.x && !picture.shows(right - 1, y)) --right;
        first = {std::min(first.x, left), std::min(first.y, y)};
        end = {right, y + 1};
    }
    if (end.y == 0) first = {};
    picture = {picture.at(first.x, first.y), picture.stride, end - first};
    return first;
}

bool needsOwnPage(const Picture& picture, int pageSide) {
    return std::max(picture.padded().x, picture.padded().y) > pageSide;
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
        const sf::Vector2i size = picture.padded();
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
        area += static_cast<double>(picture.padded().x) * picture.padded().y;
        widest = std::max(widest, picture.padded().x);
    }
    const int width = std::clamp(static_cast<int>(std::sqrt(area) * 1.1), widest, pageSide);
    std::vector<sf::Vector2i> pages = arrange(places, width, pageSide);
    return pages.size() <= alone + 1 ? pages : arrange(places, pageSide, pageSide);
}

ImagePtr paint(sf::Vector2i size, const std::vector<const Places::value_type*>& contents) {
    const std::ptrdiff_t stride = size.x * pixelBytes;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(stride * size.y));
    for (const auto* entry : contents) {
        const auto& [picture, place] = *entry;
        const int edge = picture.size == size ? 0 : border;
        for (int y = -edge; y < picture.size.y + edge; ++y) {
            const std::uint8_t* from = picture.at(0, std::clamp(y, 0, picture.size.y - 1));
            std::uint8_t* to = pixels.data() + (place.corner.y + y) * stride + place.corner.x * pixelBytes;
            std::memcpy(to, from, picture.rowBytes());
            if (edge == 0) continue;
            std::memcpy(to - pixelBytes, from, pixelBytes);
            std::memcpy(to + picture.rowBytes(), from + picture.rowBytes() - pixelBytes, pixelBytes);
        }
    }
    return imageFromPixels(size, pixels.data());
}

} // namespace

void repack(SheetDescription& sheet, int pageSide) {
    struct Cut {
        sf::Vector2i shift;
        const Places::value_type* entry = nullptr; ///< Null if it is blank.
    };
    Places places;
    std::map<std::pair<const sf::Image*, std::array<int, 4>>, Cut> cuts; // A rect that frames share is scanned once.
    std::vector<Cut> frameCuts;
    for (const SheetFrame& frame : sheet.frames) {
        const sf::Vector2i corner = compat::corner(frame.rect);
        const sf::Vector2i size = compat::extent(frame.rect);
        if (size.x == 0 || size.y == 0) {
            frameCuts.emplace_back();
            continue;
        }
        const sf::Image& image = *sheet.pages[frame.page];
        const auto [cut, isNew] = cuts.try_emplace({&image, {corner.x, corner.y, size.x, size.y}});
        if (isNew) {
            Picture picture{image.getPixelsPtr(), static_cast<std::ptrdiff_t>(image.getSize().x) * pixelBytes, size};
            picture.pixels = picture.at(corner.x, corner.y);
            cut->second.shift = trim(picture);
            if (picture.size.x > 0) cut->second.entry = &*places.try_emplace(picture).first;
        }
        frameCuts.push_back(cut->second);
    }

    std::vector<sf::Vector2i> sizes = arrange(places, pageSide);
    if (sizes.empty()) sizes.emplace_back(1, 1);
    std::vector<std::vector<const Places::value_type*>> contents(sizes.size());
    for (const auto& entry : places) contents[entry.second.page].push_back(&entry);
    std::vector<ImagePtr> pages;
    pages.reserve(sizes.size());
    for (std::size_t page = 0; page < sizes.size(); ++page) pages.push_back(paint(sizes[page], contents[page]));

    for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
        SheetFrame& frame = sheet.frames[index];
        const auto& [shift, entry] = frameCuts[index];
        frame.page = entry ? entry->second.page : 0;
        frame.rect = entry ? sf::IntRect(entry->second.corner, entry->first.size) : sf::IntRect();
        frame.offset = entry ? frame.offset + shift : sf::Vector2i();
    }
    sheet.pages = std::move(pages);
    sheet.extras.packed = true;
}

} // namespace flipbook::detail
