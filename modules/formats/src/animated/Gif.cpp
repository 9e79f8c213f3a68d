// Animated GIF, played as browsers do. giflib decodes the patches; putting them together is left to us.
#include "animated/AnimatedImage.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <new>
#include <span>
#include <utility>

namespace flipbook::formats {
namespace {

using Pixel = std::array<std::uint8_t, 4>;

class GifDecoder {
public:
    GifDecoder(Load& load, std::string_view bytes) : m_load(load), m_bytes(bytes) {
        int error = 0;
        m_gif.reset(DGifOpen(this, supply, &error));
        if (!m_gif) fail(error);
    }
    GifDecoder(const GifDecoder&) = delete;
    GifDecoder& operator=(const GifDecoder&) = delete;

    AnimatedImage decode() && {
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            // Some encoders end a block twice.
            m_position = std::min(m_bytes.find_first_not_of('\0', m_position), m_bytes.size());
            check(DGifGetRecordType(m_gif.get(), &record));
            if (record == EXTENSION_RECORD_TYPE) readExtension();
            if (record == IMAGE_DESC_RECORD_TYPE) within([&] { readFrame(); }, "frame ", m_animation.frames.size());
        }
        return std::move(m_animation);
    }

private:
    static constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* buffer, int wanted) {
        GifDecoder& self = *static_cast<GifDecoder*>(gif->UserData);
        const std::string_view part = self.m_bytes.substr(self.m_position, static_cast<std::size_t>(wanted));
        std::ranges::copy(part, buffer);
        self.m_position += part.size();
        return static_cast<int>(part.size());
    }

    [[noreturn]] void fail(int error) const {
        if (error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
        const char* reason = GifErrorString(error);
        refuse("byte ", m_position, ": the GIF is ",
               m_position == m_bytes.size() ? "cut short" : text("damaged (", reason ? reason : "unknown cause", ")"),
               ": restore the file, or export it again");
    }
    void check(int result) const {
        if (result == GIF_ERROR) fail(m_gif->Error);
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr; // Its length, then its bytes.
        check(DGifGetExtension(m_gif.get(), &code, &block));
        if (block && code == GRAPHICS_EXT_FUNC_CODE && block[0] >= 4) DGifExtensionToGCB(4, block + 1, &m_control);
        const std::string title = block ? std::string(block + 1, block + 1 + block[0]) : "";
        const bool loops = code == APPLICATION_EXT_FUNC_CODE && (title == "NETSCAPE2.0" || title == "ANIMEXTS1.0");
        while (block) {
            check(DGifGetExtensionNext(m_gif.get(), &block));
            if (!loops || !block || block[0] < 3 || block[1] != 1) continue;
            const int repeats = block[2] | block[3] << 8;
            m_animation.passes = repeats == 0 ? 0 : repeats + 1;
        }
    }

    void readFrame() {
        check(DGifGetImageHeader(m_gif.get()));
        const GifImageDesc& patch = m_gif->Image;
        const GraphicsControlBlock control = std::exchange(m_control, noControl);
        if (m_animation.frames.empty())
            m_size = {m_gif->SWidth > 0 ? m_gif->SWidth : patch.Left + patch.Width,
                      m_gif->SHeight > 0 ? m_gif->SHeight : patch.Top + patch.Height};
        m_load.checkFrameCount(m_animation.frames.size() + 1);
        m_load.spendPixels(ClaimedSize(m_size));
        m_canvas.resize(static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y));

        // Some old encoders write 4 for it, which browsers accept.
        const bool restores = control.DisposalMode == DISPOSE_PREVIOUS || control.DisposalMode == 4;
        std::vector<Pixel> before;
        if (restores) before = m_canvas;
        drawPatch(control.TransparentColor);
        m_animation.frames.push_back({detail::imageFromPixels(m_size, m_canvas.data()),
                                      std::chrono::milliseconds(control.DelayTime < 2 ? 0 : control.DelayTime * 10)});

        if (restores) m_canvas = std::move(before);
        if (control.DisposalMode == DISPOSE_BACKGROUND)
            for (int y = 0; y < patch.Height; ++y) std::ranges::fill(patchRow(y), Pixel{});
    }

    /// What the canvas has of one row of the current patch.
    std::span<Pixel> patchRow(int y) {
        const GifImageDesc& patch = m_gif->Image;
        if (patch.Top + y >= m_size.y || patch.Left >= m_size.x) return {};
        return {m_canvas.data() + std::ptrdiff_t{patch.Top + y} * m_size.x + patch.Left,
                static_cast<std::size_t>(std::min(patch.Width, m_size.x - patch.Left))};
    }

    void drawPatch(int transparent) {
        const GifImageDesc& patch = m_gif->Image;
        if (patch.Width == 0 || patch.Height == 0) {
            GifByteType* block = nullptr;
            do check(DGifGetCodeNext(m_gif.get(), &block));
            while (block);
            return;
        }
        m_load.spendWork(static_cast<std::uint64_t>(std::int64_t{patch.Width} * patch.Height));
        const ColorMapObject* palette = patch.ColorMap ? patch.ColorMap : m_gif->SColorMap;
        if (!palette) fail(D_GIF_ERR_NO_COLOR_MAP);

        std::vector<GifPixelType> indices(static_cast<std::size_t>(patch.Width));
        const auto drawRows = [&](int first, int step) {
            for (int y = first; y < patch.Height; y += step) {
                check(DGifGetLine(m_gif.get(), indices.data(), patch.Width));
                const std::span<Pixel> row = patchRow(y);
                for (std::size_t x = 0; x < row.size(); ++x) {
                    if (indices[x] == transparent) continue;
                    const GifColorType colour =
                        indices[x] < palette->ColorCount ? palette->Colors[indices[x]] : GifColorType{};
                    row[x] = {colour.Red, colour.Green, colour.Blue, 255};
                }
            }
        };
        drawRows(0, patch.Interlace ? 8 : 1);
        for (int step = 8; patch.Interlace && step > 1; step /= 2) drawRows(step / 2, step);
    }

    Load& m_load;
    std::string_view m_bytes;
    std::size_t m_position = 0;
    std::unique_ptr<GifFileType, Closer> m_gif;

    GraphicsControlBlock m_control = noControl; ///< For the next frame.
    sf::Vector2i m_size;
    std::vector<Pixel> m_canvas;
    AnimatedImage m_animation{.frames = {}, .passes = 1, .shortDelays = "delays below 20 ms"};
};

} // namespace

AnimatedImage decodeGif(Load& load, std::string_view bytes) {
    return GifDecoder(load, bytes).decode();
}

} // namespace flipbook::formats
