#pragma once

#include <flipbook/Duration.hpp>
#include <flipbook/Mode.hpp>

#include <optional>

namespace flipbook {

/// How to play one run of a clip. Where a command starts nothing, `speed` still applies and the rest is ignored.
/// A negative number, a speed that is not finite, or Mode::Stopped makes the command throw Error.
struct PlayOptions {
    std::optional<Mode> mode{};  ///< In place of the clip's. A "Once" mode also sets aside the clip's passes.
    std::optional<int> passes{}; ///< In place of the clip's. 0 leaves it to the mode, so a loop is endless.
    double speed = 1;            ///< Multiplies the player's own speed.
    Duration offset{};           ///< Starts as if this much clip time had already played, with no events.
    bool keepPhase = false;      ///< Starts at the fraction of its pass that the previous run had reached.
    bool again = false;          ///< For playOnce(): starts anew even if this is the running one-shot.
    /// For playOnce(): calls it off if it has had to wait longer than this, as a buffered press. The time is that given
    /// to update(), whatever the speed, and stands still during a hold or a pause.
    std::optional<Duration> expires{};
};

} // namespace flipbook
