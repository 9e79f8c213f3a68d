// Which members are found is as good as random, so nothing here branches on it.
#include <crowd/Scan.hpp>

#include <cstring>

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define FLIPBOOK_SSE2
#include <emmintrin.h>
#endif

namespace flipbook::detail {
namespace {

/// Lists the values from `from` on that pass, after the `count` that are listed already.
template <class Value, class Passes>
std::size_t scanRest(std::span<const Value> values, Passes passes, ScanResult& found, std::size_t from,
                     std::size_t count) {
    for (std::size_t i = from; i < values.size(); ++i) {
        found[count] = static_cast<std::uint16_t>(i);
        count += passes(values[i]) ? 1U : 0U;
    }
    return count;
}

auto dueBy(std::int64_t now) {
    return [now](std::int64_t deadline) { return deadline <= now; };
}

auto within(const Bounds& area) {
    return [area](sf::Vector2f at) { return area.meets({at.x, at.y, at.x, at.y}); };
}

#ifdef FLIPBOOK_SSE2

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

__m128i load(const void* from) {
    return _mm_loadu_si128(static_cast<const __m128i*>(from));
}

/// `fourFail` gives a negative 32-bit number for each of four values that does not pass.
template <class Value, class FourFail, class Passes>
std::size_t scanSixteenAtATime(std::span<const Value> values, FourFail fourFail, Passes passes, ScanResult& found) {
    const auto eightFail = [&](const Value* at) { return _mm_packs_epi32(fourFail(at), fourFail(at + 4)); };
    std::size_t count = 0;
    __m128i base = _mm_setzero_si128();
    const auto list = [&](unsigned failed) {
        const __m128i positions = _mm_add_epi16(load(bitLists.positions[failed].data()), base);
        std::memcpy(&found[count], &positions, sizeof positions);
        count += bitLists.counts[failed];
        base = _mm_add_epi16(base, _mm_set1_epi16(8));
    };

    const std::size_t end = values.size() / 16 * 16;
    for (const Value* at = values.data(); at != values.data() + end; at += 16) {
        const auto failed = static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(eightFail(at), eightFail(at + 8))));
        list(failed & 0xFFU);
        list(failed >> 8U);
    }
    return scanRest(values, passes, found, end, count);
}

#endif

} // namespace

std::size_t scanDuePortably(std::span<const std::int64_t> deadlines, std::int64_t now, ScanResult& found) {
    return scanRest(deadlines, dueBy(now), found, 0, 0);
}

std::size_t scanWithinPortably(std::span<const sf::Vector2f> positions, const Bounds& area, ScanResult& found) {
    return scanRest(positions, within(area), found, 0, 0);
}

#ifdef FLIPBOOK_SSE2

std::size_t scanDue(std::span<const std::int64_t> deadlines, std::int64_t now, ScanResult& found) {
    // SSE2 cannot compare 64 bits, but the high half of a difference has its sign.
    const auto fourAreLater = [nows = _mm_set1_epi64x(now)](const std::int64_t* at) {
        const auto overdue = [&](const std::int64_t* two) { return _mm_castsi128_ps(_mm_sub_epi64(nows, load(two))); };
        return _mm_castps_si128(_mm_shuffle_ps(overdue(at), overdue(at + 2), _MM_SHUFFLE(3, 1, 3, 1)));
    };
    return scanSixteenAtATime(deadlines, fourAreLater, dueBy(now), found);
}

std::size_t scanWithin(std::span<const sf::Vector2f> positions, const Bounds& area, ScanResult& found) {
    const auto outside = [](__m128 values, float least, float most) {
        return _mm_or_ps(_mm_cmpngt_ps(values, _mm_set1_ps(least)), _mm_cmpnlt_ps(values, _mm_set1_ps(most)));
    };
    const auto fourAreOutside = [outside, area](const sf::Vector2f* at) {
        const auto first = _mm_castsi128_ps(load(at));
        const auto second = _mm_castsi128_ps(load(at + 2));
        return _mm_castps_si128(
            _mm_or_ps(outside(_mm_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0)), area.left, area.right),
                      outside(_mm_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1)), area.top, area.bottom)));
    };
    return scanSixteenAtATime(positions, fourAreOutside, within(area), found);
}

#else

std::size_t scanDue(std::span<const std::int64_t> deadlines, std::int64_t now, ScanResult& found) {
    return scanDuePortably(deadlines, now, found);
}

std::size_t scanWithin(std::span<const sf::Vector2f> positions, const Bounds& area, ScanResult& found) {
    return scanWithinPortably(positions, area, found);
}

#endif

} // namespace flipbook::detail
