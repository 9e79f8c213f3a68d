#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include "StackLayer.hpp"
#include <images/Packer.hpp>
#include <sheet/ClipDraft.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>
#include <compare>

namespace flipbook::detail {
namespace {

/// A frame of one layer, as a part of a frame of the stack.
struct Piece {
    std::size_t layer = 0;
    std::size_t frame = 0;
    bool behind = false;

    auto operator<=>(const Piece& other) const = default;
};

/// What a frame of the stack is made of, in the order of the layers. The first layer is always there.
using Pieces = std::vector<Piece>;

/// The smallest rectangle around those that it is given.
struct Bounds {
    void add(sf::Vector2i corner, sf::Vector2i size) {
        const sf::Vector2i end = corner + size;
        from = isEmpty ? corner : sf::Vector2i(std::min(from.x, corner.x), std::min(from.y, corner.y));
        to = isEmpty ? end : sf::Vector2i(std::max(to.x, end.x), std::max(to.y, end.y));
        isEmpty = false;
    }

    sf::Vector2i from;
    sf::Vector2i to;
    bool isEmpty = true;
};

/// A frame of the stack before it is drawn.
struct Layout {
    struct Stroke {
        PixelView picture;
        sf::Vector2i corner; ///< Within the frame.
    };
    SheetFrame frame;
    std::vector<Stroke> strokes; ///< Back to front.
    Bounds ink;                  ///< Around the strokes.
};

/// Draws only what shows, and gives the frame the offset of that.
Canvas paintFrame(Layout& layout) {
    Bounds shown;
    for (auto& [picture, corner] : layout.strokes) {
        corner += trim(picture);
        if (!picture.empty()) shown.add(corner, picture.size);
    }
    Canvas canvas(shown.to - shown.from);
    for (const auto& [picture, corner] : layout.strokes) canvas.draw(picture, corner - shown.from);
    layout.frame.offset = shown.from;
    return canvas;
}

class Stacker {
public:
    Stacker(const std::vector<DescribedLayer>& layers, const StackLimits& limits)
        : m_first(layers.front().sheet), m_limits(limits), m_result(m_first), m_frames(m_first.frames.size()) {
        m_result.title = "the stack on " + m_first.title;
        m_result.extras.pivot.reset();
        for (const DescribedLayer& layer : layers)
            m_layers.emplace_back(layer, m_first, text("layer ", m_layers.size() + 1, " (", layer.sheet.title, ')'));
        for (std::size_t i = 1; i < m_layers.size(); ++i) m_layers[i].addMessages(m_result);
    }

    SheetDescription build() && {
        // The frames keep their numbers, so row() and range() work as on the first layer. Where clips need a frame
        // to differ, it has the looks of the first named clip, and the others get copies.
        for (SheetClip& clip : m_result.clips)
            if (clip.name() != "default") dress(clip);
        for (SheetClip& clip : m_result.clips)
            if (clip.name() == "default") dress(clip);
        for (SheetClip& clip : m_result.unlistedClips) dress(clip);
        for (std::size_t frame = 0; frame < m_frames.size(); ++frame)
            if (m_frames[frame].empty())
                m_frames[frame] = gather(frame, {}, [&](const StackLayer& layer) { return layer.frameFor(frame); });
        draw();
        return std::move(m_result);
    }

private:
    template <class FrameOf> Pieces gather(std::size_t frame, const std::vector<bool>& behind, FrameOf frameOf) const {
        Pieces pieces{{0, frame}};
        for (std::size_t layer = 1; layer < m_layers.size(); ++layer)
            if (const auto own = frameOf(m_layers[layer]))
                pieces.push_back({layer, *own, layer < behind.size() && behind[layer]});
        return pieces;
    }

    void dress(SheetClip& clip) {
        std::vector<bool> behind;
        behind.reserve(m_layers.size());
        for (const StackLayer& layer : m_layers) behind.push_back(layer.isBehindIn(clip.name()));
        ClipDraft draft(clip);
        for (std::size_t place = 0; place < draft.frames.size(); ++place) {
            std::size_t& frame = draft.frames[place].value;
            Pieces pieces = gather(frame, behind, [&](const StackLayer& layer) { return layer.frameFor(clip, place); });
            if (!m_frames[frame].empty() && m_frames[frame] != pieces) {
                m_result.extras.copies[m_frames.size()] = {m_first.extras.originalOf(frame)};
                frame = m_frames.size();
                m_frames.emplace_back();
            }
            m_frames[frame] = std::move(pieces);
        }
        clip = draft.finish();
    }

    [[nodiscard]] const SheetFrame& frameOf(const Piece& piece) const {
        return m_layers[piece.layer].sheet().frames[piece.frame];
    }

    void checkSide(double side) const {
        if (std::isnan(side) || std::abs(side) > m_limits.side)
            throw Error(text("a frame of the stack would be above the limit of ", m_limits.side,
                             " pixels a side: check the pivots of the layers"));
    }

    /// Where the piece's untrimmed top left lies, from that of the first layer.
    [[nodiscard]] sf::Vector2i cornerOf(const Piece& piece, const SheetFrame& base) const {
        const SheetFrame& frame = frameOf(piece);
        const sf::Vector2f shift = base.pivot && frame.pivot ? *base.pivot - *frame.pivot : sf::Vector2f();
        for (const float side : {shift.x, shift.y}) checkSide(side);
        for (const int side : {frame.offset.x, frame.offset.y}) checkSide(side);
        // Halves all go one way, so that layers on either side of the first keep their distance.
        return {static_cast<int>(std::floor(shift.x + 0.5f)), static_cast<int>(std::floor(shift.y + 0.5f))};
    }

    [[nodiscard]] Layout layOut(const Pieces& pieces) const {
        const SheetFrame& base = frameOf(pieces.front());
        Bounds whole;
        for (const Piece& piece : pieces) whole.add(cornerOf(piece, base), frameOf(piece).size);

        Layout layout;
        layout.frame = {.size = whole.to - whole.from, .name = base.name};
        if (base.pivot) layout.frame.pivot = *base.pivot - sf::Vector2f(whole.from);
        std::ptrdiff_t behind = 0;
        for (const Piece& piece : pieces) {
            const SheetFrame& frame = frameOf(piece);
            const sf::Vector2i corner = cornerOf(piece, base) - whole.from;
            for (const auto& [name, rect] : frame.boxes)
                layout.frame.boxes.push_back(
                    {name, {compat::corner(rect) + sf::Vector2f(corner), compat::extent(rect)}});
            for (const auto& [name, position] : frame.points)
                layout.frame.points.push_back({name, position + sf::Vector2f(corner)});

            const PixelView picture = viewOf(*m_layers[piece.layer].sheet().pages[frame.page], frame.rect);
            if (picture.empty()) continue;
            layout.ink.add(corner + frame.offset, picture.size);
            layout.strokes.insert(piece.behind ? layout.strokes.begin() + behind++ : layout.strokes.end(),
                                  {picture, corner + frame.offset});
        }
        for (const sf::Vector2i size : {layout.frame.size, layout.ink.to - layout.ink.from})
            checkSide(std::max(size.x, size.y));
        return layout;
    }

    void draw() {
        std::map<Pieces, std::size_t> known; // Frames that are made of the same are drawn once.
        std::vector<Layout> layouts;
        std::vector<std::size_t> layoutOfFrame;
        std::uint64_t bytes = 0;
        for (const Pieces& pieces : m_frames) {
            const auto [entry, isNew] = known.emplace(pieces, layouts.size());
            layoutOfFrame.push_back(entry->second);
            if (!isNew) continue;
            const Bounds& ink = layouts.emplace_back(layOut(pieces)).ink;
            bytes += static_cast<std::uint64_t>(bytesPerPixel * (ink.to.x - ink.from.x) * (ink.to.y - ink.from.y));
            if (bytes > m_limits.pixelBytes)
                throw Error(text("the frames of the stack come to more than the limit of ", m_limits.pixelBytes,
                                 " bytes: use fewer or smaller frames"));
        }

        std::vector<Canvas> canvases;
        std::vector<PixelView> pictures;
        canvases.reserve(layouts.size());
        pictures.reserve(layouts.size());
        for (Layout& layout : layouts) pictures.push_back(canvases.emplace_back(paintFrame(layout)).view());

        Packing packing = pack(pictures);
        m_result.pages = std::move(packing.pages);
        m_result.extras.packed = true;
        m_result.frames.clear();
        for (const std::size_t layout : layoutOfFrame) {
            SheetFrame& frame = m_result.frames.emplace_back(layouts[layout].frame);
            frame.page = packing.places[layout].page;
            frame.rect = packing.places[layout].rect;
        }
    }

    const SheetDescription& m_first;
    StackLimits m_limits;
    SheetDescription m_result;
    std::vector<StackLayer> m_layers;
    std::vector<Pieces> m_frames; ///< Empty for a frame that no clip has claimed yet.
};

} // namespace

SheetDescription stack(const std::vector<DescribedLayer>& layers, const StackLimits& limits) {
    if (layers.empty()) throw Error("there are no layers to stack: give at least one");
    return Stacker(layers, limits).build();
}

} // namespace flipbook::detail
