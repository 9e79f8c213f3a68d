// A crowd's fast path. It holds no rule: it follows the links between rows, and leaves whatever else is due for a turn.
#include "CrowdState.hpp"

#include <crowd/Scan.hpp>
#include <support/Hints.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// A copy of what plain steps change of one member.
struct Walker {
    std::int64_t deadline = 0;
    Progress progress;
    std::int64_t played = 0; ///< The clip time of the frames that it has entered.
    std::uint64_t steps = 0;
    std::uint32_t rowBefore = 0; ///< Where its last step set out.

    void walk(const Rows& rows, double rate, std::int64_t until, Kinds stopAt) {
        std::optional<Walker> lapStart;
        while (deadline <= until) {
            const RowLink& link = rows.links()[progress.row];
            if (!link.plain || (link.kinds & stopAt) != 0 || progress.edgesAhead < link.edges) return;
            const std::int64_t duration = rows[link.next].step.duration;
            const std::int64_t span = scaled(duration, rate);
            if (span >= never - deadline) return;
            *this = {deadline + span,
                     {link.next, progress.edgesAhead - link.edges},
                     saturatingAdd(played, duration),
                     steps + 1,
                     progress.row};
            if (link.edges == 0 || deadline > until) continue;
            if (lapStart && lapStart->progress.row == progress.row) repeatLap(*lapStart, until);
            // A mode may never come back to where its first passes began, so the lap is looked for anew now and then.
            if (!lapStart || lapStart->progress.edgesAhead - progress.edgesAhead > 64) lapStart = *this;
        }
    }

    void repeatLap(Walker& start, std::int64_t until) {
        const std::int64_t time = deadline - start.deadline;
        const std::int64_t lapPlayed = played - start.played;
        const std::int32_t edges = start.progress.edgesAhead - progress.edgesAhead;
        const std::int64_t laps = std::min<std::int64_t>((until - deadline) / time, progress.edgesAhead / edges);
        if (laps > 0) {
            steps += static_cast<std::uint64_t>(laps) * (steps - start.steps);
            deadline += laps * time;
            played = saturatingAdd(played, lapPlayed > never / laps ? never : laps * lapPlayed);
            progress.edgesAhead -= static_cast<std::int32_t>(laps) * edges;
        }
        start = *this;
    }
};

/// The commonest case by far: one step takes a member past `until`.
bool isOneStep(std::int64_t deadline, Progress progress, const RowLink& link, std::int64_t until) {
    return until - deadline < link.span && progress.edgesAhead >= link.edges;
}

/// The arrays from the first member of a scan on.
struct Slice {
    std::int64_t* deadlines;
    Progress* progress;
};

/// Takes those steps along the links that `linkOf` gives, and calls `moved` with each member's entry in `due` and its
/// new row. Returns the other members, which it leaves at the front of `due`.
template <class LinkOf, class Moved>
FLIPBOOK_NOINLINE std::span<std::uint16_t> takeSingleSteps(std::span<std::uint16_t> due, Slice slice,
                                                           std::int64_t until, LinkOf linkOf, Moved moved) {
    const auto [deadlines, progress] = slice;
    std::size_t others = 0;
    for (const std::uint16_t& entry : due) {
        const std::size_t member = entry;
        const Progress from = progress[member];
        const RowLink link = linkOf(member, from.row);
        if (isOneStep(deadlines[member], from, link, until)) [[likely]] {
            deadlines[member] += link.span;
            progress[member] = {link.next, from.edgesAhead - link.edges};
            moved(entry, link.next);
        } else {
            due[others++] = entry;
        }
    }
    return due.first(others);
}

/// What `moved` has to do for a crowd whose quads keep their shape.
auto texCoordWriter(const Corners* texCoords, sf::Vertex* vertices) {
    return [texCoords, vertices](const std::uint16_t& entry, std::uint32_t row) {
        // A ScanResult has room to look this far past its end.
        const std::size_t ahead = (&entry)[8] * verticesPerQuad * sizeof(sf::Vertex);
        for (const std::size_t line : {12U, 64U, 119U}) prefetch(vertices, ahead + line);
        setCorners<&sf::Vertex::texCoords>(vertices + entry * verticesPerQuad, texCoords[row]);
    };
}

} // namespace

void CrowdState::takePlainSteps(std::size_t member, std::int64_t until, Kinds stopAt) {
    const double rate = members.speeds[member].rate();
    Walker walker{members.deadlines[member], members.progress[member]};
    walker.walk(rows, rate, until, stopAt);
    if (walker.steps == 0) return;

    // The frames that it has left, but for the first if that was entered in an earlier update.
    const std::uint32_t row = rowOf(member);
    const bool withFirst = hasEnteredItsFrame(member, rows);
    const auto placeOf = [&](std::uint32_t at) { return FrameLog::Place{rows[at].step.state, rows[at].step.frame}; };
    if (const std::uint64_t count = walker.steps - (withFirst ? 0 : 1); count > 0)
        frameLog.add(members, member, rows.clipOf(row),
                     {placeOf(withFirst ? row : rows.links()[row].next), placeOf(walker.rowBefore), count});
    members.deadlines[member] = walker.deadline;
    members.progress[member] = walker.progress;
    if (rate != 1) recordScaledSteps(member, walker.played);
    paint(member);
}

void CrowdState::recordScaledSteps(std::size_t member, std::int64_t played) {
    Record& record = members.records[member];
    record.playedAtFrameEnd = saturatingAdd(record.playedAtFrameEnd, played);
    record.frameEnd = members.deadlines[member];
    record.enteredIn = updateNumber;
}

std::int64_t CrowdState::nextStop(std::size_t member, std::int64_t until, Kinds stopAt) const {
    Walker walker{members.deadlines[member], members.progress[member]};
    walker.walk(rows, members.speeds[member].rate(), until, stopAt);
    return walker.deadline;
}

void CrowdState::planTurns() {
    m_agenda.clear();
    if (timerCount == 0) return;
    const std::int64_t until = m_update->end;
    const Kinds stopAt = m_update->subscribed;
    scanAll<std::int64_t>(members.deadlines, scanDue, until, [&](std::size_t first, std::span<std::uint16_t> due) {
        std::size_t count = 0;
        for (const std::uint16_t index : due) {
            const Progress progress = members.progress[first + index];
            const RowLink& link = rows.links()[progress.row];
            due[count] = index;
            count += (link.kinds & stopAt) != 0 || !isOneStep(members.deadlines[first + index], progress, link, until)
                         ? 1U
                         : 0U;
        }
        for (const std::uint16_t index : due.first(count))
            if (const std::int64_t stop = nextStop(first + index, until, stopAt); stop <= until)
                m_agenda.plan({stop, members.roster.ids()[first + index], static_cast<std::uint32_t>(first + index)});
    });
    m_agenda.sort();
}

template <class Repaint>
std::span<std::uint16_t> CrowdState::takeSingleStepsFrom(std::size_t first, std::span<std::uint16_t> due,
                                                         Repaint repaint) {
    const Slice slice{&members.deadlines[first], &members.progress[first]};
    const auto usualLink = [links = rows.links().data()](std::size_t, std::uint32_t row) { return links[row]; };
    due = takeSingleSteps(due, slice, m_update->end, usualLink, repaint);
    if (!members.speeds.isUsed()) return due;

    const auto scaledLink = [&](std::size_t index, std::uint32_t row) {
        RowLink link = rows.links()[row];
        const std::int64_t span = scaled(rows[link.next].step.duration, members.speeds[first + index].rate());
        if (link.plain && span < never - m_update->end) link.span = span;
        return link;
    };
    return takeSingleSteps(due, slice, m_update->end, scaledLink, [&](const std::uint16_t& entry, std::uint32_t row) {
        recordScaledSteps(first + entry, rows[row].step.duration);
        repaint(entry, row);
    });
}

void CrowdState::sweep() {
    if (timerCount == 0) return;
    const std::int64_t until = m_update->end;
    scanAll<std::int64_t>(members.deadlines, scanDue, until, [&](std::size_t first, std::span<std::uint16_t> due) {
        if (!keepsVertices) due = takeSingleStepsFrom(first, due, [](std::uint16_t, std::uint32_t) {});
        else if (rows.reshapes() || members.placements.isUsed())
            due = takeSingleStepsFrom(first, due,
                                      [&](std::uint16_t index, std::uint32_t) { writeVertices(first + index); });
        else
            due = takeSingleStepsFrom(first, due,
                                      texCoordWriter(rows.texCoords().data(), &vertices[first * verticesPerQuad]));

        for (const std::uint16_t index : due) {
            const std::size_t member = first + index;
            takePlainSteps(member, until, 0);
            if (members.deadlines[member] <= until)
                m_agenda.plan({members.deadlines[member], members.roster.ids()[member]});
        }
    });
}

} // namespace flipbook::detail
