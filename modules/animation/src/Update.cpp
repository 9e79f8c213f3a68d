// The one place where time passes and signals fire.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "Extras.hpp"
#include <animation/Walk.hpp>

#include <algorithm>

namespace flipbook::detail {

/// One call of Driver::advance. It takes one small step at a time, and records each in the playhead before telling
/// the slots, so they may do anything: the next step starts from whatever state they leave.
class Driver::Update {
public:
    Update(Driver& driver, Duration elapsed, const Owner& owner)
        : m_driver(driver), m_head(driver.m_head), m_owner(owner), m_elapsed(elapsed.units()), m_remaining(m_elapsed),
          m_extras(m_head.recording ? &driver.extras() : driver.m_extras.get()) {
        m_head.unsettle();
        m_head.clock += static_cast<std::uint64_t>(m_elapsed);
        if (!m_extras) return;
        m_extras->forgetRecords(m_head.clip);
        m_extras->gone = &m_gone;
    }
    ~Update() {
        if (m_extras && !m_gone) m_extras->gone = nullptr;
    }
    Update(const Update&) = delete;
    Update& operator=(const Update&) = delete;

    bool run() {
        while (step())
            if (m_gone) return false;
        if (m_head.running && !m_head.paused && !m_head.frozen && (!m_extras || m_extras->events.empty()))
            m_head.settle(quickestPace(), m_owner.stamp);
        return true;
    }

private:
    /// Returns false when there is nothing more to do.
    bool step() {
        if (m_head.interrupted) tellInterrupt();
        else if (m_head.due == Due::Frame) tellFrame();
        else if (m_head.due == Due::Marker) tellMarker();
        else if (m_head.due == Due::Sequel) m_driver.startSequel();
        else if (m_head.paused || !m_head.running) return false;
        else if (m_head.due == Due::Begin) tellBegin();
        else return passTime();
        return true;
    }

    void tellInterrupt() {
        const TimelinePtr clip = std::move(m_head.interrupted);
        tell(clip, {.kind = EventKind::Interrupt, .frame = m_head.detail});
    }

    void tellBegin() {
        m_guard.step(*m_head.clip);
        m_head.fresh = false;
        m_head.due = Due::Frame;
        tell(m_head.clip, {.kind = EventKind::Begin, .frame = m_head.frame});
    }

    void tellFrame() {
        m_head.due = Due::Marker;
        m_head.detail = 0;
        tell(m_head.clip, {.kind = EventKind::Frame, .frame = m_head.frame});
    }

    void tellMarker() {
        const std::vector<std::string>& markers = m_head.clip->markers[m_head.frame];
        if (m_head.detail >= markers.size()) m_head.due = Due::Nothing;
        else tell(m_head.clip, {.kind = EventKind::Marker, .frame = m_head.frame, .marker = markers[m_head.detail++]});
    }

    /// Uses the rest of the frame or the rest of the update, whichever is shorter; returns true if it was the frame.
    bool passTime() {
        if (m_head.frozen && m_head.left > 0) return false;
        if (m_head.left > m_remaining) {
            m_head.left -= m_remaining;
            return false;
        }
        if (m_head.left > 0) m_guard.timePassed();
        m_guard.step(*m_head.clip);
        m_remaining -= std::exchange(m_head.left, 0);
        leaveFrame();
        return true;
    }

    void leaveFrame() {
        const Animator::Step next = stepFrom(*m_head.clip, m_head.state, m_head.frame);
        if (endsRun(next, m_driver.isLastPass())) {
            m_head.running = false;
            m_head.finished = true;
            m_head.due = Due::Sequel;
            tell(m_head.clip, {.kind = EventKind::End, .frame = m_head.frame});
            return;
        }
        m_head.before = saturatingAdd(m_head.before, m_head.duration());
        m_head.state = next.state;
        m_head.place(next.frame, 0);
        m_head.due = Due::Frame;
        if (!next.edge) return;
        ++m_head.pass;
        const std::uint64_t skipped = skipLaps();
        tell(m_head.clip, {.kind = EventKind::Cycle, .frame = m_head.frame, .count = 1 + skipped});
    }

    /// At the start of a pass in a long update, leaps over whole laps and returns how many passes they were.
    std::uint64_t skipLaps() {
        const bool heard = isHeard(frequentKinds);
        if (++m_cycles <= (heard ? passesToldInFull : 1) || (m_head.limit == 0 && m_driver.hasQueue())) return 0;
        const Laps laps = lapsWithin(*m_head.clip, {m_head.state, m_head.frame, m_head.pass}, m_head.limit,
                                     m_head.rate(), m_remaining);
        m_remaining -= laps.time;
        m_head.pass += laps.passes;
        m_head.before = saturatingAdd(m_head.before, laps.clipTime);
        return laps.passes;
    }

    [[nodiscard]] Pace quickestPace() const {
        if (isHeard(frequentKinds)) return Pace::Steady;
        if (m_head.rate() != 1 || m_head.limit != 0 || m_driver.hasQueue()) return Pace::Unheard;
        if (m_head.state == m_head.clip->mode) return Pace::Plain;
        return m_head.state == m_head.clip->wayBack ? Pace::PlainBack : Pace::Unheard;
    }

    [[nodiscard]] bool isSubscribed(Kinds kinds) const {
        return m_extras && (m_extras->subscribers.kinds() & kinds) != 0;
    }
    [[nodiscard]] bool isHeard(Kinds kinds) const { return m_head.recording || isSubscribed(kinds); }

    /// After this the driver may be gone, so it is the last thing that a step does.
    void tell(const TimelinePtr& clip, Event event) {
        if (!isHeard(only(event.kind))) return;
        event.clip = clip->name;
        event.offset = Duration::fromUnits(m_elapsed - m_remaining);
        if (m_head.recording) record(clip, event);
        if (!isSubscribed(only(event.kind))) return;

        const TimelinePtr namesStayValid = clip; // NOLINT(performance-unnecessary-copy-initialization)
        if (m_owner.show) m_owner.show(m_owner.self, m_owner.target);
        m_extras->subscribers.deliver(m_owner.self, event, m_gone);
    }

    void record(const TimelinePtr& clip, const Event& event) {
        const Timeline* kept = m_extras->keep(clip);
        m_extras->events.push_back(event);
        if (event.kind == EventKind::Frame) m_extras->entered.push_back({kept, event.frame});
    }

    Driver& m_driver;
    Playhead& m_head;
    const Owner& m_owner;
    const std::int64_t m_elapsed;
    std::int64_t m_remaining;
    Extras* const m_extras;
    std::uint64_t m_cycles = 0;
    StallGuard m_guard;
    bool m_gone = false;
};

bool Driver::advance(Duration elapsed, const Owner& owner) {
    if (hop(elapsed, owner.stamp) || crossUnheard(elapsed.units(), owner.stamp)) return true;
    checkElapsed(elapsed);
    if (m_extras && m_extras->gone != nullptr)
        throw Error("update() was called from within one of this player's own slots: give a command there instead");
    return Update(*this, elapsed, owner).run();
}

/// As hop(), for a run in any mode, at any speed and of any length.
bool Driver::crossUnheard(std::int64_t elapsed, Stamp stamp) {
    if (m_head.pace != Pace::Unheard || m_head.timeLeft(stamp) >= Stamp::room || elapsed < m_head.timeLeft())
        return false;
    const Animator::Step next = stepFrom(*m_head.clip, m_head.state, m_head.frame);
    const std::int64_t duration = m_head.clip->durations[next.frame].units();
    const std::int64_t span = m_head.rate() == 1 ? duration : scaled(duration, m_head.rate());
    const std::int64_t over = elapsed - m_head.timeLeft();
    if (over >= span || span >= static_cast<std::int64_t>(Stamp::room) || endsRun(next, next.edge && isLastPass()))
        return false;

    m_head.before = saturatingAdd(m_head.before, m_head.duration());
    m_head.clock += static_cast<std::uint64_t>(span);
    m_head.left = static_cast<std::int64_t>(stamp.value) + (span - over);
    m_head.frame = static_cast<std::uint32_t>(next.frame);
    m_head.state = next.state;
    m_head.pass += next.edge ? 1 : 0;
    return true;
}

bool Driver::hasQueue() const {
    return m_extras && !m_extras->plans.queue.empty();
}

/// An endless run gives way to the queue at the end of a round trip.
bool Driver::isLastPass() const {
    if (m_head.limit != 0 || !hasQueue()) return detail::isLastPass(m_head.pass, m_head.limit);
    return (m_head.pass + 1) % static_cast<std::uint64_t>(std::max(m_head.mode.animator().roundTrip(), 1)) == 0;
}

} // namespace flipbook::detail
