#include <flipbook/detail/PlaybackState.hpp>

namespace flipbook::detail {

Request RequestQueue::pop() {
    Request first = std::move(m_requests[m_taken++]);
    if (2 * m_taken >= m_requests.size())
        m_requests.erase(m_requests.begin(),
                         m_requests.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_taken, 0)));
    if (empty()) clear();
    return first;
}

void RequestQueue::clear() {
    constexpr std::size_t worthKeeping = 16;
    m_requests.clear();
    m_taken = 0;
    if (m_requests.capacity() > worthKeeping) m_requests.shrink_to_fit();
}

void SnapshotState::moveInto(PlaybackState& state) && {
    if (state.plans || !plans.empty()) state.plans.change() = std::move(plans);
    static_cast<Playhead&>(state) = std::move(playhead);
}

} // namespace flipbook::detail
