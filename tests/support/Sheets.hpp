// Small sheets made in memory, and a sheet whose "file" a test can change.
#pragma once

#include "Playing.hpp"
#include "TempFolder.hpp"

#include <flipbook/Sprite.hpp>

#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>

namespace flipbook::test {

/// Different for every pixel of an image up to 256 a side.
inline sf::Color colorAt(unsigned x, unsigned y) {
    return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(x * 37 + y * 91)};
}

inline sf::Image patternImage(sf::Vector2u size) {
    sf::Image image = compat::makeImage(size);
    for (unsigned y = 0; y < size.y; ++y)
        for (unsigned x = 0; x < size.x; ++x) compat::setPixel(image, {x, y}, colorAt(x, y));
    return image;
}

/// Four rows of eight 16 px cells, with clips of 100 ms a frame.
inline Sheet characterSheet() {
    Sheet sheet = Sheet::fromGrid(patternImage({128, 64}), {.cell = {16, 16}});
    sheet.addClip("idle", sheet.row(0, 2), {.fps = 10});
    sheet.addClip("run", sheet.row(1), {.fps = 10});
    sheet.addClip("attack", sheet.row(2, 3), {.fps = 10});
    sheet.addClip("die", sheet.row(3, 4), {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addMarker("run", 1, "step");
    sheet.addMarker("run", 5, "step");
    sheet.addBox("attack", 1, "hit", {{10, 4}, {6, 3}});
    sheet.addPoint("attack", 1, "hand", {12, 5});
    return sheet;
}

/// The clip "all" over frames that are trimmed each in its own way within a canvas of 32 x 20, on `pages` pages.
inline detail::SheetDescription trimmedArt(std::size_t frames, std::size_t pages = 1) {
    detail::SheetDescription art;
    for (unsigned page = 0; page < pages; ++page)
        art.pages.push_back(std::make_shared<const sf::Image>(patternImage({200, 32 + page})));
    std::vector<Frame<std::size_t>> clip;
    for (std::size_t i = 0; i < frames; ++i) {
        const int n = static_cast<int>(i);
        art.pictures.push_back({{i % pages, {{20 * n, n}, {10 + n, 12 - n}}, {4 + n, 2 * (n % 3)}, {32, 20}}});
        clip.push_back({i, 100ms});
    }
    art.clips.push_back({SheetClip(clip, {.name = "all"})});
    return art;
}

/// Stands in for an artist and a reader: save() changes a watched file, and the next load yields what was saved.
class Studio {
public:
    explicit Studio(detail::SheetDescription art) { save(std::move(art)); }

    /// Art with no frames is a broken file.
    void save(detail::SheetDescription art) {
        m_art = std::move(art);
        m_folder.write("art", "");
    }
    [[nodiscard]] Sheet load() const {
        return detail::makeSheet([this](detail::FileWatch& watch) {
            watch.add(m_folder.path("art"));
            return m_art;
        });
    }

private:
    makers::TempFolder m_folder;
    detail::SheetDescription m_art;
};

} // namespace flipbook::test
