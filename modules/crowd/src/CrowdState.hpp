// A crowd holds no rule of playback. A member either takes plain steps, which are read from its row, or is unpacked
// into a PlaybackState for the same functions that a player calls, and packed again.
#pragma once

#include <flipbook/Crowd.hpp>
#include <flipbook/SpriteBatch.hpp>

#include "Agenda.hpp"
#include "FrameLog.hpp"
#include "Members.hpp"
#include "RandomPhases.hpp"
#include "Rows.hpp"

#include <animation/Subscribers.hpp>

#include <optional>
#include <unordered_map>
#include <vector>

namespace flipbook::detail {

/// All that a copy of a crowd starts with.
struct CrowdData {
    explicit CrowdData(const Sheet& from) : sheet(from), followed(dataOf(from).revision()) {}

    Sheet sheet;
    std::uint64_t followed; ///< The sheet's revision that every row is from.
    Rows rows;
    Members members;
    std::size_t timerCount = 0; ///< Members that have a deadline.

    /// For the members that have more than a Record holds, and for the one that is unpacked.
    std::vector<PlaybackState> rareStates;
    std::vector<std::uint32_t> freeRareStates;

    std::vector<CrowdId> listed; ///< Members with work to do at once, in the order of the commands that gave it.
    /// If an update was cut short, how many of those are to go before the members whose time is up at that moment.
    std::optional<std::size_t> restOfRound;
    RandomPhases randomPhases;

    std::int64_t now = 0;
    std::int64_t updateStart = 0; ///< Of the last update, or the one under way.
    std::uint32_t updateNumber = 1;
    FrameLog frameLog;
    std::size_t rowsWhenChecked = 0; ///< See dropUnusedRows().

    std::int64_t lastFlashEnd = 0;
    float largestScale = 1; ///< No member's is larger.
    CrowdId largestMember;  ///< It had that scale, unless that is 1. Once it no longer has, all are looked at again.
    Axes zoom;              ///< At which the crowd was last drawn.
    bool keepsVertices = false; ///< From the first time that somebody asks for them.
    std::vector<sf::Vertex> vertices;
};

/// A member while it is unpacked. No slot may run meanwhile.
struct Unpacked {
    PlaybackState& state;
    std::size_t member = 0;
    std::int64_t time = 0; ///< On the crowd's clock, that the state is at.
    /// The latest frame that it entered in this update, unless that is in the FrameLog.
    TimelinePtr enteredClip{};
    FrameLog::Place entered{};
};

/// What exists only while an update runs, on the stack of whoever called it.
struct UpdateState {
    /// A member that goes round very many times, and so may leap ahead of the crowd's clock.
    struct Leaper {
        std::uint64_t turns = 0;
        std::int64_t time = 0;
    };

    std::int64_t end = 0;
    Kinds subscribed = 0; ///< What the agenda was made for. Steps with none of these events are taken unseen.
    bool agendaIsStale = false;
    std::size_t listedTaken = 0; ///< Of CrowdData::listed, those that have had their turn.
    std::size_t roundEnd = 0;    ///< Of the same, those that go before the members whose time is up.
    CrowdId current{};           ///< The member whose turn it is.
    Arrival arrival{};           ///< What is still to be reported of its plain step. Unpacking it takes this over.
    std::unordered_map<std::uint64_t, Leaper> leapers{}; ///< By CrowdId::toInteger().
    bool gone = false;                                   ///< A slot has destroyed or assigned over the crowd.
};

class CrowdState : public CrowdData {
public:
    using CrowdData::CrowdData;
    /// A copy, which takes no part in an update of the original.
    CrowdState(const CrowdState& other);
    CrowdState& operator=(const CrowdState&) = delete;
    ~CrowdState();

    [[nodiscard]] SheetData& sheetData() const { return dataOf(sheet); }
    [[nodiscard]] bool followsSheet() const { return followed == sheetData().revision(); }
    /// Where the member is in the arrays. Throws Error if the handle is stale.
    [[nodiscard]] std::size_t find(CrowdId id) const {
        if (!members.roster.contains(id)) refuseStale();
        return members.roster.positionOf(id);
    }

    [[nodiscard]] std::uint32_t rowOf(std::size_t member) const { return members.progress[member].row; }

    // Membership and packing: CrowdState.cpp.

    /// Adds a member in this state.
    CrowdId add(sf::Vector2f position, SnapshotState state);
    void remove(std::size_t member);
    /// Sets a member's playback, which is to be on the sheet's present clips.
    void restore(std::size_t member, SnapshotState state);
    /// Calls `visit` with the member unpacked, at the present moment and on the sheet's present clips.
    template <class Visit> void withMember(std::size_t member, Visit visit) {
        catchUp(member);
        Unpacked unpacked = unpack(member, rows, presentOf(member));
        const bool wasStarting = unpacked.state.run.phase == Phase::Starting;
        try {
            visit(unpacked);
        } catch (...) {
            packAfterCommand(unpacked, wasStarting);
            throw;
        }
        packAfterCommand(unpacked, wasStarting);
    }
    /// Makes the member's row and record true of the present moment and of the sheet as it is.
    void refresh(std::size_t member) {
        if (!followsSheet()) withMember(member, [](Unpacked&) {});
        else catchUp(member);
    }
    /// The same for all of them.
    void refreshAll();
    /// Has the member take a turn before any more time passes.
    void list(std::size_t member);
    /// Has a member that has work to do take its turn among those whose time is up at this moment.
    void wake(std::size_t member);
    /// Brings motionOf() up to the present moment, and has it go on by the picture that shows now.
    void countMotion(std::size_t member) {
        if (members.records[member].timer == Timer::WithinFrame) withMember(member, [](Unpacked&) {});
    }
    [[nodiscard]] Motion motionOf(std::size_t member) const {
        return members.travels[member].update == updateNumber ? members.travels[member].sum : Motion();
    }
    /// After a change of its facing or flip.
    void chooseRow(std::size_t member);
    [[nodiscard]] std::vector<EnteredFrame> enteredFrames(std::size_t member);

    // Looks: CrowdLooks.cpp.

    void paint(std::size_t member) {
        if (keepsVertices) writeVertices(member);
    }
    void keepVertices();
    /// The crowd's clock, as a Flash reads it.
    [[nodiscard]] std::uint64_t clock() const { return static_cast<std::uint64_t>(now); }
    /// These two are for looks whose clock stands at 0. Setting them leaves the member's row to the caller.
    [[nodiscard]] Looks looksOf(std::size_t member) const;
    void setLooks(std::size_t member, const Looks& looks);
    [[nodiscard]] bool isFlashing(std::size_t member) const { return members.flashes[member].showsAt(clock()); }
    /// Notes a member's new scale, for reachOf().
    void includeScale(std::size_t member);
    /// What lies within `local` for any member, whatever its scale and rotation, lies within this about its position.
    [[nodiscard]] Bounds reachOf(const Bounds& local);

    void update(Duration elapsed);
    [[nodiscard]] bool isUpdating() const { return m_update != nullptr; }

    Subscribers subscribers;
    SpriteBatch ownBatch; ///< Draws the crowd while a member takes more than the one quad that it has in `vertices`.

private:
    class Update;

    [[noreturn]] static void refuseStale();
    Unpacked unpack(std::size_t member, const Rows& from, std::int64_t time);
    /// Returns whether it has work to do at once.
    bool pack(Unpacked& unpacked);
    /// The same, but a member whose hold ends at this moment keeps its turn for that work.
    bool packOutOfTurn(Unpacked& unpacked);
    void packAfterCommand(Unpacked& unpacked, bool wasStarting);
    /// Unpacks the member from those rows and packs it into the present ones.
    void repack(std::size_t member, const Rows& from);
    /// Now and then, makes the rows anew if most are of clips that no member plays any more.
    void dropUnusedRows();
    PlaybackState& rareStateOf(Record& record);
    /// Notes that an unpacked member has entered a frame.
    void enter(Unpacked& unpacked, const Timeline* clip, FrameLog::Place place);
    [[nodiscard]] bool hasEnteredItsFrame(std::size_t member, const Rows& from) const;
    /// The crowd's present moment, unless the member has leapt ahead of it.
    [[nodiscard]] std::int64_t presentOf(std::size_t member) const;
    [[nodiscard]] bool hasItsTurn(std::size_t member) const {
        return m_update != nullptr && m_update->current == members.roster.ids()[member];
    }
    void writeVertices(std::size_t member);

    // Plain steps: PlainSteps.cpp.

    /// During an update, members that no slot cares about are left behind until somebody looks at them.
    void catchUp(std::size_t member) {
        if (m_update == nullptr || members.deadlines[member] > now) return;
        const std::int64_t deadline = members.deadlines[member];
        takePlainSteps(member, now, m_update->subscribed);
        if (members.deadlines[member] != deadline) addTurn(member);
    }
    /// Takes the plain steps up to `until`, but stops at one with any of the events in `stopAt`.
    void takePlainSteps(std::size_t member, std::int64_t until, Kinds stopAt);
    /// Only at a rate of 1 does the deadline tell how much has been played. At any other, this follows plain steps.
    void recordScaledSteps(std::size_t member, std::int64_t played);
    /// When the member first comes to such a step or to one that is not plain. After `until` if it does not by then.
    [[nodiscard]] std::int64_t nextStop(std::size_t member, std::int64_t until, Kinds stopAt) const;
    /// Fills the agenda with every member's next stop in this update.
    void planTurns();
    /// For those of the members in `due`, counted from `first`, that one step takes past the update. Returns the rest.
    template <class Repaint>
    std::span<std::uint16_t> takeSingleStepsFrom(std::size_t first, std::span<std::uint16_t> due, Repaint repaint);
    /// Takes every member's plain steps to the end of the update, and plans a turn for each that has more to do.
    void sweep();

    // Around an update: CrowdSchedule.cpp.

    /// For a member that has been touched in this update. If it has only plain steps left, it takes them at the end,
    /// and not in the sweep, which would forget a frame that it has entered already.
    void addTurn(std::size_t member);
    void dropTakenFromList();
    /// Ends the update at the present moment.
    void cutShort();
    void setClockBack();

    UpdateState* m_update = nullptr;
    Agenda m_agenda;
    std::vector<bool> m_usedRoutes; ///< Working memory of dropUnusedRows().
    std::vector<Turn> m_removals;   ///< Working memory of an update with no slots.
};

} // namespace flipbook::detail
