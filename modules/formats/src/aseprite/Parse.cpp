#include "aseprite/Drawing.hpp"
#include <formats/Value.hpp>

#include <chrono>

namespace flipbook::formats::aseprite {
namespace {

class Parser {
public:
    explicit Parser(Load& load) : m_load(load) {}

    Drawing read(Fields file) && {
        const std::size_t frameCount = readHeader(Fields(file.take(128), 0));
        for (std::size_t frame = 0; frame < frameCount; ++frame)
            within([&] { readFrame(file.block()); }, "frame ", frame);
        return std::move(m_drawing);
    }

private:
    std::size_t readHeader(Fields header) {
        header.take(6);
        const std::size_t frameCount = header.word();
        if (frameCount == 0) header.fail("it has no frames");
        m_drawing.size = header.pair<int, std::uint16_t>();
        const std::uint16_t depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32) header.fail("there is no colour depth of ", depth, " bits");
        m_drawing.pixelBytes = depth / 8U;
        const std::uint32_t flags = header.dword();
        m_layersHaveOpacity = (flags & 1) != 0;
        m_drawing.composesGroups = (flags & 2) != 0;
        m_defaultMilliseconds = header.word();
        header.take(8);
        m_drawing.transparentIndex = header.byte();
        header.take(5);
        const auto shape = header.pair<int, std::uint8_t>();
        if (shape.x != shape.y && shape.x > 0 && shape.y > 0)
            m_load.warn("its pixels are ", shape.x, ":", shape.y, ", not square: scale the sprite to match");

        m_load.checkFrameCount(frameCount);
        m_load.spendPixels(ClaimedSize(m_drawing.size), frameCount);
        return frameCount;
    }

    void readFrame(Fields frame) {
        if (frame.word() != 0xF1FA) frame.fail("no frame starts here");
        const std::uint16_t oldCount = frame.word();
        const std::uint16_t stated = frame.word();
        frame.take(2);
        const std::uint32_t newCount = frame.dword();

        const std::uint16_t milliseconds = stated > 0 ? stated : m_defaultMilliseconds;
        const std::size_t index = m_drawing.frames.size();
        m_drawing.notes.timed.push_back(
            {index, milliseconds > 0 ? Duration(std::chrono::milliseconds(milliseconds)) : m_load.frameTime});
        m_drawing.frames.emplace_back();
        m_lastCel = nullptr;
        for (std::uint32_t left = newCount > 0 ? newCount : oldCount; left > 0; --left) readChunk(frame.block());

        StoredFrame& stored = m_drawing.frames.back();
        const bool same = index > 0 && *m_drawing.frames[index - 1].palette == m_palette;
        stored.palette = same ? m_drawing.frames[index - 1].palette : std::make_shared<const Palette>(m_palette);
        for (const auto& [layer, cel] : stored.cels) addMarkers(m_load, m_drawing.notes.timed.back(), cel.userData);
    }

    void readChunk(Fields chunk) {
        const std::uint16_t type = chunk.word();
        constexpr std::uint16_t celExtra = 0x2006;
        Cel* const owner = type == celExtra ? m_lastCel : std::exchange(m_lastCel, nullptr);
        if (type != 0x2020) m_nextTag = m_drawing.notes.tags.size();
        switch (type) {
        case 0x0004: return readOldPalette(chunk, 255);
        case 0x0011: return readOldPalette(chunk, 63);
        case 0x2004: return readLayer(chunk);
        case 0x2005: return readCel(chunk);
        case 0x2018: return readTags(chunk);
        case 0x2019: return readPalette(chunk);
        case 0x2020: return readUserData(chunk, owner);
        case 0x2021: return readOldSlices(chunk);
        case 0x2022: return readSlice(chunk);
        case 0x2023: return readTileset(chunk);
        default: return;
        }
    }

    /// It belongs to the cel before it. After the tags comes one for each of them.
    void readUserData(Fields& chunk, Cel* cel) {
        std::vector<Tag>& tags = m_drawing.notes.tags;
        Tag* tag = m_nextTag < tags.size() ? &tags[m_nextTag++] : nullptr;
        if (!cel && !tag) return;
        const std::uint32_t flags = chunk.dword();
        const std::string_view words = (flags & 1) == 0 ? "" : cel ? chunk.name() : chunk.string();
        if (cel && !words.empty()) cel->userData = words;
        if ((flags & 2) != 0) chunk.take(4); // A colour.
        if ((flags & 4) != 0) (cel ? cel->data : tag->data) = readProperties(m_load, chunk);
    }

    void readOldPalette(Fields& chunk, int brightest) {
        if (m_hasNewPalette) return;
        const auto channel = [&] {
            const int value = chunk.byte();
            return static_cast<std::uint8_t>(brightest == 255 ? value : value << 2 | value >> 4);
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count > 0 ? count : 256; left > 0; --left)
                setColour(index++, {channel(), channel(), channel(), 255});
        }
    }

    void readPalette(Fields& chunk) {
        m_hasNewPalette = true;
        chunk.take(4);
        const auto range = chunk.pair<std::uint64_t, std::uint32_t>();
        chunk.take(8);
        for (std::uint64_t index = range.x; index <= range.y && index < m_palette.size(); ++index) {
            const bool named = (chunk.word() & 1) != 0;
            setColour(static_cast<std::size_t>(index), {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (named) chunk.string();
        }
    }

    void setColour(std::size_t index, Pixel colour) {
        if (index < m_palette.size()) m_palette[index] = colour;
    }

    void readLayer(Fields& chunk) {
        const std::uint16_t flags = chunk.word();
        const std::uint16_t kind = chunk.word();
        const std::size_t level = chunk.word();
        chunk.take(4);
        const std::uint16_t mode = chunk.word();
        const std::uint8_t opacity = chunk.byte();
        chunk.take(3);
        Layer layer{.name = std::string(chunk.name()),
                    .visible = (flags & 1) != 0,
                    .background = (flags & 8) != 0,
                    .reference = (flags & 64) != 0};
        m_load.spendItems(1);

        if (kind <= static_cast<int>(Layer::Kind::Tilemap)) {
            layer.kind = static_cast<Layer::Kind>(kind);
        } else {
            m_load.warn("the layer ", Quoted{layer.name}, " is of an unknown kind and is left out");
            layer.reference = true;
        }
        if (layer.kind == Layer::Kind::Tilemap) layer.tileset = chunk.dword();
        if (!layer.background && (layer.kind != Layer::Kind::Group || m_drawing.composesGroups)) {
            if (m_layersHaveOpacity) layer.opacity = opacity;
            if (mode <= static_cast<int>(BlendMode::Divide)) layer.mode = static_cast<BlendMode>(mode);
            else m_load.warn("the layer ", Quoted{layer.name}, " has an unknown blend mode and is drawn normally");
        }

        checkNesting(level, m_load.options.limits);
        if (level > m_ancestors.size()) chunk.fail("the layer ", Quoted{layer.name}, " lies in no group");
        m_ancestors.resize(level);
        if (level > 0) layer.parent = m_ancestors.back();
        findRole(layer);
        if (layer.kind == Layer::Kind::Group) m_ancestors.push_back(m_drawing.layers.size());
        m_drawing.layers.push_back(std::move(layer));
    }

    void findRole(Layer& layer) {
        std::string_view rest = layer.name;
        const std::string word = lowerCase(takeUntil(rest, ':'));
        if (isOneOf(word, {"box", "point"}) && !trimmed(rest).empty()) {
            layer.role = word == "box" ? Layer::Role::Box : Layer::Role::Point;
            layer.roleName = trimmed(rest);
        } else if (layer.parent) {
            layer.role = m_drawing.layers[*layer.parent].role;
            layer.roleName = m_drawing.layers[*layer.parent].roleName;
        }
        if (layer.role == Layer::Role::Picture) return;
        m_load.spendItems(1, layer.roleName);
        layer.opacity = 255;
    }

    void readCel(Fields& chunk) {
        enum Type : std::uint16_t { Raw, Linked, Compressed, Tilemap };
        const std::size_t layer = chunk.word();
        if (layer >= m_drawing.layers.size()) chunk.fail("a cel lies on layer ", layer, ", which is not there");
        Cel cel{.corner = chunk.pair<int, std::int16_t>(), .opacity = chunk.byte()};
        const std::uint16_t type = chunk.word();
        cel.zIndex = static_cast<std::int16_t>(chunk.word());
        chunk.take(5);
        m_load.spendItems(1);

        if (type > Tilemap)
            return m_load.warn("the layer ", Quoted{m_drawing.layers[layer].name},
                               " has cels of an unknown kind, which are left out");
        if (type == Linked) {
            const std::size_t frame = chunk.word();
            if (frame >= m_drawing.frames.size() || !m_drawing.frames[frame].cels.contains(layer))
                return m_load.warn("the layer ", Quoted{m_drawing.layers[layer].name},
                                   " has a link to a missing cel, which is left out");
            const Cel& original = m_drawing.frames[frame].cels.at(layer);
            cel = {cel.corner,     cel.opacity,       cel.zIndex,   original.image,
                   original.tiles, original.userData, original.data};
            m_load.spendItems(itemsIn(cel.data));
        } else {
            const auto size = chunk.pair<int, std::uint16_t>();
            std::size_t bytesEach = m_drawing.pixelBytes;
            if (type == Tilemap) {
                const std::uint16_t bits = chunk.word();
                if (bits != 8 && bits != 16 && bits != 32) chunk.fail("there are no tiles of ", bits, " bits");
                bytesEach = bits / 8U;
                cel.tiles = TileMasks{chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
                chunk.take(10);
            }
            const std::size_t position = chunk.position();
            cel.image = {size, bytesEach, type != Raw, chunk.take(chunk.left()), position};
        }
        m_lastCel = &(m_drawing.frames.back().cels[layer] = cel);
    }

    void readTags(Fields& chunk) {
        int count = chunk.word();
        chunk.take(8);
        for (; count > 0; --count) {
            const auto range = chunk.pair<std::size_t, std::uint16_t>();
            const std::size_t direction = chunk.byte();
            const int repeat = chunk.word();
            chunk.take(10);
            Tag tag{.name = std::string(chunk.name()), .from = range.x, .to = range.y, .repeat = repeat};
            if (direction < directions().size()) tag.mode = directions()[direction];
            else m_load.warn("the tag ", Quoted{tag.name}, " has an unknown direction and plays forward");
            m_load.spendItems(1);
            m_drawing.notes.tags.push_back(std::move(tag));
        }
    }

    /// The betas of Aseprite 1.2 kept all slices in one chunk.
    void readOldSlices(Fields& chunk) {
        std::uint32_t count = chunk.dword();
        chunk.take(8);
        for (; count > 0; --count) readSlice(chunk);
    }

    void readSlice(Fields& chunk) {
        std::uint32_t count = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.take(4);
        Slice slice{std::string(chunk.name())};
        m_load.spendItems(1);
        for (; count > 0; --count) {
            Slice::Key key{chunk.dword(), chunk.pair<float, std::int32_t>(), chunk.pair<float, std::int32_t>()};
            if ((flags & 1) != 0) chunk.take(16); // The centre of a nine-patch.
            if ((flags & 2) != 0) key.pivot = chunk.pair<float, std::int32_t>();
            slice.keys.push_back(key);
        }
        m_drawing.notes.slices.push_back(std::move(slice));
    }

    void readTileset(Fields& chunk) {
        const std::uint32_t id = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        const std::int64_t count = chunk.dword();
        Tileset tileset{.tile = chunk.pair<int, std::uint16_t>(), .zeroIsEmpty = (flags & 4) != 0};
        detail::checkSides(ClaimedSize(tileset.tile), m_load.options.limits.side);
        if (count * tileset.tile.y > std::numeric_limits<int>::max()) refusePixels(m_load.options.limits);
        chunk.take(16);
        chunk.string();
        if ((flags & 1) != 0) chunk.take(8);
        if ((flags & 2) != 0) {
            const std::uint32_t length = count > 0 ? chunk.dword() : 0;
            const std::size_t position = chunk.position();
            const sf::Vector2i size(tileset.tile.x, static_cast<int>(count * tileset.tile.y));
            tileset.image = StoredImage{size, m_drawing.pixelBytes, true, chunk.take(length), position};
        }
        m_load.spendItems(1);
        m_drawing.tilesets[id] = tileset;
    }

    Load& m_load;
    Drawing m_drawing;
    bool m_layersHaveOpacity = false;
    std::uint16_t m_defaultMilliseconds = 0;
    Palette m_palette{};
    bool m_hasNewPalette = false;
    std::vector<std::size_t> m_ancestors; ///< The groups that the next layer may lie in, outermost first.
    std::size_t m_nextTag = 0;            ///< The one to which user data would belong, if there is such a tag.
    Cel* m_lastCel = nullptr;             ///< If user data would belong to it.
};

} // namespace

Drawing parse(Load& load, std::string_view bytes) {
    return Parser(load).read({bytes, 0});
}

} // namespace flipbook::formats::aseprite
