#include <flipbook/Overlap.hpp>

#include <sprite/PosedFrame.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace flipbook::detail {
namespace {

using Corner = sf::Vector2<double>;

double cross(Corner a, Corner b) {
    return a.x * b.y - a.y * b.x;
}

/// A convex shape, with its corners in order round it. Cutting a box by four edges leaves eight, and rounding more.
struct Polygon {
    std::array<Corner, 16> corners{};
    std::size_t count = 0;

    [[nodiscard]] Corner at(std::size_t index) const { return corners.at(index % count); }
    void add(Corner corner) {
        if (count < corners.size()) corners.at(count++) = corner;
    }
    /// Its sign tells which way round the corners go.
    [[nodiscard]] double area() const {
        double twice = 0;
        for (std::size_t i = 1; i + 1 < count; ++i) twice += cross(at(i) - at(0), at(i + 1) - at(0));
        return twice / 2;
    }
};

Polygon polygonOf(const sf::FloatRect& local, const sf::Transform& toWorld) {
    const auto [topLeft, bottomLeft, topRight, bottomRight] = cornersOf(local);
    Polygon polygon;
    for (const sf::Vector2f corner : {topLeft, topRight, bottomRight, bottomLeft})
        polygon.add(Corner(toWorld.transformPoint(corner)));
    if (polygon.area() < 0) std::swap(polygon.corners[1], polygon.corners[3]);
    return polygon;
}

/// The part that lies on the inner side of another polygon's edge.
Polygon cut(const Polygon& whole, Corner from, Corner to) {
    Polygon part;
    for (std::size_t i = 0; i < whole.count; ++i) {
        const Corner a = whole.at(i);
        const Corner b = whole.at(i + 1);
        const double depthOfA = cross(to - from, a - from);
        const double depthOfB = cross(to - from, b - from);
        if (depthOfA >= 0) part.add(a);
        if ((depthOfA < 0) == (depthOfB < 0)) continue;
        // An upright edge is met exactly.
        const Corner crossing = a + (b - a) * (depthOfA / (depthOfA - depthOfB));
        part.add({from.x == to.x ? from.x : crossing.x, from.y == to.y ? from.y : crossing.y});
    }
    return part;
}

std::optional<sf::FloatRect> sharedArea(const Polygon& a, const Polygon& b) {
    Polygon shared = a;
    for (std::size_t i = 0; i < b.count; ++i) shared = cut(shared, b.at(i), b.at(i + 1));
    // Rotated boxes that only touch share a sliver, through rounding.
    constexpr double sliver = 1e-5;
    const double smaller = std::min(a.area(), b.area());
    if (smaller <= 0 || std::isnan(shared.area()) || shared.area() <= sliver * smaller) return std::nullopt;
    const auto corners = std::span(shared.corners).first(shared.count);
    const auto [left, right] = std::ranges::minmax(corners, {}, &Corner::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Corner::y);
    return sf::FloatRect(sf::Vector2f(Corner(left.x, top.y)), sf::Vector2f(Corner(right.x - left.x, bottom.y - top.y)));
}

} // namespace

std::optional<sf::FloatRect> sharedArea(const PlacedBoxes& a, const PlacedBoxes& b) {
    std::optional<sf::FloatRect> shared;
    forEachBox(a, [&](const sf::FloatRect& ofA) {
        forEachBox(b, [&](const sf::FloatRect& ofB) {
            if (!shared) shared = sharedArea(polygonOf(ofA, a.toWorld), polygonOf(ofB, b.toWorld));
        });
    });
    return shared;
}

} // namespace flipbook::detail
