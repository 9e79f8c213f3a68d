#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace flipbook {

namespace detail {
class Roster;
} // namespace detail

/// A handle to one member of one Crowd, and of that crowd's copies. It goes stale when the member is removed, and
/// never comes to mean another.
class CrowdId {
public:
    /// A handle that no crowd contains.
    constexpr CrowdId() = default;

    /// A small number that no other present member has, for arrays of your own. A later member may reuse it.
    [[nodiscard]] constexpr std::size_t index() const { return m_slot; }

    /// By index(), so handles can be the keys of a `std::map`.
    friend constexpr std::strong_ordering operator<=>(CrowdId a, CrowdId b) = default;

private:
    friend class detail::Roster;

    std::uint32_t m_slot = 0;
    std::uint32_t m_generation = 0;
};

} // namespace flipbook
