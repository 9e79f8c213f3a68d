// Pictures spelled as text: "rg/.b" is red and green above nothing and blue.
// The letters are r, g, b, w (white), k (black), m (magenta) and "." (transparent).
#pragma once

#include <SFML/Graphics/Image.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::makers {

/// In the order of the palettes that the makers write.
constexpr std::string_view letters = ".rgbwkm?";

struct Picture {
    Picture(const char* rows) : Picture(std::string_view(rows)) {}
    Picture(std::string_view rows);
    Picture(sf::Vector2i pictureSize, sf::Color colour);

    /// Each pixel's place in `letters`.
    [[nodiscard]] std::string indices() const;
    [[nodiscard]] std::string rgba() const;
    [[nodiscard]] sf::Image image() const;

    sf::Vector2i size;
    std::vector<sf::Color> pixels;
};

sf::Color colourOf(char letter);

/// The inverse of Picture, with "?" for any other colour.
std::string spell(const sf::Image& image);

std::string deflated(std::string_view bytes);

/// `surplus` is deflated after the pixels.
std::string png(const Picture& picture, std::string_view surplus = {});

struct ApngFrame {
    Picture patch;
    sf::Vector2i corner{};
    sf::Vector2i delay{1, 10}; ///< As a fraction of a second.
    int disposal = 0;
    bool blends = false;
};

/// The first frame gives the size. A `fallback` is the picture for programs that cannot animate.
std::string apng(const std::vector<ApngFrame>& frames, int plays = 0, const std::optional<Picture>& fallback = {});

struct GifFrame {
    Picture patch;
    sf::Vector2i corner{};
    int centiseconds = 10;
    int disposal = 0;
    bool interlaced = false;
};

/// With no count of repeats it has no NETSCAPE2.0 block.
std::string gif(sf::Vector2i size, const std::vector<GifFrame>& frames, std::optional<int> repeats = 0);

} // namespace flipbook::makers
