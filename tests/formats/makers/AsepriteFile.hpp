// Writes .aseprite files, chunk by chunk.
#pragma once

#include "makers/Pictures.hpp"

#include <array>
#include <cstdint>

namespace flipbook::makers::ase {

using Chunk = std::string;

struct Frame {
    std::vector<Chunk> chunks{};
    int milliseconds = 100;
};

struct Header {
    sf::Vector2i size{1, 1};
    int depth = 32;
    int flags = 1;
    int transparentIndex = 0;
};

std::string file(const Header& header, const std::vector<Frame>& frames);

Chunk chunk(int type, std::string_view data);

enum LayerFlag { Hidden = 0, Visible = 1, Background = 8, Reference = 64 };
enum LayerKind { Image, Group, Tilemap };

struct Layer {
    std::string name = "layer";
    int flags = Visible;
    LayerKind kind = Image;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};
Chunk layer(const Layer& layer = {});

struct CelOptions {
    int layer = 0;
    sf::Vector2i corner{};
    int opacity = 255;
    int zIndex = 0;
};
Chunk cel(const Picture& picture, const CelOptions& options = {});
/// Of pixels in the file's own depth.
Chunk cel(sf::Vector2i size, std::string_view pixels, const CelOptions& options, bool compressed);
Chunk link(int frame, const CelOptions& options = {});

constexpr std::uint32_t flipX = 1U << 31;
constexpr std::uint32_t flipY = 1U << 30;
constexpr std::uint32_t flipDiagonal = 1U << 29;
/// One row of tiles.
Chunk tilemap(const std::vector<std::uint32_t>& cells, const CelOptions& options = {});
/// Of square tiles in one column.
Chunk tileset(const Picture& tiles);

/// Of the colours that these letters stand for.
Chunk palette(std::string_view colours = letters);
Chunk oldPalette(std::string_view colours);

struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
    int direction = 0;
    int repeat = 0;
};
Chunk tags(const std::vector<Tag>& tags);

struct Key {
    int frame = 0;
    std::array<int, 4> bounds{};
    std::optional<sf::Vector2i> pivot{};
};
/// Always with the centre of a nine-patch, which a reader has to step over.
Chunk slice(std::string_view name, const std::vector<Key>& keys);

Chunk userData(std::string_view text);

} // namespace flipbook::makers::ase
