// Work on rectangles of RGBA pixels.
#pragma once

#include <images/Decode.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Rect.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace flipbook::detail {

inline constexpr std::ptrdiff_t bytesPerPixel = 4;

/// A rectangle of pixels that something else owns.
struct PixelView {
    const std::uint8_t* pixels = nullptr;
    std::ptrdiff_t stride = 0; ///< In bytes, from row to row.
    sf::Vector2i size;

    [[nodiscard]] const std::uint8_t* at(int x, int y) const { return pixels + y * stride + x * bytesPerPixel; }
    [[nodiscard]] std::size_t rowBytes() const { return static_cast<std::size_t>(size.x * bytesPerPixel); }
    /// The rect must lie within the view.
    [[nodiscard]] PixelView part(sf::Vector2i corner, sf::Vector2i extent) const {
        return {at(corner.x, corner.y), stride, extent};
    }
    [[nodiscard]] bool empty() const { return size.x == 0 || size.y == 0; }
};

/// The rect must lie within the image.
PixelView viewOf(const sf::Image& image, const sf::IntRect& rect);

/// Shrinks the view to what shows, and returns how far its corner moved.
sf::Vector2i trim(PixelView& view);

/// A transparent image, and its pixels to be filled in before anything else sees it.
std::pair<ImagePtr, std::uint8_t*> blankImage(sf::Vector2i size);

/// Copies the picture to `corner` of the pixels at `to`, whose rows are `width` long. It must fit.
void copyPixels(const PixelView& picture, std::uint8_t* to, int width, sf::Vector2i corner);

/// The same, but blends by alpha.
void blendPixels(const PixelView& picture, std::uint8_t* to, int width, sf::Vector2i corner);

/// Whether any pixel is neither opaque nor transparent.
bool hasTranslucentPixels(const PixelView& picture);

/// Pixels to draw on, transparent at first.
class Canvas {
public:
    explicit Canvas(sf::Vector2i size);

    /// Blends by alpha. The picture must fit.
    void draw(const PixelView& picture, sf::Vector2i corner) {
        blendPixels(picture, m_pixels.data(), m_size.x, corner);
    }
    void clear(sf::Vector2i corner, sf::Vector2i size);
    /// Replaces what is there, the colours of transparent pixels included. The picture must fit.
    void copy(const PixelView& picture, sf::Vector2i corner) { copyPixels(picture, m_pixels.data(), m_size.x, corner); }
    /// Readies what lies within a blank border of one pixel for filtering. Each transparent pixel takes the colour of
    /// the ink beside it, and then the border repeats the pixels next to it.
    void bleedIntoBorder();
    /// Makes every pixel white, and keeps its alpha.
    void whiten();
    [[nodiscard]] PixelView view() const { return {m_pixels.data(), m_size.x * bytesPerPixel, m_size}; }

private:
    friend Canvas outlineOf(const PixelView& picture, int margin);

    [[nodiscard]] std::uint8_t* row(int y) { return m_pixels.data() + bytesPerPixel * y * m_size.x; }

    std::vector<std::uint8_t> m_pixels;
    sf::Vector2i m_size;
};

/// A white line on the transparent pixels that share a side with ink. It is `margin` larger than
/// the picture all round, which must be at least 1.
Canvas outlineOf(const PixelView& picture, int margin);

/// Red, green and blue as one number.
inline std::uint32_t rgbOf(sf::Color color) {
    return color.toInteger() >> 8U;
}

/// A copy with the colours, given by rgbOf(), replaced. A pixel keeps its alpha unless its new colour has none.
/// Adds to `met`, if given, those that some pixel had.
ImagePtr replaceColors(const sf::Image& image, const std::map<std::uint32_t, sf::Color>& replacements,
                       std::set<std::uint32_t>* met = nullptr);

} // namespace flipbook::detail
