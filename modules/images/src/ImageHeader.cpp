// What an image file says of itself, read without decoding it.
#include <images/Decode.hpp>
#include <images/ImageBytes.hpp>
#include <images/ReadFile.hpp>

#include <SFML/Config.hpp>

#include <cstdlib>

namespace flipbook::detail {
namespace {

using namespace std::string_view_literals;

/// SFML's decoder takes missing bytes for zeros, which would show a half-written file as half a picture.
void needBytes(std::string_view bytes, std::int64_t start, std::int64_t rowBytes, std::int64_t rows) {
    const std::int64_t left = static_cast<std::int64_t>(bytes.size()) - start;
    if (left < 0 || (rowBytes > 0 && left / rowBytes < rows)) refuseDamaged();
}

ClaimedSize pngSize(std::string_view bytes) {
    bool hasPixels = false; // The decoder allocates what a chunk claims before it reads the chunk.
    forEachChunk(bytes, [&](const PngChunk& chunk) { hasPixels |= chunk.type == "IDAT" && !chunk.data.empty(); });
    if (!hasPixels || bytes.substr(12, 4) != "IHDR") refuseDamaged();
    return {big(bytes, 16, 4), big(bytes, 20, 4)};
}

ClaimedSize jpegSize(std::string_view bytes) {
    for (std::size_t at = 2; big(bytes, at, 1) == 0xFF;) {
        const std::int64_t marker = big(bytes, at + 1, 1);
        if (marker >= 0xC0 && marker <= 0xC2) {
            if (bytes.find("\xFF\xD9", at) == std::string_view::npos) break;
            return {big(bytes, at + 7, 2), big(bytes, at + 5, 2)};
        }
        at += marker == 0xFF ? 1 : 2 + static_cast<std::size_t>(big(bytes, at + 2, 2));
    }
    refuseDamaged();
}

ClaimedSize bmpSize(std::string_view bytes) {
    const bool old = little(bytes, 14, 4) == 12;
    const std::int64_t width = little(bytes, 18, old ? 2 : 4);
    const std::int64_t height =
        old ? little(bytes, 20, 2) : std::abs(std::int64_t{static_cast<std::int32_t>(little(bytes, 22, 4))});
    needBytes(bytes, little(bytes, 10, 4), (width * little(bytes, old ? 24 : 28, 2) + 7) / 8, height);
    return {width, height};
}

/// Only the first picture is decoded. If that has no width, SFML 2's decoder writes outside its memory.
ClaimedSize gifSize(std::string_view bytes) {
    const auto paletteBytes = [&](std::size_t flagsAt) -> std::size_t {
        const std::int64_t flags = big(bytes, flagsAt, 1);
        return flags >= 0x80 ? std::size_t{6} << flags % 8 : 0;
    };
    const auto endOfBlocks = [&](std::size_t start) {
        while (const std::int64_t length = big(bytes, start++, 1)) start += static_cast<std::size_t>(length);
        return start;
    };
    std::size_t at = 13 + paletteBytes(10);
    while (big(bytes, at, 1) == '!') at = endOfBlocks(at + 2);
    if (bytes[at] != ',' || little(bytes, at + 5, 2) == 0 || little(bytes, at + 7, 2) == 0) refuseDamaged();
    endOfBlocks(at + 11 + paletteBytes(at + 9));
    return {little(bytes, 6, 2), little(bytes, 8, 2)};
}

ClaimedSize tgaSize(std::string_view bytes) {
    const ClaimedSize size(little(bytes, 12, 2), little(bytes, 14, 2));
    const std::int64_t pixelBytes = (big(bytes, 16, 1) + 7) / 8;
    std::int64_t at = 18 + big(bytes, 0, 1) + big(bytes, 1, 1) * little(bytes, 5, 2) * ((big(bytes, 7, 1) + 7) / 8);
    std::int64_t pixels = size.x * size.y;
    const bool runLengths = bytes[2] > 8;
    while (runLengths && pixels > 0) {
        const std::int64_t packet = big(bytes, static_cast<std::size_t>(at), 1);
        pixels -= packet % 128 + 1;
        at += 1 + pixelBytes * (packet >= 128 ? 1 : packet + 1);
    }
    needBytes(bytes, at, pixelBytes, pixels);
    return size;
}

ClaimedSize qoiSize(std::string_view bytes) {
    constexpr bool isDecoded = SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 301;
    if (!isDecoded) throw Error("this is a QOI image: save it as a PNG file, or use SFML 3.1");
    if (!bytes.ends_with("\0\0\0\0\0\0\0\1"sv)) refuseDamaged();
    return {big(bytes, 4, 4), big(bytes, 8, 4)};
}

/// TGA has no signature, so this goes by the few values that its palette flag, kind and depth can have.
bool isTga(std::string_view bytes) {
    const auto among = [&](std::size_t at, std::string_view values) { return values.find(bytes[at]) != values.npos; };
    if (bytes.size() <= 18 || !among(16, "\x08\x0F\x10\x18\x20")) return false;
    // Without the palette's length, UTF-16 text could pass.
    return bytes[1] == 1 ? among(2, "\x01\x09")
                         : bytes[1] == 0 && among(2, "\x02\x03\x0A\x0B") && little(bytes, 5, 2) == 0;
}

using SizeReader = ClaimedSize (*)(std::string_view);

SizeReader sizeReaderFor(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) return pngSize;
    if (bytes.starts_with("\xFF\xD8\xFF")) return jpegSize;
    if (bytes.starts_with("BM") && bytes.size() > 18 && bytes.substr(15, 3) == "\0\0\0"sv) return bmpSize;
    if (isGifImage(bytes)) return gifSize;
    if (bytes.starts_with("qoif")) return qoiSize;
    return isTga(bytes) ? tgaSize : nullptr;
}

} // namespace

void checkSides(ClaimedSize size, int mostSide) {
    if (size.x < 1 || size.y < 1)
        throw Error(text("a size of ", size.x, " x ", size.y, " holds no pixels: save or export the file again"));
    if (size.x > mostSide || size.y > mostSide)
        refuseOverLimit("side", "a size of ", size.x, " x ", size.y, " is above the limit of ", mostSide,
                        " pixels a side: make it smaller");
}

bool isGifImage(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

bool isImage(std::string_view bytes) {
    return sizeReaderFor(bytes) != nullptr;
}

ClaimedSize imageSize(std::string_view bytes) {
    if (const SizeReader reader = sizeReaderFor(bytes)) return reader(bytes);
    checkNotPointer(bytes);
    throw Error(text(bytes.empty() ? "the file is empty" : "this is no PNG, JPEG, BMP, TGA or GIF image",
                     ": save it as a PNG file"));
}

} // namespace flipbook::detail
