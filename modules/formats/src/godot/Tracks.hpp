// The tracks of an Animation, each of which sets one property of a node over time, or calls its methods.
#pragma once

#include <formats/Load.hpp>
#include <formats/Value.hpp>

namespace flipbook::formats::godot {

struct Track {
    struct Key {
        double seconds;
        Value value;
    };

    std::string_view node;     ///< A path from the player's root.
    std::string_view property; ///< Empty for calls, whose values are the names of their markers.
    std::vector<Key> keys{};   ///< Sorted by time. Empty unless it is a track of plain values or of calls.
    bool blends = false;       ///< It passes through values between its keys.
    bool wraps = true;         ///< In a loop, its last key holds until its first.

    /// That of the last key up to then.
    [[nodiscard]] const Value& valueAt(double seconds, bool loops) const;
};

/// Those that are enabled, without any keys after `length` seconds. The animation's own markers count as calls.
std::vector<Track> tracksOf(Load& load, const Value& animation, double length);

} // namespace flipbook::formats::godot
