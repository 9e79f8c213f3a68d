#include <sprite/Sampling.hpp>

namespace flipbook::detail {

Bias::Bias(const TexturePage& page, const Axes& zoom) : m_isOn(!page.isSmooth()), m_hasBorders(!page.isForeign()) {
    setZoom(zoom);
}

void Bias::setZoom(const Axes& zoom) {
    m_zoom = zoom;
    turnTo(m_axes);
}

/// A card rounds corners to 1/256 of a pixel, and draws a pixel whose centre is then just on a left or bottom edge.
/// Sampling half that step to the right and up gives such a pixel the first texel, and each texel an equal share.
void Bias::turnTo(Axes axes) {
    m_axes = axes;
    for (std::size_t axis = 0; m_isOn && axis < 2; ++axis) {
        const sf::Vector2f texel = m_zoom(axis == 0 ? axes.x : axes.y);
        const float wide = std::abs(texel.x);
        const float high = std::abs(texel.y);
        const Rule inwards{1, 1 / std::max(512 * (wide + high), 8.F), 1.F / (1 << 22)};
        // With no border, going any further out could reach the neighbour.
        const Rule outwards{-1, inwards.step, m_hasBorders ? inwards.least : 0};
        m_rules[axis] = texel.x > texel.y ? inwards : outwards;
        m_rules[axis + 2] = texel.x > texel.y ? outwards : inwards;
        // A slanting edge is rounded either way along its length, so both sides are pulled in.
        if (std::min(wide, high) > 1.F / 16'384) m_rules[axis] = m_rules[axis + 2] = {4, inwards.step, inwards.least};
    }
}

std::array<Quad, 9> withClampedEdges(const Quad& quad) {
    const sf::Vector2f from = quad.texCoords.front();
    const sf::Vector2f to = quad.texCoords.back();
    const sf::Vector2f half(0.5F / std::max(std::abs(to.x - from.x), 1.F),
                            0.5F / std::max(std::abs(to.y - from.y), 1.F));
    const std::array<float, 4> across{0, half.x, 1 - half.x, 1};
    const std::array<float, 4> down{0, half.y, 1 - half.y, 1};
    const auto between = [](sf::Vector2f a, sf::Vector2f b, float part) { return a * (1 - part) + b * part; };
    std::array<Quad, 9> parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const float x = across[part % 3 + corner / 2];
            const float y = down[part / 3 + corner % 2];
            parts[part].positions[corner] = between(between(quad.positions[0], quad.positions[2], x),
                                                    between(quad.positions[1], quad.positions[3], x), y);
            parts[part].texCoords[corner] = {from.x + (to.x - from.x) * std::clamp(x, across[1], across[2]),
                                             from.y + (to.y - from.y) * std::clamp(y, down[1], down[2])};
        }
    }
    return parts;
}

} // namespace flipbook::detail
