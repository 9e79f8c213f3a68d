#pragma once

#include "Members.hpp"

#include <flipbook/detail/Driver.hpp>

#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// The frames that members entered in the last update, for playedBoxes(), but for one that a plain step has led to and
/// that still shows. Frames that follow each other by their mode take one entry, however many they are.
class FrameLog {
public:
    /// A frame, with the state that decides which follows it.
    struct Place {
        Mode state = Mode::Stopped;
        std::uint32_t frame = 0;
    };
    /// `count` frames in a row.
    struct Stretch {
        Place first;
        Place last = first;
        std::uint64_t count = 1;
    };

    void add(Members& members, std::size_t member, const TimelinePtr& clip, const Stretch& stretch);
    /// As for a player, whole laps are left out past passesReportedInFull.
    [[nodiscard]] std::vector<EnteredFrame> framesOf(const Members& members, std::size_t member) const;
    void clear() { recycle(m_entries); }

private:
    /// Entries are numbered from 1, so that 0 is none.
    struct Entry {
        TimelinePtr clip;
        Stretch stretch;
        std::uint32_t index = 0;    ///< Its member's CrowdId::index().
        std::uint32_t previous = 0; ///< The same member's entry before this one.
    };

    [[nodiscard]] std::uint32_t lastOf(const Members& members, std::size_t member) const;

    std::vector<Entry> m_entries;
};

} // namespace flipbook::detail
