// Commands change the state at once and fire nothing; an update reports what they did. Each throws Error for a bad
// argument, and then changes nothing. Playback and Player say what they mean.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <cstddef>

namespace flipbook::detail {

// What plays next: Sequencer.cpp.
void restart(PlaybackState& state, const ClipLibrary& library, const Request& request);
void play(PlaybackState& state, const ClipLibrary& library, const Request& request);
void select(PlaybackState& state, const ClipLibrary& library, const Request& request);
void playOnce(PlaybackState& state, const ClipLibrary& library, const Request& request);
void queue(PlaybackState& state, const ClipLibrary& library, const Request& request);
void stop(PlaybackState& state);

/// Any of the commands that take a clip.
using ClipCommand = void (*)(PlaybackState& state, const ClipLibrary& library, const Request& request);

/// With such options, selecting the main clip again has nothing to check and no speed to set.
template <class Options> [[nodiscard]] bool areUsual(const Options& options) {
    return !options.mode && !options.passes && options.speed == 1 && options.offset == Duration() && !options.expires;
}

// How the present run plays: Commands.cpp.
void hold(PlaybackState& state, Duration time);
void setSpeed(PlaybackState& state, double speed);
void reverse(PlaybackState& state, const ClipLibrary& library);
void setMode(PlaybackState& state, const ClipLibrary& library, Mode mode);
void seek(PlaybackState& state, Duration position);
void seekFrame(PlaybackState& state, std::size_t frame);

} // namespace flipbook::detail
