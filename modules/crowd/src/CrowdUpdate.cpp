// Where a crowd's time passes and its signals fire.
//
// Members with something to report take turns in the order of their moments, so what a slot does to any member lands
// at the same moment however time is cut. All the others are left behind until then, and swept along at the end.
#include "CrowdState.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <animation/Advance.hpp>

#include <algorithm>
#include <exception>

namespace flipbook::detail {
namespace {

/// Its End has been reported, no slot has restarted it, and it was to be removed then.
bool isDueForRemoval(const PlaybackState& state) {
    return state.run.removeOnEnd && state.run.phase == Phase::Ending && !state.departure.clip;
}

} // namespace

/// One call of update. Any slot may destroy the crowd, so after each the first thing to look at is `gone`.
class CrowdState::Update : UpdateState {
public:
    Update(CrowdState& crowd, std::int64_t until)
        : UpdateState{until, crowd.subscribers.kinds()}, m_crowd(crowd), m_members(crowd.members) {
        m_crowd.m_update = this;
    }
    ~Update() {
        if (!gone) m_crowd.m_update = nullptr;
    }
    Update(const Update&) = delete;
    Update& operator=(const Update&) = delete;

    void run() {
        if (subscribed == 0) {
            runWithoutSlots();
            return;
        }
        try {
            m_crowd.planTurns();
            takeAllTurns();
        } catch (...) {
            if (!gone) m_crowd.cutShort();
            throw;
        }
        if (gone) return;
        m_crowd.sweep();
        m_crowd.now = end;
    }

private:
    [[nodiscard]] bool isPresent(CrowdId id) const { return !gone && m_members.roster.contains(id); }
    [[nodiscard]] std::size_t positionOf(CrowdId id) const { return m_members.roster.positionOf(id); }

    /// The member's next event by the rules, or nothing if it has none in the time or is to be removed.
    std::optional<Occurrence> nextEvent(Advance& advance, Unpacked& unpacked) {
        if (isDueForRemoval(unpacked.state)) return std::nullopt;
        const std::optional<Occurrence> event = advance.next(unpacked.state, m_crowd.sheetData(), subscribed);
        if (event && event->kind == EventKind::Frame && !event->midFrame)
            m_crowd.enter(unpacked, event->clip, {unpacked.state.run.cursor.state, event->frame});
        if (event && event->count > 1) logSkippedLaps(unpacked, event->count - 1);
        return event;
    }

    void logSkippedLaps(Unpacked& unpacked, std::uint64_t passes) {
        const Run& run = unpacked.state.run;
        const std::optional<Lap> lap = lapFrom(*run.clip, run.cursor);
        if (!lap) return;
        m_crowd.enter(unpacked, nullptr, {});
        m_crowd.frameLog.add(m_members, unpacked.member, run.clip,
                             {{run.cursor.state, run.cursor.frame},
                              {lap->last.state, lap->last.frame},
                              passes / lap->passes * lap->frames});
    }

    /// Nobody can tell in what order members go, so each goes to the end at once. Only removals keep theirs.
    void runWithoutSlots() {
        Agenda& agenda = m_crowd.m_agenda;
        agenda.clear();
        std::exception_ptr failure;
        const auto run = [&](Turn turn) {
            try {
                if (isPresent(turn.id)) runToEnd(turn);
            } catch (...) {
                // A user's Animator has thrown. The other members are not to be left behind for that.
                failure = std::current_exception();
            }
        };
        m_crowd.restOfRound.reset();
        for (const std::size_t count = m_crowd.listed.size(); listedTaken < count;) run({m_crowd.now, takeListed()});
        m_crowd.dropTakenFromList();
        m_crowd.sweep();
        while (!agenda.empty()) run(agenda.pop());

        std::sort(m_crowd.m_removals.begin(), m_crowd.m_removals.end());
        for (const Turn& turn : m_crowd.m_removals) m_crowd.remove(positionOf(turn.id));
        recycle(m_crowd.m_removals);
        m_crowd.now = end;
        if (failure) std::rethrow_exception(failure);
    }

    void runToEnd(Turn turn) {
        const std::size_t member = positionOf(turn.id);
        Unpacked unpacked = m_crowd.unpack(member, m_crowd.rows, turn.time);
        unpacked.state.clock += static_cast<std::uint64_t>(end - turn.time);
        unpacked.time = end;
        Advance advance(end - turn.time);
        try {
            while (nextEvent(advance, unpacked)) {
            }
        } catch (...) {
            if (m_crowd.pack(unpacked)) m_crowd.list(member);
            throw;
        }
        if (isDueForRemoval(unpacked.state)) m_crowd.m_removals.push_back({end - advance.remaining(), turn.id});
        m_crowd.pack(unpacked);
    }

    /// One moment goes in rounds: what commands have left to do, then the frames that end, then what their slots left.
    void takeAllTurns() {
        constexpr int mostRounds = 10'000;
        Agenda& agenda = m_crowd.m_agenda;
        for (int round = 0; !gone; ++round) {
            if (m_crowd.listed.empty()) {
                if (agenda.empty()) return;
                if (agenda.front().time > m_crowd.now) round = 0;
                m_crowd.now = std::max(m_crowd.now, agenda.front().time);
            }
            if (round > mostRounds)
                throw Error("a crowd goes round for ever while no time passes: its slots keep adding or restarting "
                            "members at one moment");
            takeListedTurns();
            while (!gone && !agenda.empty() && agenda.front().time <= m_crowd.now) {
                if (const Turn* soon = agenda.soon()) m_members.prefetchPlayback(soon->id, soon->member);
                takeTurn(agenda.pop().id);
            }
        }
    }

    void takeListedTurns() {
        roundEnd = std::exchange(m_crowd.restOfRound, std::nullopt).value_or(m_crowd.listed.size());
        if (roundEnd == 0) return;
        while (listedTaken < roundEnd && !gone)
            if (const CrowdId id = takeListed(); isPresent(id)) goTheLongWay(id);
        if (!gone) m_crowd.dropTakenFromList();
    }

    CrowdId takeListed() {
        const CrowdId id = m_crowd.listed[listedTaken++];
        if (isPresent(id)) m_members.records[positionOf(id)].listed = false;
        return id;
    }

    /// A turn that a command has overtaken finds nothing due.
    void takeTurn(CrowdId id) {
        if (!isPresent(id)) return;
        const std::size_t member = positionOf(id);
        m_crowd.catchUp(member);
        if (m_members.deadlines[member] > m_crowd.now) return;
        const bool edge = m_crowd.rows.links()[m_members.progress[member].row].edges != 0;
        if (!mayLeap(*m_crowd.rows.clipOf(m_members.progress[member].row), m_members.speeds[member].rate()))
            m_crowd.takePlainSteps(member, m_crowd.now, 0);
        if (m_members.deadlines[member] > m_crowd.now) reportPlainStep(id, edge);
        else goTheLongWay(id);
    }

    void reportPlainStep(CrowdId id, bool edge) {
        const std::uint32_t row = m_members.progress[positionOf(id)].row;
        const TimelinePtr clip = m_crowd.rows.clipOf(row);
        const std::uint32_t frame = m_crowd.rows[row].step.frame;
        current = id;
        arrival = arriveBy(edge);
        while (const std::optional<Occurrence> event = nextOfArrival(arrival, *clip, frame)) {
            if (!isSubscribed(*event)) continue;
            if (!deliver(id, *event)) return;
            // A slot has had it unpacked, and so its state has the rest of this moment.
            if (arrival.next == Arrival::Next::Nothing) {
                goTheLongWay(id);
                return;
            }
        }
        endTurn();
    }

    void goTheLongWay(CrowdId id) {
        current = id;
        Advance advance(0);
        for (;;) {
            std::optional<Occurrence> event;
            bool removed = false;
            const std::size_t member = positionOf(id);
            m_crowd.catchUp(member);
            Unpacked unpacked = m_crowd.unpack(member, m_crowd.rows, m_crowd.presentOf(member));
            try {
                while ((event = nextEvent(advance, unpacked))) {
                    leapIfDue(unpacked, *event);
                    if (isSubscribed(*event)) break;
                }
                removed = !event && isDueForRemoval(unpacked.state);
            } catch (...) {
                m_crowd.pack(unpacked);
                throw;
            }
            m_crowd.pack(unpacked);
            if (removed) m_crowd.remove(member);
            if (!event) break;
            const TimelinePtr namesStayValid(event->clip);
            if (!deliver(id, *event)) return;
        }
        endTurn();
    }

    [[nodiscard]] bool mayLeap(const Timeline& clip, double rate) const {
        return (end - m_crowd.now) / 4 >= scaled(clip.length().units(), rate);
    }

    /// Skips passes in a long update, as a player does. If Cycles are reported, it is one of them that counts those.
    void leapIfDue(Unpacked& unpacked, Occurrence& event) {
        const bool atCycle = (subscribed & only(EventKind::Cycle)) != 0;
        const Run& run = unpacked.state.run;
        if (event.kind != (atCycle ? EventKind::Cycle : EventKind::Frame) || !mayLeap(*run.clip, run.rate)) return;
        Leaper& leaper = leapers[current.toInteger()];
        if (++leaper.turns <= passesReportedInFull * (atCycle ? 1 : run.clip->frameCount)) return;
        if (run.left != spanOf(run.duration(), run.rate)) return;
        Occurrence cycle = event;
        const std::int64_t skipped = skipPasses(unpacked.state, m_crowd.sheetData(), cycle, end - unpacked.time);
        if (atCycle) event = cycle;
        unpacked.state.clock += static_cast<std::uint64_t>(skipped);
        leaper.time = unpacked.time += skipped;
    }

    [[nodiscard]] bool isSubscribed(const Occurrence& event) const {
        return (m_crowd.subscribers.kinds() & only(event.kind)) != 0;
    }

    /// Returns whether the member's turn goes on. If not, it has been ended.
    bool deliver(CrowdId id, const Occurrence& event) {
        m_crowd.subscribers.deliver(&id, event.at(m_crowd.now - m_crowd.updateStart), gone);
        if (gone) return false;
        // A slot's edit of the sheet, or a slot that it connects, takes effect at its own moment.
        const Kinds wanted = subscribed | m_crowd.subscribers.kinds();
        if (wanted != subscribed || agendaIsStale || !m_crowd.followsSheet()) {
            m_crowd.refreshAll();
            subscribed = wanted;
            agendaIsStale = false;
            m_crowd.planTurns();
            for (std::size_t member = 0; member < m_members.size(); ++member)
                if (m_crowd.hasEnteredItsFrame(member, m_crowd.rows)) m_crowd.addTurn(member);
        }
        // While it is still this member's own step that is being reported, no slot has touched it.
        if (isPresent(id) && (arrival.next != Arrival::Next::Nothing || !m_members.records[positionOf(id)].listed))
            return true;
        endTurn();
        return false;
    }

    void endTurn() {
        arrival = {};
        if (const CrowdId id = std::exchange(current, {}); isPresent(id)) m_crowd.addTurn(positionOf(id));
    }

    CrowdState& m_crowd;
    Members& m_members;
};

void CrowdState::update(Duration elapsed) {
    checkElapsed(elapsed);
    if (m_update != nullptr)
        throw Error("update() was called from within one of this crowd's own slots: give a command there instead");
    refreshAll();
    dropUnusedRows();
    if (elapsed.units() > never / 2 - now) setClockBack();

    updateStart = now;
    if (++updateNumber == 0) updateNumber = 1;
    frameLog.clear();
    if (rareStates.size() > 1024 && freeRareStates.size() == rareStates.size()) {
        rareStates = std::vector<PlaybackState>();
        freeRareStates = std::vector<std::uint32_t>();
    }
    Update(*this, now + std::min(elapsed.units(), never - 1)).run();
}

} // namespace flipbook::detail
