// Where a crowd's time passes and its signals fire.
//
// Members with more to do than a plain step are visited in the order of their moments, so what a slot does to any
// member lands at the same moment however time is cut. All the others take their steps together.
#include "CrowdPlayback.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <animation/Advance.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Its End has been reported, no slot has restarted it, and it was to be removed then.
bool isDueForRemoval(const PlaybackState& state) {
    return state.run.removeOnEnd && state.run.phase == Phase::Ending && !state.departure.clip;
}

} // namespace

/// One call of update. Any slot may destroy the crowd, so after each the first thing to look at is `gone`.
class CrowdPlayback::Update : UpdateState {
public:
    Update(CrowdPlayback& crowd, std::int64_t until)
        : UpdateState{until, crowd.subscribers.kinds()}, m_crowd(crowd), m_members(crowd.members) {
        m_crowd.m_update = this;
    }
    ~Update() {
        if (!gone) m_crowd.m_update = nullptr;
    }
    Update(const Update&) = delete;
    Update& operator=(const Update&) = delete;

    void run() {
        try {
            planVisits();
            makeAllVisits();
        } catch (...) {
            if (!gone) m_crowd.cutShort();
            throw;
        }
        if (gone) return;
        if (heard != 0) stepAll(m_crowd, end, m_crowd.m_agenda);
        m_crowd.now = end;
    }

private:
    [[nodiscard]] bool isPresent(CrowdId id) const { return !gone && m_members.roster.contains(id); }
    [[nodiscard]] std::size_t positionOf(CrowdId id) const { return m_members.roster.positionOf(id); }
    [[nodiscard]] bool isHeard(const Occurrence& event) const {
        return (m_crowd.subscribers.kinds() & only(event.kind)) != 0;
    }

    /// A slot must not see a member's future, so if there are any the plain steps wait until the visits are over.
    void planVisits() {
        Agenda& agenda = m_crowd.m_agenda;
        agenda.clear(m_members.size());
        if (heard == 0) stepAll(m_crowd, end, agenda);
        else planStops(m_crowd, end, heard, agenda);
        agenda.sort();
        agendaIsStale = false;
    }

    /// At each moment: the members that commands have given work, those whose time is up, and so on until none is left.
    void makeAllVisits() {
        constexpr int mostRepeats = 10'000;
        Agenda& agenda = m_crowd.m_agenda;
        for (int repeats = 0; !gone; ++repeats) {
            if (m_crowd.pending.empty()) {
                if (agenda.empty()) return;
                if (agenda.front().time > m_crowd.now) repeats = 0;
                m_crowd.now = std::max(m_crowd.now, agenda.front().time);
            }
            if (repeats > mostRepeats)
                throw Error("a crowd goes round for ever while no time passes: its slots keep adding or restarting "
                            "members at one moment");
            visitPending();
            while (!gone && !agenda.empty() && agenda.front().time <= m_crowd.now) {
                if (const Visit* soon = agenda.soon()) {
                    m_members.roster.prefetchHandle(soon->id);
                    m_members.prefetchPlayback(soon->member);
                }
                visitIfDue(agenda.pop().id);
            }
        }
    }

    void visitPending() {
        pendingFirst = std::exchange(m_crowd.pendingFirst, std::nullopt).value_or(m_crowd.pending.size());
        if (pendingFirst == 0) return;
        while (pendingTaken < pendingFirst && !gone) {
            const CrowdId id = m_crowd.pending[pendingTaken++];
            if (!isPresent(id)) continue;
            m_members.records[positionOf(id)].isPending = false;
            visit(id, {});
        }
        if (!gone) m_crowd.dropTakenPending();
    }

    /// A visit that a command has overtaken finds nothing due.
    void visitIfDue(CrowdId id) {
        if (!isPresent(id)) return;
        const std::size_t member = positionOf(id);
        m_crowd.catchUp(member);
        if (m_members.deadlines[member] > m_crowd.now) return;
        const bool edge = m_crowd.stepOf(member).edges != 0;
        if (!maySkip(*m_crowd.clipOf(member).clip, m_members.speeds[member].rate()))
            takePlainSteps(m_crowd, member, m_crowd.now, 0);
        visit(id, m_members.deadlines[member] > m_crowd.now ? arriveBy(edge) : Arrival());
    }

    /// Reports the events of a plain step, or with none those of the rules, which also take over if a slot unpacks it.
    void visit(CrowdId id, Arrival stepped) {
        current = id;
        arrival = stepped;
        for (Advance advance(0); isPresent(id);) {
            const std::size_t member = positionOf(id);
            const std::optional<Occurrence> event =
                arrival.next == Arrival::Next::Nothing ? nextByRules(advance, member) : nextOfStep(member);
            if (!event) break;
            deliver(id, *event);
            // A run that the slot has started waits for the others at this moment.
            if (isPresent(id) && arrival.next == Arrival::Next::Nothing && m_members.records[positionOf(id)].isPending)
                break;
        }
        arrival = {};
        current = {};
        if (isPresent(id)) m_crowd.schedule(positionOf(id));
    }

    /// These two give the member's next event at this moment that a slot hears.
    std::optional<Occurrence> nextOfStep(std::size_t member) {
        for (const Timeline& clip = *m_crowd.clipOf(member).clip;;)
            if (const auto event = nextOfArrival(arrival, clip, m_crowd.stepOf(member).frame);
                !event || isHeard(*event))
                return event;
    }
    std::optional<Occurrence> nextByRules(Advance& advance, std::size_t member) {
        m_crowd.catchUp(member);
        Unpacked unpacked = m_crowd.unpackNow(member, m_crowd.tables);
        const Run& run = unpacked.state.run;
        std::optional<Occurrence> event;
        try {
            while (!isDueForRemoval(unpacked.state) &&
                   (event = advance.next(unpacked.state, m_crowd.sheetData(), heard))) {
                skipLapsIfMany(unpacked, *event);
                if (event->kind == EventKind::Frame && !event->midFrame)
                    m_crowd.frameLog.add(m_members, member, run.clip, {{run.cursor.state, run.cursor.frame}});
                if (isHeard(*event)) break;
                event.reset();
            }
        } catch (...) {
            m_crowd.pack(unpacked);
            throw;
        }
        if (!event && isDueForRemoval(unpacked.state)) m_crowd.remove(member);
        else m_crowd.pack(unpacked);
        return event;
    }

    [[nodiscard]] bool maySkip(const Timeline& clip, double rate) const {
        return (end - m_crowd.now) / 4 >= scaled(clip.length().units(), rate);
    }

    /// Skips passes in a long update, as a player does. If Cycles are heard, it is one of them that counts those.
    void skipLapsIfMany(Unpacked& unpacked, Occurrence& event) {
        const bool atCycle = (heard & only(EventKind::Cycle)) != 0;
        const Run& run = unpacked.state.run;
        if (event.kind != (atCycle ? EventKind::Cycle : EventKind::Frame) || run.cursor.pass == 0 ||
            !maySkip(*run.clip, run.rate))
            return;
        Skipping& progress = skipping[current.toInteger()];
        const std::uint64_t inFull = heard == 0 ? 0 : passesReportedInFull * (atCycle ? 1 : run.clip->frameCount);
        if (++progress.events <= inFull || event.midFrame || run.left != spanOf(run.duration(), run.rate)) return;
        const Lap laps = skipPasses(unpacked.state, m_crowd.sheetData(), end - unpacked.time);
        if (laps.frames == 0) return;
        m_crowd.frameLog.add(m_members, unpacked.member, run.clip,
                             {{run.cursor.state, run.cursor.frame}, {laps.last.state, laps.last.frame}, laps.frames});
        if (atCycle) event.count += laps.passes;
        unpacked.state.clock += static_cast<std::uint64_t>(laps.time);
        progress.time = unpacked.time += laps.time;
    }

    void deliver(CrowdId id, const Occurrence& event) {
        const TimelinePtr namesStayValid(event.clip);
        m_crowd.subscribers.deliver(&id, event.at(m_crowd.now - m_crowd.updateStart), gone);
        if (gone) return;
        // A slot's edit of the sheet, or a slot that it connects, takes effect at its own moment.
        const Kinds wanted = heard | m_crowd.subscribers.kinds();
        if (wanted == heard && !agendaIsStale && m_crowd.followsSheet()) return;
        m_crowd.refreshAll();
        heard = wanted;
        planVisits();
    }

    CrowdPlayback& m_crowd;
    Members& m_members;
};

void CrowdPlayback::update(Duration elapsed) {
    checkElapsed(elapsed);
    if (m_update != nullptr)
        throw Error("update() was called from within one of this crowd's own slots: give a command there instead");
    refreshAll();
    dropUnusedTables();
    Update(*this, startUpdate(elapsed.units())).run();
}

} // namespace flipbook::detail
