// Playback says what these mean. Those that concern a place in the clip throw Error while there is none.
#pragma once

#include <flipbook/Waiting.hpp>
#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <optional>
#include <string_view>

namespace flipbook::detail {

[[noreturn]] void refuseWithoutClip(const char* call);

/// The present run. Throws Error, naming `call`, if there is no clip.
inline const Run& runOf(const Playhead& head, const char* call) {
    if (!head.run.clip) refuseWithoutClip(call);
    return head.run;
}

Duration position(const Playhead& head);
Duration playtime(const Playhead& head);
float transition(const Playhead& head);
bool inWindow(const Playhead& head, std::string_view name);
bool inWindow(Phase phase, const Timeline& clip, std::size_t frame, std::string_view name);
std::size_t nextFrame(const PlaybackState& state, const ClipLibrary& library);
std::optional<Waiting> waiting(const PlaybackState& state, const ClipLibrary& library);
/// The time from the player's clock to `now`. Throws Error if that is in the past.
Duration timeUntil(const Playhead& head, Duration now);

} // namespace flipbook::detail
