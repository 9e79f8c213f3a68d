#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <string>

namespace flipbook {

/// A rule of a sheet that says when and how a sprite leaves one clip for another.
/// With neither `window` nor `finishPass`, it leaves when it would with no rule.
struct Transition {
    std::string from{};      ///< The clip that shows, or "*" for any other.
    std::string to{};        ///< The clip that is wanted, or "*" for any other.
    std::string via{};       ///< A clip to play once in between: a landing, a skid, a wind-up.
    std::string window{};    ///< Leaves as soon as this window of `from` is open, or else when the run ends.
    bool finishPass = false; ///< Leaves at the end of the pass, or of a ping-pong's round trip.
    bool keepPhase = false;  ///< Starts `to` at the fraction of its pass that the run before it had reached.
    bool atOnce = false;     ///< Lets select() cut `from` short even if it is a one-shot, as an idle fidget is.

    /// Compares every field.
    friend bool operator==(const Transition& a, const Transition& b) = default;
};

} // namespace flipbook
