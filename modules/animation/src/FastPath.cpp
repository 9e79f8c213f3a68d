// A player's fast paths. They hold no rule: they read the clip's StepTable and what the rules left in the cache.
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"

#include <animation/Sequencer.hpp>

namespace flipbook::detail {

void Driver::fillCache() {
    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(m_state, *m_library);
    if (!edgesAhead) return;
    const Run& run = m_state.run;
    const Timeline* selected = plainlySelected(m_state);
    m_cache = {.revision = m_library->revision(),
               .table = &run.clip->steps[0],
               .step = run.clip->steps.find(run.cursor.state, run.cursor.frame),
               .edgesAhead = *edgesAhead,
               .subscribed = m_extras ? m_extras->subscribers.kinds() : 0,
               .selected = selected ? selected->name : std::string_view()};
}

void Driver::dropCache() const {
    recordLastUpdate();
    m_cache.revision = 0;
}

bool Driver::stepOneFrame(Duration elapsed) {
    if (!isCacheValid() || m_cache.step == FrameStep::longWay) return false;
    const FrameStep& from = m_cache.table[m_cache.step];
    if (from.next == FrameStep::longWay) return false;
    const FrameStep& to = m_cache.table[from.next];
    Run& run = m_state.run;
    const std::int64_t span = scaled(to.duration, run.rate);
    const std::int32_t edges = from.edge ? 1 : 0;
    if (elapsed.units() < run.left || elapsed.units() - run.left >= span || span == never || edges > m_cache.edgesAhead)
        return false;
    if (m_cache.subscribed != 0 && (m_cache.subscribed & kindsOfArrival(*run.clip, to.frame, from.edge)) != 0)
        return false;

    m_cache.step = from.next;
    m_cache.edgesAhead -= edges;
    m_lastUpdate = from.edge ? LastUpdate::SteppedOverEdge : LastUpdate::SteppedInPass;
    m_stepOffset = run.left;
    m_state.clock += static_cast<std::uint64_t>(elapsed.units());
    run.left = span - (elapsed.units() - run.left);
    run.cursor = {to.state, to.frame, run.cursor.pass + static_cast<std::uint64_t>(edges),
                  saturatingAdd(run.cursor.played, from.duration)};
    return true;
}

/// Writes down the events of a step, while the state still shows where it led.
void Driver::recordLastUpdate() const {
    if (!m_recording || m_lastUpdate == LastUpdate::NoEvents || m_lastUpdate == LastUpdate::Recorded) return;
    Recorder& recorder = extras().recorder;
    recorder.clear();
    Arrival arrival = arriveBy(m_lastUpdate == LastUpdate::SteppedOverEdge);
    while (const std::optional<Occurrence> event = nextOfArrival(arrival, *m_state.run.clip, m_state.run.cursor.frame))
        recorder.add(*event, m_stepOffset);
    m_lastUpdate = LastUpdate::Recorded;
}

} // namespace flipbook::detail
