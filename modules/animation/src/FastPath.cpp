// A player's fast paths. They hold no rule: they read the clip's StepTable and what the rules left in the cache.
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"

#include <animation/Sequencer.hpp>
#include <support/Hints.hpp>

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
               .isSelected = plainlySelected(m_state) == run.clip.get(),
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

FLIPBOOK_ALWAYS_INLINE std::int64_t Driver::enterNextFrame(std::int64_t elapsed, Kinds unless) {
    const FrameStep* from = m_cache.step;
    if (!isCacheValid() || !from || !from->plain || elapsed < m_cache.left) return -1;
    const FrameStep* to = from + from->toNext;
    std::int64_t span = to->duration;
    if (m_cache.isScaled) [[unlikely]] {
        catchUp();
        span = scaled(span, m_state.run.rate);
    }
    const std::int32_t edges = from->edge ? 1 : 0;
    const std::int64_t over = elapsed - m_cache.left;
    if (over >= span || span >= never - m_cache.entered || edges > m_cache.edgesAhead) return -1;
    if (unless != 0 && (unless & kindsOfArrival(*m_cache.clip, to->frame, from->edge)) != 0) return -1;

    if (m_cache.isRecording) m_stepOffset = m_cache.left;
    m_cache.left = span;
    m_cache.lastUpdate = from->edge ? LastUpdate::SteppedOverEdge : LastUpdate::SteppedInPass;
    m_cache.edgesAhead -= edges;
    m_cache.step = to;
    m_cache.entered += span;
    return over;
}

std::int64_t Driver::enterNextFrameToReport(std::int64_t elapsed) {
    return m_cache.subscribed != 0 ? enterNextFrame(elapsed, 0) : -1;
}

bool Driver::stepOneFrame(Duration elapsed) {
    const std::int64_t over = enterNextFrame(elapsed.units(), m_cache.subscribed);
    if (over < 0) return false;
    m_cache.left -= over;
    return true;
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
