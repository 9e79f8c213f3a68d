// A player's fast paths. They hold no rule: they read the clip's StepTable and what the rules left in the cache.
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"

#include <animation/Sequencer.hpp>

#include <utility>

namespace flipbook::detail {

void Driver::fillCache() {
    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(m_state, *m_library);
    if (!edgesAhead) return;
    const Run& run = m_state.run;
    const std::uint32_t step = run.clip->steps.find(run.cursor.state, run.cursor.frame);
    m_cache = {.revision = m_library->revision(),
               .left = run.left,
               .lastUpdate = m_cache.lastUpdate,
               .subscribed = static_cast<std::uint8_t>(m_extras ? m_extras->subscribers.kinds() : 0),
               .isSelected = isPlainlySelected(m_state),
               .isScaled = run.rate != 1,
               .isRecording = m_recording,
               .edgesAhead = *edgesAhead,
               .step = step == StepTable::missing ? nullptr : &run.clip->steps[step],
               .clip = run.clip.get()};
    m_edgesAtCatchUp = *edgesAhead;
}

void Driver::catchUp() const {
    if (m_cache.revision == 0) return;
    Run& run = m_state.run;
    m_state.clock += static_cast<std::uint64_t>(run.left) + static_cast<std::uint64_t>(m_cache.entered - m_cache.left);
    run.left = m_cache.left;
    if (m_cache.entered == 0) return;
    const FrameStep& step = *m_cache.step;
    const auto edges =
        static_cast<std::uint64_t>(std::exchange(m_edgesAtCatchUp, m_cache.edgesAhead) - m_cache.edgesAhead);
    // Only at a rate of 1 can there be frames in between, and then their time is clip time.
    const std::int64_t between = std::exchange(m_cache.entered, 0) - scaled(step.duration, run.rate);
    run.cursor = {step.state, step.frame, run.cursor.pass + edges,
                  saturatingAdd(saturatingAdd(run.cursor.played, run.duration()), between)};
}

void Driver::dropCache() const {
    catchUp();
    recordLastUpdate();
    m_cache.revision = 0;
}

std::int64_t Driver::spanOfNextFrame() {
    if (!m_cache.isScaled) return m_cache.step->nextDuration;
    catchUp();
    return scaled(m_cache.step->nextDuration, m_state.run.rate);
}

bool Driver::stepWithCare(std::int64_t elapsed) {
    const FrameStep* step = m_cache.step;
    return (m_cache.subscribed & kindsOfArrival(*m_cache.clip, step[step->toNext].frame, step->edge)) == 0 &&
           takeStep(elapsed, spanOfNextFrame());
}

std::int64_t Driver::stepToReport(std::int64_t elapsed) {
    const std::int64_t over = m_cache.subscribed != 0 && canStep(elapsed) ? elapsed - m_cache.left : -1;
    if (over < 0 || !takeStep(elapsed, spanOfNextFrame())) return -1;
    m_cache.left += over;
    return over;
}

/// A plain step that has slots to call. As soon as one of them drops the cache, the rules take over.
bool Driver::reportStep(const Owner& owner, Update& update) {
    Run& run = m_state.run;
    m_state.arrival = arriveBy(m_cache.lastUpdate == LastUpdate::SteppedOverEdge);
    while (const std::optional<Occurrence> event = nextOfArrival(m_state.arrival, *run.clip, run.cursor.frame)) {
        if ((m_cache.subscribed & only(event->kind)) == 0) continue;
        if (!report(*event, owner, update)) return false;
        if (!isCacheValid()) return goTheLongWay(owner, update);
    }
    m_cache.left = run.left -= update.advance.remaining();
    m_cache.subscribed = static_cast<std::uint8_t>(m_extras->subscribers.kinds());
    return true;
}

/// Writes down the events of a step, as far as they have been reported, while the state still shows where it led.
void Driver::recordLastUpdate() const {
    if (!m_recording || m_cache.lastUpdate == LastUpdate::NoEvents || m_cache.lastUpdate == LastUpdate::Recorded)
        return;
    catchUp();
    Recorder& recorder = extras().recorder;
    recorder.clear();
    for (Arrival arrival = arriveBy(m_cache.lastUpdate == LastUpdate::SteppedOverEdge); arrival != m_state.arrival;) {
        const std::optional<Occurrence> event = nextOfArrival(arrival, *m_state.run.clip, m_state.run.cursor.frame);
        if (!event) break;
        recorder.add(*event, m_stepOffset);
    }
    m_cache.lastUpdate = LastUpdate::Recorded;
    // In a slot, the rest of the update has to be written down as well.
    if (m_extras->update) m_cache.revision = 0;
}

} // namespace flipbook::detail
