#pragma once

#include "Arrays.hpp"

#include <flipbook/CrowdId.hpp>

#include <crowd/RadixSort.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// A moment at which a member has to be looked at.
struct Turn {
    std::int64_t time = 0;
    CrowdId id;
    std::uint32_t member = 0; ///< Where it was in the arrays when this was noted: only a hint.

    friend bool operator<(const Turn& a, const Turn& b) { return a.time != b.time ? a.time < b.time : a.id < b.id; }
};

/// The turns of one update, by their moments and then by index(). Most are known at its start and are sorted once;
/// those that come up on the way go in a heap.
class Agenda {
public:
    void clear() {
        recycle(m_planned);
        recycle(m_late);
        m_taken = 0;
    }
    void plan(const Turn& turn) { m_planned.push_back(turn); }
    /// After the last plan().
    void sort();

    void add(const Turn& turn) {
        m_late.push_back(turn);
        std::push_heap(m_late.begin(), m_late.end(), isLater);
    }
    [[nodiscard]] bool empty() const { return m_taken == m_planned.size() && m_late.empty(); }
    [[nodiscard]] const Turn& front() const { return isLateFirst() ? m_late.front() : m_planned[m_taken]; }
    /// One that comes a little after front(), so that its member can be fetched from memory meanwhile. Or null.
    [[nodiscard]] const Turn* soon() const {
        return m_taken + 4 < m_planned.size() ? &m_planned[m_taken + 4] : nullptr;
    }
    Turn pop() {
        if (!isLateFirst()) return m_planned[m_taken++];
        std::pop_heap(m_late.begin(), m_late.end(), isLater);
        const Turn turn = m_late.back();
        m_late.pop_back();
        return turn;
    }

private:
    static bool isLater(const Turn& a, const Turn& b) { return b < a; }
    [[nodiscard]] bool isLateFirst() const {
        return !m_late.empty() && (m_taken == m_planned.size() || m_late.front() < m_planned[m_taken]);
    }

    std::vector<Turn> m_planned;
    std::size_t m_taken = 0;
    std::vector<Turn> m_late;

    // Working memory of sort().
    std::vector<SortEntry> m_order;
    std::vector<SortEntry> m_spareOrder;
    std::vector<Turn> m_sorted;
};

} // namespace flipbook::detail
