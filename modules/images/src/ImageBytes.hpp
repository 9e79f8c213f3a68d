// Numbers in an image file. Each function throws Error if the file ends before what it reads.
#pragma once

#include <flipbook/Error.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::detail {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

[[noreturn]] inline void refuseDamaged() {
    throw Error("the image is cut short, damaged or of a kind that SFML cannot decode: save it again, as a PNG file");
}

inline std::int64_t big(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) refuseDamaged();
    std::int64_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value * 256 + static_cast<unsigned char>(byte);
    return value;
}

inline std::int64_t little(std::string_view bytes, std::size_t at, std::size_t count) {
    std::int64_t value = 0;
    while (count > 0) value = value * 256 + big(bytes, at + --count, 1);
    return value;
}

/// SFML's decoder takes missing bytes for zeros, which would show a half-written file as half a picture.
inline void needBytes(std::string_view bytes, std::int64_t start, std::int64_t rowBytes, std::int64_t rows) {
    const std::int64_t left = static_cast<std::int64_t>(bytes.size()) - start;
    if (left < 0 || (rowBytes > 0 && left / rowBytes < rows)) refuseDamaged();
}

} // namespace flipbook::detail
