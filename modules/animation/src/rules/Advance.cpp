#include <animation/Advance.hpp>

#include <animation/Run.hpp>
#include <animation/Sequencer.hpp>
#include <animation/Windows.hpp>
#include <animation/WithinFrame.hpp>

#include <algorithm>
#include <limits>

namespace flipbook::detail {
namespace {

bool standsStill(const Playhead& head) {
    return head.paused || head.hold > 0;
}

/// A user's mode may step over the window that a switch waits for.
bool isDueWithinALap(const Run& run, const Switch& way) {
    if (way.until != WaitsFor::Window) return way.until != WaitsFor::RunEnd;
    const WindowSet window = run.clip->windowNamed(way.rule->window);
    std::optional<Cursor> at = run.cursor;
    for (std::size_t steps = 0; at && steps < longestLap(*run.clip); ++steps) {
        if ((run.clip->windowsAt(at->frame) & window) != 0) break;
        at = leaveFrame(*run.clip, *at, false);
        if (at && at->frame == run.cursor.frame && at->state == run.cursor.state) return false;
    }
    return true;
}

/// For whole laps from the present frame.
Motion motionOfPasses(const PlaybackState& state, const ClipLibrary& library, std::uint64_t passes) {
    const Timeline& clip = *state.run.clip;
    Cursor at = state.run.cursor;
    const Lap lap = lapFrom(clip, at).value_or(Lap{.passes = 1});
    Motion sum;
    for (std::uint64_t i = 0; i < lap.frames; ++i, at = leaveFrame(clip, at, false).value_or(at))
        sum += library.moveOf(clip, at.frame, state.facing) * (at.state.animator().isBackward() ? -1. : 1.);
    const std::uint64_t laps = passes / lap.passes;
    return sum * static_cast<double>(laps);
}

Occurrence begin(Playhead& head) {
    head.run.phase = Phase::Running;
    head.run.untouched = false;
    head.arrival.next = Arrival::Next::Frame;
    return {EventKind::Begin, head.run.cursor.frame, head.run.clip.get()};
}

} // namespace

std::optional<Occurrence> Advance::next(PlaybackState& state, const ClipLibrary& library, Kinds wanted) {
    for (Run& run = state.run;;) {
        if (std::optional<Occurrence> event = nextOfThisMoment(state)) {
            if (event->kind == EventKind::Cycle &&
                ++m_cycles > ((wanted & frequentKinds) != 0 ? passesReportedInFull : 1)) {
                const Lap skipped = skipPasses(state, library, m_remaining);
                m_remaining -= skipped.time;
                event->count += skipped.passes;
            }
            return event;
        }
        if (run.phase == Phase::Ending) startWhatFollows(state, library);
        if (state.paused || !spend(state.hold) || !run.isUnderWay()) return std::nullopt;
        if (run.phase == Phase::Starting) {
            m_guard.step(*run.clip);
            return begin(state);
        }
        if (state.plans && (switchIfDue(state, library) || callOffIfExpired(state))) continue;
        std::int64_t time = std::min(timeWithinFrame(state), m_remaining);
        if (const Motion move = library.moveOf(*run.clip, run.cursor.frame, state.facing); move != Motion())
            state.motion += motionIn(run, move, time);
        passWithinFrame(state, time);
        spend(time);
        if (run.left == 0) goOn(state, library);
        else if (m_remaining == 0 && !callOffIfExpired(state)) return std::nullopt;
    }
}

/// Close, the edge, Frame, Open, markers.
std::optional<Occurrence> Advance::nextOfThisMoment(Playhead& head) {
    if (head.windows.clip) {
        m_lastClip = head.windows.clip;
        if (const std::optional<Occurrence> close = nextClose(head)) return close;
    }
    if (head.departure.clip) {
        m_lastClip = std::move(head.departure.clip);
        return Occurrence{head.departure.kind, head.departure.frame, m_lastClip.get()};
    }
    if (head.run.phase != Phase::Running) return std::nullopt;
    const bool frameReported =
        head.arrival.next == Arrival::Next::Markers || head.arrival.next == Arrival::Next::Nothing;
    if (frameReported && !head.run.clip->windows.empty())
        if (const std::optional<Occurrence> open = nextOpen(head)) return open;
    return nextOfArrival(head.arrival, *head.run.clip, head.run.cursor.frame);
}

bool Advance::spend(std::int64_t& time) {
    const std::int64_t spent = std::min(time, m_remaining);
    if (spent > 0) m_guard.timePassed();
    m_remaining -= spent;
    time -= spent;
    return time == 0;
}

void Advance::goOn(PlaybackState& state, const ClipLibrary& library) {
    Run& run = state.run;
    m_guard.step(*run.clip);
    const std::optional<Cursor> next = leaveFrame(*run.clip, run.cursor, endsWithThisPass(state, library));
    if (!next) {
        endRun(state, library);
        return;
    }
    state.arrival = arriveBy(next->pass != run.cursor.pass);
    run.cursor = *next;
    run.left = spanOf(run.duration(), run.rate);
}

Lap skipPasses(PlaybackState& state, const ClipLibrary& library, std::int64_t time) {
    const std::optional<Switch> way = wantedSwitch(state, library);
    Run& run = state.run;
    if (standsStill(state) || givesWayAtPassEnd(state, library) || (way && isDueWithinALap(run, *way))) return {};
    const std::optional<Duration> expires = state.plans->oneShot.options.expires;
    const Lap skipped =
        skipLaps(*run.clip, run.cursor, run.passLimit, run.rate, expires ? std::min(time, expires->units()) : time);
    if (skipped.time == 0) return {};
    if (expires) *state.plans.change().oneShot.options.expires -= Duration::fromUnits(skipped.time);
    if (library.hasMoves(*run.clip)) state.motion += motionOfPasses(state, library, skipped.passes);
    return skipped;
}

bool hasWorkNow(const PlaybackState& state, const ClipLibrary& library) {
    if (state.departure.clip || state.arrival.next != Arrival::Next::Nothing || state.run.phase == Phase::Ending ||
        !areWindowsReported(state))
        return true;
    if (standsStill(state)) return false;
    if (state.run.phase != Phase::Running) return state.run.phase == Phase::Starting;
    const std::optional<Switch> way = wantedSwitch(state, library);
    return way && isDue(state, *way);
}

bool isAtRest(const PlaybackState& state, const ClipLibrary& library) {
    return (state.paused || (state.hold == 0 && !state.run.isUnderWay())) && !hasWorkNow(state, library);
}

std::optional<std::int32_t> plainEdgesAhead(const PlaybackState& state, const ClipLibrary& library) {
    const Run& run = state.run;
    if (run.phase != Phase::Running || standsStill(state) || isFrozen(run) || hasWorkNow(state, library) ||
        countsEveryMoment(state, library))
        return std::nullopt;
    if (isLastPass(run.cursor.pass, run.passLimit) || givesWayAtPassEnd(state, library)) return 0;
    if (run.passLimit == 0) return std::numeric_limits<std::int32_t>::max();
    return static_cast<std::int32_t>(run.passLimit - 1 - run.cursor.pass);
}

} // namespace flipbook::detail
