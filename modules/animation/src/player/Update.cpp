// A player's update, once it is more than time within a frame: the fast path's step, and the one place where its
// signals fire.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "Extras.hpp"

#include <support/Hints.hpp>
#include <support/OnExit.hpp>

#include <limits>

namespace flipbook::detail {

FLIPBOOK_ALWAYS_INLINE const FrameStep* CachedState::takeStep(Duration elapsed) {
    Run& run = m_state.run;
    const FrameStep* step = m_step;
    if (!isAt(Status::Plain) || !step || elapsed.units() < run.left || !step->isPlain(m_edgesAhead, 0)) return nullptr;
    const std::int64_t span = scaled(step->nextDuration, run.rate);
    const std::int64_t over = elapsed.units() - run.left;
    if (over >= span || span == never) return nullptr;
    m_step += step->toNext;
    m_edgesAhead -= step->edges;
    m_state.clock += static_cast<std::uint64_t>(elapsed.units());
    run.left = span - over;
    run.cursor = {m_step->state, m_step->frame, run.cursor.pass + step->edges,
                  saturatingAdd(run.cursor.played, step->duration)};
    if ((step->kinds & m_heard) == 0) return step;
    run.left = span;
    m_state.arrival = arriveBy(step->edges != 0);
    m_status = Status::InStep;
    return step;
}

FLIPBOOK_ALWAYS_INLINE std::optional<Occurrence> CachedState::nextOfStep(std::int64_t over) {
    std::optional<Occurrence> event = nextOfArrival(m_state.arrival, *m_clip, m_step->frame);
    if (!event) {
        m_state.run.left -= over;
        m_status = Status::Plain;
    }
    return event;
}

Kinds Driver::heard() const {
    return m_extras ? m_extras->subscribers.kinds() : 0;
}

bool Driver::passFrame(Duration elapsed, const Owner& owner) {
    const std::int64_t left = m_state.peek().run.left;
    const FrameStep* step = m_state.takeStep(elapsed);
    if (!step) {
        if (!m_state.rest(elapsed)) return report(elapsed, owner, false);
        m_lastUpdate = LastUpdate::NoEvents;
        return true;
    }
    m_stepOffset = left;
    m_stepEvents = m_state.isInStep() ? 0 : std::numeric_limits<std::uint32_t>::max();
    m_lastUpdate = step->edges == 0 ? LastUpdate::SteppedInPass : LastUpdate::SteppedOverEdge;
    return !m_state.isInStep() || report(elapsed, owner, true);
}

/// Gives slots the events of the fast path's step, until one of them changes the state. All else is the long way.
FLIPBOOK_NOINLINE bool Driver::report(Duration elapsed, const Owner& owner, bool hasStepped) {
    if (!hasStepped) startTheLongWay(elapsed);
    Update update{Advance(elapsed.units() - (hasStepped ? m_stepOffset : 0))};
    if (m_extras || m_recording) extras().update = &update;
    const OnExit done([&] {
        if (!update.gone && m_extras) m_extras->update = nullptr;
    });

    for (;;) {
        // Asked anew for each event, so that a slot's command or its edit of the sheet takes effect at its own moment.
        const bool inStep = m_state.isInStep();
        if (!inStep && m_recording) lastRecord();
        const std::optional<Occurrence> event =
            inStep ? m_state.nextOfStep(update.advance.remaining())
                   : update.advance.next(change(), library(), m_recording ? allKinds : heard());
        if (!event) {
            if (!inStep) finishTheLongWay();
            return true;
        }
        const std::int64_t offset = elapsed.units() - update.advance.remaining();
        if (m_recording) record(*event, offset);
        if ((heard() & only(event->kind)) == 0) continue;
        const TimelinePtr namesStayValid(event->clip);
        if (owner.show) owner.show(owner.self, owner.target);
        m_extras->subscribers.deliver(owner.self, event->at(offset), update.gone);
        if (update.gone) return false;
    }
}

void Driver::startTheLongWay(Duration elapsed) {
    checkElapsed(elapsed);
    if (m_extras && m_extras->update != nullptr)
        throw Error("update() was called from within one of this player's own slots: give a command there instead");
    PlaybackState& state = change();
    state.clock += static_cast<std::uint64_t>(elapsed.units());
    state.motion = {};
    m_lastUpdate = LastUpdate::NoEvents;
    if (!m_extras) return;
    m_extras->recorder.clear();
    if (m_extras->gathered) m_extras->gathered->clock.reset();
}

void Driver::finishTheLongWay() {
    // The next update is to go the long way too if it has memory to give back, or a motion to forget.
    m_state.fill(heard(), (!m_extras || !m_extras->recorder.isLarge()) && state().motion == Motion());
}

void Driver::record(const Occurrence& event, std::int64_t offset) {
    if (m_lastUpdate == LastUpdate::SteppedInPass || m_lastUpdate == LastUpdate::SteppedOverEdge) {
        ++m_stepEvents;
        return;
    }
    // A slot may have restored a snapshot, which undoes the events so far.
    if (std::exchange(m_lastUpdate, LastUpdate::Recorded) != LastUpdate::Recorded) m_extras->recorder.clear();
    m_extras->recorder.add(event, offset);
}

} // namespace flipbook::detail
