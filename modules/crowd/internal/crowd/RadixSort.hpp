#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace flipbook::detail {

struct SortEntry {
    std::uint32_t key = 0;
    std::uint32_t index = 0;
};

/// A key that sorts as the number does.
inline std::uint32_t sortKeyOf(float number) {
    const auto bits = std::bit_cast<std::uint32_t>(number + 0.F); // Makes -0 the same as 0.
    return (bits >> 31U) != 0 ? ~bits : bits | 1U << 31U;
}

/// By key, in linear time; equal ones keep their order. `spare` is working memory, which is worth keeping.
void radixSort(std::vector<SortEntry>& entries, std::vector<SortEntry>& spare);

} // namespace flipbook::detail
