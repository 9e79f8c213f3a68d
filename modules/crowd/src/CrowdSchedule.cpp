// Keeps the agenda, the list of members with work to do, and the clock in order around an update.
#include "CrowdState.hpp"

#include <algorithm>
#include <utility>

namespace flipbook::detail {

void CrowdState::addTurn(std::size_t member) {
    if (members.deadlines[member] > m_update->end) return;
    const std::int64_t stop = nextStop(member, m_update->end, m_update->subscribed);
    m_agenda.add({std::min(stop, m_update->end), members.roster.ids()[member]});
}

void CrowdState::dropTakenFromList() {
    listed.erase(listed.begin(), listed.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_update->listedTaken, 0)));
    m_update->roundEnd = 0;
    // A crowd that has just been filled has listed every member.
    if (listed.empty() && listed.capacity() > members.size() / 2 + 1024) listed.shrink_to_fit();
}

void CrowdState::cutShort() {
    restOfRound = m_update->roundEnd - m_update->listedTaken;
    dropTakenFromList();
    // The member whose turn it was is the first to go on.
    if (const CrowdId id = m_update->current; members.roster.contains(id) && !members.records[find(id)].listed) {
        list(find(id));
        std::rotate(listed.begin(), listed.end() - 1, listed.end());
        ++*restOfRound;
    }
    for (std::size_t member = 0; member < members.size(); ++member) {
        catchUp(member);
        Unpacked unpacked = unpack(member, rows, presentOf(member));
        unpacked.time = now;
        if (packOutOfTurn(unpacked)) list(member);
    }
    m_update = nullptr;
}

/// Keeps every sum of times from overflowing.
void CrowdState::setClockBack() {
    for (std::size_t member = 0; member < members.size(); ++member) {
        Unpacked unpacked = unpack(member, rows, now);
        unpacked.time = 0;
        pack(unpacked);
        members.flashes.set(member, members.size(), looksOf(member).flash);
    }
    lastFlashEnd -= std::min(lastFlashEnd, now);
    now = 0;
}

} // namespace flipbook::detail
