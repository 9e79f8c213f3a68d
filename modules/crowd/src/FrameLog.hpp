#pragma once

#include "Members.hpp"

#include <flipbook/detail/Driver.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace flipbook::detail {

/// The frames that members entered in the last update and have left again, for playedBoxes(). Most members enter at
/// most the one that they are on, and so are not here. Frames that follow each other by their mode take one entry,
/// however many they are.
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
    void forget(const Members& members, std::size_t member);
    void clear() { recycle(m_entries); }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Entry {
        CrowdId id;
        TimelinePtr clip;
        Stretch stretch;
        std::uint32_t previous = none; ///< The same member's entry before this one.
    };

    [[nodiscard]] std::uint32_t lastOf(const Members& members, std::size_t member) const;

    std::vector<Entry> m_entries;
};

} // namespace flipbook::detail
