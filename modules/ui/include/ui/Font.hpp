// A proportional pixel font, drawn as plain rectangles, so it needs no file and no texture.
// Text is UTF-8; it has printable ASCII and the accented letters of Latin-1, and one placeholder for all else.
#pragma once

#include <ui/Theme.hpp>

#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sf {
class RenderTarget;
} // namespace sf

namespace flipbook::ui {

/// Capitals are 7 pixels tall, and descenders take 2 more.
inline constexpr float lineHeight = 11;

enum class Align { Left, Centre, Right };

struct TextStyle {
    sf::Color color = theme::text;
    Align align = Align::Left;
    float scale = 1;     ///< A whole number.
    bool shadow = false; ///< For text on top of art.
};

/// Draws one line with its top at `at`, snapped to whole pixels, and returns its width.
float drawText(sf::RenderTarget& target, std::string_view text, sf::Vector2f at, const TextStyle& style = {});

[[nodiscard]] float textWidth(std::string_view text);
/// The text if it fits. Else its middle gives way to "..", since long names tend to differ at their ends.
[[nodiscard]] std::string shorten(std::string_view text, float width);
/// Lines that fit, broken at newlines and spaces, and within a word that is too long for one.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, float width);
/// Such as "1.50" for two decimals, the same in every locale.
[[nodiscard]] std::string decimal(double value, int decimals);
/// Such as "100,000".
[[nodiscard]] std::string withCommas(std::size_t number);

} // namespace flipbook::ui
