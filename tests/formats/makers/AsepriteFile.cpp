#include "makers/AsepriteFile.hpp"

namespace flipbook::makers::ase {
namespace {

template <int Size, class... Values> std::string numbers(Values... values) {
    std::string bytes;
    for (const std::int64_t value : {static_cast<std::int64_t>(values)...})
        for (int index = 0; index < Size; ++index) bytes += static_cast<char>(value >> 8 * index);
    return bytes;
}

std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

std::string counted(std::string_view text) {
    return numbers<2>(text.size()).append(text);
}

std::string sized(const std::string& data) {
    return numbers<4>(data.size() + 4) + data;
}

Chunk celOfType(int type, const CelOptions& options, const std::string& data) {
    return chunk(0x2005, numbers<2>(options.layer, options.corner.x, options.corner.y) + numbers<1>(options.opacity) +
                             numbers<2>(type, options.zIndex) + zeros(5) + data);
}

} // namespace

std::string file(const Header& header, const std::vector<Frame>& frames) {
    std::string bytes = numbers<2>(0xA5E0, frames.size(), header.size.x, header.size.y, header.depth) +
                        numbers<4>(header.flags) + numbers<2>(100) + zeros(8) + numbers<1>(header.transparentIndex);
    bytes.resize(124);
    for (const Frame& frame : frames) {
        std::string data =
            numbers<2>(0xF1FA, frame.chunks.size(), frame.milliseconds, 0) + numbers<4>(frame.chunks.size());
        for (const Chunk& each : frame.chunks) data += each;
        bytes += sized(data);
    }
    return sized(bytes);
}

Chunk chunk(int type, std::string_view data) {
    return sized(numbers<2>(type).append(data));
}

Chunk layer(const Layer& layer) {
    return chunk(0x2004, numbers<2>(layer.flags, layer.kind, layer.level, 0, 0, layer.mode) +
                             numbers<4>(layer.opacity) + counted(layer.name) + zeros(layer.kind == Tilemap ? 4 : 0));
}

Chunk cel(const Picture& picture, const CelOptions& options) {
    return cel(picture.size, picture.rgba(), options, true);
}

Chunk cel(sf::Vector2i size, std::string_view pixels, const CelOptions& options, bool compressed) {
    return celOfType(compressed ? 2 : 0, options,
                     numbers<2>(size.x, size.y) + (compressed ? deflated(pixels) : std::string(pixels)));
}

Chunk link(int frame, const CelOptions& options) {
    return celOfType(1, options, numbers<2>(frame));
}

Chunk tilemap(const std::vector<std::uint32_t>& cells, const CelOptions& options) {
    std::string bytes;
    for (const std::uint32_t cell : cells) bytes += numbers<4>(cell);
    return celOfType(3, options,
                     numbers<2>(cells.size(), 1, 32) + numbers<4>(flipDiagonal - 1, flipX, flipY, flipDiagonal) +
                         zeros(10) + deflated(bytes));
}

Chunk tileset(const Picture& tiles) {
    const int side = tiles.size.x;
    const std::string pixels = deflated(tiles.rgba());
    return chunk(0x2023, numbers<4>(0, 6, tiles.size.y / side) + numbers<2>(side, side, 1) + zeros(14) +
                             counted("tiles") + numbers<4>(pixels.size()) + pixels);
}

Chunk palette(std::string_view colours) {
    std::string data = numbers<4>(colours.size(), 0, colours.size() - 1, 0, 0);
    for (const sf::Color colour : Picture(colours).pixels)
        data += numbers<2>(1) + numbers<1>(colour.r, colour.g, colour.b, colour.a) + counted("name");
    return chunk(0x2019, data);
}

Chunk oldPalette(std::string_view colours) {
    std::string data = numbers<2>(1) + numbers<1>(0, colours.size());
    for (const sf::Color colour : Picture(colours).pixels) data += numbers<1>(colour.r, colour.g, colour.b);
    return chunk(0x0004, data);
}

Chunk tags(const std::vector<Tag>& tags) {
    std::string data = numbers<2>(tags.size()) + zeros(8);
    for (const Tag& tag : tags)
        data += numbers<2>(tag.from, tag.to) + numbers<1>(tag.direction) + numbers<2>(tag.repeat) + zeros(10) +
                counted(tag.name);
    return chunk(0x2018, data);
}

Chunk slice(std::string_view name, const std::vector<Key>& keys) {
    std::string data = numbers<4>(keys.size(), keys.front().pivot ? 3 : 1, 0) + counted(name);
    for (const auto& [frame, bounds, pivot] : keys) {
        data += numbers<4>(frame, bounds[0], bounds[1], bounds[2], bounds[3], 9, 9, 9, 9);
        if (pivot) data += numbers<4>(pivot->x, pivot->y);
    }
    return chunk(0x2022, data);
}

Chunk userData(std::string_view text) {
    return chunk(0x2020, numbers<4>(1) + counted(text));
}

} // namespace flipbook::makers::ase
