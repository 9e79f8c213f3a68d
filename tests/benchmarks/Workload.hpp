// Sixteen loops of eight 16 px frames, 85 to 115 ms each, played at random phases in steps of 1/60 s.
#pragma once

#include <flipbook/Crowds.hpp>

#include <support/Graphics.hpp>

#include <chrono>
#include <random>
#include <string>
#include <vector>

namespace flipbook::bench {

inline constexpr int clipCount = 16;
inline constexpr int frameCount = 8;
inline constexpr int cell = 16;
inline constexpr Duration tick = fps(60);

/// What one sprite plays.
struct Part {
    int clip;
    int phaseMs;

    [[nodiscard]] int frameMs() const { return 85 + 2 * clip; }
    [[nodiscard]] std::string name() const { return "action_" + std::to_string(clip); }
    [[nodiscard]] Duration offset() const { return std::chrono::milliseconds(phaseMs); }
};

inline std::vector<Part> castParts(std::int64_t count) {
    std::mt19937 random(1);
    std::vector<Part> parts(static_cast<std::size_t>(count));
    for (Part& part : parts) {
        part.clip = static_cast<int>(random() % clipCount);
        part.phaseMs = static_cast<int>(random() % static_cast<unsigned>(part.frameMs() * frameCount));
    }
    return parts;
}

/// Each clip has a marker on two of its frames. If `trimmed`, each frame has bounds of its own.
inline Sheet makeSheet(bool trimmed = false) {
    sf::Image image = compat::makeImage({frameCount * cell, clipCount * cell});
    for (unsigned y = 0; y < image.getSize().y; ++y)
        for (unsigned x = 0; x < image.getSize().x; ++x)
            if (x % cell >= x / cell)
                compat::setPixel(image, {x, y}, {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0});
    Sheet sheet = Sheet::fromGrid(image, {.cell = {cell, cell}}, {.repack = trimmed});
    for (int clip = 0; clip < clipCount; ++clip) {
        const Part part{clip, 0};
        const auto first = static_cast<std::size_t>(clip) * frameCount;
        sheet.addClip(part.name(), sheet.range(first, first + frameCount - 1), {.fps = 1000.0 / part.frameMs()});
        sheet.addMarker(part.name(), 1, "step");
        sheet.addMarker(part.name(), 5, "step");
    }
    return sheet;
}

} // namespace flipbook::bench
