// The commands that change how the present run plays.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Commands.hpp>
#include <flipbook/detail/Queries.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <animation/Rebind.hpp>
#include <animation/Run.hpp>
#include <animation/Sequencer.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

Mode mirrorOf(Mode mode) {
    const Mode mirror = mode.animator().mirror();
    if (mirror == Mode::Stopped)
        throw Error(text("mode ", inQuotes(mode.name()), " has no mirror, so it cannot reverse()"));
    return mirror;
}

/// For a run that is over and is to start anew from its frame.
void takeFacedTimeline(PlaybackState& state, const ClipLibrary& library) {
    Run& run = state.run;
    const TimelinePtr faced = library.timelineFacing(run.clip, state.facing);
    if (faced == run.clip) return;
    const OldClip old = oldClipOf(run);
    run.cursor.frame =
        static_cast<std::uint32_t>(std::uint64_t{run.cursor.frame} * faced->frameCount / run.clip->frameCount);
    moveOnto(run, old, faced);
}

/// Hands the run over to another Animator on the spot.
void turnTo(PlaybackState& state, const ClipLibrary& library, Mode mode, Mode animator) {
    Run& run = state.run;
    const std::uint32_t frame = run.untouched ? firstCursor(*run.clip, animator).frame : run.cursor.frame;
    if (run.ownOptions) rememberMain(state);
    if (!run.isUnderWay()) {
        takeFacedTimeline(state, library);
        reviveRun(state);
    }

    const std::int64_t playtime = playtimeOf(run);
    if (run.untouched) {
        run.cursor.frame = frame;
        place(run, 0, playtime);
    } else if (animator.animator().isBackward() != run.isBackward()) {
        run.left = spanOf(run.duration(), run.rate) - run.left;
        run.cursor.played = playtime - usedOf(run);
    }
    run.mode = mode;
    run.cursor.state = animator;
}

void seekTo(PlaybackState& state, std::size_t frame, std::int64_t used) {
    Run& run = state.run;
    if (!run.isUnderWay()) {
        reviveRun(state);
        state.paused = true;
    }
    const std::int64_t playtime = playtimeOf(run);
    run.cursor.frame = static_cast<std::uint32_t>(frame);
    place(run, used, playtime);
    run.untouched = false;
    state.arrival = {};
}

} // namespace

void hold(PlaybackState& state, Duration time) {
    if (time < Duration())
        throw Error(text("a hold of ", time.asSeconds(), " s is negative: to end a hold, give a time of zero"));
    state.hold = time.units();
}

void setSpeed(PlaybackState& state, double speed) {
    setSpeeds(state, checkSpeed(speed), state.run.speed);
}

void reverse(PlaybackState& state, const ClipLibrary& library) {
    const Run& run = runOf(state, "reverse");
    turnTo(state, library, mirrorOf(run.mode), mirrorOf(run.movingState()));
}

void setMode(PlaybackState& state, const ClipLibrary& library, Mode mode) {
    if (mode == Mode::Stopped) {
        stop(state);
    } else if (mode != runOf(state, "setMode").mode) {
        turnTo(state, library, mode, mode);
        Run& run = state.run;
        run.cursor.pass = 0;
        run.passLimit =
            playsOnce(run) || run.removeOnEnd ? roundTripOf(mode) : passLimit(*run.clip, {.mode = mode, .passes = 0});
    }
}

void seek(PlaybackState& state, Duration position) {
    const Timeline& clip = *runOf(state, "seek").clip;
    position = std::clamp(position, Duration(), clip.length());
    const auto after = std::upper_bound(clip.starts.begin(), clip.starts.end() - 1, position);
    const Duration used = state.run.isBackward() ? *after - position : position - *(after - 1);
    seekTo(state, static_cast<std::size_t>(after - clip.starts.begin() - 1), used.units());
}

void seekFrame(PlaybackState& state, std::size_t frame) {
    seekTo(state, checkFrame(*runOf(state, "seekFrame").clip, frame), 0);
}

} // namespace flipbook::detail
