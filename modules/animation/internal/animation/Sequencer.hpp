// Answers "what plays next?": the main clip, one-shots, the queue and transitions.
#pragma once

#include <flipbook/detail/Commands.hpp>

#include <animation/Transitions.hpp>

namespace flipbook::detail {

/// Which select() and play() would change nothing.
Selection selectionOf(const PlaybackState& state, const ClipLibrary& library);

/// Notes how the main clip was started, while its run still tells it.
void rememberMain(PlaybackState& state);

/// Starts the clip that is wanted, if its wait is over. Returns whether it did.
bool switchIfDue(PlaybackState& state, const ClipLibrary& library);

/// Ends the run, whose last frame has had its time.
void endRun(PlaybackState& state, const ClipLibrary& library);

/// After End, if the slots started nothing: a one-shot that waits, else the queue, else the main clip.
void startWhatFollows(PlaybackState& state, const ClipLibrary& library);

} // namespace flipbook::detail
