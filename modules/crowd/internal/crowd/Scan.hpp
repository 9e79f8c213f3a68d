// Finds the few members that are due, in an area or changed, among the many that are not. Which they are is as good as
// random, so nothing branches on it. The loops have a fixed length, which compilers make into SSE2 or NEON.
#pragma once

#include <crowd/Bounds.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace flipbook::detail {

inline constexpr std::size_t scanSize = 1024;
/// A scan writes whole groups of eight, and its reader looks as far ahead.
using ScanResult = std::array<std::uint16_t, scanSize + 8>;

/// For each byte, the positions of its set bits and how many there are.
inline constexpr struct BitLists {
    constexpr BitLists() {
        for (unsigned mask = 0; mask < 256; ++mask)
            for (std::uint16_t bit = 0; bit < 8; ++bit)
                if (((mask >> bit) & 1U) != 0) positions[mask][counts[mask]++] = bit;
    }
    alignas(16) std::array<std::array<std::uint16_t, 8>, 256> positions{};
    std::array<std::uint8_t, 256> counts{};
} bitLists;

/// Lists which of up to scanSize indices from `first` on pass the test, which gives 0 or 1. Returns how many do.
template <class Test>
FLIPBOOK_NOINLINE std::size_t scan(std::size_t first, std::size_t size, Test test, ScanResult& found) {
    std::array<std::uint8_t, scanSize> passed{};
    if (size >= scanSize)
        for (std::size_t i = 0; i < scanSize; ++i) passed[i] = static_cast<std::uint8_t>(test(first + i));
    else
        for (std::size_t i = 0; i < size; ++i) passed[i] = static_cast<std::uint8_t>(test(first + i));

    // The product has the lowest bit of each of eight bytes in its highest byte.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    std::size_t count = 0;
    for (std::size_t i = 0; i < std::min(size, scanSize); i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &passed[i], sizeof eight);
        const auto bits = static_cast<std::size_t>(eight * gather >> 56U);
        std::array<std::uint16_t, 8> indices = bitLists.positions[bits];
        for (std::uint16_t& index : indices) index = static_cast<std::uint16_t>(index + i);
        std::memcpy(&found[count], indices.data(), sizeof indices);
        count += bitLists.counts[bits];
    }
    return count;
}

/// Calls `visit` with each index below `size` that passes, in order, and with one that may come a little later.
template <class Test, class Visit> void forEachWhere(std::size_t size, Test test, Visit visit) {
    ScanResult found{};
    for (std::size_t first = 0; first < size; first += scanSize)
        for (std::size_t i = 0, count = scan(first, size - first, test, found); i < count; ++i)
            visit(first + found[i], first + found[i + 8]);
}

/// For deadlines that are not negative. SSE2 cannot compare 64 bits, but it can take the sign of a difference.
inline auto isDueBy(std::span<const std::int64_t> deadlines, std::int64_t now) {
    return [=](std::size_t i) { return static_cast<std::uint64_t>(deadlines[i] - now - 1) >> 63U; };
}

/// Strictly within. A position that is not finite never is.
inline auto isWithin(std::span<const sf::Vector2f> positions, Bounds area) {
    return [=](std::size_t i) {
        // GCC does not vectorise a copy of the whole position.
        const float x = positions[i].x;
        const float y = positions[i].y;
        return int{x > area.left} & int{x < area.right} & int{y > area.top} & int{y < area.bottom};
    };
}

} // namespace flipbook::detail
