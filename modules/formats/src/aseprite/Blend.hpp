// Layer blending, with the rounding that gives the pixels of Aseprite's own exports.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace flipbook::formats::aseprite {

/// Red, green, blue and alpha, not premultiplied.
using Pixel = std::array<std::uint8_t, 4>;

/// Numbered as in the file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// a x b / 255, rounded.
constexpr int scaled(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Draws `source` over as many pixels at `backdrop`. The opacity is from 0 to 255.
void blendRow(Pixel* backdrop, std::span<const Pixel> source, BlendMode mode, int opacity);

} // namespace flipbook::formats::aseprite
