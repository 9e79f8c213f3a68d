#include "window/backend/Fonts.hpp"

#include <support/Graphics.hpp>

#include <SFML/System/Utf.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

namespace flipbook::tool {
namespace {

constexpr std::array usualFonts{"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
                                "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
                                "/usr/share/fonts/TTF/DejaVuSans.ttf",
                                "/usr/share/fonts/noto/NotoSans-Regular.ttf",
                                "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
                                "/usr/share/fonts/liberation-sans/LiberationSans-Regular.ttf",
                                "C:/Windows/Fonts/tahoma.ttf",
                                "C:/Windows/Fonts/arial.ttf",
                                "/System/Library/Fonts/Supplemental/Arial.ttf"};

/// They are large, so they are read only for a letter from this one on.
constexpr char32_t firstEastAsian = 0x2E80;
constexpr std::array eastAsianFonts{"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
                                    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
                                    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
                                    "C:/Windows/Fonts/msyh.ttc",
                                    "C:/Windows/Fonts/malgun.ttf",
                                    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};

bool isInstalled(const char* font) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(font, ignored);
}

} // namespace

void Fonts::need(char32_t letter) {
    if (letter > 0xFF && letter <= IM_UNICODE_CODEPOINT_MAX) m_letters.insert(letter);
}

void Fonts::need(std::string_view utf8) {
    if (std::ranges::none_of(utf8, [](char byte) { return (byte & 0x80) != 0; })) return;
    std::u32string letters;
    sf::Utf8::toUtf32(utf8.begin(), utf8.end(), std::back_inserter(letters));
    for (const char32_t letter : letters) need(letter);
}

void Fonts::prepare(float pixels) {
    if (pixels == m_pixels && !lacksLetters()) return;
    m_pixels = pixels;
    m_lettersPrepared = m_letters.size();
    m_ranges = {0x20, 0xFF, 0xFFFD, 0xFFFD};
    for (const char32_t letter : m_letters) m_ranges.insert(m_ranges.end(), 2, letter);
    m_ranges.push_back(0);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.SizePixels = pixels;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    for (const char* font : usualFonts)
        if (atlas.Fonts.empty() && isInstalled(font)) atlas.AddFontFromFileTTF(font, pixels, &config, m_ranges.data());
    if (atlas.Fonts.empty()) {
        // It is drawn in pixels, and sharp only at multiples of this size.
        config.SizePixels = pixels < 26 ? std::min(pixels, 13.F) : 13 * std::floor(pixels / 13);
        atlas.AddFontDefault(&config);
    }
    config.MergeMode = true;
    for (const char* font : eastAsianFonts)
        if (m_letters.lower_bound(firstEastAsian) != m_letters.end() && isInstalled(font))
            atlas.AddFontFromFileTTF(font, pixels, &config, m_ranges.data());

    unsigned char* rgba = nullptr;
    sf::Vector2i size;
    atlas.GetTexDataAsRGBA32(&rgba, &size.x, &size.y);
    if (compat::resize(m_texture.emplace(), sf::Vector2u(size))) m_texture->update(rgba);
    m_texture->setSmooth(true);
    atlas.SetTexID(&*m_texture);
}

} // namespace flipbook::tool
