// Finds the few members that are due, or in an area, among the many that are not.
#pragma once

#include <crowd/Bounds.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace flipbook::detail {

/// The most members that one scan takes.
inline constexpr std::size_t scanSize = 4096;

/// Their positions in what was scanned. A scan writes whole groups of eight, and readers look ahead, so it has room
/// to spare.
using ScanResult = std::array<std::uint16_t, scanSize + 16>;

/// Lists the deadlines that are at most `now`, in order, and returns how many there are. None may be negative.
std::size_t scanDue(std::span<const std::int64_t> deadlines, std::int64_t now, ScanResult& found);
/// Lists the positions that lie strictly within the area. One that is not finite never does.
std::size_t scanWithin(std::span<const sf::Vector2f> positions, const Bounds& area, ScanResult& found);

/// The same in plain C++, which those two use where there is no SSE2.
std::size_t scanDuePortably(std::span<const std::int64_t> deadlines, std::int64_t now, ScanResult& found);
std::size_t scanWithinPortably(std::span<const sf::Vector2f> positions, const Bounds& area, ScanResult& found);

/// Calls `visit(first, found)` for each stretch of `values`, with what `scan` finds in it, counted from `first`.
template <class Value, class Test, class Visit>
void scanAll(std::span<const Value> values, std::size_t (*scan)(std::span<const Value>, Test, ScanResult&),
             std::type_identity_t<Test> test, Visit visit) {
    ScanResult found;
    for (std::size_t first = 0; first < values.size(); first += scanSize) {
        const std::size_t count = scan(values.subspan(first, std::min(scanSize, values.size() - first)), test, found);
        std::fill_n(&found[count], 16, std::uint16_t{0});
        visit(first, std::span(found.data(), count));
    }
}

} // namespace flipbook::detail
