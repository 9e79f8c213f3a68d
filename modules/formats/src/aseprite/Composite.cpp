#include "aseprite/Drawing.hpp"
#include <formats/Inflate.hpp>
#include <images/ImageBytes.hpp>
#include <support/Rects.hpp>

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

namespace flipbook::formats::aseprite {
namespace {

/// No deflated data grows by more than this.
constexpr std::uint64_t bestDeflateRatio = 1032;

std::size_t areaOf(sf::Vector2i size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

/// The pixels of a part of the canvas.
struct Surface {
    explicit Surface(const sf::IntRect& covered) : area(covered), pixels(areaOf(compat::extent(covered))) {}

    Pixel* at(sf::Vector2i place) {
        place -= compat::corner(area);
        return pixels.data() + std::ptrdiff_t{place.y} * compat::extent(area).x + place.x;
    }

    sf::IntRect area;
    std::vector<Pixel> pixels;
};

/// The rect around each patch of ink whose pixels touch, even at a corner. The ink is rubbed out as it is found.
std::vector<sf::IntRect> patchesOf(Surface& surface) {
    std::vector<sf::IntRect> patches;
    std::vector<sf::Vector2i> waiting;
    const sf::Vector2i size = compat::extent(surface.area);
    const auto take = [&](int x, int y) {
        const sf::Vector2i place = compat::corner(surface.area) + sf::Vector2i(x, y);
        if (x >= 0 && y >= 0 && x < size.x && y < size.y && std::exchange((*surface.at(place))[3], std::uint8_t{0}) > 0)
            waiting.emplace_back(x, y);
    };
    for (int at = 0; at < size.x * size.y; ++at) {
        take(at % size.x, at / size.x);
        if (!waiting.empty()) patches.emplace_back();
        while (!waiting.empty()) {
            const sf::Vector2i pixel = waiting.back();
            waiting.pop_back();
            patches.back() = detail::unionOf(patches.back(), sf::IntRect(compat::corner(surface.area) + pixel, {1, 1}));
            for (int around = 0; around < 9; ++around) take(pixel.x - 1 + around % 3, pixel.y - 1 + around / 3);
        }
    }
    return patches;
}

/// Holds the bytes of the image that it was last asked for, so a run of linked cels is inflated once.
class Inflater {
public:
    const std::uint8_t* bytesOf(Load& load, const StoredImage& image) {
        if (image.position == m_position) return m_bytes.data();
        const std::uint64_t area = static_cast<std::uint64_t>(image.size.x) * static_cast<std::uint64_t>(image.size.y);
        const std::uint64_t needed = area * image.bytesEach;
        if (needed > image.bytes.size() * (image.compressed ? bestDeflateRatio : 1)) refuseDamaged(image);
        load.spendWork(area);
        if (needed > m_bytes.size()) {
            load.spendPixels({1, 1}, (needed - m_bytes.size() + 3) / 4);
            m_bytes.resize(static_cast<std::size_t>(needed));
        }

        const std::span bytes(m_bytes.data(), static_cast<std::size_t>(needed));
        if (!image.compressed) std::copy_n(image.bytes.begin(), bytes.size(), reinterpret_cast<char*>(bytes.data()));
        else if (needed > 0 && !inflateInto(bytes, image.bytes)) refuseDamaged(image);
        m_position = image.position;
        return m_bytes.data();
    }

private:
    [[noreturn]] static void refuseDamaged(const StoredImage& image) {
        refuse("byte ", image.position, ": the ", image.size.x, " x ", image.size.y,
               " pixels here are cut short or damaged: restore the file, or save it again in Aseprite");
    }

    std::size_t m_position = 0;
    std::vector<std::uint8_t> m_bytes;
};

class Compositor {
public:
    Compositor(SheetBuilder& sheet, const Drawing& drawing, const std::vector<bool>& shown)
        : m_sheet(sheet), m_drawing(drawing), m_shown(shown), m_cels(drawing.layers.size()),
          m_row(static_cast<std::size_t>(drawing.size.x)) {
        // A z-index counts layers among those that are composed together, hidden ones too.
        std::map<std::optional<std::size_t>, int> counts;
        for (std::size_t layer = 0; layer < drawing.layers.size(); ++layer) m_order.push_back(counts[groupOf(layer)]++);
    }

    void add(const StoredFrame& frame) {
        m_palette = frame.palette.get();
        m_plan.clear();
        sf::IntRect covered;
        for (const auto& [layer, cel] : frame.cels) {
            if (!m_shown[layer] || m_drawing.layers[layer].kind == Layer::Kind::Group) continue;
            const sf::IntRect area = visibleArea(layer, cel);
            if (detail::isEmpty(area)) continue;
            covered = detail::unionOf(covered, area);
            plan({layer, &cel, area});
        }
        if (detail::isEmpty(covered)) {
            m_sheet.addLooseFrame({}, m_drawing.size, nullptr);
            return;
        }
        Surface surface(covered);
        drawGroup(surface, {}, 0);
        m_sheet.addLooseFrame({}, m_drawing.size,
                              detail::imageFromPixels(compat::extent(covered), surface.pixels.data()),
                              compat::corner(covered));
    }

    /// Gives the picture the boxes and points that the frame's cels draw, and their data. Call it after add().
    void mark(SheetFrame& picture, const StoredFrame& frame) {
        std::map<std::string_view, sf::IntRect> inkOfPoint;
        for (const auto& [index, cel] : frame.cels) {
            if (!cel.data.empty()) detail::putOn(picture, cel.data);
            const Layer& layer = m_drawing.layers[index];
            if (layer.role == Layer::Role::Picture || layer.kind == Layer::Kind::Group || layer.reference) continue;
            const sf::IntRect area = visibleArea(index, cel);
            if (detail::isEmpty(area)) continue;
            Surface surface(area);
            drawCel(surface, {index, &cel, area});
            for (const sf::IntRect& patch : patchesOf(surface)) {
                m_sheet.load.spendItems(1, layer.roleName);
                if (layer.role == Layer::Role::Box) picture.boxes.push_back({layer.roleName, sf::FloatRect(patch)});
                else inkOfPoint[layer.roleName] = detail::unionOf(inkOfPoint[layer.roleName], patch);
            }
        }
        for (const auto& [name, ink] : inkOfPoint)
            picture.points.push_back(
                {std::string(name), sf::Vector2f(compat::corner(ink)) + sf::Vector2f(compat::extent(ink)) / 2.F});
    }

private:
    /// What one layer adds to a frame: a cel, or with none a group.
    struct LayerPart {
        std::size_t layer;
        const Cel* cel = nullptr;
        sf::IntRect area{};
    };

    [[nodiscard]] std::optional<std::size_t> groupOf(std::size_t layer) const {
        return m_drawing.composesGroups ? m_drawing.layers[layer].parent : std::nullopt;
    }

    void plan(const LayerPart& part) {
        const std::optional<std::size_t> group = groupOf(part.layer);
        if (group && !m_plan.contains(group)) plan({*group});
        m_plan[group].push_back(part);
    }

    [[nodiscard]] const Tileset& tilesetOf(std::size_t layer) const {
        const auto found = m_drawing.tilesets.find(m_drawing.layers[layer].tileset);
        if (found == m_drawing.tilesets.end() || !found->second.image)
            refuse("the tiles of the layer ", Quoted{m_drawing.layers[layer].name},
                   " are not in this file: hide the layer, or convert it to a plain one");
        return found->second;
    }

    [[nodiscard]] sf::IntRect visibleArea(std::size_t layer, const Cel& cel) const {
        const sf::Vector2i unit = cel.tiles ? tilesetOf(layer).tile : sf::Vector2i(1, 1);
        const auto end = [](int corner, std::int64_t count, int each, int most) {
            return static_cast<int>(std::min<std::int64_t>(corner + count * each, most));
        };
        const sf::Vector2i first(std::max(cel.corner.x, 0), std::max(cel.corner.y, 0));
        return {first, sf::Vector2i(end(cel.corner.x, cel.image.size.x, unit.x, m_drawing.size.x),
                                    end(cel.corner.y, cel.image.size.y, unit.y, m_drawing.size.y)) -
                           first};
    }

    void drawGroup(Surface& surface, std::optional<std::size_t> group, std::size_t depth) {
        std::vector<LayerPart>& parts = m_plan[group];
        std::ranges::sort(parts, {}, [&](const LayerPart& part) {
            const int z = part.cel ? part.cel->zIndex : 0;
            return std::tuple(!m_drawing.layers[part.layer].background, m_order[part.layer] + z, z);
        });
        for (const LayerPart& part : parts) {
            if (part.cel) {
                drawCel(surface, part);
                continue;
            }
            if (depth == m_groupSurfaces) {
                m_sheet.load.spendPixels(ClaimedSize(m_drawing.size));
                ++m_groupSurfaces;
            }
            m_sheet.load.spendWork(surface.pixels.size());
            Surface inner(surface.area);
            drawGroup(inner, part.layer, depth + 1);
            const Layer& layer = m_drawing.layers[part.layer];
            blendRow(surface.pixels.data(), inner.pixels, modeOf(layer), layer.opacity);
        }
    }

    /// Grey has no hue or saturation to take.
    [[nodiscard]] BlendMode modeOf(const Layer& layer) const {
        const bool needsColour = layer.mode >= BlendMode::Hue && layer.mode <= BlendMode::Luminosity;
        return needsColour && m_drawing.pixelBytes == 2 ? BlendMode::Normal : layer.mode;
    }

    void drawCel(Surface& surface, const LayerPart& part) {
        const Layer& layer = m_drawing.layers[part.layer];
        const Cel& cel = *part.cel;
        const sf::Vector2i size = compat::extent(part.area);
        m_sheet.load.spendWork(areaOf(size));
        const std::uint8_t* stored = m_cels[part.layer].bytesOf(m_sheet.load, cel.image);
        const std::span<Pixel> row = std::span(m_row).first(static_cast<std::size_t>(size.x));
        for (int y = 0; y < size.y; ++y) {
            const sf::Vector2i place = compat::corner(part.area) + sf::Vector2i(0, y);
            const sf::Vector2i start = place - cel.corner;
            if (cel.tiles) readTiles(row, part, stored, start);
            else readPixels(row, layer, cellAt(cel.image, stored, start));
            blendRow(surface.at(place), row, modeOf(layer), scaled(cel.opacity, layer.opacity));
        }
    }

    static const std::uint8_t* cellAt(const StoredImage& image, const std::uint8_t* stored, sf::Vector2i at) {
        return stored + (areaOf({image.size.x, at.y}) + static_cast<std::size_t>(at.x)) * image.bytesEach;
    }

    void readPixels(std::span<Pixel> row, const Layer& layer, const std::uint8_t* stored) const {
        if (m_drawing.pixelBytes == 4) {
            std::memcpy(row.data(), stored, row.size_bytes());
            return;
        }
        for (Pixel& pixel : row) {
            if (m_drawing.pixelBytes == 2) pixel = {stored[0], stored[0], stored[0], stored[1]};
            else pixel = *stored == m_drawing.transparentIndex && !layer.background ? Pixel{} : (*m_palette)[*stored];
            stored += m_drawing.pixelBytes;
        }
    }

    void readTiles(std::span<Pixel> row, const LayerPart& part, const std::uint8_t* cells, sf::Vector2i at) {
        const Layer& layer = m_drawing.layers[part.layer];
        const Tileset& tileset = tilesetOf(part.layer);
        const std::uint8_t* tiles = m_tilesets[layer.tileset].bytesOf(m_sheet.load, *tileset.image);
        const auto count = static_cast<std::uint32_t>(tileset.image->size.y / tileset.tile.y);
        const TileMasks& masks = *part.cel->tiles;
        const sf::Vector2i size = tileset.tile;
        std::ranges::fill(row, Pixel{});
        for (std::size_t x = 0; x < row.size(); ++x, ++at.x) {
            const std::size_t width = part.cel->image.bytesEach;
            const std::uint8_t* bytes = cellAt(part.cel->image, cells, {at.x / size.x, at.y / size.y});
            const auto cell =
                static_cast<std::uint32_t>(detail::little({reinterpret_cast<const char*>(bytes), width}, 0, width));
            const std::uint32_t id = cell & masks.id;
            if (id >= count || (id == 0 && tileset.zeroIsEmpty)) continue;

            sf::Vector2i from(at.x % size.x, at.y % size.y);
            if ((cell & masks.flipX) != 0) from.x = size.x - 1 - from.x;
            if ((cell & masks.flipY) != 0) from.y = size.y - 1 - from.y;
            if ((cell & masks.diagonal) != 0) std::swap(from.x, from.y);
            if (from.x >= size.x || from.y >= size.y) continue;
            from.y += static_cast<int>(id) * size.y;
            readPixels(row.subspan(x, 1), layer, cellAt(*tileset.image, tiles, from));
        }
    }

    SheetBuilder& m_sheet;
    const Drawing& m_drawing;
    const std::vector<bool>& m_shown;
    std::vector<int> m_order;     ///< By layer.
    std::vector<Inflater> m_cels; ///< By layer.
    std::map<std::uint32_t, Inflater> m_tilesets;
    std::size_t m_groupSurfaces = 0; ///< How many have been paid for.
    std::vector<Pixel> m_row;

    const Palette* m_palette = nullptr;
    std::map<std::optional<std::size_t>, std::vector<LayerPart>> m_plan; ///< For each group that has something to draw.
};

} // namespace

void addComposites(SheetBuilder& sheet, const Drawing& drawing, const std::vector<bool>& shown) {
    Compositor compositor(sheet, drawing, shown);
    for (std::size_t frame = 0; frame < drawing.frames.size(); ++frame)
        within(
            [&] {
                compositor.add(drawing.frames[frame]);
                compositor.mark(sheet.pictures.back(), drawing.frames[frame]);
            },
            "frame ", frame);
}

} // namespace flipbook::formats::aseprite
