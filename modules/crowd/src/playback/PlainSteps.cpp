#include "PlainSteps.hpp"

#include <animation/Cursor.hpp>
#include <crowd/Scan.hpp>

namespace flipbook::detail {
namespace {

/// A copy of what plain steps change of one member.
struct Walk {
    Walk(const Members& members, std::size_t member, double itsRate)
        : deadline(members.deadlines[member]), row(members.rows[member]), edgesAhead(members.edgesAhead[member]),
          rate(itsRate) {}

    /// Takes one step, if it is plain.
    FLIPBOOK_ALWAYS_INLINE bool step(const FrameStep& from, Kinds heard) {
        const std::int64_t span = scaled(from.nextDuration, rate);
        if (!from.isPlain(edgesAhead, heard) || span >= never - deadline) return false;
        deadline += span;
        lastRow = std::exchange(row, row + static_cast<std::uint32_t>(from.toNext));
        edgesAhead -= from.edges;
        played = saturatingAdd(played, from.nextDuration);
        ++steps;
        return true;
    }

    void stepUntil(const Tables& tables, std::int64_t until, Kinds heard) {
        const PlayedClip& clip = tables.clipOf(row);
        while (deadline <= until && step(tables.steps()[row], heard)) {
            // With more steps than the table has it has been once round a lap, and so all of that is plain.
            if (steps != clip.steps.size() + 1 || deadline > until) continue;
            Cursor at{tables.steps()[row].state, tables.steps()[row].frame};
            const Lap laps =
                skipLaps(*clip.clip, at, static_cast<std::uint32_t>(edgesAhead) + 1, rate, until - deadline);
            deadline += laps.time;
            edgesAhead -= static_cast<std::int32_t>(laps.passes);
            played = saturatingAdd(played, laps.played);
            steps += laps.frames;
        }
    }

    FLIPBOOK_ALWAYS_INLINE void writeTo(Members& members, std::size_t member) const {
        // A Record counts the time by which the deadline has moved as clip time, which it is only at a rate of 1.
        if (rate != 1) {
            std::int64_t& playtime = members.records[member].playedAtFrameEnd;
            const std::int64_t moved = deadline - members.deadlines[member];
            playtime = saturatingAdd(std::max(playtime, moved - never) - moved, played);
        }
        members.deadlines[member] = deadline;
        members.rows[member] = row;
        members.edgesAhead[member] = edgesAhead;
    }

    std::int64_t deadline;
    std::uint32_t row;
    std::int32_t edgesAhead;
    double rate;
    std::int64_t played = 0; ///< The clip time of the frames that it has entered.
    std::uint64_t steps = 0;
    std::uint32_t lastRow = 0; ///< Where its last step set out.
};

/// Gives `visit` each member that is due, and its rate. In a crowd with no speeds that is a constant, which folds away.
template <class Visit> void forEachDue(const Members& members, std::int64_t until, Visit visit) {
    const auto isDue = isDueBy(members.deadlines, until);
    if (!members.speeds.isUsed())
        return forEachWhere(members.size(), isDue,
                            [=](std::size_t member, std::size_t) { visit(member, std::integral_constant<int, 1>()); });
    forEachWhere(members.size(), isDue, [&](std::size_t member, std::size_t later) {
        prefetchEach(later, members.records);
        visit(member, members.speeds[member].rate());
    });
}

} // namespace

void takePlainSteps(MemberStore& store, std::size_t member, std::int64_t until, Kinds heard) {
    Walk walk(store.members, member, store.members.speeds[member].rate());
    walk.stepUntil(store.tables, until, heard);
    if (walk.steps == 0) return;

    // It has left all the frames that it entered but the last, and the one that it was on may be of this update too.
    const FrameStep* first = &store.stepOf(member);
    const FrameStep& last = store.tables.steps()[walk.lastRow];
    const bool withFirst = store.hasStepped(member, store.tables);
    if (!withFirst) first += first->toNext;
    if (const std::uint64_t count = walk.steps - (withFirst ? 0 : 1); count > 0)
        store.frameLog.add(store.members, member, store.clipOf(member).clip,
                           {{first->state, first->frame}, {last.state, last.frame}, count});
    walk.writeTo(store.members, member);
}

std::int64_t nextStop(const MemberStore& store, std::size_t member, std::int64_t until, Kinds heard) {
    Walk walk(store.members, member, store.members.speeds[member].rate());
    walk.stepUntil(store.tables, until, heard);
    return walk.deadline;
}

void stepAll(MemberStore& store, std::int64_t until, Agenda& agenda) {
    Members& members = store.members;
    const std::int64_t start = store.updateStart;
    const FrameStep* steps = store.tables.steps().data();
    forEachDue(members, until, [&, start, until, steps](std::size_t member, auto rate) {
        // Most take one step, from a frame of an earlier update, and so have nothing for the log.
        Walk walk(members, member, rate);
        const FrameStep& from = steps[walk.row];
        if (walk.deadline - scaled(from.duration, rate) <= start && walk.step(from, 0) && walk.deadline > until)
            return walk.writeTo(members, member);
        takePlainSteps(store, member, until, 0);
        if (members.deadlines[member] <= until)
            agenda.plan({members.deadlines[member], members.roster.ids()[member], member});
    });
}

void planStops(const MemberStore& store, std::int64_t until, Kinds heard, Agenda& agenda) {
    const Members& members = store.members;
    const FrameStep* steps = store.tables.steps().data();
    forEachDue(members, until, [&, until, heard, steps](std::size_t member, auto rate) {
        Walk walk(members, member, rate);
        if (walk.step(steps[walk.row], heard) && walk.deadline <= until)
            walk.deadline = nextStop(store, member, until, heard);
        if (walk.deadline <= until) agenda.plan({walk.deadline, members.roster.ids()[member], member});
    });
}

} // namespace flipbook::detail
