#include <ui/Font.hpp>

#include "Glyphs.hpp"
#include "Quads.hpp"
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <span>

namespace flipbook::ui {
namespace {

struct Glyph {
    float advance = 0;
    std::vector<Area> strokes;
};

/// Each row's runs of pixels; a run that matches one just above it makes that one taller.
Glyph trace(std::span<const std::string_view> strip, std::size_t left, std::size_t width) {
    Glyph glyph{static_cast<float>(width + 1), {}};
    for (std::size_t y = 0; y < strip.size(); ++y) {
        const std::string_view row = strip[y].substr(left, width);
        for (std::size_t x = row.find('#'); x != std::string_view::npos; x = row.find('#', x)) {
            const std::size_t end = std::min(row.find('.', x), row.size());
            const Area run{static_cast<float>(x), static_cast<float>(y), static_cast<float>(end - x), 1};
            const auto above = std::ranges::find_if(glyph.strokes, [&](const Area& stroke) {
                return stroke.x == run.x && stroke.width == run.width && stroke.bottom() == run.y;
            });
            if (above != glyph.strokes.end()) ++above->height;
            else glyph.strokes.push_back(run);
            x = end;
        }
    }
    return glyph;
}

std::vector<Glyph> traceAll() {
    std::vector<Glyph> glyphs;
    for (const GlyphStrip& strip : glyphStrips) {
        for (std::size_t left = 0; left < strip[0].size();) {
            const std::size_t end = std::min(strip[0].find(' ', left), strip[0].size());
            glyphs.push_back(trace(strip, left, end - left));
            left = end + 1;
        }
    }
    return glyphs;
}

const Glyph& plainGlyph(char letter) {
    static const std::vector<Glyph> glyphs = traceAll();
    return letter >= ' ' && letter <= '~' ? glyphs[static_cast<std::size_t>(letter - ' ')] : glyphs.back();
}

Glyph accented(char letter, const Accent& accent) {
    Glyph glyph = plainGlyph(letter);
    float left = std::floor((glyph.advance - 5) / 2);
    if (letter == 'i') {
        glyph = {5, {{1, 2, 1, 5}}}; // No dot, and room for the accent.
        left = 0;
    }
    const float above = letter >= 'a' ? -1.F : -3.F;
    const float top = accent.name == ',' ? 7 : above;
    for (const Area& stroke : trace(accent.rows, 0, 4).strokes)
        glyph.strokes.push_back({left + stroke.x, top + stroke.y, stroke.width, stroke.height});
    return glyph;
}

std::vector<Glyph> composeLatin() {
    std::vector<Glyph> glyphs;
    for (std::size_t i = 0; i < latinLetters.size(); ++i) {
        const auto accent = std::ranges::find(accents, latinAccents[i], &Accent::name);
        glyphs.push_back(accent != accents.end() ? accented(latinLetters[i], *accent) : plainGlyph('\0'));
    }
    return glyphs;
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// The later bytes of a UTF-8 character have an empty glyph, so text is never cut before one of them.
const Glyph& glyphAt(std::string_view text, std::size_t index) {
    static const std::vector<Glyph> latin = composeLatin();
    static const Glyph empty;
    if (continuesCharacter(text[index])) return empty;
    if (text[index] == '\xC3' && index + 1 < text.size() && continuesCharacter(text[index + 1]))
        return latin[static_cast<unsigned char>(text[index + 1]) & 0x3FU];
    return plainGlyph(text[index]);
}

enum class From { Start, End };

/// How many bytes of the text fit in the width.
std::size_t countFitting(std::string_view text, float width, From from = From::Start) {
    std::size_t count = 0;
    for (float used = -1; count < text.size(); ++count) {
        used += glyphAt(text, from == From::Start ? count : text.size() - 1 - count).advance;
        if (used > width) break;
    }
    return count;
}

} // namespace

float drawText(sf::RenderTarget& target, std::string_view text, sf::Vector2f at, const TextStyle& style) {
    const float scale = style.scale;
    const float width = textWidth(text) * scale;
    if (style.align == Align::Centre) at.x -= width / 2;
    if (style.align == Align::Right) at.x -= width;

    Quads quads;
    const auto write = [&](float x, float y, sf::Color color) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            const Glyph& glyph = glyphAt(text, i);
            for (const Area& each : glyph.strokes)
                quads.add({x + each.x * scale, y + each.y * scale, each.width * scale, each.height * scale}, color);
            x += glyph.advance * scale;
        }
    };
    const float left = std::floor(at.x);
    const float top = std::floor(at.y);
    if (style.shadow) write(left + scale, top + scale, theme::black.faded(static_cast<float>(style.color.a) / 255));
    write(left, top, style.color);
    quads.drawOn(target);
    return width;
}

float textWidth(std::string_view text) {
    float width = -1;
    for (std::size_t i = 0; i < text.size(); ++i) width += glyphAt(text, i).advance;
    return std::max(width, 0.F);
}

std::string shorten(std::string_view text, float width) {
    if (countFitting(text, width) == text.size()) return std::string(text);
    const std::string_view gap = "..";
    const float room = width - textWidth(gap) - 2;
    if (room < 0) return {};
    const std::string_view head = text.substr(0, countFitting(text, room / 2));
    std::string_view tail = text.substr(text.size() - countFitting(text, room - textWidth(head), From::End));
    while (!tail.empty() && continuesCharacter(tail.front())) tail.remove_prefix(1);
    return std::string(head).append(gap).append(tail);
}

std::vector<std::string> wrap(std::string_view text, float width) {
    constexpr float widestGlyph = 7;
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = countFitting(text, std::max(width, widestGlyph));
        const std::string_view reach = text.substr(0, end + 1);
        std::size_t gap = reach.find('\n');
        if (gap == std::string_view::npos && end < text.size()) gap = reach.rfind(' ');
        end = std::min(end, gap);
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end == gap ? end + 1 : end);
    }
    return lines;
}

std::string decimal(double value, int decimals) {
    return detail::text(std::fixed, std::setprecision(decimals), value);
}

std::string withCommas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

} // namespace flipbook::ui
