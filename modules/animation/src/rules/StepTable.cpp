#include <flipbook/detail/StepTable.hpp>

#include <animation/Arrival.hpp>
#include <animation/Cursor.hpp>

#include <exception>

namespace flipbook::detail {

static_assert(allKinds <= std::numeric_limits<decltype(FrameStep::kinds)>::max());

StepTable::StepTable(const Timeline& clip, Mode first) : m_frameCount(clip.frameCount) {
    addState(clip, first);
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        try {
            link(clip, index);
        } catch (const std::exception&) {
            // An Animator may fail on a frame that no run comes to. One that does come there gets the error.
            m_steps[index].nextDuration = 0;
        }
    }
}

void StepTable::addState(const Timeline& clip, Mode state) {
    for (std::uint32_t frame = 0; frame < m_frameCount; ++frame)
        m_steps.push_back({state, clip.durations[frame].units(), 0, frame});
}

void StepTable::link(const Timeline& clip, std::size_t index) {
    constexpr std::size_t mostStates = 16;
    const Cursor from{m_steps[index].state, m_steps[index].frame};
    const std::optional<Cursor> to = leaveFrame(clip, from, false);
    if (!to || clip.durations[to->frame] == Duration() || clip.windowsAt(from.frame) != clip.windowsAt(to->frame))
        return;
    if (find(to->state, 0) == missing && size() < mostStates * m_frameCount) addState(clip, to->state);
    const std::uint32_t next = find(to->state, to->frame);
    if (next == missing) return;
    m_steps[index].toNext = static_cast<std::int32_t>(next) - static_cast<std::int32_t>(index);
    m_steps[index].edges = static_cast<std::uint8_t>(to->pass);
    m_steps[index].kinds = static_cast<std::uint8_t>(kindsOfArrival(clip, to->frame, to->pass != 0));
    m_steps[index].nextDuration = m_steps[next].duration;
}

} // namespace flipbook::detail
