// The numbers and the chunks in an image file. Each function throws Error if the file ends before what it reads.
#pragma once

#include <flipbook/Error.hpp>

#include <support/LittleEndian.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::detail {

[[noreturn]] inline void refuseDamaged() {
    throw Error("the image is cut short, damaged or of a kind that SFML cannot decode: save it again, as a PNG file");
}

/// The unsigned number in `count` bytes, of which the first counts most.
inline std::int64_t big(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) refuseDamaged();
    std::int64_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value * 256 + static_cast<unsigned char>(byte);
    return value;
}

/// The same where the first counts least.
inline std::int64_t little(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) refuseDamaged();
    return static_cast<std::int64_t>(littleEndian(bytes.substr(at, count)));
}

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

struct PngChunk {
    std::string_view type;
    std::string_view data;
    std::size_t start = 0; ///< In the file.
};

/// Calls `visit` for each chunk of a PNG file before its end, and not at all for another kind of file.
template <class Visit> void forEachChunk(std::string_view bytes, const Visit& visit) {
    constexpr std::size_t framing = 12;
    for (std::size_t at = pngSignature.size(); bytes.starts_with(pngSignature);) {
        const auto length = static_cast<std::size_t>(big(bytes, at, 4));
        if (bytes.size() - at < framing || length > bytes.size() - at - framing) refuseDamaged();
        if (bytes.substr(at + 4, 4) == "IEND") return;
        visit(PngChunk{bytes.substr(at + 4, 4), bytes.substr(at + 8, length), at});
        at += framing + length;
    }
}

/// The checksum that follows a chunk.
std::uint32_t pngSum(std::string_view type, std::string_view data);

} // namespace flipbook::detail
