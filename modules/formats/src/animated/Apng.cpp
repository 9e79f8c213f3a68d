// Animated PNG. Each frame is a patch, which is decoded as a PNG file of its own and then put on the canvas.
#include "animated/AnimatedImage.hpp"
#include <formats/Inflate.hpp>
#include <images/ImageBytes.hpp>
#include <images/Pixels.hpp>

#include <algorithm>
#include <climits>

namespace flipbook::formats {
namespace {

using detail::big;
using detail::PngChunk;

std::string fourBytes(std::int64_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::string spellChunk(std::string_view type, std::string_view data) {
    return fourBytes(std::ssize(data)).append(type).append(data) + fourBytes(detail::pngSum(type, data));
}

class ApngDecoder {
public:
    ApngDecoder(Load& load, sf::Vector2i size) : m_load(load), m_size(size) {}

    AnimatedImage decode(std::string_view bytes) && {
        detail::forEachChunk(bytes, [&](const PngChunk& chunk) { read(chunk); });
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
        sf::Vector2i size;
        sf::Vector2i corner;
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
            m_statedFrames = static_cast<std::size_t>(big(chunk.data, 0, 4));
            m_animation.passes = static_cast<int>(std::min<std::int64_t>(big(chunk.data, 4, 4), INT_MAX));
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
        require(big(chunk.data, 0, 4) == m_sequence++, chunk, "its parts are missing or out of order");
    }

    void startFrame(const PngChunk& chunk) {
        require(chunk.data.size() == 26, chunk, "a frame's header has the wrong length");
        checkOrder(chunk);
        const auto field = [&](std::size_t at, std::size_t count) { return big(chunk.data, at, count); };
        const ClaimedSize size(field(4, 4), field(8, 4));
        const ClaimedSize corner(field(12, 4), field(16, 4));
        require(size.x > 0 && size.y > 0 && corner.x + size.x <= m_size.x && corner.y + size.y <= m_size.y, chunk,
                "a frame lies outside the image");
        require(field(24, 1) <= 2 && field(25, 1) <= 1, chunk, "a frame is drawn in an unknown way");
        const std::int64_t perSecond = field(22, 2) > 0 ? field(22, 2) : 100;
        m_patch = Patch{.start = chunk.start,
                        .size = sf::Vector2i(size),
                        .corner = sf::Vector2i(corner),
                        .delay = Duration::fromUnits(Duration::unitsPerSecond * field(20, 2) / perSecond),
                        .disposal = static_cast<Disposal>(field(24, 1)),
                        .blends = field(25, 1) == 1};
    }

    void finishFrame() {
        if (!m_patch) return;
        const Patch& patch = *m_patch;
        m_load.checkFrameCount(m_animation.frames.size() + 1);
        m_load.spendPixels(ClaimedSize(m_size));
        if (!m_canvas) m_canvas.emplace(m_size);

        detail::Canvas before = patch.disposal == Disposal::Restore ? *m_canvas : detail::Canvas(sf::Vector2i());
        const detail::ImagePtr image =
            within([&] { return pixelsOf(patch); }, "frame ", m_animation.frames.size(), ", byte ", patch.start);
        if (!patch.blends) m_canvas->clear(patch.corner, patch.size);
        m_canvas->draw(detail::viewOf(*image, {{}, patch.size}), patch.corner);
        m_animation.frames.push_back({detail::imageFromPixels(m_size, m_canvas->view().pixels), patch.delay});

        if (patch.disposal == Disposal::Restore) *m_canvas = std::move(before);
        if (patch.disposal == Disposal::Clear) m_canvas->clear(patch.corner, patch.size);
        m_patch.reset();
    }

    [[nodiscard]] detail::ImagePtr pixelsOf(const Patch& patch) const {
        const std::string header = (fourBytes(patch.size.x) + fourBytes(patch.size.y)).append(m_pixelFormat);
        return decodeChecked(std::string(detail::pngSignature) + spellChunk("IHDR", header) + m_palette +
                             spellChunk("IDAT", patch.deflated) + spellChunk("IEND", {}));
    }

    Load& m_load;
    sf::Vector2i m_size;
    std::string_view m_pixelFormat; ///< What the header says after the size.
    std::string m_palette;          ///< As whole chunks.
    std::size_t m_statedFrames = 0;
    std::int64_t m_sequence = 0;
    std::optional<Patch> m_patch;
    std::optional<detail::Canvas> m_canvas; ///< Made once its pixels have been counted against the limit.
    AnimatedImage m_animation;
};

} // namespace

bool isAnimatedPng(std::string_view bytes) {
    std::int64_t stated = 0;
    std::int64_t found = 0;
    bool hasFallback = false; // A picture that is only for programs that cannot animate.
    detail::forEachChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type == "acTL") stated = big(chunk.data, 0, 4);
        if (chunk.type == "fcTL") ++found;
        hasFallback |= chunk.type == "IDAT" && found == 0;
    });
    return stated > 0 && found > 0 && (hasFallback || std::max(stated, found) > 1);
}

AnimatedImage decodeAnimatedPng(Load& load, std::string_view bytes) {
    const ClaimedSize size = detail::imageSize(bytes);
    detail::checkSides(size, load.options.limits.side);
    return ApngDecoder(load, sf::Vector2i(size)).decode(bytes);
}

} // namespace flipbook::formats
