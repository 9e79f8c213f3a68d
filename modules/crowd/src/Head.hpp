#pragma once

#include "Steps.hpp"
#include <animation/Walk.hpp>

#include <cstdint>

namespace flipbook::detail {

/// One member's playback, unpacked. It rounds time just as a Playhead does, so the two never drift apart.
struct Head {
    std::uint32_t step = 0;
    std::uint32_t passesLeft = 0; ///< This one included; 0 is endless.
    /// While it is moving, when its frame ends on the crowd's clock. Otherwise as Playhead::left.
    std::int64_t time = 0;
    double speed = 1;
    double runSpeed = 1;
    bool moving = false;
    bool paused = false;
    bool finished = false;
    bool unannounced = false; ///< Its Begin is still to be told.
    bool listed = false;      ///< That Begin is among the crowd's notices.
    bool removeOnEnd = false;

    [[nodiscard]] double rate() const { return speed * runSpeed; }
    [[nodiscard]] bool isDue(std::int64_t now) const { return moving && time <= now; }
    /// Whether the run ends when this frame does.
    [[nodiscard]] bool isLast(const Steps& steps) const {
        return steps[step].stops || (steps[step].edge && passesLeft == 1);
    }

    /// Takes it off the clock, so that a command can work on the time left in its frame.
    void hold(const Steps& steps, std::int64_t now);
    /// Puts it back on the clock, if time passes for it.
    void release(const Steps& steps, std::int64_t now);
    /// For a head that is held.
    void setSpeeds(const Steps& steps, double own, double run);

    /// Goes on from the end of its frame, to the next or to the end of the run.
    void cross(const Steps& steps);
    /// Whether a whole clip's length fits between the start of this frame and `until`.
    [[nodiscard]] bool hasLapsBefore(const Steps& steps, std::int64_t until) const;
    /// Just after an edge, leaps over the whole laps that end by `until`, and returns how many passes they were.
    std::uint64_t skipLaps(const Steps& steps, std::int64_t until);
    /// Crosses frames up to `until`, but stops short of a moment that removes it or has any of the `heard` events.
    void glide(const Steps& steps, std::int64_t until, Kinds heard);
};

} // namespace flipbook::detail
