// Where a crowd's time passes and its signals fire.
//
// Members with something to tell take turns in the order of their moments, so what a slot does to any member lands at
// the same moment however time is cut. All the others are left behind until then, and swept along at the end.
#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "CrowdState.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace flipbook::detail {

/// One call of update. Any slot may destroy the crowd, so after each the first thing to look at is `m_gone`.
class CrowdState::Update {
public:
    explicit Update(CrowdState& crowd) : m_crowd(crowd), m_members(crowd.members), m_start(crowd.time.from) {
        m_crowd.m_gone = &m_gone;
        m_crowd.m_heard = crowd.subscribers.kinds();
    }
    ~Update() {
        if (!m_gone) m_crowd.m_gone = nullptr;
    }
    Update(const Update&) = delete;
    Update& operator=(const Update&) = delete;

    void run() {
        try {
            const Stretch whole = m_crowd.time;
            if (m_crowd.m_heard != 0) makeAgenda();
            tellAll();
            if (m_gone) return;
            // With no subscribers there was no agenda, and this is what finds the members to remove.
            sweep(m_members, m_crowd.steps, whole, agenda());
            std::ranges::make_heap(agenda(), std::greater());
            tellAll();
            m_crowd.time.from = whole.to;
        } catch (...) {
            if (!m_gone) m_crowd.cutShort();
            throw;
        }
    }

private:
    std::vector<Appointment>& agenda() { return m_crowd.m_agenda; }
    std::int64_t& now() { return m_crowd.time.from; }
    [[nodiscard]] bool isPresent(CrowdId id) const { return !m_gone && m_members.roster.contains(id); }

    void makeAgenda() {
        agenda().clear();
        listAppointments(m_members, m_crowd.steps, m_crowd.time, m_crowd.m_heard, agenda());
        std::ranges::make_heap(agenda(), std::greater());
    }

    /// One moment goes in rounds: the commands' notices, then the frames that end, then the notices that those caused.
    void tellAll() {
        constexpr int mostRounds = 10'000;
        finishMoment();
        for (int round = 0; !m_gone; ++round) {
            if (m_crowd.m_heard != m_crowd.subscribers.kinds()) hearMore();
            if (m_crowd.notices.empty()) {
                if (agenda().empty()) return;
                if (agenda().front().time > now()) round = 0;
                now() = std::max(now(), agenda().front().time);
            }
            if (round > mostRounds)
                throw Error("a crowd goes round for ever while no time passes: its slots keep adding or restarting "
                            "members at one moment");
            for (std::size_t count = m_crowd.notices.size(); count > 0 && !m_gone; --count) tellNotice();
            while (!m_gone && !agenda().empty() && agenda().front().time <= now()) keepAppointment();
        }
    }

    /// A slot has connected another, to a kind of event that nobody heard before.
    void hearMore() {
        for (std::size_t member = 0; member < m_members.size(); ++member) m_crowd.put(member, m_crowd.caughtUp(member));
        m_crowd.m_heard = m_crowd.subscribers.kinds();
        makeAgenda();
    }

    void tellNotice() {
        const Notice notice = std::move(m_crowd.notices.front());
        m_crowd.notices.pop_front();
        if (!isPresent(notice.id)) return;
        if (notice.interrupted) {
            tell(notice.id, notice.interrupted, {.kind = EventKind::Interrupt, .frame = notice.frame});
            return;
        }
        const std::size_t member = m_members.roster.positionOf(notice.id);
        Head head = m_members.load(member);
        head.listed = false;
        head.unannounced = head.paused;
        head.release(m_crowd.steps, now());
        m_members.store(member, head);
        if (head.paused) return;

        if (m_crowd.m_heard != 0) m_crowd.appoint(member, head);
        m_crowd.moment = {notice.id, Due::Frame};
        tell(notice.id, head.step, EventKind::Begin);
        finishMoment();
    }

    /// An appointment that a command has overtaken finds nothing due.
    void keepAppointment() {
        std::ranges::pop_heap(agenda(), std::greater());
        const CrowdId id = agenda().back().id;
        agenda().pop_back();
        StallGuard guard;
        for (bool crossed = false; isPresent(id); crossed = true) {
            const std::size_t member = m_members.roster.positionOf(id);
            const Head head = m_crowd.headOf(member);
            if (!head.isDue(now())) {
                if (crossed) m_crowd.appoint(member, head);
                return;
            }
            guard.step(*m_crowd.steps.place(head.step).clip);
            leaveFrame(id, head);
            finishMoment();
        }
    }

    void leaveFrame(CrowdId id, Head head) {
        const Steps& steps = m_crowd.steps;
        const bool edge = steps[head.step].edge;
        head.cross(steps);
        std::uint64_t skipped = 0;
        if (edge && head.hasLapsBefore(steps, m_crowd.time.to) && ++m_cycles[id] > passesToldInFull)
            skipped = head.skipLaps(steps, m_crowd.time.to);
        m_crowd.put(m_members.roster.positionOf(id), head);

        m_crowd.moment = {id, head.finished ? Due::Sequel : Due::Frame};
        if (head.finished) tell(id, head.step, EventKind::End);
        else if (edge) tell(id, head.step, EventKind::Cycle, 1 + skipped);
    }

    /// What follows an edge: the frame and its markers, or a removal.
    void finishMoment() {
        while (!m_gone && m_crowd.moment.due != Due::Nothing && isPresent(m_crowd.moment.id)) {
            auto& [id, due, marker] = m_crowd.moment;
            const std::size_t member = m_members.roster.positionOf(id);
            const std::uint32_t step = m_members.stepOf(member);
            const Place& place = m_crowd.steps.place(step);
            const std::vector<std::string>& markers = place.clip->markers[place.frame];
            if (due == Due::Frame) {
                due = Due::Marker;
                tell(id, step, EventKind::Frame);
            } else if (due == Due::Marker && marker < markers.size()) {
                tell(id, place.clip, {.kind = EventKind::Marker, .frame = place.frame, .marker = markers[marker++]});
            } else if (std::exchange(due, Due::Nothing) == Due::Sequel && m_members.load(member).removeOnEnd) {
                m_members.remove(member);
            }
        }
    }

    void tell(CrowdId id, std::uint32_t step, EventKind kind, std::uint64_t count = 1) {
        const Place& place = m_crowd.steps.place(step);
        tell(id, place.clip, {.kind = kind, .frame = place.frame, .count = count});
    }

    void tell(CrowdId id, const TimelinePtr& clip, Event event) {
        if ((m_crowd.subscribers.kinds() & only(event.kind)) == 0) return;
        const TimelinePtr namesStayValid = clip; // NOLINT(performance-unnecessary-copy-initialization)
        event.clip = clip->name;
        event.offset = Duration::fromUnits(now() - m_start);
        m_crowd.subscribers.deliver(&id, event, m_gone);
    }

    CrowdState& m_crowd;
    Members& m_members;
    const std::int64_t m_start;
    std::map<CrowdId, std::uint64_t> m_cycles; ///< Only of the members that go round more than once.
    bool m_gone = false;
};

void CrowdState::update(Duration elapsed) {
    checkElapsed(elapsed);
    if (m_gone != nullptr)
        throw Error("update() was called from within one of this crowd's own slots: give a command there instead");

    // Setting the clock back keeps every key in range, and every sum from overflowing.
    if (time.from >= Key::horizon / 2 || elapsed.units() >= Key::horizon / 4) {
        for (std::size_t member = 0; member < members.size() && members.movingCount > 0; ++member) {
            Head head = members.load(member);
            if (head.moving) head.time -= std::min(head.time, time.from);
            members.store(member, head);
        }
        time.from = 0;
    }
    time.to = time.from + std::min(elapsed.units(), never - 1);
    Update(*this).run();
}

void CrowdState::appoint(std::size_t member, Head head) {
    head.glide(steps, time.to, m_heard);
    if (!head.isDue(time.to)) return;
    m_agenda.push_back({head.time, members.roster.ids()[member]});
    std::ranges::push_heap(m_agenda, std::greater());
}

void CrowdState::cutShort() {
    m_agenda.clear();
    time.to = time.from;
    for (std::size_t member = 0; member < members.size(); ++member) {
        Head head = caughtUp(member);
        head.hold(steps, time.from);
        head.release(steps, time.from);
        put(member, head);
    }
}

} // namespace flipbook::detail
