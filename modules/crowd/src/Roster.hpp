#pragma once

#include "Columns.hpp"

#include <flipbook/CrowdId.hpp>

#include <animation/Bytes.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace flipbook::detail {

/// Gives out handles, and knows where in the crowd's arrays each member is.
class Roster {
public:
    Roster();

    [[nodiscard]] std::span<const CrowdId> ids() const { return m_ids; }
    /// Every member's CrowdId::index() is less than this.
    [[nodiscard]] std::size_t indexCount() const { return m_slots.size(); }
    [[nodiscard]] bool contains(CrowdId id) const {
        if (id.index() >= m_slots.size()) return false;
        // Both halves in one test, as every command for a member makes it.
        const auto [serial, position] = m_slots[id.index()];
        return ((serial ^ serialOf(id)) | (position & nowhere)) == 0;
    }
    [[nodiscard]] std::size_t positionOf(CrowdId id) const { return m_slots[id.index()].position; }
    FLIPBOOK_ALWAYS_INLINE void prefetchHandle(CrowdId id) const { prefetchEach(id.index(), m_slots); }

    /// For a member at the end of the arrays.
    CrowdId add();
    void remove(std::size_t position);
    /// For a copy: from now on it gives out other handles than its original does.
    void partWays();

    void write(ByteWriter& out) const;
    void read(ByteReader& in);

private:
    static constexpr std::uint32_t nowhere = 1U << 31U; ///< A free slot's position, and a bit that no other has.
    /// All that it takes to check a handle and find its member.
    struct Slot {
        std::uint32_t serial = 0;
        std::uint32_t position = nowhere;
    };

    static std::uint32_t serialOf(CrowdId id) { return static_cast<std::uint32_t>(id.toInteger() >> 32U); }

    /// A handle's serial number is this plus its slot's uses. Each crowd has its own, far from the others'.
    std::uint32_t m_firstSerial;
    std::vector<CrowdId> m_ids;
    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_uses; ///< How many members each slot has had.
    std::vector<std::uint32_t> m_free;
};

} // namespace flipbook::detail
