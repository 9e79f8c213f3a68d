#include "PlainText.hpp"

#include <SFML/System/Utf.hpp>

#include <cstdint>
#include <iterator>

namespace flipbook::tool {
namespace {

bool isControl(char32_t code) {
    const auto among = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    return code < 0x20 || among(0x7F, 0x9F) || among(0x2028, 0x202E) || among(0x2066, 0x2069);
}

} // namespace

std::string plainText(std::string_view utf8) {
    std::u32string codes;
    sf::Utf8::toUtf32(utf8.begin(), utf8.end(), std::back_inserter(codes));
    std::string plain;
    for (const char32_t code : codes) {
        if (isControl(code)) {
            plain += "\\u";
            for (int shift = 12; shift >= 0; shift -= 4) plain += "0123456789ABCDEF"[code >> shift & 15];
        } else {
            sf::Utf8::encode(code, std::back_inserter(plain), '?');
        }
    }
    return plain;
}

} // namespace flipbook::tool
