#pragma once

#include <sprite/Quad.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace flipbook::detail {

/// An upright rectangle, in the form that is quickest to test.
struct Bounds {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static Bounds everywhere() {
        constexpr float endless = std::numeric_limits<float>::infinity();
        return {-endless, -endless, endless, endless};
    }
    FLIPBOOK_ALWAYS_INLINE static Bounds around(const Corners& corners) {
        const auto [a, b, c, d] = corners;
        return {std::min(std::min(a.x, b.x), std::min(c.x, d.x)), std::min(std::min(a.y, b.y), std::min(c.y, d.y)),
                std::max(std::max(a.x, b.x), std::max(c.x, d.x)), std::max(std::max(a.y, b.y), std::max(c.y, d.y))};
    }

    /// Whether they share more than an edge. Never, for one that is at no finite place.
    [[nodiscard]] bool meets(const Bounds& other) const {
        return (int{left < other.right} & int{right > other.left} & int{top < other.bottom} &
                int{bottom > other.top}) != 0;
    }
    void include(const Bounds& other) {
        *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                 std::max(bottom, other.bottom)};
    }

    /// Where a position may be, with room for rounding, if something within `reach` of it is to meet this.
    [[nodiscard]] Bounds widenedBy(const Bounds& reach) const {
        const auto beyond = [](float edge, float by) { return edge + by + (std::abs(edge) + by) / 65'536 + 1; };
        return {-beyond(-left, reach.right), -beyond(-top, reach.bottom), beyond(right, -reach.left),
                beyond(bottom, -reach.top)};
    }
};

} // namespace flipbook::detail
