// What an .aseprite file and its JSON export both say about their frames: timing, tags, slices and markers.
#pragma once

#include <formats/SheetBuilder.hpp>

#include <array>
#include <span>

namespace flipbook::formats::aseprite {

struct Tag {
    std::string name;
    std::size_t from = 0;
    std::size_t to = 0; ///< Included.
    Mode mode = Mode::ForwardLoop;
    int repeat = 0;
    detail::FrameData data{}; ///< Its user properties.

    [[nodiscard]] std::size_t length() const { return to - from + 1; }
    [[nodiscard]] bool holds(const Tag& other) const { return from <= other.from && other.to <= to; }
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
    ClipFrames timed; ///< The duration and markers of every frame of the sheet.
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// Tags, slices and cels count the frames of their sprite, which an export may skip, repeat or put after others.
struct NumberedFrame {
    std::size_t number; ///< In the sprite.
    std::size_t index;  ///< In the sheet.

    friend auto operator<=>(const NumberedFrame&, const NumberedFrame&) = default;
};

/// Sorted.
using NumberedFrames = std::vector<NumberedFrame>;

/// For a sheet that is one whole sprite.
NumberedFrames numberedInOrder(std::size_t count);

/// Those with a number from `first` up to, but without, `end`.
std::span<const NumberedFrame> between(std::span<const NumberedFrame> frames, std::size_t first, std::size_t end);

/// By the number that the file stores: forward, reverse, ping-pong, ping-pong reverse.
inline std::array<Mode, 4> directions() {
    return {Mode::ForwardLoop, Mode::ReverseLoop, Mode::PingPong, Mode::PingPongReverse};
}

/// Adds a user property, or warns if it has no value that a frame can hold.
void addProperty(Load& load, detail::FrameData& data, std::string_view name, std::optional<detail::NumberOrText> value);
/// What a copy of the data counts for against the limit on items.
std::uint64_t itemsIn(const detail::FrameData& data);

/// Adds each comma-separated name in a cel's user data, unless the frame has it.
void addMarkers(Load& load, Frame<std::size_t>& frame, std::string_view userData);

/// Turns the markers in square brackets of the sheet's clips into windows, each over the neighbours that share it.
void addWindows(SheetBuilder& sheet);

/// Puts the slices on the sheet's frames as boxes, and their pivots as points.
void addSlices(SheetBuilder& sheet, std::vector<Slice> slices, const NumberedFrames& frames);

} // namespace flipbook::formats::aseprite
