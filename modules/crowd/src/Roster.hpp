#pragma once

#include <flipbook/CrowdId.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace flipbook::detail {

/// Removes an element by moving the last into its place.
template <class T> void swapOut(std::vector<T>& array, std::size_t position) {
    array[position] = array.back();
    array.pop_back();
}

/// Gives out handles, and knows where in the crowd's arrays each member is.
class Roster {
public:
    [[nodiscard]] std::span<const CrowdId> ids() const { return m_ids; }
    [[nodiscard]] bool contains(CrowdId id) const {
        return id.m_slot < m_slots.size() && m_slots[id.m_slot].generation == id.m_generation &&
               id.m_generation % 2 == 1;
    }
    [[nodiscard]] std::size_t positionOf(CrowdId id) const { return m_slots[id.m_slot].position; }

    /// For a member at the end of the arrays.
    CrowdId add() {
        if (m_free.empty()) {
            m_free.push_back(static_cast<std::uint32_t>(m_slots.size()));
            m_slots.emplace_back();
        }
        CrowdId& id = m_ids.emplace_back();
        id.m_slot = m_free.back();
        m_free.pop_back();
        id.m_generation = ++m_slots[id.m_slot].generation;
        m_slots[id.m_slot].position = static_cast<std::uint32_t>(m_ids.size() - 1);
        return id;
    }

    void remove(std::size_t position) {
        const std::uint32_t slot = m_ids[position].m_slot;
        m_slots[m_ids.back().m_slot].position = static_cast<std::uint32_t>(position);
        swapOut(m_ids, position);
        // A slot whose count has gone round is retired, or an old handle could come back to life.
        if (++m_slots[slot].generation != 0) m_free.push_back(slot);
    }

private:
    struct Entry {
        std::uint32_t generation = 0; ///< Odd while in use.
        std::uint32_t position = 0;
    };

    std::vector<CrowdId> m_ids;
    std::vector<Entry> m_slots;
    std::vector<std::uint32_t> m_free;
};

} // namespace flipbook::detail
