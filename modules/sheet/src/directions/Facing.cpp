#include <sheet/Facing.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace flipbook::detail {
namespace {

bool isDrawn(const Directions& directions, Direction direction) {
    return !directions.pictures[static_cast<std::size_t>(direction)].empty();
}

bool canShow(const Directions& directions, Direction direction) {
    return isDrawn(directions, direction) || isDrawn(directions, twinOf(direction));
}

/// The cosine and sine of the angle between a vector and a direction, both times the vector's length.
inline sf::Vector2<double> angleBetween(sf::Vector2f vector, Direction direction) {
    constexpr double half = std::numbers::sqrt2 / 2;
    static constexpr std::array<double, directionCount> xs{1, half, 0, -half, -1, -half, 0, half};
    static constexpr std::array<double, directionCount> ys{0, half, 1, half, 0, -half, -1, -half};
    const double x = xs[static_cast<std::size_t>(direction)];
    const double y = ys[static_cast<std::size_t>(direction)];
    return {vector.x * x + vector.y * y, std::abs(vector.x * y - vector.y * x)};
}

Direction nearestDirection(const Facing& facing, const Directions& directions) {
    // A tie goes to the first: a side before up or down, and the side last faced before the other.
    static constexpr std::array preferred{Direction::Right, Direction::DownRight, Direction::UpRight,
                                          Direction::Left,  Direction::DownLeft,  Direction::UpLeft,
                                          Direction::Down,  Direction::Up};
    Direction nearest = Direction::Down;
    double nearness = std::numeric_limits<double>::lowest();
    for (const Direction each : preferred) {
        const Direction direction = facing.lastSideLeft ? twinOf(each) : each;
        if (!canShow(directions, direction)) continue;
        if (const double cosine = angleBetween(facing.towards, direction).x; cosine > nearness) {
            nearest = direction;
            nearness = cosine;
        }
    }
    return nearest;
}

/// The direction that shows stays until another is nearer by more than 10 degrees.
Direction shownDirection(const Facing& facing, const Directions& directions) {
    if (!facing.shown || !canShow(directions, *facing.shown)) return nearestDirection(facing, directions);
    const sf::Vector2<double> toShown = angleBetween(facing.towards, *facing.shown);
    // Less than half way to the next direction that can show, no other is nearer. That spares most turns the search.
    for (std::size_t apart = 1; const double tangentOfHalf : {0.4, 0.99, 2.4, 1000.0}) {
        if (toShown.y < toShown.x * tangentOfHalf) return *facing.shown;
        const auto beside = [&](std::size_t steps) {
            return static_cast<Direction>((static_cast<std::size_t>(*facing.shown) + steps) % directionCount);
        };
        if (canShow(directions, beside(apart)) || canShow(directions, beside(directionCount - apart))) break;
        ++apart;
    }

    const Direction nearest = nearestDirection(facing, directions);
    constexpr double cos10 = 0.984807753012208;
    constexpr double sin10 = 0.173648177666930;
    const sf::Vector2<double> least = angleBetween(facing.towards, nearest);
    const double cosineOfTenMore = least.x * cos10 - least.y * sin10;
    return toShown.x >= cosineOfTenMore ? *facing.shown : nearest;
}

} // namespace

Direction twinOf(Direction direction) {
    return static_cast<Direction>((directionCount + 4 - static_cast<std::size_t>(direction)) % directionCount);
}

Side sideOf(const Facing& facing, const Directions* directions) {
    if (!directions) return {};
    const Direction shown = shownDirection(facing, *directions);
    return isDrawn(*directions, shown) ? Side{shown, false} : Side{twinOf(shown), true};
}

bool turn(Facing& facing, sf::Vector2f towards, const Directions* directions, std::optional<Direction> before) {
    if (towards == sf::Vector2f() || std::isnan(towards.x) || std::isnan(towards.y)) return false;
    facing.shown = before;
    constexpr float most = std::numeric_limits<float>::max();
    facing.towards = {std::clamp(towards.x, -most, most), std::clamp(towards.y, -most, most)};
    if (towards.x != 0) facing.lastSideLeft = towards.x < 0;
    if (directions) facing.shown = shownDirection(facing, *directions);
    return facing.shown != before;
}

} // namespace flipbook::detail
