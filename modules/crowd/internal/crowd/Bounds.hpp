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
    static Bounds around(const Corners& corners) {
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
        const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
        return {left, top, right, bottom};
    }

    /// Whether they share more than an edge. Never, for one that is at no finite place.
    [[nodiscard]] bool meets(const Bounds& other) const {
        return left < other.right && right > other.left && top < other.bottom && bottom > other.top;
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
