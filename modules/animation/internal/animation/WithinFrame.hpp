// Time that passes within a frame. Mostly that is a subtraction, which the fast paths make by themselves. But it also
// carries a sprite whose frames have moves, and runs down the wait of a one-shot that expires.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <cstdint>

namespace flipbook::detail {

/// For a running run: whether it is more than a subtraction.
bool countsEveryMoment(const PlaybackState& state, const ClipLibrary& library);

/// How much time can pass before the rules have to look again.
std::int64_t timeWithinFrame(const PlaybackState& state);
/// Lets at most that much pass. Leaves the motion to the caller.
void passWithinFrame(PlaybackState& state, std::int64_t time);
/// The part of the frame's `move` that falls in that time.
Motion motionIn(const Run& run, Motion move, std::int64_t time);

/// Calls off a one-shot that would wait too long if any more time passed. Returns whether it did.
bool callOffIfExpired(PlaybackState& state);

} // namespace flipbook::detail
