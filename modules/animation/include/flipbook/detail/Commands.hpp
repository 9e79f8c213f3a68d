// Commands change the state at once and fire nothing; an update reports what they did. Each throws Error for a bad
// argument, and then changes nothing. Playback and Player say what they mean.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>
#include <flipbook/detail/SameText.hpp>

#include <cstddef>

namespace flipbook::detail {

// What plays next: Sequencer.cpp. Each returns whether it has started a run for the request, or made it wait for one.
bool restart(PlaybackState& state, const ClipLibrary& library, const Request& request);
bool play(PlaybackState& state, const ClipLibrary& library, const Request& request);
bool select(PlaybackState& state, const ClipLibrary& library, const Request& request);
bool playOnce(PlaybackState& state, const ClipLibrary& library, const Request& request);
bool queue(PlaybackState& state, const ClipLibrary& library, const Request& request);
void stop(PlaybackState& state);

/// Any of the commands that take a clip.
using ClipCommand = bool (*)(PlaybackState& state, const ClipLibrary& library, const Request& request);

/// Whether the options need no check and ask for no other speed.
template <class Options> [[nodiscard]] bool areUsual(const Options& options, double speed = 1) {
    return !options.mode && !options.passes && options.offset == Duration() && !options.expires &&
           options.speed == speed;
}

/// The select() and play() that would change nothing, as a game gives them on every tick. See selectionOf().
struct Selection {
    const Timeline* clip = nullptr; ///< The main clip; null if every command has to go to the rules.
    const char* nameEnd = nullptr;  ///< Of the clip's name, which would otherwise be two loads further away.
    std::uint16_t nameSize = 0;
    std::uint16_t shortNameSize = 0; ///< This much of the end of its name finds it too.
    bool shows = false;              ///< The run is that clip's.
    bool hasUsualSpeed = false;      ///< The clip plays, or is to play, with a PlayOptions::speed of 1.
    bool coversPlay = false;         ///< What holds for select() holds for play() too.

    [[nodiscard]] bool isOf(const Timeline& other) const { return isSameClip(clip, other); }
    [[nodiscard]] bool isOf(std::string_view name) const {
        return (name.size() == shortNameSize || name.size() == nameSize) &&
               sameText({nameEnd - name.size(), name.size()}, name);
    }
    template <class Clip, class Options>
    [[nodiscard]] bool covers(ClipCommand command, const Clip& wanted, const Options& options, double runSpeed) const {
        return (command == select || (command == play && coversPlay)) &&
               (areUsual(options) ? hasUsualSpeed : shows && areUsual(options, runSpeed)) && isOf(wanted);
    }
};

// How the present run plays: Commands.cpp.
void hold(PlaybackState& state, Duration time);
void setSpeed(PlaybackState& state, double speed);
void reverse(PlaybackState& state, const ClipLibrary& library);
void setMode(PlaybackState& state, const ClipLibrary& library, Mode mode);
void seek(PlaybackState& state, Duration position);
void seekFrame(PlaybackState& state, std::size_t frame);

} // namespace flipbook::detail
