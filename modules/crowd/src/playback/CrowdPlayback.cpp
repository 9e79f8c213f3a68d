// Keeps the order of visits true while commands, edits and copies change the members, within an update or between two.
#include "CrowdPlayback.hpp"

#include <algorithm>
#include <utility>

namespace flipbook::detail {

CrowdPlayback::CrowdPlayback(const CrowdPlayback& other)
    : MemberStore(other), randomPhases(other.randomPhases), pending(other.pending), pendingFirst(other.pendingFirst) {
    if (other.m_update == nullptr) return;
    UpdateState update = *other.m_update;
    m_update = &update;
    cutShort();
}

CrowdPlayback::~CrowdPlayback() {
    if (m_update) m_update->gone = true;
}

CrowdId CrowdPlayback::add(sf::Vector2f position, SnapshotState state) {
    members.makeRoom();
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

void CrowdPlayback::restore(std::size_t member, SnapshotState state) {
    if (isBeingVisited(member)) m_update->arrival = {};
    members.records[member].lastLogged = 0;
    const Unpacked unpacked{ownStateOf(member), member, presentOf(member, tables)};
    std::move(state).moveInto(unpacked.state);
    unpacked.state.facing = members.facings[member];
    unpacked.state.motion = m_update ? motionOf(member) : Motion();
    packAfterCommand(unpacked, false);
}

std::int64_t CrowdPlayback::presentOf(std::size_t member, const Tables& from) const {
    if (m_update == nullptr) return now;
    std::int64_t time = now;
    // With no slot to see it, members take their plain steps at once.
    if (m_update->heard == 0 && members.records[member].timer == Timer::Frame)
        time = std::max(time, frameStart(member, from));
    const auto ahead = m_update->skipping.find(members.roster.ids()[member].toInteger());
    return ahead == m_update->skipping.end() ? time : std::max(time, ahead->second.time);
}

Unpacked CrowdPlayback::unpackNow(std::size_t member, const Tables& from) {
    const Arrival arrival = isBeingVisited(member) ? std::exchange(m_update->arrival, {}) : Arrival();
    return unpack(member, presentOf(member, from), from, arrival);
}

bool CrowdPlayback::packBetweenVisits(const Unpacked& unpacked) {
    const std::size_t member = unpacked.member;
    const bool holdEndsNow =
        members.records[member].timer == Timer::Hold && members.deadlines[member] == now && unpacked.state.hold == 0;
    const bool hasWork = pack(unpacked);
    if (hasWork && holdEndsNow) makeDue(member);
    return hasWork && !holdEndsNow;
}

void CrowdPlayback::packAfterCommand(const Unpacked& unpacked, bool wasStarting) {
    const std::size_t member = unpacked.member;
    const bool newRun = !wasStarting && unpacked.state.run.phase == Phase::Starting;
    // The member that is being visited goes on with its events, but a new run waits for the others at this moment.
    if (packBetweenVisits(unpacked) && (!isBeingVisited(member) || newRun)) makePending(member);
    if (m_update && !isBeingVisited(member)) schedule(member);
}

void CrowdPlayback::makePending(std::size_t member) {
    if (members.records[member].isPending) return;
    pending.push_back(members.roster.ids()[member]);
    members.records[member].isPending = true;
}

void CrowdPlayback::makeDue(std::size_t member) {
    members.records[member].timer = Timer::Hold;
    members.deadlines[member] = now;
}

void CrowdPlayback::schedule(std::size_t member) {
    const std::int64_t end = m_update->end;
    if (members.deadlines[member] > end) return;
    if (m_update->heard == 0) takePlainSteps(*this, member, end, 0);
    if (const std::int64_t stop = nextStop(*this, member, end, m_update->heard); stop <= end)
        m_agenda.add({stop, members.roster.ids()[member]});
}

void CrowdPlayback::refreshAll() {
    if (!followsSheet()) return repackAll(false);
    for (std::size_t member = 0; m_update != nullptr && member < members.size(); ++member) catchUp(member);
}

void CrowdPlayback::repackAll(bool toNow) {
    for (std::size_t member = 0; member < members.size(); ++member) catchUp(member);
    const Tables old = std::exchange(tables, {});
    ++tablesMade;
    for (std::size_t member = 0; member < members.size(); ++member) {
        Unpacked unpacked = unpackNow(member, old);
        if (toNow) unpacked.time = now;
        if (packBetweenVisits(unpacked) && !isBeingVisited(member)) makePending(member);
    }
    followed = sheetData().revision();
    if (m_update) m_update->agendaIsStale = true;
}

void CrowdPlayback::dropUnusedTables() {
    const std::size_t size = tables.size();
    const std::size_t harmless = 512 + members.size() / 8;
    if (size <= harmless || (size < 2 * m_tablesWhenChecked && updateNumber % 128 != 0)) return;
    if (size > 2 * tables.sizeInUse(members.rows, members.plans) + harmless) repackAll(false);
    m_tablesWhenChecked = tables.size();
}

void CrowdPlayback::dropTakenPending() {
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(m_update->pendingTaken, 0));
    pending.erase(pending.begin(), pending.begin() + taken);
    m_update->pendingFirst = 0;
    // In a crowd that has just been filled, every member was pending.
    if (pending.empty() && pending.capacity() > members.size() / 2 + 1024) pending.shrink_to_fit();
}

void CrowdPlayback::cutShort() {
    pendingFirst = m_update->pendingFirst - m_update->pendingTaken;
    dropTakenPending();
    // The member that was being visited is the first to go on.
    if (const CrowdId id = m_update->current; members.roster.contains(id) && !members.records[find(id)].isPending) {
        makePending(find(id));
        std::rotate(pending.begin(), pending.end() - 1, pending.end());
        ++*pendingFirst;
    }
    repackAll(true);
    m_update = nullptr;
}

std::vector<EnteredFrame> CrowdPlayback::enteredFrames(std::size_t member) const {
    std::vector<EnteredFrame> frames = frameLog.framesOf(members, member);
    if (hasStepped(member, tables)) frames.push_back({clipOf(member).clip.get(), stepOf(member).frame});
    return frames;
}

} // namespace flipbook::detail
