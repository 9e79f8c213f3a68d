#include <images/ImageFile.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <mutex>

namespace flipbook::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

[[noreturn]] void refuseDamaged() {
    throw Error("the image is cut short, damaged or of a kind that SFML cannot decode: save it again, as a PNG file");
}

std::int64_t big(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) refuseDamaged();
    std::int64_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value * 256 + static_cast<unsigned char>(byte);
    return value;
}

std::int64_t little(std::string_view bytes, std::size_t at, std::size_t count) {
    std::int64_t value = 0;
    while (count > 0) value = value * 256 + big(bytes, at + --count, 1);
    return value;
}

/// SFML's decoder takes missing bytes for zeros, which would show a half-written file as half a picture.
void needBytes(std::string_view bytes, std::int64_t start, std::int64_t rowBytes, std::int64_t rows) {
    const std::int64_t left = static_cast<std::int64_t>(bytes.size()) - start;
    if (left < 0 || (rowBytes > 0 && left / rowBytes < rows)) refuseDamaged();
}

ClaimedSize pngSize(std::string_view bytes) {
    const ClaimedSize size(big(bytes, 16, 4), big(bytes, 20, 4));
    if (bytes.substr(12, 4) != "IHDR") refuseDamaged();
    // The decoder allocates what a chunk claims before it reads the chunk.
    if (pngData(bytes).empty()) refuseDamaged();
    return size;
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
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return gifSize;
    return isTga(bytes) ? tgaSize : nullptr;
}

/// Mutes sf::err() while any thread decodes. That stream is global, so the count of its muters has to be too.
class Silence {
public:
    Silence() {
        const std::scoped_lock lock(shared().mutex);
        if (shared().count++ == 0) shared().buffer = sf::err().rdbuf(&shared().sink);
    }
    ~Silence() {
        const std::scoped_lock lock(shared().mutex);
        if (--shared().count == 0) sf::err().rdbuf(shared().buffer);
    }
    Silence(const Silence&) = delete;
    Silence& operator=(const Silence&) = delete;

private:
    struct Sink : std::streambuf {
        int_type overflow(int_type character) override { return traits_type::not_eof(character); }
    };
    struct Shared {
        std::mutex mutex;
        int count = 0;
        std::streambuf* buffer = nullptr;
        Sink sink;
    };
    static Shared& shared() {
        static Shared state;
        return state;
    }
};

} // namespace

std::string readFile(const std::filesystem::path& path, std::uint64_t mostBytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found)
        throw Error(text("there is no such file in ", toUtf8(std::filesystem::absolute(path, error).parent_path()),
                         ": check the path, and the working directory if the path is relative"));
    // A pipe or a device might never end.
    if (!error && !std::filesystem::is_regular_file(status))
        throw Error("this is a folder, pipe or device: give the path of a file");

    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::ifstream file(path, std::ios::binary);
    if (error || !file) throw Error("the file cannot be opened: check its permissions, and that nothing has it locked");
    checkFileSize(size, mostBytes);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error("the file could not be read to its end: try again once it has been saved");
    return bytes;
}

void checkFileSize(std::uint64_t bytes, std::uint64_t mostBytes) {
    if (bytes > mostBytes)
        throw Error(text("the file is larger than the limit of ", mostBytes,
                         " bytes: split it, or load it with a higher LoadOptions::limits.fileBytes"));
}

void checkNotPointer(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("this is a Git LFS pointer, not the file itself: run \"git lfs pull\"");
}

void checkSides(ClaimedSize size, int mostSide) {
    if (size.x < 1 || size.y < 1)
        throw Error(text("a size of ", size.x, " x ", size.y, " holds no pixels: save or export the file again"));
    if (size.x > mostSide || size.y > mostSide)
        throw Error(text("a size of ", size.x, " x ", size.y, " is above the limit of ", mostSide,
                         " pixels a side: make it smaller, or load it with a higher LoadOptions::limits.side"));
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

std::vector<std::string_view> pngData(std::string_view bytes) {
    std::vector<std::string_view> data;
    if (!bytes.starts_with(pngSignature)) return data;
    for (std::size_t at = pngSignature.size();;) {
        const std::int64_t length = big(bytes, at, 4);
        needBytes(bytes, static_cast<std::int64_t>(at) + 12, 1, length);
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "IEND") return data;
        if (type == "IDAT" && length > 0) data.push_back(bytes.substr(at + 8, static_cast<std::size_t>(length)));
        at += 12 + static_cast<std::size_t>(length);
    }
}

void checkPngSums(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> sums{};
        for (std::uint32_t byte = 0; byte < sums.size(); ++byte) {
            sums[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) sums[byte] = sums[byte] >> 1 ^ (sums[byte] & 1) * 0xEDB88320;
        }
        return sums;
    }();
    for (const std::string_view data : pngData(bytes)) {
        const auto at = static_cast<std::size_t>(data.data() - bytes.data());
        std::uint32_t sum = 0xFFFFFFFF;
        for (const char byte : bytes.substr(at - 4, data.size() + 4))
            sum = sum >> 8 ^ table[(sum ^ static_cast<unsigned char>(byte)) & 0xFF];
        if (~sum != big(bytes, at + data.size(), 4)) refuseDamaged();
    }
}

ImagePtr decodeImage(std::string_view bytes, int mostSide) {
    const ClaimedSize size = imageSize(bytes);
    checkSides(size, mostSide);
    auto image = std::make_shared<sf::Image>();
    const Silence silence;
    if (bytes.size() > INT_MAX || !image->loadFromMemory(bytes.data(), bytes.size()) ||
        ClaimedSize(image->getSize()) != size)
        refuseDamaged();
    return image;
}

ImagePtr imageFromPixels(sf::Vector2i size, const void* rgba) {
    // NOLINTNEXTLINE(modernize-make-shared): that would copy the pixels once more, as SFML 2 cannot move an image.
    return ImagePtr(new sf::Image(compat::makeImage(sf::Vector2u(size), static_cast<const std::uint8_t*>(rgba))));
}

} // namespace flipbook::detail
