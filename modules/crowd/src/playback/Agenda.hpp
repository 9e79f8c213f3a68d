#pragma once

#include <flipbook/CrowdId.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace flipbook::detail {

/// A moment at which an update has to visit a member.
struct Visit {
    std::int64_t time = 0;
    CrowdId id;
    std::size_t member = 0; ///< Where it was in the arrays when this was noted: only a hint.

    friend bool operator<(const Visit& a, const Visit& b) { return a.time != b.time ? a.time < b.time : a.id < b.id; }
    friend bool operator>(const Visit& a, const Visit& b) { return b < a; }
};

/// The visits of one update, by their moments and then by index(). Most are known at its start and are sorted once;
/// those that come up on the way go in a heap.
class Agenda {
public:
    /// Keeps as much memory as a crowd of this size may need in every update.
    void clear(std::size_t members) {
        if (m_planned.capacity() + m_late.capacity() > 4 * members + 1024) *this = {};
        m_planned.clear();
        m_late.clear();
        m_taken = 0;
    }
    void plan(const Visit& visit) { m_planned.push_back(visit); }
    /// After the last plan().
    void sort() {
        if (!std::is_sorted(m_planned.begin(), m_planned.end())) std::sort(m_planned.begin(), m_planned.end());
    }

    void add(const Visit& visit) {
        m_late.push_back(visit);
        std::push_heap(m_late.begin(), m_late.end(), std::greater());
    }
    [[nodiscard]] bool empty() const { return m_taken == m_planned.size() && m_late.empty(); }
    [[nodiscard]] const Visit& front() const { return isLateFirst() ? m_late.front() : m_planned[m_taken]; }
    /// One that comes a little after front(), so that its member can be fetched from memory meanwhile. Or null.
    [[nodiscard]] const Visit* soon() const {
        return m_taken + 4 < m_planned.size() ? &m_planned[m_taken + 4] : nullptr;
    }
    Visit pop() {
        if (!isLateFirst()) return m_planned[m_taken++];
        std::pop_heap(m_late.begin(), m_late.end(), std::greater());
        const Visit visit = m_late.back();
        m_late.pop_back();
        return visit;
    }

private:
    [[nodiscard]] bool isLateFirst() const {
        return !m_late.empty() && (m_taken == m_planned.size() || m_late.front() < m_planned[m_taken]);
    }

    std::vector<Visit> m_planned;
    std::size_t m_taken = 0;
    std::vector<Visit> m_late;
};

} // namespace flipbook::detail
