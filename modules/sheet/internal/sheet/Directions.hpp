#pragma once

#include <flipbook/detail/Timeline.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace flipbook::detail {

inline constexpr std::size_t directionCount = 8;

/// A directional clip, as seen from one of its timelines. Both lists go by Direction, and are empty where it has none.
struct Directions {
    /// Each with its own direction's timing, markers and windows, under the name of the directional clip.
    std::array<TimelinePtr, directionCount> timelines;
    /// An index into the sheet's frames for each frame of this timeline.
    std::array<std::vector<std::size_t>, directionCount> pictures;
};

} // namespace flipbook::detail
