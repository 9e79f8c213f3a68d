// Animated GIF, played as browsers do. giflib decodes the patches; putting them together is left to us.
#include "Images.hpp"
#include "Readers.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <chrono>

namespace flipbook::formats {
namespace {

using Pixel = std::array<std::uint8_t, 4>;

class GifReader {
public:
    GifReader(SheetBuilder& sheet, std::string_view bytes) : m_sheet(sheet), m_bytes(bytes) {
        int error = 0;
        m_gif.reset(DGifOpen(this, supply, &error));
        if (!m_gif) fail(error);
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    void readAll() {
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            // Some encoders end a block twice.
            m_position = std::min(m_bytes.find_first_not_of('\0', m_position), m_bytes.size());
            check(DGifGetRecordType(m_gif.get(), &record));
            if (record == EXTENSION_RECORD_TYPE) readExtension();
            if (record == IMAGE_DESC_RECORD_TYPE) within([&] { readFrame(); }, "frame ", m_timed.size());
        }
        if (!m_timed.empty()) m_sheet.addClip(std::move(m_timed), {.name = "default", .passes = m_passes});
    }

private:
    static constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* buffer, int wanted) {
        GifReader& self = *static_cast<GifReader*>(gif->UserData);
        const std::string_view part = self.m_bytes.substr(self.m_position, static_cast<std::size_t>(wanted));
        std::ranges::copy(part, buffer);
        self.m_position += part.size();
        return static_cast<int>(part.size());
    }

    [[noreturn]] void fail(int error) const {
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
            m_passes = repeats == 0 ? 0 : repeats + 1;
        }
    }

    void readFrame() {
        check(DGifGetImageHeader(m_gif.get()));
        const GifImageDesc& patch = m_gif->Image;
        const GraphicsControlBlock control = std::exchange(m_control, noControl);
        if (m_timed.empty())
            m_size = {m_gif->SWidth > 0 ? m_gif->SWidth : patch.Left + patch.Width,
                      m_gif->SHeight > 0 ? m_gif->SHeight : patch.Top + patch.Height};
        m_sheet.load.checkFrameCount(m_timed.size() + 1);
        m_sheet.load.spendPixels(ClaimedSize(m_size));
        m_canvas.resize(static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y));

        std::vector<Pixel> before;
        if (control.DisposalMode == DISPOSE_PREVIOUS) before = m_canvas;
        drawPatch(control.TransparentColor);
        const std::size_t frame = m_sheet.addLooseFrame({}, m_size, detail::imageFromPixels(m_size, m_canvas.data()));
        if (control.DelayTime < 2) m_sheet.load.warn("delays below 20 ms are played as 100 ms, as browsers do");
        m_timed.push_back({frame, std::chrono::milliseconds(control.DelayTime < 2 ? 100 : control.DelayTime * 10)});

        if (control.DisposalMode == DISPOSE_PREVIOUS) m_canvas = std::move(before);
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
        m_sheet.load.spendWork(static_cast<std::uint64_t>(std::int64_t{patch.Width} * patch.Height));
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

    SheetBuilder& m_sheet;
    std::string_view m_bytes;
    std::size_t m_position = 0;
    std::unique_ptr<GifFileType, Closer> m_gif;

    GraphicsControlBlock m_control = noControl; ///< For the next frame.
    int m_passes = 1;
    sf::Vector2i m_size;
    std::vector<Pixel> m_canvas;
    ClipFrames m_timed;
};

} // namespace

bool isGif(const Document& document) {
    return document.content.starts_with("GIF87a") || document.content.starts_with("GIF89a");
}

void readGif(SheetBuilder& sheet, const Document& document) {
    if (sheet.load.options.grid) {
        Load trial(sheet.load.options, sheet.load.files);
        SheetBuilder still(trial);
        GifReader(still, document.content).readAll();
        if (still.frames.size() == 1) {
            sheet.load.used.grid = true;
            addCells(sheet, sheet.addPage(still.pages.front()), *sheet.load.options.grid);
            return sheet.addDefaultClip();
        }
    }
    GifReader(sheet, document.content).readAll();
}

} // namespace flipbook::formats
