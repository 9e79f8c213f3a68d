// A player's fast paths. They hold no rule: they read the clip's StepTable and what the rules left in the cache.
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"

#include <animation/Sequencer.hpp>
#include <support/Hints.hpp>

namespace flipbook::detail {

void Driver::fillCache() {
    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(m_state, *m_library);
    if (!edgesAhead) return;
    const Run& run = m_state.run;
    const std::uint32_t step = run.clip->steps.find(run.cursor.state, run.cursor.frame);
    m_cache = {.revision = m_library->revision(),
               .step = step == StepTable::missing ? nullptr : &run.clip->steps[step],
               .edgesAhead = *edgesAhead,
               .subscribed = static_cast<std::uint8_t>(m_extras ? m_extras->subscribers.kinds() : 0),
               .isSelected = plainlySelected(m_state) == run.clip.get()};
}

void Driver::dropCache() const {
    recordLastUpdate();
    m_cache.revision = 0;
}

FLIPBOOK_ALWAYS_INLINE std::int64_t Driver::enterNextFrame(std::int64_t elapsed, Kinds unless) {
    const FrameStep* from = m_cache.step;
    Run& run = m_state.run;
    if (!isCacheValid() || !from || !from->plain || elapsed < run.left) return -1;
    const FrameStep* to = from + from->toNext;
    const std::int32_t edges = from->edge ? 1 : 0;
    const std::int64_t span = scaled(to->duration, run.rate);
    const std::int64_t over = elapsed - run.left;
    if (over >= span || span == never || edges > m_cache.edgesAhead) return -1;
    if (unless != 0 && (unless & kindsOfArrival(*run.clip, to->frame, from->edge)) != 0) return -1;

    m_cache.step = to;
    m_cache.edgesAhead -= edges;
    m_lastUpdate = from->edge ? LastUpdate::SteppedOverEdge : LastUpdate::SteppedInPass;
    if (m_recording) m_stepOffset = run.left;
    run.left = span;
    run.cursor = {to->state, to->frame, run.cursor.pass + static_cast<std::uint64_t>(edges),
                  saturatingAdd(run.cursor.played, from->duration)};
    return over;
}

std::int64_t Driver::enterNextFrameToReport(std::int64_t elapsed) {
    return m_cache.subscribed != 0 ? enterNextFrame(elapsed, 0) : -1;
}

bool Driver::stepOneFrame(Duration elapsed) {
    const std::int64_t over = enterNextFrame(elapsed.units(), m_cache.subscribed);
    if (over < 0) return false;
    m_state.run.left -= over;
    m_state.clock += static_cast<std::uint64_t>(elapsed.units());
    return true;
}

/// A plain step that has slots to call. As soon as one of them drops the cache, the rules take over.
bool Driver::reportStep(const Owner& owner, Update& update) {
    Run& run = m_state.run;
    m_state.arrival = arriveBy(m_lastUpdate == LastUpdate::SteppedOverEdge);
    while (const std::optional<Occurrence> event = nextOfArrival(m_state.arrival, *run.clip, run.cursor.frame)) {
        if ((m_cache.subscribed & only(event->kind)) == 0) continue;
        if (!report(*event, owner, update)) return false;
        if (!isCacheValid()) return goTheLongWay(owner, update);
    }
    run.left -= update.advance.remaining();
    m_cache.subscribed = static_cast<std::uint8_t>(m_extras->subscribers.kinds());
    return true;
}

/// Writes down the events of a step, as far as they have been reported, while the state still shows where it led.
void Driver::recordLastUpdate() const {
    if (!m_recording || m_lastUpdate == LastUpdate::NoEvents || m_lastUpdate == LastUpdate::Recorded) return;
    Recorder& recorder = extras().recorder;
    recorder.clear();
    for (Arrival arrival = arriveBy(m_lastUpdate == LastUpdate::SteppedOverEdge); arrival != m_state.arrival;) {
        const std::optional<Occurrence> event = nextOfArrival(arrival, *m_state.run.clip, m_state.run.cursor.frame);
        if (!event) break;
        recorder.add(*event, m_stepOffset);
    }
    m_lastUpdate = LastUpdate::Recorded;
    // In a slot, the rest of the update has to be written down as well.
    if (m_extras->update) m_cache.revision = 0;
}

} // namespace flipbook::detail
