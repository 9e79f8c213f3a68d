#include "Agenda.hpp"

#include <limits>

namespace flipbook::detail {

void Agenda::sort() {
    if (m_planned.empty()) return;
    const auto [first, last] = std::ranges::minmax(m_planned, {}, &Turn::time);
    if (last.time - first.time > std::numeric_limits<std::uint32_t>::max()) {
        std::sort(m_planned.begin(), m_planned.end());
        return;
    }

    // Moments within about a second fit the keys of a radix sort. It keeps ties in order, so index() goes first.
    recycle(m_order);
    for (const Turn& turn : m_planned)
        m_order.push_back({static_cast<std::uint32_t>(turn.id.index()), static_cast<std::uint32_t>(m_order.size())});
    if (!std::ranges::is_sorted(m_order, {}, &SortEntry::key)) radixSort(m_order, m_spareOrder);
    for (SortEntry& entry : m_order) entry.key = static_cast<std::uint32_t>(m_planned[entry.index].time - first.time);
    radixSort(m_order, m_spareOrder);
    recycle(m_spareOrder);

    recycle(m_sorted);
    m_sorted.reserve(m_planned.capacity());
    for (const SortEntry& entry : m_order) m_sorted.push_back(m_planned[entry.index]);
    m_planned.swap(m_sorted);
}

} // namespace flipbook::detail
