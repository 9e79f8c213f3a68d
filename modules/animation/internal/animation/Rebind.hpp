// Carrying playback over to other versions of its clips: after an edit, a reload, setSheet or a restore.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <cstdint>

namespace flipbook::detail {

/// All that has to be known of a run's old clip. Saved bytes hold it too, so they restore as the run itself would.
struct OldClip {
    std::int64_t frameDuration = 0;
    bool onLastFrame = false;
    bool setsTheMode = false; ///< The run has the clip's mode and passes, and so follows a change of them.
};

OldClip oldClipOf(const Run& run);

/// Puts the run on `clip`, at the nearest place. Its playtime goes on unbroken.
void moveOnto(Run& run, const OldClip& old, const TimelinePtr& clip);

/// The library's clip of the same name, in the same direction. Throws Error if there is none.
TimelinePtr presentVersionOf(const Timeline& clip, const ClipLibrary& library);

/// Moves all that shows or waits onto the library's clips of the same names. Throws Error, half done, if one is
/// missing.
void rebind(PlaybackState& state, const ClipLibrary& library);
void rebind(SnapshotState& state, const ClipLibrary& library);

} // namespace flipbook::detail
