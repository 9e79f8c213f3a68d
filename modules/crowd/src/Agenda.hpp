#pragma once

#include "Arrays.hpp"

#include <flipbook/CrowdId.hpp>

#include <algorithm>
#include <compare>
#include <cstdint>
#include <functional>
#include <vector>

namespace flipbook::detail {

/// A moment at which a member has to be looked at.
struct Turn {
    std::int64_t time = 0;
    CrowdId id;

    friend std::strong_ordering operator<=>(const Turn& a, const Turn& b) = default;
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
    void sort() { std::ranges::sort(m_planned); }

    void add(const Turn& turn) {
        m_late.push_back(turn);
        std::ranges::push_heap(m_late, std::greater());
    }
    [[nodiscard]] bool empty() const { return m_taken == m_planned.size() && m_late.empty(); }
    [[nodiscard]] const Turn& front() const { return isLateFirst() ? m_late.front() : m_planned[m_taken]; }
    Turn pop() {
        if (!isLateFirst()) return m_planned[m_taken++];
        std::ranges::pop_heap(m_late, std::greater());
        const Turn turn = m_late.back();
        m_late.pop_back();
        return turn;
    }

private:
    [[nodiscard]] bool isLateFirst() const {
        return !m_late.empty() && (m_taken == m_planned.size() || m_late.front() < m_planned[m_taken]);
    }

    std::vector<Turn> m_planned;
    std::size_t m_taken = 0;
    std::vector<Turn> m_late;
};

} // namespace flipbook::detail
