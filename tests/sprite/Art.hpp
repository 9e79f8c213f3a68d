// Tiny sheets spelled as text, for the tests of sheets themselves.
#pragma once

#include "support/Sheets.hpp"

#include <images/ReadFile.hpp>
#include <support/Text.hpp>

#include <map>
#include <random>

namespace flipbook::test {

inline const std::map<char, sf::Color>& inks() {
    static const std::map<char, sf::Color> colors{{'.', sf::Color::Transparent},
                                                  {'r', sf::Color::Red},
                                                  {'g', sf::Color::Green},
                                                  {'b', sf::Color::Blue},
                                                  {'h', sf::Color(0, 0, 255, 128)}};
    return colors;
}

/// "rg/.b" is red and green above nothing and blue; "h" is blue at half strength.
inline sf::Image imageOf(std::string_view rows) {
    const auto width = static_cast<unsigned>(std::min(rows.find('/'), rows.size()));
    sf::Image image = compat::makeImage({width, static_cast<unsigned>(rows.size() + 1) / (width + 1)});
    for (unsigned at = 0; at < rows.size(); ++at)
        if (rows[at] != '/') compat::setPixel(image, {at % (width + 1), at / (width + 1)}, inks().at(rows[at]));
    return image;
}

/// The inverse, with "?" for any other colour.
inline std::string spelled(const sf::Image& image) {
    std::string rows;
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        if (y > 0) rows += '/';
        for (unsigned x = 0; x < image.getSize().x; ++x) {
            const sf::Color color = compat::getPixel(image, {x, y});
            rows += color.a == 0 ? '.' : '?';
            for (const auto& [letter, ink] : inks())
                if (ink == color) rows.back() = letter;
        }
    }
    return rows;
}

inline Sheet stripOf(std::string_view rows, std::size_t frames) {
    return Sheet::fromStrip(imageOf(rows), frames);
}

/// The clip's frames, with a space between them.
inline std::string picturesOf(const Sheet& sheet, std::string_view name) {
    std::string all;
    const SheetClip clip = sheet.clip(name);
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        all += (i > 0 ? " " : "") + spelled(sheet.frameImage(clip.value(i)));
    return all;
}

inline const SheetFrame& frameIn(const Sheet& sheet, std::string_view clip, std::size_t frame) {
    return sheet.frames()[sheet.clip(clip).value(frame)];
}

/// Each box's name and left edge, as in "hit@3 hurt@0".
inline std::string boxesOn(const Sheet& sheet, std::string_view clip, std::size_t frame) {
    std::string all;
    for (const Box& box : frameIn(sheet, clip, frame).boxes)
        all += detail::text(all.empty() ? "" : " ", box.name, '@', compat::corner(box.rect).x);
    return all;
}

inline sf::FloatRect boxAt(float left) {
    return {{left, 0}, {1, 1}};
}

template <class T> std::vector<T> listOf(std::span<const T> items) {
    return {items.begin(), items.end()};
}

inline std::vector<std::string> clipNames(const Sheet& sheet) {
    std::vector<std::string> names;
    for (const SheetClip& clip : sheet.clips()) names.push_back(clip.name());
    return names;
}

/// What a reader would yield for a strip of one-pixel frames with these clips.
inline detail::SheetDescription artOf(std::string_view pixels,
                                      const std::vector<std::pair<std::string, std::vector<std::size_t>>>& clips) {
    Sheet sheet = stripOf(pixels, pixels.size());
    for (const auto& [name, frames] : clips) sheet.addClip(name, frames);
    return detail::dataOf(sheet).describe();
}

inline ReloadResult resave(Studio& studio, detail::SheetDescription art, Sheet& sheet) {
    studio.save(std::move(art));
    return sheet.reloadIfChanged({});
}

/// The rule's `via`, or "none".
inline std::string viaBetween(const Sheet& sheet, std::string_view from, std::string_view to) {
    const Transition* rule = detail::dataOf(sheet).compiled().rules.find(from, to);
    return rule ? rule->via : "none";
}

inline std::string pngOf(const sf::Image& image) {
    const auto file = std::filesystem::temp_directory_path() / (std::to_string(std::random_device()()) + ".png");
    EXPECT_TRUE(image.saveToFile(file.string()));
    std::string bytes = detail::readFile(file, 1 << 24);
    std::filesystem::remove(file);
    return bytes;
}

} // namespace flipbook::test
