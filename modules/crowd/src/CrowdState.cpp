// Members come and go, and are unpacked and packed. Packing names every field of a Playhead and a Run, so that a new
// one does not compile until it has been given a place.
#include "CrowdState.hpp"

#include <flipbook/Error.hpp>

#include <animation/Advance.hpp>
#include <animation/Rebind.hpp>
#include <animation/Sequencer.hpp>
#include <animation/WithinFrame.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Whether a Record and a row hold all of it. A hold that is running down is in the deadline.
bool fitsInRecord(const PlaybackState& state, Timer timer) {
    const auto& [clock, run, speed, hold, paused, arrival, departure, windows] = static_cast<const Playhead&>(state);
    return (hold == 0 || timer == Timer::Hold) && arrival.next == Arrival::Next::Nothing && !arrival.midFrame &&
           !departure.clip && !windows.clip && (!state.plans || state.plans->empty());
}

std::uint64_t edgesIn(const Progress& progress) {
    return static_cast<std::uint64_t>(std::max(progress.edgesAhead, 0));
}

} // namespace

CrowdState::CrowdState(const CrowdState& other) : CrowdData(other) {
    if (other.m_update == nullptr) return;
    UpdateState update = *other.m_update;
    m_update = &update;
    cutShort();
}

CrowdState::~CrowdState() {
    if (m_update) m_update->gone = true;
}

void CrowdState::refuseStale() {
    throw Error("the CrowdId is stale: its member was removed, or was never in this crowd; ask contains() first");
}

CrowdId CrowdState::add(sf::Vector2f position, SnapshotState state) {
    members.makeRoom();
    if (keepsVertices) vertices.resize((members.size() + 1) * verticesPerQuad);
    const CrowdId id = members.roster.add();
    members.append(position);
    try {
        restore(members.size() - 1, std::move(state));
    } catch (...) {
        remove(members.size() - 1);
        throw;
    }
    return id;
}

void CrowdState::remove(std::size_t member) {
    const Record& record = members.records[member];
    if (record.rare != 0) {
        freeRareStates.push_back(record.rare);
        SnapshotState().moveInto(rareStates[record.rare - 1]);
    }
    if (record.timer != Timer::Nothing) --timerCount;
    members.remove(member);
    if (!keepsVertices) return;
    if (member < members.size()) writeVertices(member);
    vertices.resize(members.size() * verticesPerQuad);
}

void CrowdState::restore(std::size_t member, SnapshotState state) {
    if (hasItsTurn(member)) m_update->arrival = {};
    frameLog.forget(members, member);
    Unpacked unpacked{rareStateOf(members.records[member]), member, presentOf(member)};
    std::move(state).moveInto(unpacked.state);
    unpacked.state.facing = members.facings[member];
    unpacked.state.motion = m_update ? motionOf(member) : Motion();
    packAfterCommand(unpacked, false);
}

PlaybackState& CrowdState::rareStateOf(Record& record) {
    if (record.rare == 0) {
        if (freeRareStates.empty()) {
            rareStates.emplace_back();
            freeRareStates.push_back(static_cast<std::uint32_t>(rareStates.size()));
        }
        record.rare = freeRareStates.back();
        freeRareStates.pop_back();
    }
    return rareStates[record.rare - 1];
}

std::int64_t CrowdState::presentOf(std::size_t member) const {
    if (!m_update || m_update->leapers.empty()) return now;
    const auto leaper = m_update->leapers.find(members.roster.ids()[member].toInteger());
    return leaper == m_update->leapers.end() ? now : std::max(now, leaper->second.time);
}

Unpacked CrowdState::unpack(std::size_t member, const Rows& from, std::int64_t time) {
    Record& record = members.records[member];
    const Progress progress = members.progress[member];
    const std::int64_t deadline = members.deadlines[member];
    const FrameStep& step = from[progress.row].step;
    const Route& route = from.route(from[progress.row].route);
    const Speeds speeds = members.speeds[member];

    PlaybackState& state = rareStateOf(record);
    state.clock = static_cast<std::uint64_t>(time) + record.clockAhead;
    state.speed = speeds.own;
    state.paused = record.paused;
    state.facing = members.facings[member];
    if (record.timer == Timer::Hold) state.hold = deadline - time;
    bool entered = hasEnteredItsFrame(member, from);
    if (hasItsTurn(member) && m_update->arrival.next != Arrival::Next::Nothing) {
        state.arrival = std::exchange(m_update->arrival, {});
        // A Cycle's slot may yet keep it from entering the frame that its plain step has led to.
        entered = state.arrival.next != Arrival::Next::Frame;
    }

    const bool playing = record.timer == Timer::Frame;
    const std::int64_t played = saturatingAdd(record.playedAtFrameEnd, playing ? deadline - record.frameEnd : 0);
    state.run = {
        .left = playing ? deadline - time : record.frameEnd,
        .cursor = {step.state, step.frame, record.passPlusEdgesAhead - edgesIn(progress), played - step.duration},
        .rate = speeds.rate(),
        .clip = route.clip,
        .speed = speeds.run,
        .mode = route.mode,
        .passLimit = record.passLimit,
        .phase = record.phase,
        .role = record.role,
        .ownOptions = record.ownOptions,
        .untouched = record.untouched,
        .cutShort = record.cutShort,
        .removeOnEnd = record.removeOnEnd};
    if (!state.run.isUnderWay()) state.run.lastState = std::exchange(state.run.cursor.state, Mode::Stopped);
    state.motion = motionOf(member);
    if (record.timer == Timer::WithinFrame) {
        const std::int64_t packedAt = deadline - timeWithinFrame(state);
        const std::int64_t inThisUpdate = time - std::max(packedAt, updateStart);
        if (inThisUpdate > 0) state.motion += motionIn(state.run, members.travels[member].move, inThisUpdate);
        passWithinFrame(state, time - packedAt);
    }

    Unpacked unpacked{state, member, time};
    if (entered) enter(unpacked, route.clip.get(), {step.state, step.frame});
    if (!followsSheet()) rebind(state, sheetData());
    return unpacked;
}

bool CrowdState::pack(Unpacked& unpacked) {
    PlaybackState& state = unpacked.state;
    const Run& run = state.run;
    const auto& [left, cursor, rate, clip, speed, mode, lastState, passLimit, phase, role, ownOptions, untouched,
                 cutShort, removeOnEnd] = run;
    const std::size_t member = unpacked.member;
    const SheetData& library = sheetData();
    Progress& progress = members.progress[member];
    Record& record = members.records[member];

    const std::uint32_t route = rows.routeOf(run, progress.row < rows.links().size() ? rows[progress.row].route : 0);
    progress.row = rows.rowOf(library, route, rows.route(route).steps.find(run.movingState(), cursor.frame),
                              members.facings[member], members.poseOf(member), rate != 1);
    members.speeds.set(member, members.size(), {state.speed, speed});
    if (unpacked.enteredClip != clip || unpacked.entered.frame != cursor.frame) enter(unpacked, nullptr, {});

    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(state, library);
    const bool hasWork = !edgesAhead && hasWorkNow(state, library);
    Timer timer = edgesAhead ? Timer::Frame : Timer::Nothing;
    if (state.hold > 0 && !state.paused && !hasWork) timer = Timer::Hold;
    if (timer == Timer::Nothing && phase == Phase::Running && !state.paused && !hasWork &&
        countsEveryMoment(state, library))
        timer = Timer::WithinFrame;
    const Motion move = timer == Timer::WithinFrame ? library.moveOf(*clip, cursor.frame, state.facing) : Motion();
    members.travels.set(member, members.size(), {move, state.motion, state.motion == Motion() ? 0 : updateNumber});
    const std::int64_t frameEnd = saturatingAdd(edgesAhead ? unpacked.time : 0, left);
    std::int64_t& deadline = members.deadlines[member] = edgesAhead ? frameEnd : never;
    if (timer == Timer::Hold) deadline = saturatingAdd(unpacked.time, state.hold);
    if (timer == Timer::WithinFrame) deadline = saturatingAdd(unpacked.time, timeWithinFrame(state));
    // A plain step at the very start of an update could not be told from one at the end of the last.
    progress.edgesAhead = edgesAhead && left > 0 ? *edgesAhead : Progress::noSteps;
    if (record.timer != Timer::Nothing) --timerCount;
    if (timer != Timer::Nothing) ++timerCount;

    record = {.passPlusEdgesAhead = cursor.pass + edgesIn(progress),
              .playedAtFrameEnd = saturatingAdd(cursor.played, run.duration()),
              .frameEnd = frameEnd,
              .clockAhead = state.clock - static_cast<std::uint64_t>(unpacked.time),
              .passLimit = passLimit,
              .rare = record.rare,
              .enteredIn = unpacked.enteredClip ? updateNumber : 0,
              .phase = phase,
              .role = role,
              .timer = timer,
              .paused = state.paused,
              .ownOptions = ownOptions,
              .untouched = untouched,
              .cutShort = cutShort,
              .removeOnEnd = removeOnEnd,
              .selected = isPlainlySelected(state),
              .listed = record.listed};
    if (fitsInRecord(state, timer)) {
        state.hold = 0;
        freeRareStates.push_back(record.rare);
        record.rare = 0;
    }
    paint(member);
    return hasWork;
}

bool CrowdState::packOutOfTurn(Unpacked& unpacked) {
    const std::size_t member = unpacked.member;
    const bool holdEndsNow =
        members.records[member].timer == Timer::Hold && members.deadlines[member] == now && unpacked.state.hold == 0;
    const bool hasWork = pack(unpacked);
    if (hasWork && holdEndsNow) wake(member);
    return hasWork && !holdEndsNow;
}

void CrowdState::packAfterCommand(Unpacked& unpacked, bool wasStarting) {
    const bool newRun = !wasStarting && unpacked.state.run.phase == Phase::Starting;
    // The member whose turn it is goes on with that, but a new run waits for the others at this moment.
    if (packOutOfTurn(unpacked) && (!hasItsTurn(unpacked.member) || newRun)) list(unpacked.member);
    if (m_update && !hasItsTurn(unpacked.member)) addTurn(unpacked.member);
}

void CrowdState::list(std::size_t member) {
    if (members.records[member].listed) return;
    listed.push_back(members.roster.ids()[member]);
    members.records[member].listed = true;
}

void CrowdState::wake(std::size_t member) {
    members.records[member].timer = Timer::Hold;
    members.deadlines[member] = now;
    ++timerCount;
}

void CrowdState::refreshAll() {
    if (m_update)
        for (std::size_t member = 0; member < members.size(); ++member) catchUp(member);
    if (followsSheet()) return;

    // A change that leaves the rows true can concern only the members that have plans or moves.
    const bool hasMoves = sheetData().compiled().hasMoves || members.travels.isUsed();
    std::optional<Rows> old;
    if (!rows.fit(sheetData())) old = std::exchange(rows, {});
    for (std::size_t member = 0; member < members.size(); ++member)
        if (old || hasMoves || members.records[member].rare != 0) repack(member, old ? *old : rows);
    followed = sheetData().revision();
    if (m_update) m_update->agendaIsStale = true;
}

void CrowdState::repack(std::size_t member, const Rows& from) {
    Unpacked unpacked = unpack(member, from, presentOf(member));
    if (packOutOfTurn(unpacked) && !hasItsTurn(member)) list(member);
}

void CrowdState::dropUnusedRows() {
    const std::size_t count = rows.links().size();
    const std::size_t harmless = 512 + members.size() / 8;
    if (count <= harmless || (count < 2 * rowsWhenChecked && updateNumber % 128 != 0)) return;

    m_usedRoutes.assign(rows.routeCount(), false);
    for (const Progress& progress : members.progress) m_usedRoutes[rows[progress.row].route] = true;
    std::size_t used = 0;
    for (std::uint32_t row = 0; row < count; ++row) used += m_usedRoutes[rows[row].route] ? 1U : 0U;
    if (count > 2 * used + harmless) {
        const Rows old = std::exchange(rows, {});
        for (std::size_t member = 0; member < members.size(); ++member) repack(member, old);
    }
    rowsWhenChecked = rows.links().size();
}

void CrowdState::chooseRow(std::size_t member) {
    std::uint32_t& row = members.progress[member].row;
    const std::uint32_t route = rows[row].route;
    const std::uint32_t step = rows.route(route).steps.find(rows[row].step.state, rows[row].step.frame);
    const std::uint32_t chosen = rows.rowOf(sheetData(), route, step, members.facings[member], members.poseOf(member),
                                            members.speeds[member].rate() != 1);
    if (std::exchange(row, chosen) != chosen) paint(member);
}

void CrowdState::enter(Unpacked& unpacked, const Timeline* clip, FrameLog::Place place) {
    if (unpacked.enteredClip) frameLog.add(members, unpacked.member, unpacked.enteredClip, {unpacked.entered});
    unpacked.enteredClip = clip;
    unpacked.entered = place;
}

bool CrowdState::hasEnteredItsFrame(std::size_t member, const Rows& from) const {
    const Record& record = members.records[member];
    const std::int64_t deadline = members.deadlines[member];
    if (record.timer != Timer::Frame || deadline == record.frameEnd) return record.enteredIn == updateNumber;
    const std::int64_t span = scaled(from[members.progress[member].row].step.duration, members.speeds[member].rate());
    return deadline - span > updateStart;
}

std::vector<EnteredFrame> CrowdState::enteredFrames(std::size_t member) {
    refresh(member);
    std::vector<EnteredFrame> frames = frameLog.framesOf(members, member);
    const std::uint32_t row = members.progress[member].row;
    if (hasEnteredItsFrame(member, rows)) frames.push_back({rows.clipOf(row).get(), rows[row].step.frame});
    return frames;
}

} // namespace flipbook::detail
