// Packing names every field of a Playhead, its Plans and a Run, so that a new one does not compile until it has a
// place.
#include "MemberStore.hpp"

#include <flipbook/Error.hpp>

#include <animation/Advance.hpp>
#include <animation/Rebind.hpp>
#include <animation/Sequencer.hpp>
#include <animation/Windows.hpp>
#include <animation/WithinFrame.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Whether a Record and the tables hold all of it. A hold that is running down is in the deadline.
bool fitsInRecord(const PlaybackState& state, Timer timer) {
    const auto& [clock, run, speed, hold, paused, arrival, departure, windows] = static_cast<const Playhead&>(state);
    if ((hold > 0 && timer != Timer::Hold) || arrival.next != Arrival::Next::Nothing || arrival.midFrame ||
        departure.clip || (windows.clip && !areWindowsReported(state)))
        return false;
    const auto& [main, rest, oneShot, destination, queue] = *state.plans;
    return !rest && !oneShot.clip && queue.empty() && !main.removeOnEnd && areUsual(main.options) &&
           !main.options.keepPhase && !main.options.again;
}

/// For a state that can take no plain steps, and has no work to do at once.
Timer timerOf(const PlaybackState& state, const ClipLibrary& library) {
    if (state.paused) return Timer::Nothing;
    if (state.hold > 0) return Timer::Hold;
    return state.run.phase == Phase::Running && countsEveryMoment(state, library) ? Timer::WithinFrame : Timer::Nothing;
}

std::uint64_t countOf(std::int32_t edgesAhead) {
    return static_cast<std::uint64_t>(std::max(edgesAhead, 0));
}

} // namespace

void MemberStore::refuseStale() {
    throw Error("the CrowdId is stale: its member was removed, or was never in this crowd; ask contains() first");
}

PlaybackState& MemberStore::ownStateOf(std::size_t member) {
    std::uint32_t& number = members.records[member].ownState;
    if (number == 0) {
        if (m_freeStates.empty()) {
            m_ownStates.emplace_back();
            m_freeStates.push_back(static_cast<std::uint32_t>(m_ownStates.size()));
        }
        number = m_freeStates.back();
        m_freeStates.pop_back();
    }
    return m_ownStates[number - 1];
}

void MemberStore::releaseOwnState(Record& record) {
    m_freeStates.push_back(record.ownState);
    record.ownState = 0;
}

void MemberStore::remove(std::size_t member) {
    if (members.records[member].ownState != 0) {
        SnapshotState().moveInto(ownStateOf(member));
        releaseOwnState(members.records[member]);
    }
    members.remove(member);
}

std::int64_t MemberStore::frameStart(std::size_t member, const Tables& from) const {
    const std::int64_t duration = from.steps()[members.rows[member]].duration;
    return members.deadlines[member] - scaled(duration, members.speeds[member].rate());
}

bool MemberStore::hasStepped(std::size_t member, const Tables& from) const {
    const Record& record = members.records[member];
    return frameStart(member, from) > updateStart && record.timer == Timer::Frame &&
           members.deadlines[member] != record.frameEnd;
}

Unpacked MemberStore::unpack(std::size_t member, std::int64_t time, const Tables& from, Arrival arrival) {
    const Record& record = members.records[member];
    const std::int64_t deadline = members.deadlines[member];
    const FrameStep& step = from.steps()[members.rows[member]];
    const PlayedClip& played = from.clipOf(members.rows[member]);
    const Speeds speeds = members.speeds[member];
    // Until its Frame is reported, a Cycle's slot may yet keep it from entering the frame.
    if (hasStepped(member, from) && arrival.next != Arrival::Next::Frame)
        frameLog.add(members, member, played.clip, {{step.state, step.frame}});

    const bool fitted = record.ownState == 0;
    PlaybackState& state = ownStateOf(member);
    if (const SharedPlans& plans = from.plans(members.plans[member]); plans.main || plans.destination) {
        state.plans.change().main.clip = plans.main;
        state.plans.change().destination = plans.destination;
    }
    if (fitted && record.hasOpenWindows) state.windows = {played.clip, played.clip->windowsAt(step.frame)};
    if (arrival.next != Arrival::Next::Nothing) state.arrival = arrival;
    if (record.timer == Timer::Hold) state.hold = deadline - time;
    state.clock = static_cast<std::uint64_t>(time) + record.clockAhead;
    state.speed = speeds.own;
    state.paused = record.paused;
    state.facing = members.facings[member];
    state.motion = motionOf(member);

    const bool playing = record.timer == Timer::Frame;
    const std::int64_t playtime = saturatingAdd(record.playedAtFrameEnd, playing ? deadline - record.frameEnd : 0);
    state.run = {.left = playing ? deadline - time : record.frameEnd,
                 .cursor = {step.state, step.frame, record.passPlusEdgesAhead - countOf(members.edgesAhead[member]),
                            playtime - step.duration},
                 .rate = speeds.rate(),
                 .clip = played.clip,
                 .speed = speeds.run,
                 .mode = played.mode,
                 .passLimit = record.passLimit,
                 .phase = record.phase,
                 .role = record.role,
                 .ownOptions = record.ownOptions,
                 .untouched = record.untouched,
                 .cutShort = record.cutShort,
                 .removeOnEnd = record.removeOnEnd};
    if (!state.run.isUnderWay()) state.run.lastState = std::exchange(state.run.cursor.state, Mode::Stopped);
    if (record.timer == Timer::WithinFrame) {
        const std::int64_t packedAt = deadline - timeWithinFrame(state);
        const std::int64_t inThisUpdate = time - std::max(packedAt, updateStart);
        if (inThisUpdate > 0) state.motion += motionIn(state.run, members.travels[member].move, inThisUpdate);
        passWithinFrame(state, time - packedAt);
    }
    if (!followsSheet()) rebind(state, sheetData());
    return {state, member, time};
}

bool MemberStore::pack(const Unpacked& unpacked) {
    const auto& [state, member, time] = unpacked;
    const auto& [left, cursor, rate, clip, speed, mode, lastState, passLimit, phase, role, ownOptions, untouched,
                 cutShort, removeOnEnd] = state.run;
    const SheetData& library = sheetData();
    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(state, library);
    const bool hasWork = !edgesAhead && hasWorkNow(state, library);
    const Timer timer = edgesAhead ? Timer::Frame : hasWork ? Timer::Nothing : timerOf(state, library);
    const bool fits = fitsInRecord(state, timer);

    members.rows[member] = tables.rowOf(library, state.run, state.facing, members.poseOf(member), members.rows[member]);
    members.plans[member] =
        tables.indexOf(detail::selectionOf(state, library), fits ? state.plans->main.clip.get() : nullptr,
                       fits ? state.plans->destination.get() : nullptr);
    members.speeds.set(member, members.size(), {state.speed, speed});
    const Motion move = timer == Timer::WithinFrame ? library.moveOf(*clip, cursor.frame, state.facing) : Motion();
    members.travels.set(member, members.size(), {move, state.motion, state.motion == Motion() ? 0 : updateNumber});

    const std::int64_t frameEnd = saturatingAdd(edgesAhead ? time : 0, left);
    std::int64_t& deadline = members.deadlines[member] = edgesAhead ? frameEnd : never;
    if (timer == Timer::Hold) deadline = saturatingAdd(time, state.hold);
    if (timer == Timer::WithinFrame) deadline = saturatingAdd(time, timeWithinFrame(state));
    // A plain step at the very start of an update could not be told from one at the end of the last.
    members.edgesAhead[member] = edgesAhead && left > 0 ? *edgesAhead : Members::noSteps;

    Record& record = members.records[member];
    record = {.passPlusEdgesAhead = cursor.pass + countOf(members.edgesAhead[member]),
              .playedAtFrameEnd = saturatingAdd(cursor.played, state.run.duration()),
              .frameEnd = frameEnd,
              .clockAhead = state.clock - static_cast<std::uint64_t>(time),
              .passLimit = passLimit,
              .ownState = record.ownState,
              .lastLogged = record.lastLogged,
              .phase = phase,
              .role = role,
              .timer = timer,
              .paused = state.paused,
              .ownOptions = ownOptions,
              .untouched = untouched,
              .cutShort = cutShort,
              .removeOnEnd = removeOnEnd,
              .hasOpenWindows = state.windows.set != 0,
              .isPending = record.isPending};
    if (!fits) return hasWork;
    state.hold = 0;
    state.windows = {};
    if (state.plans) state.plans.change().main.clip = state.plans.change().destination = nullptr;
    releaseOwnState(record);
    return hasWork;
}

void MemberStore::chooseRow(std::size_t member) {
    members.rows[member] = tables.rowLike(members.rows[member], members.facings[member], members.poseOf(member));
}

std::int64_t MemberStore::startUpdate(std::int64_t elapsed) {
    if (elapsed > never / 2 - now) setClockBack();
    updateStart = now;
    if (++updateNumber == 0) updateNumber = 1;
    frameLog.clear();
    // What a wave of commands took is given back once far fewer states are in use.
    if (m_ownStates.size() > 8 * (m_ownStates.size() - m_freeStates.size()) + 1024) {
        std::vector<PlaybackState> inUse;
        inUse.reserve(m_ownStates.size() - m_freeStates.size());
        for (Record& record : members.records) {
            if (record.ownState == 0) continue;
            inUse.push_back(std::move(m_ownStates[record.ownState - 1]));
            record.ownState = static_cast<std::uint32_t>(inUse.size());
        }
        m_ownStates = std::move(inUse);
        m_freeStates = std::vector<std::uint32_t>();
    }
    return now + std::min(elapsed, never - 1);
}

/// Keeps every sum of times from overflowing.
void MemberStore::setClockBack() {
    for (std::size_t member = 0; member < members.size(); ++member) {
        Record& record = members.records[member];
        record.clockAhead += static_cast<std::uint64_t>(now);
        if (record.timer != Timer::Nothing) members.deadlines[member] -= now;
        if (record.timer == Timer::Frame) record.frameEnd -= now;
    }
    m_setBack += static_cast<std::uint64_t>(std::exchange(now, 0));
}

} // namespace flipbook::detail
