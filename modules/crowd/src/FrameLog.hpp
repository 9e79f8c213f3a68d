#pragma once

#include "Members.hpp"

#include <flipbook/detail/Driver.hpp>

#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// The frames that members entered in the last update and have left again, for playedBoxes(). Most members enter at
/// most the one that they are on, and so are not here.
class FrameLog {
public:
    /// Of one member in one update. The rest are left out, so that a long update takes bounded memory.
    static constexpr std::uint32_t mostFrames = 256;

    void add(Members& members, std::size_t member, const TimelinePtr& clip, std::uint32_t frame) {
        const Entry* last = lastOf(members, member);
        const std::uint32_t count = last ? last->count + 1 : 1;
        if (count > mostFrames) return;
        std::uint32_t& index = members.lastLogged.change(member, members.size());
        m_entries.push_back({members.roster.ids()[member], clip, frame, index, count});
        index = static_cast<std::uint32_t>(m_entries.size() - 1);
    }

    [[nodiscard]] std::vector<EnteredFrame> framesOf(const Members& members, std::size_t member) const {
        const Entry* entry = lastOf(members, member);
        std::vector<EnteredFrame> frames(entry ? entry->count : 0);
        for (std::size_t i = frames.size(); i-- > 0;) {
            frames[i] = {entry->clip.get(), entry->frame};
            if (i > 0) entry = &m_entries[entry->previous];
        }
        return frames;
    }

    void forget(const Members& members, std::size_t member) {
        if (lastOf(members, member)) m_entries[members.lastLogged[member]].id = {};
    }
    void clear() { recycle(m_entries); }

private:
    struct Entry {
        CrowdId id;
        TimelinePtr clip;
        std::uint32_t frame = 0;
        std::uint32_t previous = 0; ///< The same member's entry before this one.
        std::uint32_t count = 0;    ///< Of that member's entries, up to this one.
    };

    [[nodiscard]] const Entry* lastOf(const Members& members, std::size_t member) const {
        const std::uint32_t index = members.lastLogged[member];
        return index < m_entries.size() && m_entries[index].id == members.roster.ids()[member] ? &m_entries[index]
                                                                                               : nullptr;
    }

    std::vector<Entry> m_entries;
};

} // namespace flipbook::detail
