// What an .aseprite file and its JSON export both say about their frames: timing, tags, slices and markers.
#pragma once

#include "SheetBuilder.hpp"

namespace flipbook::formats::aseprite {

struct Tag {
    std::string name;
    std::size_t from = 0;
    std::size_t to = 0; ///< Included.
    Mode mode = Mode::ForwardLoop;
    int repeat = 0;
};

struct Slice {
    /// Holds from its frame until the next key.
    struct Key {
        std::size_t frame = 0;
        sf::Vector2f corner{};
        sf::Vector2f size{};                 ///< None hides the slice.
        std::optional<sf::Vector2f> pivot{}; ///< From the corner.
    };
    std::string name;
    std::vector<Key> keys{};
};

struct Notes {
    ClipFrames timed; ///< The duration and markers of every frame.
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// By the number that the file stores: forward, reverse, ping-pong, ping-pong reverse.
inline std::array<Mode, 4> directions() {
    return {Mode::ForwardLoop, Mode::ReverseLoop, Mode::PingPong, Mode::PingPongReverse};
}

/// Adds each comma-separated name in a cel's user data, unless the frame has it.
void addMarkers(Load& load, Frame<std::size_t>& frame, std::string_view userData);

/// A clip for each tag. Throws Error, ending in the remedy, if one runs past the frames.
void addTags(SheetBuilder& sheet, const Notes& notes, std::string_view remedy);

/// Puts the slices on the load's frames as boxes, and their pivots as points.
void addSlices(SheetBuilder& sheet, std::vector<Slice> slices);

} // namespace flipbook::formats::aseprite
