#include <formats/DataUri.hpp>

#include <formats/Messages.hpp>

#include <cstdint>

namespace flipbook::formats {

std::optional<std::string> decodeBase64(std::string_view letters) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : letters) {
        const std::size_t value = alphabet.find(letter);
        if (value == std::string_view::npos) {
            if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) return {};
            continue;
        }
        bits = (bits << 6 | static_cast<std::uint32_t>(value)) & 0xFFFF;
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes += static_cast<char>(bits >> bitCount & 0xFF);
    }
    return bytes;
}

bool isDataUri(std::string_view written) {
    return written.starts_with("data:") && written.find(',') != std::string_view::npos;
}

std::string decodeDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    std::optional<std::string> bytes;
    if (uri.substr(0, comma).ends_with(";base64")) bytes = decodeBase64(uri.substr(comma + 1));
    if (!bytes) refuse("its data URI is not in base 64: export the image as a file of its own");
    return std::move(*bytes);
}

} // namespace flipbook::formats
