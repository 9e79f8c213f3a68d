// Which texels a quad shows. Positions stay as they are; only texture coordinates move.
#pragma once

#include <sheet/TexturePage.hpp>
#include <sprite/Quad.hpp>
#include <support/Hints.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace flipbook::detail {

/// A transform without its translation: where one unit along each axis goes.
struct Axes {
    sf::Vector2f x{1, 0};
    sf::Vector2f y{0, 1};

    [[nodiscard]] sf::Vector2f operator()(sf::Vector2f step) const { return x * step.x + y * step.y; }
    friend bool operator==(const Axes& a, const Axes& b) = default;
};

inline Axes axesOf(const sf::Transform& transform) {
    const float* matrix = transform.getMatrix();
    return {{matrix[0], matrix[1]}, {matrix[4], matrix[5]}};
}

FLIPBOOK_ALWAYS_INLINE Quad transformed(const Quad& quad, const Axes& axes) {
    const Corners& at = quad.positions;
    return {{axes(at[0]), axes(at[1]), axes(at[2]), axes(at[3])}, quad.texCoords};
}

/// To the target's pixels, through the transform and the view.
FLIPBOOK_ALWAYS_INLINE Axes zoomOf(const sf::RenderTarget& target, const sf::Transform& transform) {
    const sf::View& view = target.getView();
    const sf::Vector2f share = compat::extent(view.getViewport());
    const sf::Vector2f pixels(target.getSize());
    const sf::Vector2f half(share.x * pixels.x / 2, -share.y * pixels.y / 2);
    const auto toPixels = [&](sf::Vector2f step) { return sf::Vector2f(step.x * half.x, step.y * half.y); };
    const Axes seen = axesOf(view.getTransform());
    const Axes own = axesOf(transform);
    return {toPixels(seen(own.x)), toPixels(seen(own.y))};
}

/// The texture coordinates of a quad's left, top, right and bottom.
using TexSides = std::array<float, 4>;

inline TexSides sidesOf(const Corners& texCoords) {
    return {texCoords.front().x, texCoords.front().y, texCoords.back().x, texCoords.back().y};
}
inline Corners cornersOf(const TexSides& sides) {
    return cornersOf({sides[0], sides[1]}, {sides[2], sides[3]});
}

/// Moves texture coordinates so that no sample lies just between two texels, or outside its picture.
class Bias {
public:
    /// Moves nothing.
    Bias() = default;
    /// The same if the page is smoothed.
    Bias(const TexturePage& page, const Axes& zoom);

    /// For a quad whose texels have been scaled and rotated to `axes`. It is quick while those stay the same.
    [[nodiscard]] FLIPBOOK_ALWAYS_INLINE TexSides apply(const TexSides& sides, const Axes& axes = {}) {
        if (axes != m_axes) turnTo(axes);
        const auto move = [&](std::size_t side, float inwards) {
            const Rule& rule = m_rules[side];
            return sides[side] + inwards * rule.factor * std::max(rule.step, sides[side] * rule.least);
        };
        const float right = std::copysign(1.F, sides[2] - sides[0]);
        const float down = std::copysign(1.F, sides[3] - sides[1]);
        return {move(0, right), move(1, down), move(2, -right), move(3, -down)};
    }
    void setZoom(const Axes& zoom);
    /// Whether it is what the constructor makes of these.
    [[nodiscard]] bool isFor(const TexturePage& page, const Axes& zoom) const {
        return m_isOn != page.isSmooth() && m_hasBorders != page.isForeign() && m_zoom == zoom;
    }

private:
    /// How far one side moves into the picture.
    struct Rule {
        float factor = 0;
        float step = 0;
        float least = 0; ///< In place of a step that a large coordinate would lose, this much of the coordinate.
    };

    void turnTo(Axes axes);

    Axes m_axes;
    std::array<Rule, 4> m_rules{};
    Axes m_zoom;
    bool m_isOn = false;
    bool m_hasBorders = false;
};

/// For a smoothed texture with no borders. The parts cover the quad and show the same, but that the outer half texel
/// repeats the picture's edge, as a border would.
std::array<Quad, 9> withClampedEdges(const Quad& quad);

} // namespace flipbook::detail
