// Open and Close come from comparing the windows that were reported open with those that the playhead is in. So they
// pair up however it got there: by playing on, a command or a reload.
#pragma once

#include <animation/Arrival.hpp>

#include <optional>

namespace flipbook::detail {

/// Takes the Close of a window that has been left. Its clip is the one in `head.windows` before the call.
std::optional<Occurrence> nextClose(Playhead& head);

/// Takes the Open of a window that a running run has come into. Every Close must have been taken.
std::optional<Occurrence> nextOpen(Playhead& head);

/// Moves the open windows onto the run's clip, if that is another version of theirs and has them all.
void rebindWindows(Playhead& head);

/// Whether neither has anything to give.
bool areWindowsReported(const Playhead& head);

} // namespace flipbook::detail
