#include "FrameLog.hpp"

#include <animation/Advance.hpp>

namespace flipbook::detail {
namespace {

bool leadsTo(const Timeline& clip, FrameLog::Place from, FrameLog::Place to) {
    const Animator::Step step = from.state.animator().step({from.frame, clip.frameCount, clip.holdEnds});
    return step.frame == to.frame && step.state == to.state;
}

} // namespace

std::uint32_t FrameLog::lastOf(const Members& members, std::size_t member) const {
    const std::uint32_t last = members.records[member].lastLogged;
    return last - 1 < m_entries.size() && m_entries[last - 1].index == members.roster.ids()[member].index() ? last : 0;
}

void FrameLog::add(Members& members, std::size_t member, const TimelinePtr& clip, const Stretch& stretch) {
    const std::uint32_t last = lastOf(members, member);
    if (last != 0 && m_entries[last - 1].clip == clip &&
        leadsTo(*clip, m_entries[last - 1].stretch.last, stretch.first)) {
        m_entries[last - 1].stretch.last = stretch.last;
        m_entries[last - 1].stretch.count += stretch.count;
        return;
    }
    m_entries.push_back({clip, stretch, static_cast<std::uint32_t>(members.roster.ids()[member].index()), last});
    members.records[member].lastLogged = static_cast<std::uint32_t>(m_entries.size());
}

std::vector<EnteredFrame> FrameLog::framesOf(const Members& members, std::size_t member) const {
    std::vector<const Entry*> entries;
    for (std::uint32_t number = lastOf(members, member); number != 0; number = entries.back()->previous)
        entries.push_back(&m_entries[number - 1]);

    std::vector<EnteredFrame> frames;
    Cursor at;
    for (; !entries.empty(); entries.pop_back()) {
        const auto& [clip, stretch, index, previous] = *entries.back();
        at = {stretch.first.state, stretch.first.frame, at.pass};
        frames.push_back({clip.get(), at.frame});
        for (std::uint64_t left = stretch.count - 1; left > 0; --left) {
            const Cursor from = std::exchange(at, leaveFrame(*clip, at, false).value_or(at));
            if (at.pass != from.pass && at.pass > passesReportedInFull)
                if (const std::optional<Lap> lap = lapFrom(*clip, at)) left = (left - 1) % lap->frames + 1;
            frames.push_back({clip.get(), at.frame});
        }
    }
    return frames;
}

} // namespace flipbook::detail
