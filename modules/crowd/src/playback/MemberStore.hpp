#pragma once

#include "FrameLog.hpp"
#include "Members.hpp"
#include "Tables.hpp"

#include <vector>

namespace flipbook::detail {

/// A member's playback as the rules take it. No slot may run until it is packed again.
struct Unpacked {
    PlaybackState& state;
    std::size_t member = 0;
    std::int64_t time = 0; ///< On the crowd's clock, that the state is at.
};

/// Keeps each member's PlaybackState in a few bytes. It holds no rule, and does not know whose events come first.
class MemberStore {
public:
    explicit MemberStore(const Sheet& from) : sheet(from), followed(dataOf(from).revision()) {}

    [[nodiscard]] SheetData& sheetData() const { return dataOf(sheet); }
    [[nodiscard]] bool followsSheet() const { return followed == sheetData().revision(); }
    [[noreturn]] static void refuseStale();
    /// Where the member is in the arrays. Throws Error if the handle is stale.
    [[nodiscard]] FLIPBOOK_ALWAYS_INLINE std::size_t find(CrowdId id) const {
        if (!members.roster.contains(id)) refuseStale();
        return members.roster.positionOf(id);
    }
    [[nodiscard]] const Row& rowOf(std::size_t member) const { return tables.rows()[members.rows[member]]; }
    [[nodiscard]] const FrameStep& stepOf(std::size_t member) const { return tables.steps()[members.rows[member]]; }
    [[nodiscard]] const PlayedClip& clipOf(std::size_t member) const { return tables.clipOf(members.rows[member]); }
    [[nodiscard]] const Selection& selectionOf(std::size_t member) const {
        return tables.plans(members.plans[member]).selection;
    }
    /// As a Flash reads it: unlike `now`, it is never set back.
    [[nodiscard]] std::uint64_t clock() const { return static_cast<std::uint64_t>(now) + m_setBack; }
    /// Up to when the member was last packed.
    [[nodiscard]] Motion motionOf(std::size_t member) const {
        return members.travels[member].update == updateNumber ? members.travels[member].sum : Motion();
    }
    /// For a member whose timer is Timer::Frame, when its frame began.
    [[nodiscard]] std::int64_t frameStart(std::size_t member, const Tables& from) const;
    /// Whether a plain step has led it to its frame in this update. The FrameLog has all others that it has entered.
    [[nodiscard]] bool hasStepped(std::size_t member, const Tables& from) const;

    /// On the sheet's present clips. `arrival` is what is still to be reported of the plain step that it has just
    /// taken.
    Unpacked unpack(std::size_t member, std::int64_t time, const Tables& from, Arrival arrival);
    /// For setting a member's playback whole.
    PlaybackState& ownStateOf(std::size_t member);
    /// Returns whether it has work to do at once.
    bool pack(const Unpacked& unpacked);
    void remove(std::size_t member);
    /// After a change of its facing or flip.
    void chooseRow(std::size_t member);
    /// Returns the time at which the update is to end.
    std::int64_t startUpdate(std::int64_t elapsed);

    Sheet sheet;
    std::uint64_t followed; ///< The sheet's revision that all of the tables are true of.
    Tables tables;
    std::uint64_t tablesMade = 1; ///< Goes up when they are made anew, which gives the rows other numbers.
    Members members;
    FrameLog frameLog;
    std::int64_t now = 0;
    std::int64_t updateStart = 0; ///< Of the last update, or the one under way.
    std::uint32_t updateNumber = 1;

private:
    void releaseOwnState(Record& record);
    void setClockBack();

    /// For the members that have more than a Record and SharedPlans hold, and for the one that is unpacked.
    std::vector<PlaybackState> m_ownStates;
    std::vector<std::uint32_t> m_freeStates;
    std::uint64_t m_setBack = 0;
};

} // namespace flipbook::detail
