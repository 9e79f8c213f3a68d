// How one run starts, moves within its clip and stops.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>

#include <animation/Cursor.hpp>

#include <algorithm>
#include <cstdint>

namespace flipbook::detail {

/// Throws Error, naming the clip, for options that cannot be played.
void checkOptions(const Timeline& clip, const PlayOptions& options);

/// The passes of a run; 0 if it is endless, which one that is to play `once` never is.
std::uint32_t passLimit(const Timeline& clip, const PlayOptions& options, bool once = false);

inline std::uint32_t roundTripOf(Mode mode) {
    return static_cast<std::uint32_t>(std::max(mode.animator().roundTrip(), 1));
}
inline bool playsOnce(const Run& run) {
    return run.role == Role::OneShot || run.role == Role::Via;
}
/// Nothing is to follow it or take its place: see Request::removeOnEnd.
inline bool endsInRemoval(const Run& run) {
    return run.removeOnEnd && run.phase != Phase::Finished && run.phase != Phase::Stopped;
}

/// Interrupts the present run and starts another, in the direction that is faced. The one home of that rule. Changes
/// nothing if the Animator throws.
void startRun(PlaybackState& state, const ClipLibrary& library, const Request& request, Role role);
/// Makes a new run from where the last one came to rest.
void reviveRun(Playhead& head);
/// Hands over to StoppedAnimator, and sees that a run which had begun gets its End or Interrupt.
void stopRun(Playhead& head, EventKind edge);

/// Clip time spent in the frame, in the direction of travel.
inline std::int64_t usedOf(const Run& run) {
    return usedBefore(run.left, run.duration(), run.rate);
}
/// Time stands still for it, as it is too slow ever to leave its frame.
inline bool isFrozen(const Run& run) {
    return run.left > 0 && scaled(run.duration(), run.rate) == never;
}
std::int64_t playtimeOf(const Run& run);
std::int64_t positionOf(const Run& run);

/// Puts the run `used` into its frame, and has its playtime go on from `playtime`.
void place(Run& run, std::int64_t used, std::int64_t playtime);
/// Takes effect within the frame.
void setSpeeds(Playhead& head, double playerSpeed, double runSpeed);

} // namespace flipbook::detail
