#include "Members.hpp"

#include <animation/Rate.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace flipbook::detail {

void Placement::setRotation(float newDegrees) {
    degrees = newDegrees;
    sf::Transformable model;
    compat::setRotation(model, degrees);
    const float* matrix = model.getTransform().getMatrix();
    cosine = matrix[0];
    sine = matrix[4];
}

template <class Visit> void Members::forEachColumn(Visit visit) {
    std::apply([&](auto&... column) { (visit(column), ...); },
               std::tie(deadlines, rows, edgesAhead, plans, records, positions));
}

template <class Visit> void Members::forEachOptionalColumn(Visit visit) {
    std::apply([&](auto&... column) { (visit(column), ...); },
               std::tie(speeds, travels, facings, flips, flashes, styles, placements, colors, drawnRows));
}

void Members::makeRoom() {
    forEachColumn([](auto& column) { detail::makeRoom(column); });
    forEachOptionalColumn([](auto& column) { column.makeRoom(); });
}

void Members::append(sf::Vector2f position) {
    forEachColumn([](auto& column) { column.emplace_back(); });
    forEachOptionalColumn([](auto& column) { column.add(); });
    deadlines.back() = never;
    positions.back() = position;
}

void Members::remove(std::size_t member) {
    markChanged(size() - 1);
    largestScale.reset();
    roster.remove(member);
    forEachColumn([member](auto& column) { swapOut(column, member); });
    forEachOptionalColumn([member](auto& column) { column.remove(member); });
}

Bounds Members::reachOf(const Bounds& local) const {
    if (!placements.isUsed()) return local;
    if (!largestScale) {
        float largest = 1;
        for (std::size_t member = 0; member < size(); ++member)
            largest = std::max({largest, std::abs(placements[member].scale.x), std::abs(placements[member].scale.y)});
        largestScale = largest;
    }
    const float radius =
        *largestScale * std::hypot(std::max(-local.left, local.right), std::max(-local.top, local.bottom));
    return std::isfinite(radius) ? Bounds{-radius, -radius, radius, radius} : Bounds::everywhere();
}

} // namespace flipbook::detail
