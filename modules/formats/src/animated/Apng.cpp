// Animated PNG. Each frame is a patch, which is decoded as a PNG file of its own and then put on the canvas.
#include "animated/AnimatedImage.hpp"
#include "load/Images.hpp"

#include <boost/crc.hpp>

#include <algorithm>
#include <climits>
#include <cstring>

namespace flipbook::formats {
namespace {

constexpr std::string_view startOfPng = "\x89PNG\r\n\x1A\n";

struct PngChunk {
    std::string_view type;
    std::string_view data;
    std::size_t start = 0; ///< In the file.
};

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

std::string bigEndianBytes(std::uint64_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

/// Stops at the end, or where the file is cut short.
template <class Visit> void forEachChunk(std::string_view bytes, const Visit& visit) {
    constexpr std::size_t framing = 12;
    for (std::size_t at = startOfPng.size(); bytes.size() - at >= framing;) {
        const std::size_t length = bigEndianAt(bytes, at);
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "IEND" || length > bytes.size() - at - framing) return;
        visit(PngChunk{type, bytes.substr(at + 8, length), at});
        at += framing + length;
    }
}

std::string spellChunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    boost::crc_32_type sum;
    sum.process_bytes(body.data(), body.size());
    return bigEndianBytes(data.size()) + body + bigEndianBytes(sum.checksum());
}

void blendOver(const std::uint8_t* above, std::uint8_t* below) {
    const int shown = above[3] * 255;
    const int through = below[3] * (255 - above[3]);
    const int alpha = shown + through;
    if (alpha == 0) return;
    for (int channel = 0; channel < 3; ++channel)
        below[channel] =
            static_cast<std::uint8_t>((above[channel] * shown + below[channel] * through + alpha / 2) / alpha);
    below[3] = static_cast<std::uint8_t>((alpha + 127) / 255);
}

class ApngDecoder {
public:
    explicit ApngDecoder(Load& load) : m_load(load) {}

    AnimatedImage decode(std::string_view bytes) && {
        const ClaimedSize size = detail::imageSize(bytes);
        detail::checkSides(size, m_load.options.limits.side);
        m_size = sf::Vector2i(size);
        forEachChunk(bytes, [&](const PngChunk& chunk) { read(chunk); });
        finishFrame();
        if (m_statedFrames != m_animation.frames.size())
            m_load.warn("an animated PNG says that it has ", m_statedFrames, " frames, but has ",
                        m_animation.frames.size(), ": export it again");
        return std::move(m_animation);
    }

private:
    enum class Disposal : std::uint8_t { Keep, Clear, Restore };
    struct Patch {
        std::size_t start = 0; ///< In the file.
        sf::Vector2<std::size_t> size;
        sf::Vector2<std::size_t> corner;
        Duration delay;
        Disposal disposal = Disposal::Keep;
        bool blends = false;
        std::string deflated{};
    };

    static void require(bool holds, const PngChunk& chunk, std::string_view fault) {
        if (!holds)
            refuse("byte ", chunk.start, ": the animated PNG is damaged (", fault,
                   "): restore the file, or export it again");
    }

    void read(const PngChunk& chunk) {
        if (chunk.type == "IHDR") {
            require(chunk.data.size() == 13, chunk, "its header has the wrong length");
            m_pixelFormat = chunk.data.substr(8);
        } else if (chunk.type == "PLTE" || chunk.type == "tRNS") {
            m_palette += spellChunk(chunk.type, chunk.data);
            require(m_palette.size() <= 2048, chunk, "its palette is too long");
        } else if (chunk.type == "acTL") {
            require(chunk.data.size() == 8, chunk, "its count of frames has the wrong length");
            m_statedFrames = bigEndianAt(chunk.data, 0);
            m_animation.passes = static_cast<int>(std::min<std::uint32_t>(bigEndianAt(chunk.data, 4), INT_MAX));
        } else if (chunk.type == "fcTL") {
            finishFrame();
            startFrame(chunk);
        } else if (chunk.type == "fdAT") {
            require(m_patch && chunk.data.size() >= 4, chunk, "it has pixels that belong to no frame");
            checkOrder(chunk);
            m_patch->deflated += chunk.data.substr(4);
        } else if (chunk.type == "IDAT" && m_patch) { // Otherwise it is only for programs that cannot animate.
            m_patch->deflated += chunk.data;
        }
    }

    void checkOrder(const PngChunk& chunk) {
        require(bigEndianAt(chunk.data, 0) == m_sequence++, chunk, "its parts are missing or out of order");
    }

    void startFrame(const PngChunk& chunk) {
        require(chunk.data.size() == 26, chunk, "a frame's header has the wrong length");
        checkOrder(chunk);
        const auto field = [&](std::size_t at, std::size_t count) -> std::int64_t {
            return bigEndianAt(chunk.data, at, count);
        };
        const ClaimedSize size(field(4, 4), field(8, 4));
        const ClaimedSize corner(field(12, 4), field(16, 4));
        require(size.x > 0 && size.y > 0 && corner.x + size.x <= m_size.x && corner.y + size.y <= m_size.y, chunk,
                "a frame lies outside the image");
        require(field(24, 1) <= 2 && field(25, 1) <= 1, chunk, "a frame is drawn in an unknown way");
        const std::int64_t perSecond = field(22, 2) > 0 ? field(22, 2) : 100;
        m_patch = Patch{.start = chunk.start,
                        .size = sf::Vector2<std::size_t>(size),
                        .corner = sf::Vector2<std::size_t>(corner),
                        .delay = Duration::fromUnits(Duration::unitsPerSecond * field(20, 2) / perSecond),
                        .disposal = static_cast<Disposal>(field(24, 1)),
                        .blends = field(25, 1) == 1};
    }

    void finishFrame() {
        if (!m_patch) return;
        const Patch& patch = *m_patch;
        m_load.checkFrameCount(m_animation.frames.size() + 1);
        m_load.spendPixels(ClaimedSize(m_size));
        m_canvas.resize(static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y) * 4);

        std::vector<std::uint8_t> before;
        if (patch.disposal == Disposal::Restore) before = m_canvas;
        within([&] { draw(patch); }, "frame ", m_animation.frames.size(), ", byte ", patch.start);
        m_animation.frames.push_back({detail::imageFromPixels(m_size, m_canvas.data()), patch.delay});

        if (patch.disposal == Disposal::Restore) m_canvas = std::move(before);
        if (patch.disposal == Disposal::Clear)
            for (std::size_t y = 0; y < patch.size.y; ++y) std::memset(canvasRow(patch, y), 0, patch.size.x * 4);
        m_patch.reset();
    }

    std::uint8_t* canvasRow(const Patch& patch, std::size_t y) {
        return &m_canvas[((patch.corner.y + y) * static_cast<std::size_t>(m_size.x) + patch.corner.x) * 4];
    }

    void draw(const Patch& patch) {
        const std::string header = (bigEndianBytes(patch.size.x) + bigEndianBytes(patch.size.y)).append(m_pixelFormat);
        const detail::ImagePtr image =
            decodeUncounted(std::string(startOfPng) + spellChunk("IHDR", header) + m_palette +
                            spellChunk("IDAT", patch.deflated) + spellChunk("IEND", {}));
        const std::size_t rowBytes = patch.size.x * 4;
        for (std::size_t y = 0; y < patch.size.y; ++y) {
            const std::uint8_t* from = image->getPixelsPtr() + y * rowBytes;
            std::uint8_t* to = canvasRow(patch, y);
            if (!patch.blends) std::memcpy(to, from, rowBytes);
            else
                for (std::size_t at = 0; at < rowBytes; at += 4) blendOver(from + at, to + at);
        }
    }

    Load& m_load;
    sf::Vector2i m_size;
    std::string_view m_pixelFormat; ///< What the header says after the size.
    std::string m_palette;          ///< As whole chunks.
    std::uint32_t m_statedFrames = 0;
    std::uint32_t m_sequence = 0;
    std::optional<Patch> m_patch;
    std::vector<std::uint8_t> m_canvas;
    AnimatedImage m_animation;
};

} // namespace

bool isAnimatedPng(std::string_view bytes) {
    if (!bytes.starts_with(startOfPng)) return false;
    std::size_t stated = 0;
    std::size_t found = 0;
    forEachChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type == "acTL") stated = bigEndianAt(chunk.data, 0);
        if (chunk.type == "fcTL") ++found;
    });
    return stated > 0 && found > 0 && std::max(stated, found) > 1;
}

AnimatedImage decodeAnimatedPng(Load& load, std::string_view bytes) {
    return ApngDecoder(load).decode(bytes);
}

} // namespace flipbook::formats
