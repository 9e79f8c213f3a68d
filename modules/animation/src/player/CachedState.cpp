#include <flipbook/detail/CachedState.hpp>

#include <animation/Advance.hpp>
#include <animation/Rebind.hpp>
#include <animation/Sequencer.hpp>

namespace flipbook::detail {

void CachedState::followLibrary() {
    forget();
    rebind(m_state, *m_library);
    m_followed = m_library->revision();
}

void CachedState::fill(Kinds heard, bool allowsFastPath) {
    m_selection = selectionOf(m_state, *m_library);
    const std::optional<std::int32_t> edgesAhead = plainEdgesAhead(m_state, *m_library);
    if (!edgesAhead && allowsFastPath && isAtRest(m_state, *m_library)) m_status = Status::AtRest;
    if (!edgesAhead || !allowsFastPath) return;
    const Run& run = m_state.run;
    const std::uint32_t step = run.clip->steps.find(run.cursor.state, run.cursor.frame);
    if (m_clip != run.clip) m_clip = run.clip;
    m_step = step == StepTable::missing ? nullptr : &m_clip->steps[step];
    m_edgesAhead = *edgesAhead;
    m_heard = static_cast<std::uint8_t>(heard);
    m_status = Status::Plain;
}

} // namespace flipbook::detail
