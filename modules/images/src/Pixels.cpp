#include <images/Pixels.hpp>

#include <support/Graphics.hpp>
#include <support/Hints.hpp>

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

/// From the first word with any alpha to just after the last; 0 to 0 if there is none.
std::pair<int, int> partThatShows(const std::vector<std::uint32_t>& words) {
    const auto shows = [](std::uint32_t word) { return (word & alphaBits) != 0; };
    const auto end = std::find_if(words.rbegin(), words.rend(), shows).base();
    const auto first = std::find_if(words.begin(), end, shows);
    return {static_cast<int>(first - words.begin()), static_cast<int>(end - words.begin())};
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
    constexpr std::size_t cacheLine = 64;
    constexpr std::ptrdiff_t rowsAhead = 8;
    const int width = view.size.x;
    std::vector<std::uint32_t> columns(static_cast<std::size_t>(width));
    std::vector<std::uint32_t> rows(static_cast<std::size_t>(view.size.y));
    for (int y = 0; y < view.size.y; ++y) {
        const std::uint8_t* row = view.at(0, y);
        // The processor does not foresee rows that lie far apart.
        for (std::size_t byte = 0; byte < view.rowBytes(); byte += cacheLine)
            prefetch(row, static_cast<std::size_t>(rowsAhead * view.stride) + byte);
        std::uint32_t all = 0;
        for (int x = 0; x < width; ++x) {
            const std::uint32_t word = wordAt(row, x);
            columns[static_cast<std::size_t>(x)] |= word;
            all |= word;
        }
        rows[static_cast<std::size_t>(y)] = all;
    }
    const auto [left, right] = partThatShows(columns);
    const auto [top, bottom] = partThatShows(rows);
    view = {view.at(left, top), view.stride, {right - left, bottom - top}};
    return {left, top};
}

std::pair<ImagePtr, std::uint8_t*> blankImage(sf::Vector2i size) {
    // NOLINTNEXTLINE(modernize-make-shared): that would copy the pixels, as SFML 2 cannot move an image.
    const ImagePtr image(new sf::Image(compat::makeImage(sf::Vector2u(size))));
    // The image is not const, but its only other ways in are a call for each pixel, or a second copy of them all.
    return {image, const_cast<std::uint8_t*>(image->getPixelsPtr())};
}

Canvas::Canvas(sf::Vector2i size) : m_pixels(static_cast<std::size_t>(bytesPerPixel * size.x * size.y)), m_size(size) {}

void Canvas::clear(sf::Vector2i corner, sf::Vector2i size) {
    for (std::ptrdiff_t y = corner.y; y < corner.y + size.y; ++y)
        std::fill_n(m_pixels.data() + (y * m_size.x + corner.x) * bytesPerPixel, size.x * bytesPerPixel,
                    std::uint8_t{0});
}

void Canvas::draw(const PixelView& picture, sf::Vector2i corner) {
    for (int y = 0; y < picture.size.y; ++y) {
        const std::uint8_t* from = picture.at(0, y);
        std::uint8_t* to = m_pixels.data() + (std::ptrdiff_t{corner.y + y} * m_size.x + corner.x) * bytesPerPixel;
        if (copyOpaque(from, to, picture.size.x)) blendTranslucent(from, to, picture.size.x);
    }
}

ImagePtr replaceColors(const sf::Image& image, const std::map<std::uint32_t, sf::Color>& replacements,
                       std::set<std::uint32_t>* met) {
    const sf::Vector2u size = image.getSize();
    std::vector<std::uint8_t> pixels(image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{4} * size.x * size.y);
    std::uint32_t last = UINT32_MAX; // Neighbours mostly have one colour.
    auto found = replacements.end();
    for (std::size_t at = 0; at < pixels.size(); at += bytesPerPixel) {
        std::uint8_t* pixel = pixels.data() + at;
        const auto rgb = static_cast<std::uint32_t>(pixel[0] << 16U | pixel[1] << 8U | pixel[2]);
        if (rgb != last) found = replacements.find(rgb);
        if (rgb != last && met && found != replacements.end()) met->insert(rgb);
        last = rgb;
        if (found == replacements.end()) continue;
        const sf::Color& color = found->second;
        std::ranges::copy(std::array{color.r, color.g, color.b, color.a == 0 ? color.a : pixel[3]}, pixel);
    }
    return imageFromPixels(sf::Vector2i(size), pixels.data());
}

} // namespace flipbook::detail
