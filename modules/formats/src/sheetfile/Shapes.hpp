// The small values that several keys of a sheet file share.
#pragma once

#include <flipbook/Sheet.hpp>

#include "sheetfile/Entry.hpp"

namespace flipbook::formats::sheetfile {

/// The frames from `first` to `last`, both included.
struct FrameRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// `[x, y]`
sf::Vector2f pointOf(const Entry& entry);
/// That, `{"at": [x, y], "angle": 90, "behind": true}` or `null`.
std::optional<Point> namedPointOf(const Entry& entry);
/// `[x, y, width, height]`, a list of those, or `null`.
std::vector<sf::FloatRect> boxesOf(const Entry& entry);
/// A number, a text or `null`.
std::optional<std::variant<double, std::string>> numberOrTextOf(const Entry& entry);
/// A list of `[x, y, width, height]` in whole pixels.
std::vector<sf::IntRect> rectsOf(const Entry& entry);
/// `[first, last]`
FrameRange rangeOf(const Entry& entry);
/// `{"#00ff00": "#ff8000", "#ff00ff": "transparent"}`
std::vector<ColorSwap> swapsOf(const Entry& entry);

/// A value for some frames.
struct ValueForFrames {
    FrameRange frames;
    Entry value;
};
/// Either one value for all the frames, or `{"0": value, "2-4": value}`. No frame may be given two.
std::vector<ValueForFrames> valuesByFrame(const Entry& entry, std::size_t frameCount);

} // namespace flipbook::formats::sheetfile
