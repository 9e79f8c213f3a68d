// Which members are due is as good as random, so nothing here branches on it.
#include <crowd/Scan.hpp>

#include <cstring>

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define FLIPBOOK_SSE2
#include <emmintrin.h>
#endif

namespace flipbook::detail {
namespace {

/// For each byte, the positions of its clear bits and how many there are.
struct BitLists {
    constexpr BitLists() {
        for (unsigned mask = 0; mask < 256; ++mask)
            for (std::uint16_t bit = 0; bit < 8; ++bit)
                if (((mask >> bit) & 1U) == 0) positions[mask][counts[mask]++] = bit;
    }

    alignas(16) std::array<std::array<std::uint16_t, 8>, 256> positions{};
    std::array<std::uint8_t, 256> counts{};
};
constexpr BitLists bitLists;

std::size_t scanRest(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found, std::size_t from,
                     std::size_t count) {
    for (std::size_t i = from; i < keys.size(); ++i) {
        found[count] = static_cast<std::uint16_t>(i);
        count += keys[i] <= limit ? 1U : 0U;
    }
    return count;
}

} // namespace

std::size_t scanPortably(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found) {
    std::size_t count = 0;
    std::size_t i = 0;
    for (; i + 8 <= keys.size(); i += 8) {
        unsigned mask = 0;
        for (unsigned bit = 0; bit < 8; ++bit) mask |= (keys[i + bit] > limit ? 1U : 0U) << bit;
        std::array<std::uint16_t, 8> positions = bitLists.positions[mask];
        for (std::uint16_t& position : positions) position = static_cast<std::uint16_t>(position + i);
        std::memcpy(&found[count], positions.data(), sizeof positions);
        count += bitLists.counts[mask];
    }
    return scanRest(keys, limit, found, i, count);
}

#ifdef FLIPBOOK_SSE2

std::size_t scan(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found) {
    const __m128i limits = _mm_set1_epi32(limit);
    const auto load = [](const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); };
    const auto eightAbove = [&](std::size_t at) {
        return _mm_packs_epi32(_mm_cmpgt_epi32(load(&keys[at]), limits), _mm_cmpgt_epi32(load(&keys[at + 4]), limits));
    };
    std::size_t count = 0;
    __m128i base = _mm_setzero_si128();
    const auto list = [&](unsigned mask) {
        const __m128i positions = _mm_add_epi16(load(bitLists.positions[mask].data()), base);
        std::memcpy(&found[count], &positions, sizeof positions);
        count += bitLists.counts[mask];
        base = _mm_add_epi16(base, _mm_set1_epi16(8));
    };

    std::size_t i = 0;
    for (const std::size_t end = keys.size() / 16 * 16; i != end; i += 16) {
        const auto mask = static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(eightAbove(i), eightAbove(i + 8))));
        list(mask & 0xFFU);
        list(mask >> 8U);
    }
    return scanRest(keys, limit, found, i, count);
}

#else

std::size_t scan(std::span<const std::int32_t> keys, std::int32_t limit, ScanResult& found) {
    return scanPortably(keys, limit, found);
}

#endif

} // namespace flipbook::detail
