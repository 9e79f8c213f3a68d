#include <images/Pixels.hpp>

#include <support/Graphics.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace flipbook::detail {
namespace {

// Whole pixels are handled as words, in loops without branches, which compilers make several pixels wide.
constexpr auto alphaBits = std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0, 0, 0, 255});

std::uint32_t wordAt(const std::uint8_t* row, std::ptrdiff_t x) {
    std::uint32_t word = 0;
    std::memcpy(&word, row + x * bytesPerPixel, sizeof word);
    return word;
}

bool anyShows(const std::uint8_t* row, int width) {
    std::uint32_t all = 0;
    for (int x = 0; x < width; ++x) all |= wordAt(row, x);
    return (all & alphaBits) != 0;
}

/// Returns whether there are pixels that it had to leave, because they are neither opaque nor transparent.
bool copyOpaque(const std::uint8_t* from, std::uint8_t* to, int width) {
    std::uint32_t left = 0;
    for (int x = 0; x < width; ++x) {
        const std::uint32_t over = wordAt(from, x);
        const std::uint32_t opaque = (over & alphaBits) == alphaBits ? ~0U : 0U;
        const std::uint32_t result = (over & opaque) | (wordAt(to, x) & ~opaque);
        std::memcpy(to + x * bytesPerPixel, &result, sizeof result);
        left |= over & ~opaque;
    }
    return (left & alphaBits) != 0;
}

void blendTranslucent(const std::uint8_t* from, std::uint8_t* to, int width) {
    for (int x = 0; x < width; ++x, from += bytesPerPixel, to += bytesPerPixel) {
        if (from[3] == 0 || from[3] == 255) continue;
        const unsigned over = 255U * from[3];
        const unsigned under = (255U - from[3]) * to[3];
        const unsigned both = over + under;
        for (int channel = 0; channel < 3; ++channel)
            to[channel] = static_cast<std::uint8_t>((from[channel] * over + to[channel] * under + both / 2) / both);
        to[3] = static_cast<std::uint8_t>((both + 127) / 255);
    }
}

} // namespace

PixelView viewOf(const sf::Image& image, const sf::IntRect& rect) {
    PixelView view{nullptr, static_cast<std::ptrdiff_t>(image.getSize().x) * bytesPerPixel, compat::extent(rect)};
    if (view.empty()) return {};
    view.pixels = image.getPixelsPtr();
    view.pixels = view.at(compat::corner(rect).x, compat::corner(rect).y);
    return view;
}

sf::Vector2i trim(PixelView& view) {
    sf::Vector2i first = view.size;
    sf::Vector2i end;
    for (int y = 0; y < view.size.y; ++y) {
        const std::uint8_t* row = view.at(0, y);
        if (!anyShows(row, view.size.x)) continue;
        // The bounds seldom grow, so the pixels outside them are first tried as a whole.
        if (anyShows(row, first.x))
            for (first.x = 0; view.at(first.x, y)[3] == 0;) ++first.x;
        if (anyShows(view.at(end.x, y), view.size.x - end.x))
            for (end.x = view.size.x; view.at(end.x - 1, y)[3] == 0;) --end.x;
        first.y = std::min(first.y, y);
        end.y = y + 1;
    }
    if (end.y == 0) first = {};
    view = {view.at(first.x, first.y), view.stride, end - first};
    return first;
}

Canvas::Canvas(const PixelView& view) : m_size(view.size) {
    m_pixels.reserve(view.rowBytes() * static_cast<std::size_t>(view.size.y));
    for (int y = 0; y < view.size.y; ++y) m_pixels.insert(m_pixels.end(), view.at(0, y), view.at(view.size.x, y));
}

void Canvas::reset(sf::Vector2i size) {
    m_size = size;
    m_pixels.assign(static_cast<std::size_t>(bytesPerPixel * size.x * size.y), 0);
}

void Canvas::draw(const PixelView& picture, sf::Vector2i corner) {
    for (int y = 0; y < picture.size.y; ++y) {
        const std::uint8_t* from = picture.at(0, y);
        if (!anyShows(from, picture.size.x)) continue;
        std::uint8_t* to = m_pixels.data() + (std::ptrdiff_t{corner.y + y} * m_size.x + corner.x) * bytesPerPixel;
        if (copyOpaque(from, to, picture.size.x)) blendTranslucent(from, to, picture.size.x);
    }
}

ImagePtr replaceColors(const sf::Image& image, const std::map<std::uint32_t, sf::Color>& replacements) {
    const sf::Vector2u size = image.getSize();
    std::vector<std::uint8_t> pixels(image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{4} * size.x * size.y);
    std::uint32_t last = UINT32_MAX; // Neighbours mostly have one colour.
    auto found = replacements.end();
    for (std::size_t at = 0; at < pixels.size(); at += bytesPerPixel) {
        std::uint8_t* pixel = pixels.data() + at;
        const auto rgb = static_cast<std::uint32_t>(pixel[0] << 16U | pixel[1] << 8U | pixel[2]);
        if (rgb != last) found = replacements.find(rgb);
        last = rgb;
        if (found == replacements.end()) continue;
        const sf::Color& color = found->second;
        std::ranges::copy(std::array{color.r, color.g, color.b, color.a == 0 ? color.a : pixel[3]}, pixel);
    }
    return imageFromPixels(sf::Vector2i(size), pixels.data());
}

} // namespace flipbook::detail
