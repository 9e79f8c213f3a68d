#include <animation/Rebind.hpp>

#include <animation/Run.hpp>
#include <animation/Windows.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

void rebindRun(Run& run, const ClipLibrary& library) {
    if (!run.clip) return;
    const TimelinePtr clip = presentVersionOf(*run.clip, library);
    if (clip != run.clip) moveOnto(run, oldClipOf(run), clip);
}

void rebindPlans(Plans& plans, const ClipLibrary& library) {
    const auto rebindRequest = [&](Request& request) {
        if (request.clip) request.clip = library.storedClipNamed(request.clip->name);
    };
    rebindRequest(plans.main);
    rebindRequest(plans.oneShot);
    std::ranges::for_each(plans.queue.all(), rebindRequest);
    if (plans.rest) rebindRun(*plans.rest, library);
}

} // namespace

TimelinePtr presentVersionOf(const Timeline& clip, const ClipLibrary& library) {
    return library.timelineOf(library.storedClipNamed(clip.name), clip.direction);
}

OldClip oldClipOf(const Run& run) {
    const Timeline& clip = *run.clip;
    return {run.duration(), run.cursor.frame + 1 == clip.frameCount,
            !run.ownOptions && run.mode == clip.mode && run.passLimit == passLimit(clip, {}, playsOnce(run))};
}

void moveOnto(Run& run, const OldClip& old, const TimelinePtr& clip) {
    const std::int64_t used = usedBefore(run.left, old.frameDuration, run.rate);
    const std::int64_t playtime = std::max<std::int64_t>(saturatingAdd(run.cursor.played, used), 0);
    if (old.setsTheMode) {
        run.passLimit = passLimit(*clip, {}, playsOnce(run));
        if (run.mode != clip->mode) (run.isUnderWay() ? run.cursor.state : run.lastState) = run.mode = clip->mode;
    }

    const auto last = static_cast<std::uint32_t>(clip->frameCount - 1);
    run.cursor.frame = run.isFinished() && old.onLastFrame ? last : std::min(run.cursor.frame, last);
    run.clip = clip;
    if (run.duration() == old.frameDuration) return;
    const bool timeIsUp = run.isFinished() || (run.left == 0 && old.frameDuration > 0);
    place(run, timeIsUp ? run.duration() : std::min(used, std::max<std::int64_t>(run.duration() - 1, 0)), playtime);
}

void rebind(PlaybackState& state, const ClipLibrary& library) {
    if (state.plans) rebindPlans(state.plans.change(), library);
    rebindRun(state.run, library);
    rebindWindows(state);
}

void rebind(SnapshotState& state, const ClipLibrary& library) {
    rebindPlans(state.plans, library);
    rebindRun(state.playhead.run, library);
    rebindWindows(state.playhead);
}

} // namespace flipbook::detail
