// The tracks of an Animation, each of which sets one property of a node over time.
#pragma once

#include "load/Load.hpp"
#include "syntax/Value.hpp"

namespace flipbook::formats::godot {

struct Track {
    struct Key {
        double seconds;
        const Value* value;
    };

    std::string_view node; ///< A path from the player's root.
    std::string_view property;
    std::vector<Key> keys{}; ///< Sorted by time. Empty unless it is a track of plain values.
    bool blends = false;     ///< It passes through the values between its keys.

    /// That of the last key up to then. Before the first, an animation that loops still has its last.
    [[nodiscard]] const Value& valueAt(double seconds, bool loops) const;
};

/// Those that are enabled and set a property, without any keys after `length` seconds.
std::vector<Track> tracksOf(const Value& animation, double length);

} // namespace flipbook::formats::godot
