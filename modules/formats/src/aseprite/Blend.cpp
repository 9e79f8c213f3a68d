// The modes are those of the W3C's "Compositing and Blending", and three arithmetic ones.
#include "aseprite/Blend.hpp"

#include <algorithm>
#include <cmath>

namespace flipbook::formats::aseprite {
namespace {

using Colour = std::array<double, 3>;

std::uint8_t byte(int value) {
    return static_cast<std::uint8_t>(value);
}

int quotient(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screen(int below, int above) {
    return below + above - scaled(below, above);
}

int hardLight(int below, int above) {
    return above < 128 ? scaled(below, 2 * above) : screen(below, 2 * above - 255);
}

int softLight(double below, double above) {
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    const double reach = above <= 0.5 ? below * (1 - below) : lifted - below;
    return static_cast<int>(std::lround(255 * (below + (2 * above - 1) * reach)));
}

int mixChannel(BlendMode mode, int below, int above) {
    switch (mode) {
    case BlendMode::Multiply: return scaled(below, above);
    case BlendMode::Screen: return screen(below, above);
    case BlendMode::Overlay: return hardLight(above, below);
    case BlendMode::Darken: return std::min(below, above);
    case BlendMode::Lighten: return std::max(below, above);
    case BlendMode::ColourDodge: return quotient(below, 255 - above);
    case BlendMode::ColourBurn: return 255 - quotient(255 - below, above);
    case BlendMode::HardLight: return hardLight(below, above);
    case BlendMode::SoftLight: return softLight(below / 255.0, above / 255.0);
    case BlendMode::Difference: return std::abs(below - above);
    case BlendMode::Exclusion: return below + above - 2 * scaled(below, above);
    case BlendMode::Addition: return std::min(below + above, 255);
    case BlendMode::Subtract: return std::max(below - above, 0);
    case BlendMode::Divide: return quotient(below, above);
    default: return above;
    }
}

double luminosity(const Colour& colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

double saturation(const Colour& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

Colour withSaturationOf(Colour colour, const Colour& model) {
    const double least = std::ranges::min(colour);
    const double range = saturation(colour);
    for (double& channel : colour) channel = range > 0 ? (channel - least) * saturation(model) / range : 0;
    return colour;
}

Colour withLuminosityOf(Colour colour, const Colour& model) {
    const double shift = luminosity(model) - luminosity(colour);
    for (double& channel : colour) channel += shift;
    const double grey = luminosity(colour);
    const auto [least, most] = std::ranges::minmax(colour);
    for (double& channel : colour) {
        if (least < 0 && least < grey) channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return colour;
}

Colour mixColours(BlendMode mode, const Colour& below, const Colour& above) {
    switch (mode) {
    case BlendMode::Hue: return withLuminosityOf(withSaturationOf(above, below), below);
    case BlendMode::Saturation: return withLuminosityOf(withSaturationOf(below, above), below);
    case BlendMode::Colour: return withLuminosityOf(above, below);
    default: return withLuminosityOf(below, above);
    }
}

Pixel mix(BlendMode mode, Pixel below, Pixel above) {
    if (mode >= BlendMode::Hue && mode <= BlendMode::Luminosity) {
        const auto colourOf = [](Pixel pixel) { return Colour{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0}; };
        const Colour mixed = mixColours(mode, colourOf(below), colourOf(above));
        for (std::size_t i = 0; i < 3; ++i) above[i] = byte(static_cast<int>(255 * std::clamp(mixed[i], 0.0, 1.0)));
    } else {
        for (std::size_t i = 0; i < 3; ++i) above[i] = byte(mixChannel(mode, below[i], above[i]));
    }
    return above;
}

/// `cover` stands in for the upper pixel's alpha, and is above 0.
Pixel over(Pixel below, Pixel above, int cover) {
    const int alpha = screen(below[3], cover);
    for (std::size_t i = 0; i < 3; ++i) below[i] = byte(below[i] + (above[i] - below[i]) * cover / alpha);
    below[3] = byte(alpha);
    return below;
}

Pixel towards(Pixel from, Pixel to, int share) {
    for (std::size_t i = 0; i < 3; ++i) from[i] = byte(from[i] + scaled(to[i] - from[i], share));
    return from;
}

} // namespace

void blendRow(Pixel* backdrop, std::span<const Pixel> source, BlendMode mode, int opacity) {
    for (const Pixel& above : source) {
        Pixel& below = *backdrop++;
        if (above[3] == 0) continue;
        const int cover = scaled(above[3], opacity);
        if (cover == 0) continue;
        if (below[3] == 0 || (cover == 255 && mode == BlendMode::Normal)) {
            below = above;
            below[3] = byte(cover);
        } else if (mode == BlendMode::Normal) {
            below = over(below, above, cover);
        } else {
            // A mode takes effect only as far as there is something under it.
            const Pixel mixed = over(below, mix(mode, below, above), cover);
            below = towards(towards(over(below, above, cover), mixed, below[3]), mixed, scaled(below[3], cover));
        }
    }
}

} // namespace flipbook::formats::aseprite
