#include <animation/Rate.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {
namespace {

std::int64_t nearest(double units) {
    return units < 9.2e18 ? std::llround(units) : never;
}

} // namespace

std::int64_t divideByRate(std::int64_t duration, double rate) {
    if (duration == 0) return 0;
    if (rate == 0) return never;
    return std::max<std::int64_t>(nearest(static_cast<double>(duration) / rate), 1);
}

std::int64_t leftAfter(std::int64_t used, std::int64_t duration, double rate) {
    const std::int64_t span = scaled(duration, rate);
    if (rate == 1 || span == never || used == duration) return duration - used;
    return std::max<std::int64_t>(span - nearest(static_cast<double>(used) / rate), 1);
}

std::int64_t usedBefore(std::int64_t left, std::int64_t duration, double rate) {
    const std::int64_t span = scaled(duration, rate);
    if (rate == 1 || span == never || left == 0) return duration - left;
    return left == span ? 0 : std::min(nearest(static_cast<double>(span - left) * rate), duration - 1);
}

} // namespace flipbook::detail
