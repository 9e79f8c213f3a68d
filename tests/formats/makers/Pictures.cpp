#include "makers/Pictures.hpp"

#include <support/Graphics.hpp>

#include <gif_lib.h>
#include <zlib.h>

#include <algorithm>
#include <array>

namespace flipbook::makers {
namespace {

std::size_t indexOf(sf::Color colour) {
    if (colour.a == 0) return 0;
    std::size_t index = 1;
    while (index + 1 < letters.size() && colourOf(letters[index]) != colour) ++index;
    return index;
}

std::string bigEndian(std::size_t value) {
    std::string bytes;
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
    return bytes;
}

std::string pngChunk(const std::string& typeAndData) {
    const uLong sum =
        crc32(0, reinterpret_cast<const Bytef*>(typeAndData.data()), static_cast<uInt>(typeAndData.size()));
    return bigEndian(typeAndData.size() - 4) + typeAndData + bigEndian(sum);
}

std::string pngStart(sf::Vector2i pictureSize) {
    const sf::Vector2<std::size_t> size(pictureSize);
    return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR" + bigEndian(size.x) + bigEndian(size.y) + std::string{8, 6, 0, 0, 0});
}

std::string pngRows(const Picture& picture) {
    const sf::Vector2<std::size_t> size(picture.size);
    const std::string pixels = picture.rgba();
    std::string rows;
    for (std::size_t y = 0; y < size.y; ++y) rows += '\0' + pixels.substr(y * size.x * 4, size.x * 4);
    return rows;
}

void putFrame(GifFileType* file, const GifFrame& frame) {
    const GraphicsControlBlock control{frame.disposal, false, frame.centiseconds, 0};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, block.data());

    const sf::Vector2i size = frame.patch.size;
    EGifPutImageDesc(file, frame.corner.x, frame.corner.y, size.x, size.y, frame.interlaced, nullptr);
    std::string indices = frame.patch.indices();
    const std::vector<sf::Vector2i> passes =
        frame.interlaced ? std::vector<sf::Vector2i>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector{sf::Vector2i(0, 1)};
    for (const sf::Vector2i pass : passes)
        for (std::ptrdiff_t y = pass.x; y < size.y; y += pass.y)
            EGifPutLine(file, reinterpret_cast<GifPixelType*>(indices.data()) + y * size.x, size.x);
}

} // namespace

Picture::Picture(std::string_view rows) {
    size = {static_cast<int>(rows.substr(0, rows.find('/')).size()),
            static_cast<int>(std::ranges::count(rows, '/')) + 1};
    for (const char letter : rows)
        if (letter != '/') pixels.push_back(colourOf(letter));
}

Picture::Picture(sf::Vector2i pictureSize, sf::Color colour)
    : size(pictureSize), pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), colour) {}

std::string Picture::indices() const {
    std::string bytes;
    for (const sf::Color pixel : pixels) bytes += static_cast<char>(indexOf(pixel));
    return bytes;
}

std::string Picture::rgba() const {
    static_assert(sizeof(sf::Color) == 4);
    return {reinterpret_cast<const char*>(pixels.data()), pixels.size() * 4};
}

sf::Image Picture::image() const {
    return compat::makeImage(sf::Vector2u(size), reinterpret_cast<const std::uint8_t*>(pixels.data()));
}

sf::Color colourOf(char letter) {
    constexpr std::array<std::uint32_t, letters.size()> colours{0,          0xFF0000FF, 0x00FF00FF, 0x0000FFFF,
                                                                0xFFFFFFFF, 0x000000FF, 0xFF00FFFF, 0x123456FF};
    return sf::Color(colours.at(letters.find(letter)));
}

std::string spell(const sf::Image& image) {
    std::string rows;
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        if (y > 0) rows += '/';
        for (unsigned x = 0; x < image.getSize().x; ++x) rows += letters[indexOf(compat::getPixel(image, {x, y}))];
    }
    return rows;
}

std::string deflated(std::string_view bytes) {
    const auto size = static_cast<uLong>(bytes.size());
    uLongf length = compressBound(size);
    std::string packed(length, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(bytes.data()), size);
    return packed.substr(0, length);
}

std::string png(const Picture& picture, std::string_view surplus) {
    return pngStart(picture.size) + pngChunk("IDAT" + deflated(pngRows(picture).append(surplus))) + pngChunk("IEND");
}

std::string apng(const std::vector<ApngFrame>& frames, int plays, const std::optional<Picture>& fallback) {
    const auto number = [](int value) { return bigEndian(static_cast<std::size_t>(value)); };
    std::string bytes =
        pngStart(frames.front().patch.size) + pngChunk("acTL" + bigEndian(frames.size()) + number(plays));
    if (fallback) bytes += pngChunk("IDAT" + deflated(pngRows(*fallback)));
    int sequence = 0;
    for (const ApngFrame& frame : frames) {
        bytes +=
            pngChunk("fcTL" + number(sequence++) + number(frame.patch.size.x) + number(frame.patch.size.y) +
                     number(frame.corner.x) + number(frame.corner.y) + number(frame.delay.x << 16 | frame.delay.y) +
                     static_cast<char>(frame.disposal) + static_cast<char>(frame.blends));
        const std::string start = sequence == 1 && !fallback ? "IDAT" : "fdAT" + number(sequence++);
        bytes += pngChunk(start + deflated(pngRows(frame.patch)));
    }
    return bytes + pngChunk("IEND");
}

std::string gif(sf::Vector2i size, const std::vector<GifFrame>& frames, std::optional<int> repeats) {
    std::string bytes;
    const OutputFunc write = [](GifFileType* file, const GifByteType* data, int count) {
        static_cast<std::string*>(file->UserData)->append(data, data + count);
        return count;
    };
    GifFileType* file = EGifOpen(&bytes, write, nullptr);
    std::vector<GifColorType> colours;
    for (const char letter : letters) colours.push_back({colourOf(letter).r, colourOf(letter).g, colourOf(letter).b});
    const ColorMapObject palette{static_cast<int>(colours.size()), 3, false, colours.data()};
    EGifSetGifVersion(file, true);
    EGifPutScreenDesc(file, size.x, size.y, 8, static_cast<int>(letters.find('m')), &palette);
    if (repeats) {
        const std::array<char, 3> block{1, static_cast<char>(*repeats), static_cast<char>(*repeats >> 8)};
        EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
        EGifPutExtensionBlock(file, 3, block.data());
        EGifPutExtensionTrailer(file);
    }
    for (const GifFrame& frame : frames) putFrame(file, frame);
    EGifCloseFile(file, nullptr);
    return bytes;
}

} // namespace flipbook::makers
