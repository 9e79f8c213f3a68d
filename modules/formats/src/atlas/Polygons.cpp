#include "atlas/Polygons.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

namespace flipbook::formats {
namespace {

/// The least and the greatest x of the triangle at that height.
std::pair<double, double> crossingAt(const Triangle& triangle, double y) {
    std::pair ends(std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest());
    for (std::size_t side = 0; side < triangle.size(); ++side) {
        const sf::Vector2<double> a = triangle[side];
        const sf::Vector2<double> b = triangle[(side + 1) % triangle.size()];
        if (a.y == b.y || y < std::min(a.y, b.y) || y > std::max(a.y, b.y)) continue;
        const double x = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        ends = {std::min(ends.first, x), std::max(ends.second, x)};
    }
    return ends;
}

/// The first of `count` pixels whose centre lies between two places, and the end of those.
std::pair<std::size_t, std::size_t> pixelsBetween(double from, double to, int count) {
    constexpr double slack = 1e-6; // Keeps a centre on a side that two triangles share.
    const auto bounded = [&](double place) { return static_cast<std::size_t>(std::clamp<double>(place, 0, count)); };
    return {bounded(std::ceil(from - 0.5 - slack)), bounded(std::floor(to + 0.5 + slack))};
}

} // namespace

detail::ImagePtr maskedCopy(Load& load, const sf::Image& image, sf::Vector2i corner, sf::Vector2i size,
                            std::span<const Triangle> triangles) {
    const auto width = static_cast<std::size_t>(size.x);
    const auto height = static_cast<std::size_t>(size.y);
    const auto storedRow = [&](std::size_t y) {
        const std::size_t row = y + static_cast<std::size_t>(corner.y);
        return image.getPixelsPtr() + (row * image.getSize().x + static_cast<std::size_t>(corner.x)) * 4;
    };

    load.spendWork(width * height);
    std::vector<std::uint8_t> kept(width * height * 4);
    for (const Triangle& triangle : triangles) {
        const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
        const auto [firstRow, endRow] = pixelsBetween(top - corner.y, bottom - corner.y, size.y);
        for (std::size_t y = firstRow; y < endRow; ++y) {
            const auto [left, right] = crossingAt(triangle, static_cast<double>(y) + corner.y + 0.5);
            const auto [first, end] = pixelsBetween(left - corner.x, right - corner.x, size.x);
            load.spendWork(1 + end - std::min(first, end));
            if (first < end) std::memcpy(&kept[(y * width + first) * 4], storedRow(y) + first * 4, (end - first) * 4);
        }
    }

    for (std::size_t y = 0; y < height; ++y) {
        const std::uint8_t* stored = storedRow(y);
        for (std::size_t x = 0; x < width; ++x)
            if (kept[(y * width + x) * 4 + 3] != stored[x * 4 + 3]) {
                load.spendPixels(ClaimedSize(size));
                return detail::imageFromPixels(size, kept.data());
            }
    }
    return nullptr;
}

} // namespace flipbook::formats
