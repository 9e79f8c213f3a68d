// An .aseprite file as it is stored. Pixels stay compressed, in the file's own bytes, until they are drawn.
#pragma once

#include "aseprite/Blend.hpp"
#include "aseprite/Fields.hpp"
#include "aseprite/Notes.hpp"

#include <memory>

namespace flipbook::formats::aseprite {

using Palette = std::array<Pixel, 256>;

/// Rows of pixels or of tiles.
struct StoredImage {
    sf::Vector2i size{};
    std::size_t bytesEach = 0;
    bool compressed = true;
    std::string_view bytes{};
    std::size_t position = 0; ///< In the file, for messages.
};

struct Layer {
    enum class Kind { Image, Group, Tilemap };
    /// What its ink stands for, by its name or that of a group around it: "box:hit" or "point:hand".
    enum class Role { Picture, Box, Point };

    std::string name;
    Kind kind = Kind::Image;
    std::optional<std::size_t> parent{};
    bool visible = true;
    bool background = false;
    bool reference = false; ///< A tracing aid, which is never exported.
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
    Role role = Role::Picture;
    std::string roleName{}; ///< Of that box or point.
};

/// What the bits of a tilemap's cell mean.
struct TileMasks {
    std::uint32_t id, flipX, flipY, diagonal;
};

struct Cel {
    sf::Vector2i corner{};
    int opacity = 255;
    int zIndex = 0;
    StoredImage image{};
    std::optional<TileMasks> tiles{};
    std::string_view userData{};
    detail::FrameData data{}; ///< Its user properties.
};

struct Tileset {
    sf::Vector2i tile{};
    bool zeroIsEmpty = true;
    std::optional<StoredImage> image{}; ///< The tiles in one column. None if they are in another file.
};

struct StoredFrame {
    std::map<std::size_t, Cel> cels; ///< By layer.
    std::shared_ptr<const Palette> palette;
};

struct Drawing {
    sf::Vector2i size;
    std::size_t pixelBytes = 4; ///< 4 for RGBA, 2 for grayscale, 1 for indexed.
    std::uint8_t transparentIndex = 0;
    bool composesGroups = false; ///< Groups have an opacity and a blend mode of their own.
    std::vector<Layer> layers;   ///< Bottom up, each group before its children.
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<StoredFrame> frames;
    Notes notes;
};

/// The numbers, flags and texts among the properties that end a chunk of user data. It warns of the others.
detail::FrameData readProperties(Load& load, Fields& chunk);

/// Throws Error, naming the byte, if the file is damaged.
Drawing parse(Load& load, std::string_view bytes);

/// Adds to the load each frame's composite of the layers that `shown` marks, with its cels' boxes, points and data.
void addComposites(SheetBuilder& sheet, const Drawing& drawing, const std::vector<bool>& shown);

} // namespace flipbook::formats::aseprite
