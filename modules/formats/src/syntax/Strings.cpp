#include "syntax/Strings.hpp"

#include <SFML/System/Utf.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <locale>
#include <sstream>

namespace flipbook::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

bool isCharacter(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

void append(std::string& utf8, char32_t code) {
    sf::Utf8::encode(isCharacter(code) ? code : replacement, std::back_inserter(utf8), '?');
}

/// Removes one character from the front. Unlike sf::Utf8, it refuses whatever is not strictly UTF-8.
std::optional<char32_t> takeUtf8(std::string_view& rest) {
    const auto lead = static_cast<unsigned char>(rest.front());
    const std::size_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    const std::string_view bytes = rest.substr(0, length);
    rest.remove_prefix(bytes.size());
    if (length == 1) return lead;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return {};
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xC0) != 0x80) return {};
        code = code << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    return code >= least && isCharacter(code) ? std::optional(code) : std::nullopt;
}

bool isUtf8(std::string_view rest) {
    while (!rest.empty()) {
        if ((rest.front() & 0x80) == 0) rest.remove_prefix(1);
        else if (!takeUtf8(rest)) return false;
    }
    return true;
}

std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view unlikeLatin1 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    std::string utf8;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append(utf8, code >= 0x80 && code < 0xA0 ? char32_t{unlikeLatin1[code - 0x80]} : code);
    }
    return utf8;
}

std::string fromWide(std::string_view bytes, std::size_t width, bool bigEndian) {
    const auto unit = [&](std::size_t at) {
        char32_t code = 0;
        for (std::size_t index = 0; index < width && at + width <= bytes.size(); ++index)
            code = code << 8 | static_cast<unsigned char>(bytes[at + (bigEndian ? index : width - 1 - index)]);
        return code;
    };
    std::string utf8;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        char32_t code = unit(at);
        if (code >> 10 == 0xD800 >> 10 && unit(at + width) >> 10 == 0xDC00 >> 10) {
            at += width;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append(utf8, code);
    }
    return utf8;
}

std::optional<std::string> fromUtf16Or32(std::string_view bytes) {
    if (bytes.size() < 4) return {};
    if (bytes.substr(2, 2) == "\0\0"sv) return fromWide(bytes, 4, false);
    if (bytes.starts_with("\0\0"sv)) return fromWide(bytes, 4, true);
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return fromWide(bytes, 2, false);
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return fromWide(bytes, 2, true);
    return {};
}

char32_t lowerCase(char32_t code) {
    const auto among = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (among('A', 'Z') || (among(0xC0, 0xDE) && code != 0xD7) || among(0x391, 0x3AB) || among(0x410, 0x42F))
        return code + 0x20;
    if (among(0x400, 0x40F)) return code + 0x50;
    if (among(0x100, 0x137) || among(0x14A, 0x177)) return code | 1;
    if (among(0x139, 0x148) || among(0x179, 0x17E)) return code + code % 2;
    return code;
}

} // namespace

DecodedText decodeText(std::string_view bytes) {
    const std::optional<std::string> wide = fromUtf16Or32(bytes);
    if (wide) bytes = *wide;
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    bytes = bytes.substr(0, bytes.find_last_not_of("\0\x1A"sv) + 1); // Padding, and DOS's end of file.

    const bool guessed = !isUtf8(bytes);
    std::string text = guessed ? fromWindows1252(bytes) : std::string(bytes);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
    text.resize(kept);
    return {std::move(text), guessed};
}

std::string validUtf8(std::string_view bytes) {
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

std::string unescaped(std::string_view utf8) {
    constexpr std::string_view letters = "btnfr";
    std::string plain;
    while (!utf8.empty()) {
        const bool escaped = utf8.size() > 1 && utf8.front() == '\\';
        const char next = utf8[escaped ? 1 : 0];
        utf8.remove_prefix(escaped ? 2 : 1);
        if (escaped && (next == 'u' || next == 'U')) {
            std::uint32_t code = replacement;
            const char* digits = utf8.data();
            const char* end = digits + std::min<std::size_t>(utf8.size(), next == 'u' ? 4 : 6);
            utf8.remove_prefix(static_cast<std::size_t>(std::from_chars(digits, end, code, 16).ptr - digits));
            append(plain, code);
        } else {
            const std::size_t letter = escaped ? letters.find(next) : std::string_view::npos;
            plain += letter == std::string_view::npos ? next : "\b\t\n\f\r"[letter];
        }
    }
    return plain;
}

std::string lowerCase(std::string_view utf8) {
    std::string lower;
    while (!utf8.empty()) append(lower, lowerCase(takeUtf8(utf8).value_or(replacement)));
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return trimmed(part);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    int whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (error == std::errc() && end == text.data() + text.size()) return whole;

    // Not every standard library has from_chars for fractions.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace flipbook::formats
