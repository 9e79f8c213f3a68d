#include <formats/DataUri.hpp>

#include <formats/Messages.hpp>

#include <cstdint>

namespace flipbook::formats {

bool isDataUri(std::string_view written) {
    return written.starts_with("data:") && written.find(',') != std::string_view::npos;
}

std::string decodeDataUri(std::string_view uri) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view notBase64 = "its data URI is not in base 64: export the image as a file of its own";
    const std::size_t comma = uri.find(',');
    if (!uri.substr(0, comma).ends_with(";base64")) refuse(notBase64);

    std::string bytes;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : uri.substr(comma + 1)) {
        if (std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
        const std::size_t value = alphabet.find(letter);
        if (value == std::string_view::npos) refuse(notBase64);
        bits = (bits << 6 | static_cast<std::uint32_t>(value)) & 0xFFFF;
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes += static_cast<char>(bits >> bitCount & 0xFF);
    }
    return bytes;
}

} // namespace flipbook::formats
