#include <formats/Strings.hpp>

#include <formats/Messages.hpp>
#include <images/ImageBytes.hpp>

#include <SFML/System/Utf.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <locale>
#include <map>
#include <sstream>

namespace flipbook::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

bool isAscii(std::string_view bytes) {
    return std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; });
}

std::u32string codesOf(std::string_view utf8) {
    std::u32string codes;
    sf::Utf8::toUtf32(utf8.begin(), utf8.end(), std::back_inserter(codes));
    return codes;
}

std::string utf8Of(std::u32string_view codes) {
    std::string utf8;
    for (const char32_t code : codes) {
        const bool isCharacter = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
        sf::Utf8::encode(isCharacter ? code : replacement, std::back_inserter(utf8), '?');
    }
    return utf8;
}

/// For UTF-16 or UTF-32 that starts with its byte-order mark.
std::string fromWide(std::string_view bytes, std::size_t width) {
    const auto unitAt = bytes.front() == '\xFF' ? detail::little : detail::big;
    std::u32string units;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width)
        units += static_cast<char32_t>(unitAt(bytes, at, width));
    if (width == 4) return utf8Of(units);
    std::u32string codes;
    sf::Utf16::toUtf32(units.begin(), units.end(), std::back_inserter(codes));
    return utf8Of(codes);
}

/// The one character for a letter and the accent after it, or 0.
char32_t joined(char32_t letter, char32_t accent) {
    // For each accent, letters without it and with it.
    static const std::map<char32_t, std::u16string_view> pairs{
        {0x0300, u"AÀEÈIÌOÒUÙaàeèiìoòuùЕЀИЍеѐиѝÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ"},
        {0x0301, u"AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοόυύωώГЃКЌгѓкќÂẤâấĂẮăắ"
                 u"ÊẾêếÔỐôốƠỚơớƯỨưứ"},
        {0x0302, u"AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷẠẬạậẸỆẹệỌỘọộ"},
        {0x0303, u"AÃNÑOÕaãnñoõIĨiĩUŨuũÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ"},
        {0x0304, u"AĀaāEĒeēIĪiīOŌoōUŪuū"},
        {0x0306, u"AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўẠẶạặ"},
        {0x0307, u"CĊcċEĖeėGĠgġIİZŻzż"},
        {0x0308, u"AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
        {0x0309, u"AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ"},
        {0x030A, u"AÅaåUŮuů"},
        {0x030B, u"OŐoőUŰuű"},
        {0x030C, u"CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},
        {0x031B, u"OƠoơUƯuư"},
        {0x0323, u"AẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụƯỰưựYỴyỵ"},
        {0x0326, u"SȘsșTȚtț"},
        {0x0327, u"CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},
        {0x0328, u"AĄaąEĘeęIĮiįUŲuų"},
        {0x3099, u"かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼうゔゝゞカガキギ"
                 u"クグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベホボウヴ"},
        {0x309A, u"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
    };
    if (const auto found = pairs.find(accent); found != pairs.end())
        for (std::size_t at = 0; at < found->second.size(); at += 2)
            if (char32_t{found->second[at]} == letter) return found->second[at + 1];
    // Hangul's syllables are numbered by their 19 first, 21 middle and 27 last letters.
    if (letter - 0x1100 < 19 && accent - 0x1161 < 21) return 0xAC00 + ((letter - 0x1100) * 21 + accent - 0x1161) * 28;
    const bool isOpenSyllable = letter - 0xAC00 < 19 * 21 * 28 && (letter - 0xAC00) % 28 == 0;
    return isOpenSyllable && accent - 0x11A8 < 27 ? letter + accent - 0x11A7 : 0;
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

std::size_t codeUnitOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return 4;
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? 2 : 1;
}

std::string asUtf8(std::string_view bytes) {
    return codeUnitOf(bytes) == 1 ? std::string(bytes) : fromWide(bytes, codeUnitOf(bytes));
}

std::string decodeText(std::string_view bytes) {
    if (codeUnitOf(bytes) > 1) return decodeText(asUtf8(bytes));
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string plain(bytes.substr(0, bytes.find_last_not_of("\0\x1A"sv) + 1)); // Padding, and DOS's end of file.
    if (plain.find('\0') < 2)
        refuse("byte 0: it starts like no known format, nor as text does: if it is text, save it as UTF-8");
    std::size_t kept = std::min(plain.find('\r'), plain.size());
    for (std::size_t at = kept; at < plain.size(); ++at)
        if (plain[at] != '\r' || plain[at + 1] != '\n') plain[kept++] = plain[at] == '\r' ? '\n' : plain[at];
    plain.resize(kept);
    return plain;
}

bool isUtf8(std::string_view bytes) {
    return isAscii(bytes) || utf8Of(codesOf(bytes)) == bytes;
}

std::string_view checkedUtf8(std::string_view bytes, std::uint32_t line) {
    if (!isUtf8(bytes))
        refuse("line ", line, ": ", Quoted{bytes}, " is in another encoding than UTF-8: save it as UTF-8");
    return bytes;
}

std::string validUtf8(std::string_view bytes) {
    std::string valid(bytes);
    if (!isUtf8(bytes)) std::ranges::replace_if(valid, [](char byte) { return (byte & 0x80) != 0; }, '?');
    return valid;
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
            plain += utf8Of(std::u32string(1, code));
        } else {
            const std::size_t letter = escaped ? letters.find(next) : std::string_view::npos;
            plain += letter == std::string_view::npos ? next : "\b\t\n\f\r"[letter];
        }
    }
    return plain;
}

std::string lowerCase(std::string_view utf8) {
    std::u32string codes = codesOf(utf8);
    for (char32_t& code : codes) code = lowerCase(code);
    return utf8Of(codes);
}

std::string composed(std::string_view utf8) {
    if (isAscii(utf8)) return std::string(utf8);
    std::u32string codes;
    for (const char32_t code : codesOf(utf8)) {
        if (const char32_t both = codes.empty() ? 0 : joined(codes.back(), code)) codes.back() = both;
        else codes += code;
    }
    return utf8Of(codes);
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
