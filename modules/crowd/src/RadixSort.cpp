#include <crowd/RadixSort.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace flipbook::detail {

void radixSort(std::vector<SortEntry>& entries, std::vector<SortEntry>& spare) {
    // For a few, inserting each in its place is quicker than clearing the counts.
    if (entries.size() < 64) {
        for (auto next = entries.begin(); next != entries.end(); ++next)
            std::rotate(std::ranges::upper_bound(entries.begin(), next, next->key, {}, &SortEntry::key), next,
                        next + 1);
        return;
    }

    constexpr unsigned digitBits = 11;
    constexpr unsigned digits = 3;
    const auto digitOf = [](SortEntry entry, unsigned digit) {
        return entry.key >> (digit * digitBits) & ((1U << digitBits) - 1);
    };
    std::array<std::array<std::uint32_t, 1U << digitBits>, digits> counts{};
    for (const SortEntry entry : entries)
        for (unsigned digit = 0; digit < digits; ++digit) ++counts[digit][digitOf(entry, digit)];

    spare.reserve(entries.capacity());
    spare.resize(entries.size());
    for (unsigned digit = 0; digit < digits; ++digit) {
        auto& places = counts[digit];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
        for (const SortEntry entry : entries) spare[places[digitOf(entry, digit)]++] = entry;
        entries.swap(spare);
    }
}

} // namespace flipbook::detail
