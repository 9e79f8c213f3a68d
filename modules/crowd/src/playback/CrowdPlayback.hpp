// A crowd holds no rule of playback. A member either takes plain steps, which are read from its row, or is unpacked
// into a PlaybackState for the same functions that a player calls, and packed again.
#pragma once

#include "PlainSteps.hpp"
#include "RandomPhases.hpp"

#include <animation/Subscribers.hpp>

#include <optional>
#include <unordered_map>
#include <vector>

namespace flipbook::detail {

/// What exists only while an update runs, on the stack of whoever called it.
struct UpdateState {
    /// Of a member that has so many passes in this update that it may skip some, and get ahead of the crowd's clock.
    struct Skipping {
        std::uint64_t events = 0;
        std::int64_t time = 0; ///< That it has got to.
    };

    std::int64_t end = 0;
    Kinds heard = 0; ///< What the agenda was made for. Steps with none of these events need no visit.
    bool agendaIsStale = false;
    std::size_t pendingTaken = 0; ///< How many of CrowdPlayback::pending have had their visit.
    std::size_t pendingFirst = 0; ///< How many of those go before the members whose time is up.
    CrowdId current{};            ///< The member that is being visited.
    Arrival arrival{};            ///< What is still to be reported of its plain step. Unpacking it takes this over.
    std::unordered_map<std::uint64_t, Skipping> skipping{}; ///< By CrowdId::toInteger().
    bool gone = false;                                      ///< A slot has destroyed or assigned over the crowd.
};

/// Gives the members their commands and their time, and sees that their events come in the order of their moments.
class CrowdPlayback : public MemberStore {
public:
    using MemberStore::MemberStore;
    /// A copy has no subscribers, and takes no part in an update of the original.
    CrowdPlayback(const CrowdPlayback& other);
    CrowdPlayback& operator=(const CrowdPlayback&) = delete;
    ~CrowdPlayback();

    CrowdId add(sf::Vector2f position, SnapshotState state);
    /// Sets a member's playback, which is to be on the sheet's present clips.
    void restore(std::size_t member, SnapshotState state);
    /// Calls `use` with the member's state, at the present moment and on the sheet's present clips.
    template <class Use> void withState(std::size_t member, Use use) {
        members.prefetchPlayback(member);
        catchUp(member);
        const Unpacked unpacked = unpackNow(member, tables);
        const bool wasStarting = unpacked.state.run.phase == Phase::Starting;
        try {
            use(unpacked.state);
        } catch (...) {
            packAfterCommand(unpacked, wasStarting);
            throw;
        }
        packAfterCommand(unpacked, wasStarting);
    }
    /// As find(), and makes the member's row and record true of the present moment and of the sheet as it is.
    FLIPBOOK_ALWAYS_INLINE std::size_t findRefreshed(CrowdId id) {
        const std::size_t member = find(id);
        if (followsSheet()) catchUp(member);
        else withState(member, [](PlaybackState&) {});
        return member;
    }
    /// The same for all of them.
    void refreshAll();
    /// Brings motionOf() up to the present moment, and has it go on by the picture that shows now.
    void countMotion(std::size_t member) {
        if (members.records[member].timer == Timer::WithinFrame) withState(member, [](PlaybackState&) {});
    }
    /// For a member that has been refreshed.
    [[nodiscard]] std::vector<EnteredFrame> enteredFrames(std::size_t member) const;

    /// Has the member visited before any more time passes.
    void makePending(std::size_t member);
    /// Has a member that has work to do visited among those whose time is up at this moment.
    void makeDue(std::size_t member);

    void update(Duration elapsed);
    [[nodiscard]] bool isUpdating() const { return m_update != nullptr; }

    Subscribers subscribers;
    RandomPhases randomPhases{0};
    std::vector<CrowdId> pending; ///< Members with work to do at once, in the order of the commands that gave it.
    /// If an update was cut short, its UpdateState::pendingFirst.
    std::optional<std::size_t> pendingFirst;

private:
    class Update;

    /// During an update, members that no slot hears are left behind until somebody looks at them.
    void catchUp(std::size_t member) {
        if (m_update != nullptr && members.deadlines[member] <= now)
            takePlainSteps(*this, member, now, m_update->heard);
    }
    [[nodiscard]] bool isBeingVisited(std::size_t member) const {
        return m_update != nullptr && m_update->current == members.roster.ids()[member];
    }
    /// The crowd's present moment, unless the member has got ahead of it.
    [[nodiscard]] std::int64_t presentOf(std::size_t member, const Tables& from) const;
    Unpacked unpackNow(std::size_t member, const Tables& from);
    /// As pack(), but a member whose hold ends at this moment keeps its place for that work, and false is returned.
    bool packBetweenVisits(const Unpacked& unpacked);
    void packAfterCommand(const Unpacked& unpacked, bool wasStarting);
    /// Makes the tables anew. If `toNow`, members that have got ahead go on from the crowd's moment.
    void repackAll(bool toNow);
    /// Now and then, does that if most of the tables are of clips that no member plays any more.
    void dropUnusedTables();
    /// Puts the next visit of a member that has been changed in this update on the agenda.
    void schedule(std::size_t member);
    void dropTakenPending();
    /// Ends the update at the present moment.
    void cutShort();

    UpdateState* m_update = nullptr;
    Agenda m_agenda;
    std::size_t m_tablesWhenChecked = 0;
};

} // namespace flipbook::detail
