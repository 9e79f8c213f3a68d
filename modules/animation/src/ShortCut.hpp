// In a header so that a sprite's update can take it without a call.
#pragma once

#include <flipbook/detail/Driver.hpp>

#include "Walk.hpp"

namespace flipbook::detail {

inline bool Driver::crossUnheard(std::int64_t elapsed) {
    if (m_head.pace < Pace::Unheard || elapsed < m_head.left) return false;
    const Timeline& clip = *m_head.clip;
    const Animator::Step next = stepFrom(clip, m_head.state, m_head.frame);
    std::int64_t span = clip.durations[next.frame].units();
    if (m_head.pace != Pace::Plain) {
        span = scaled(span, m_head.rate());
        if (span == never || (next.edge && isLastPass())) return false;
    }
    const std::int64_t over = elapsed - m_head.left;
    if (over >= span || endsRun(next, false)) return false;

    m_head.before = saturatingAdd(m_head.before, m_head.duration());
    m_head.clock += static_cast<std::uint64_t>(span);
    m_head.left = span - over;
    m_head.frame = static_cast<std::uint32_t>(next.frame);
    m_head.state = next.state;
    m_head.pass += next.edge ? 1 : 0;
    return true;
}

} // namespace flipbook::detail
