#pragma once

#include <flipbook/Crowd.hpp>
#include <flipbook/detail/Playhead.hpp>

#include "Members.hpp"
#include "Sweep.hpp"
#include <animation/Subscribers.hpp>

#include <deque>
#include <random>
#include <vector>

namespace flipbook::detail {

/// An event that a command has left for the update: an Interrupt of `interrupted`, or else a Begin.
struct Notice {
    CrowdId id;
    TimelinePtr interrupted{};
    std::size_t frame = 0;
};

/// What is still to be told of the member whose turn it is. As data, it outlasts a slot that throws.
struct Moment {
    CrowdId id;
    Due due = Due::Nothing;
    std::size_t marker = 0;
};

/// All that a copy of a crowd shares with it.
struct CrowdData {
    explicit CrowdData(const Sheet& from) : sheet(from), revision(Access::core(from)->revision) {}

    Sheet sheet;
    std::uint32_t revision;
    Steps steps;
    Members members;
    std::deque<Notice> notices;
    Moment moment;
    Stretch time; ///< From the present moment to the end of the update under way; empty between updates.
    std::mt19937_64 random;
};

/// A crowd's commands on members that are known to be present, and its update.
class CrowdState : public CrowdData {
public:
    using CrowdData::CrowdData;
    /// A copy, which takes no part in an update of the original.
    CrowdState(const CrowdState& other);
    CrowdState& operator=(const CrowdState&) = delete;
    ~CrowdState();

    /// Moves every member onto the sheet's present clips if it has changed, but not in the middle of an update.
    void followSheet() {
        if (revision != Access::core(sheet)->revision && !m_gone) rebindAll();
    }
    /// Where the member is in the arrays. Throws Error if the handle is stale.
    [[nodiscard]] std::size_t find(CrowdId id) const {
        if (!members.roster.contains(id)) refuseStale();
        return members.roster.positionOf(id);
    }
    /// The member's playback at the present moment. During an update the arrays may be behind that.
    [[nodiscard]] Head headOf(std::size_t member) const { return m_gone ? caughtUp(member) : members.load(member); }
    /// Applies `change` to the member's head while that is held.
    template <class Change> void command(CrowdId id, Change change) {
        const std::size_t member = find(id);
        Head head = headOf(member);
        head.hold(steps, time.from);
        change(head);
        commit(member, head);
    }

    /// A held head at the start of a new run. It keeps the speed and flip of `old`. Throws Error; changes no member.
    [[nodiscard]] Head newRun(std::string_view clip, const CrowdOptions& options, const Head* old);
    void restart(CrowdId id, std::string_view clip, const CrowdOptions& options);
    /// Puts a held head back on the clock and in the arrays, and sees that its events will be told.
    void commit(std::size_t member, Head head);

    void update(Duration elapsed);

    Subscribers subscribers;

private:
    class Update;

    [[noreturn]] static void refuseStale();
    [[nodiscard]] Head caughtUp(std::size_t member) const;
    void rebindAll();
    void put(std::size_t member, const Head& head);
    /// Enters the member's next heard moment in the agenda, if the update under way reaches it.
    void appoint(std::size_t member, Head head);
    /// Ends the update at the present moment.
    void cutShort();

    std::vector<Appointment> m_agenda; ///< A heap, with the earliest on top.
    Kinds m_heard = 0;                 ///< What the agenda was made for.
    bool* m_gone = nullptr;            ///< Set during an update: the flag that tells it to let go of this crowd.
};

} // namespace flipbook::detail
