#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// In steps of 45 degrees, clockwise on the screen.
enum class Direction : std::uint8_t { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };
inline constexpr std::size_t directionCount = 8;

/// The pictures of a directional clip.
struct Directions {
    /// By Direction, an index into the sheet's frames for each frame of the clip. Empty where the sheet has no clip.
    std::array<std::vector<std::size_t>, directionCount> pictures;
};

} // namespace flipbook::detail
