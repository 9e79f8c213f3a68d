// Finds the few members that are due among the many that are not.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace flipbook::detail {

/// The most keys that one scan takes.
inline constexpr std::size_t scanBatch = 4096;

/// A scan writes whole groups of eight, so it needs a little room past the last position that it finds.
using ScanResult = std::array<std::uint16_t, scanBatch + 8>;

/// Lists the positions of the keys that are at most `limit`, in order, and returns how many there are.
std::size_t scan(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found);

/// The same in plain C++, which scan() uses where there is no SSE2.
std::size_t scanPortably(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found);

} // namespace flipbook::detail
