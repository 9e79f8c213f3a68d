// Which clip is wanted, and what it has to wait for. These only read the state; the sequencer acts on them.
#pragma once

#include <flipbook/Waiting.hpp>
#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <optional>

namespace flipbook::detail {

/// A clip that is wanted in place of the present run, and the way to it.
struct Switch {
    const Request* request = nullptr;
    Role role = Role::Main;           ///< In which it will play.
    const Transition* rule = nullptr; ///< Null if none applies.
    std::optional<WaitsFor> until{};  ///< Nothing if it need not wait.
};

/// The way from the present run to a clip.
Switch switchTo(const PlaybackState& state, const ClipLibrary& library, const Request& request, Role role);
/// The way to the latest playOnce that has not started, or else to the main clip if that is not what shows.
std::optional<Switch> wantedSwitch(const PlaybackState& state, const ClipLibrary& library);
/// Whether it is to be made at this very moment.
bool isDue(const PlaybackState& state, const Switch& way);

/// Whether the queue or a transition will end the run with a pass, or a round trip, that is not its last.
bool givesWayAtPassEnd(const PlaybackState& state, const ClipLibrary& library);
/// Whether the run ends, for any reason, when its present pass does.
bool endsWithThisPass(const PlaybackState& state, const ClipLibrary& library);

} // namespace flipbook::detail
