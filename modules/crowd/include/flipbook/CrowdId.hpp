#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>

namespace flipbook {

/// A handle to one member of one Crowd, and of the copies and saves made of that crowd while it had the member.
/// It goes stale when the member is removed, and never comes to mean another.
class CrowdId {
public:
    /// A handle that no crowd contains.
    constexpr CrowdId() = default;

    /// A small number that no other present member has, for arrays of your own. A later member may reuse it.
    [[nodiscard]] constexpr std::size_t index() const { return m_slot; }

    /// For saving a handle beside Crowd::toBytes(). It differs from one run of a program to the next.
    [[nodiscard]] constexpr std::uint64_t toInteger() const { return std::uint64_t{m_serial} << 32U | m_slot; }
    /// The inverse of toInteger(). Any other number gives a handle that is as good as stale.
    [[nodiscard]] static constexpr CrowdId fromInteger(std::uint64_t number) {
        CrowdId id;
        id.m_slot = static_cast<std::uint32_t>(number);
        id.m_serial = static_cast<std::uint32_t>(number >> 32U);
        return id;
    }

    /// By index(), so handles can be the keys of a `std::map`.
    friend constexpr std::strong_ordering operator<=>(CrowdId a, CrowdId b) = default;

private:
    std::uint32_t m_slot = 0;
    std::uint32_t m_serial = 0;
};

} // namespace flipbook
