// Reading directions from the names of clips.
#pragma once

#include <sheet/Directions.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::detail {

/// The direction that a whole word means, in any letter case: "up", "Back", "south_west", "NE", "top", "d".
std::optional<Direction> directionNamed(std::string_view word);

/// "walk_down" as "walk" and Direction::Down.
struct DirectedName {
    std::string clip;
    Direction direction = Direction::Down;
    int rank =
        0; ///< Of two names for one direction, the lower has it: "down" before "front", and words before letters.
};

/// Every way to read a name as a clip and a direction, the likeliest first: "look_up_left" is "look" towards the upper
/// left, but also "look_up" towards the left. The direction may end the name, start it, or stand inside it, as in
/// "guard_up_thrust" and "jab_up2". A name that is nothing but a direction is one of the clip "default".
std::vector<DirectedName> readDirections(std::string_view name);

} // namespace flipbook::detail
