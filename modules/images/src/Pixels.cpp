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

/// Gives the pixel the mean colour of the eight around it, each counted by its alpha. One of them must have some.
void takeColorFromAround(std::uint8_t* pixel, std::ptrdiff_t stride) {
    std::array<unsigned, 3> sums{};
    unsigned weight = 0;
    for (const std::ptrdiff_t down : {-stride, std::ptrdiff_t{0}, stride}) {
        for (const std::ptrdiff_t across : {-bytesPerPixel, std::ptrdiff_t{0}, bytesPerPixel}) {
            const std::uint8_t* other = pixel + down + across;
            for (std::size_t channel = 0; channel < 3; ++channel) sums[channel] += unsigned{other[channel]} * other[3];
            weight += other[3];
        }
    }
    for (std::size_t channel = 0; channel < 3; ++channel)
        pixel[channel] = static_cast<std::uint8_t>((sums[channel] + weight / 2) / weight);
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
    view = view.part({left, top}, {right - left, bottom - top});
    return {left, top};
}

std::pair<ImagePtr, std::uint8_t*> blankImage(sf::Vector2i size) {
    // NOLINTNEXTLINE(modernize-make-shared): that would copy the pixels, as SFML 2 cannot move an image.
    const ImagePtr image(new sf::Image(compat::makeImage(sf::Vector2u(size))));
    // The image is not const, but its only other ways in are a call for each pixel, or a second copy of them all.
    return {image, const_cast<std::uint8_t*>(image->getPixelsPtr())};
}

void copyPixels(const PixelView& picture, std::uint8_t* to, int width, sf::Vector2i corner) {
    for (int y = 0; y < picture.size.y; ++y)
        std::memcpy(to + (std::ptrdiff_t{corner.y + y} * width + corner.x) * bytesPerPixel, picture.at(0, y),
                    picture.rowBytes());
}

void blendPixels(const PixelView& picture, std::uint8_t* to, int width, sf::Vector2i corner) {
    for (int y = 0; y < picture.size.y; ++y) {
        std::uint8_t* row = to + (std::ptrdiff_t{corner.y + y} * width + corner.x) * bytesPerPixel;
        if (copyOpaque(picture.at(0, y), row, picture.size.x)) blendTranslucent(picture.at(0, y), row, picture.size.x);
    }
}

bool hasTranslucentPixels(const PixelView& picture) {
    for (int y = 0; y < picture.size.y; ++y)
        for (int x = 0; x < picture.size.x; ++x)
            if (const std::uint8_t alpha = picture.at(x, y)[3]; alpha != 0 && alpha != 255) return true;
    return false;
}

Canvas::Canvas(sf::Vector2i size) : m_pixels(static_cast<std::size_t>(bytesPerPixel * size.x * size.y)), m_size(size) {}

void Canvas::clear(sf::Vector2i corner, sf::Vector2i size) {
    for (std::ptrdiff_t y = corner.y; y < corner.y + size.y; ++y)
        std::fill_n(m_pixels.data() + (y * m_size.x + corner.x) * bytesPerPixel, size.x * bytesPerPixel,
                    std::uint8_t{0});
}

void Canvas::bleedIntoBorder() {
    const std::ptrdiff_t stride = view().stride;
    const int right = m_size.x - 1;
    const int bottom = m_size.y - 1;
    std::vector<std::uint8_t> besideInk(static_cast<std::size_t>(m_size.x));
    for (int y = 1; y < bottom; ++y) {
        std::uint8_t* pixels = row(y);
        const auto column = [=](int x) {
            return wordAt(pixels - stride, x) | wordAt(pixels, x) | wordAt(pixels + stride, x);
        };
        std::uint8_t* marks = besideInk.data();
        for (int x = 1; x < right; ++x) {
            const std::uint32_t clear = (wordAt(pixels, x) & alphaBits) == 0 ? alphaBits : 0;
            marks[x] = ((column(x - 1) | column(x) | column(x + 1)) & clear) != 0 ? 1 : 0;
        }
        for (int x = 1; x < right; ++x)
            if (marks[x] != 0) takeColorFromAround(pixels + x * bytesPerPixel, stride);
    }
    for (int y = 1; y < bottom; ++y) {
        std::copy_n(row(y) + bytesPerPixel, bytesPerPixel, row(y));
        std::copy_n(row(y) + (right - 1) * bytesPerPixel, bytesPerPixel, row(y) + right * bytesPerPixel);
    }
    std::copy_n(row(1), stride, row(0));
    std::copy_n(row(bottom - 1), stride, row(bottom));
}

void Canvas::whiten() {
    for (std::size_t at = 0; at < m_pixels.size(); at += bytesPerPixel) std::fill_n(&m_pixels[at], 3, 255);
}

Canvas outlineOf(const PixelView& picture, int margin) {
    const auto alphaAt = [&](int x, int y) -> std::uint8_t {
        return x < 0 || y < 0 || x >= picture.size.x || y >= picture.size.y ? 0 : picture.at(x, y)[3];
    };
    Canvas line(picture.size + sf::Vector2i(2 * margin, 2 * margin));
    line.whiten();
    for (int y = -1; y <= picture.size.y; ++y) {
        for (int x = -1; x <= picture.size.x; ++x) {
            const bool isBesideInk =
                (alphaAt(x - 1, y) | alphaAt(x + 1, y) | alphaAt(x, y - 1) | alphaAt(x, y + 1)) != 0;
            if (isBesideInk && alphaAt(x, y) == 0) line.row(y + margin)[(x + margin) * bytesPerPixel + 3] = 255;
        }
    }
    return line;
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
