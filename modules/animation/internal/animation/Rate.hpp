// From clip time to the caller's and back. A frame's length is rounded once, as a whole, so the rounding never depends
// on how time is cut.
#pragma once

#include <cstdint>
#include <limits>

namespace flipbook::detail {

/// A time that does not come.
inline constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

/// `a + b` for a `b` that is not negative, at most `never`.
inline std::int64_t saturatingAdd(std::int64_t a, std::int64_t b) {
    return a > never - b ? never : a + b;
}

std::int64_t divideByRate(std::int64_t duration, double rate);

/// How long `duration` of clip time takes at `rate`: at least one unit unless it is zero, and `never` if too slow.
inline std::int64_t scaled(std::int64_t duration, double rate) {
    return rate == 1 ? duration : divideByRate(duration, rate);
}

/// The time that is left at the start of a frame. One that would never end keeps its place as if the rate were 1.
inline std::int64_t spanOf(std::int64_t duration, double rate) {
    const std::int64_t span = scaled(duration, rate);
    return span == never ? duration : span;
}

/// The time that is left of a frame once `used` of its clip time has passed.
std::int64_t leftAfter(std::int64_t used, std::int64_t duration, double rate);
/// The inverse of leftAfter, to the nearest unit of the caller's time.
std::int64_t usedBefore(std::int64_t left, std::int64_t duration, double rate);

} // namespace flipbook::detail
