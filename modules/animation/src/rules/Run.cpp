#include <animation/Run.hpp>

#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <support/Text.hpp>

#include <cmath>

namespace flipbook::detail {
namespace {

/// How much of a clip lies behind a position, for a run that goes this way.
std::int64_t timeBehind(const Timeline& clip, std::int64_t position, bool backward) {
    return backward ? clip.length().units() - position : position;
}

/// The offset into a new run that matches how far the previous one had got.
std::int64_t phaseOffset(const Run& previous, const Timeline& clip, const Cursor& first, std::uint32_t limit) {
    if (!previous.clip) return 0;
    const std::int64_t whole = previous.clip->length().units();
    const std::int64_t gone = timeBehind(*previous.clip, positionOf(previous), previous.isBackward());
    if (gone == whole) return 0;
    const double fraction = static_cast<double>(gone) / static_cast<double>(whole);
    const std::int64_t offset = std::llround(fraction * static_cast<double>(clip.length().units()));

    // From one run's way back to another's, if that has one. It may set out part of the way in, past the turning frame.
    if (previous.isBackward() == previous.mode.animator().isBackward() || limit == 1) return offset;
    const std::optional<Cursor> back = nextPass(clip, first);
    if (!back || back->state.animator().isBackward() == first.state.animator().isBackward()) return offset;
    const bool backward = back->state.animator().isBackward();
    const std::int64_t skipped = timeBehind(clip, clip.starts[back->frame + (backward ? 1 : 0)].units(), backward);
    return std::max<std::int64_t>(saturatingAdd(back->played - skipped, offset), 0);
}

/// Whether the frame that it is on has had its markers, or is owed none.
bool hasPhaseToPassOn(const Playhead& head) {
    if (head.run.phase == Phase::Starting) return head.arrival.midFrame;
    return head.run.clip && !head.run.isFinished() && !head.run.untouched;
}

} // namespace

void checkOptions(const Timeline& clip, const PlayOptions& options) {
    if (options.mode == Mode::Stopped)
        throw Error(clip.title() +
                    " cannot play in Mode::Stopped: choose another mode, and call stop() to hold a frame");
    if (options.passes.value_or(0) < 0)
        throw Error(text(clip.title(), " cannot play a negative number of passes (", *options.passes,
                         "): give 0 to leave it to the mode"));
    if (options.offset < Duration())
        throw Error(text(clip.title(), " cannot start at a negative offset (", options.offset.asSeconds(), " s)"));
    if (options.expires && *options.expires < Duration())
        throw Error(text(clip.title(), " cannot expire after a negative time (", options.expires->asSeconds(), " s)"));
    try {
        checkSpeed(options.speed);
    } catch (const Error& error) {
        throw Error(text(clip.title(), ": ", error.what()));
    }
}

std::uint32_t passLimit(const Timeline& clip, const PlayOptions& options, bool once) {
    const Mode mode = options.mode.value_or(clip.mode);
    const int natural = mode.animator().passes();
    int passes = options.passes.value_or(options.mode && natural > 0 ? 0 : clip.passes);
    if (passes == 0) passes = natural;
    if (passes > 0) return static_cast<std::uint32_t>(passes);
    return once ? roundTripOf(mode) : 0;
}

void startRun(PlaybackState& state, const ClipLibrary& library, const Request& request, Role role) {
    const auto& [named, options, removeOnEnd] = request;
    const TimelinePtr clip = library.timelineFacing(named, state.facing);
    Run run{.rate = state.speed * options.speed,
            .clip = clip,
            .speed = options.speed,
            .mode = options.mode.value_or(clip->mode),
            .phase = Phase::Starting,
            .role = role,
            .ownOptions = options.mode || options.passes || removeOnEnd,
            .removeOnEnd = removeOnEnd};
    run.passLimit = passLimit(*clip, options, removeOnEnd || playsOnce(run));

    WalkResult start{firstCursor(*clip, run.mode)};
    std::int64_t offset = options.offset.units();
    if (options.keepPhase) offset = saturatingAdd(offset, phaseOffset(state.run, *clip, start.cursor, run.passLimit));
    if (offset > 0) start = walk(*clip, start.cursor, run.passLimit, offset);
    run.cursor = start.cursor;
    run.left = leftAfter(start.used, run.duration(), run.rate);
    run.untouched = offset == 0;

    const bool midFrame = options.keepPhase && hasPhaseToPassOn(state);
    stopRun(state, EventKind::Interrupt);
    state.run = std::move(run);
    state.arrival.midFrame = midFrame;
}

void reviveRun(Playhead& head) {
    Run& run = head.run;
    run.cursor = {run.movingState(), run.cursor.frame, 0, -usedOf(run)};
    run.phase = Phase::Starting;
    run.cutShort = false;
}

void stopRun(Playhead& head, EventKind edge) {
    Run& run = head.run;
    if (run.phase == Phase::Ending) run.phase = Phase::Finished;
    if (!run.isUnderWay()) return;
    if (run.phase == Phase::Running) head.departure = {run.clip, run.cursor.frame, edge};
    run.lastState = std::exchange(run.cursor.state, Mode::Stopped);
    run.phase = edge == EventKind::End ? Phase::Ending : Phase::Stopped;
    head.arrival = {};
}

std::int64_t playtimeOf(const Run& run) {
    return std::max<std::int64_t>(saturatingAdd(run.cursor.played, usedOf(run)), 0);
}

std::int64_t positionOf(const Run& run) {
    return run.clip->starts[run.cursor.frame].units() + (run.isBackward() ? run.duration() - usedOf(run) : usedOf(run));
}

void place(Run& run, std::int64_t used, std::int64_t playtime) {
    run.left = leftAfter(used, run.duration(), run.rate);
    run.cursor.played = playtime - usedOf(run);
}

void setSpeeds(Playhead& head, double playerSpeed, double runSpeed) {
    Run& run = head.run;
    if (playerSpeed == head.speed && runSpeed == run.speed) return;
    const std::int64_t used = run.clip ? usedOf(run) : 0;
    head.speed = playerSpeed;
    run.speed = runSpeed;
    run.rate = playerSpeed * runSpeed;
    if (run.clip) run.left = leftAfter(used, run.duration(), run.rate);
}

} // namespace flipbook::detail
