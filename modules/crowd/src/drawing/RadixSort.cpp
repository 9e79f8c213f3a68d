#include <crowd/RadixSort.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace flipbook::detail {
namespace {

template <unsigned DigitBits> void sortByDigits(std::vector<SortEntry>& entries, std::vector<SortEntry>& spare) {
    constexpr unsigned digits = (32 + DigitBits - 1) / DigitBits;
    const auto digitOf = [](SortEntry entry, unsigned digit) {
        return entry.key >> (digit * DigitBits) & ((1U << DigitBits) - 1);
    };
    std::array<std::array<std::uint32_t, 1U << DigitBits>, digits> counts{};
    for (const SortEntry entry : entries)
        for (unsigned digit = 0; digit < digits; ++digit) ++counts[digit][digitOf(entry, digit)];

    spare.reserve(entries.capacity());
    spare.resize(entries.size());
    for (unsigned digit = 0; digit < digits; ++digit) {
        auto& places = counts[digit];
        if (places[digitOf(entries.front(), digit)] == entries.size()) continue;
        std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
        for (const SortEntry entry : entries) spare[places[digitOf(entry, digit)]++] = entry;
        entries.swap(spare);
    }
}

} // namespace

void radixSort(std::vector<SortEntry>& entries, std::vector<SortEntry>& spare) {
    if (std::ranges::is_sorted(entries, {}, &SortEntry::key)) return;
    // Wide digits take a pass fewer, but more counts to add up.
    if (entries.size() > 1500) sortByDigits<11>(entries, spare);
    else sortByDigits<8>(entries, spare);
}

} // namespace flipbook::detail
