#include <sprite/Coats.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {

Quad grownByATexel(const Quad& quad) {
    const sf::Vector2f size = quad.texCoords.back() - quad.texCoords.front();
    if (size.x == 0 || size.y == 0) return quad;
    const sf::Vector2f across = (quad.positions[2] - quad.positions[0]) / std::abs(size.x);
    const sf::Vector2f down = (quad.positions[1] - quad.positions[0]) / std::abs(size.y);
    const sf::Vector2f texel(std::copysign(1.F, size.x), std::copysign(1.F, size.y));
    const auto& [topLeft, bottomLeft, topRight, bottomRight] = quad.positions;
    return {
        {topLeft - across - down, bottomLeft - across + down, topRight + across - down, bottomRight + across + down},
        cornersOf(quad.texCoords.front() - texel, quad.texCoords.back() + texel)};
}

sf::Color Paint::over(sf::Color top, sf::Color under) {
    if (under.a == 0) return top;
    std::array<std::uint8_t, 4> result{under.r, under.g, under.b, under.a};
    const std::array<std::uint8_t, 4> pixel{top.r, top.g, top.b, top.a};
    blendPixels({pixel.data(), bytesPerPixel, {1, 1}}, result.data(), 1, {});
    return {result[0], result[1], result[2], result[3]};
}

sf::IntRect rectOf(const Quad& picture) {
    const sf::Vector2i a(picture.texCoords.front());
    const sf::Vector2i b(picture.texCoords.back());
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x), std::abs(a.y - b.y)}};
}

Coats::Coats(const TexturePage& page, const Quad& picture, const Paint& paint) {
    const auto add = [&](Coat::Kind kind, sf::Color color, const Quad& quad, sf::Vector2f shift, bool blurs) {
        m_coats[m_count++] = {kind, color, {quad.positions, moved(quad.texCoords, shift)}, blurs};
    };
    const sf::Color fade(255, 255, 255, paint.color.a);
    if (const sf::IntRect rect = rectOf(picture);
        paint.outline.a > 0 && compat::extent(rect).x > 0 && compat::extent(rect).y > 0) {
        const bool isAlone = page.outlineShift() == 0;
        add(Coat::Kind::Outline, paint.outline * fade, grownByATexel(picture),
            isAlone ? sf::Vector2f(sf::Vector2i(2, 2) - compat::corner(rect)) : sf::Vector2f(0, page.outlineShift()),
            !isAlone && page.isSmooth());
    }
    const bool blurs = page.blursNeighbours();
    if (paint.fill.a == 0) {
        add(Coat::Kind::Picture, paint.color, picture, {}, blurs);
        return;
    }
    const auto left = static_cast<std::uint8_t>(255 - paint.fill.a);
    const sf::Color silhouette = paint.fill * fade;
    // Two blended coats cover a translucent texel twice. Adding is always right, but takes a batch further draw calls.
    const bool adds = left > 0 && !page.isCrisp();
    sf::Color color = adds ? paint.color * sf::Color(left, left, left) : paint.color;
    // Otherwise the picture makes up the alpha that the silhouette over it lacks.
    if (!adds)
        color.a = static_cast<std::uint8_t>(left == 0 ? 0 : 255 * (color.a - silhouette.a) / (255 - silhouette.a));
    add(Coat::Kind::Picture, color, picture, {}, blurs);
    add(adds ? Coat::Kind::AddedSilhouette : Coat::Kind::Silhouette, silhouette, picture, {0, page.silhouetteShift()},
        blurs);
}

void prepare(sf::RenderStates& states, const TexturePage& page, Coat::Kind kind, std::span<const sf::Vertex> vertices,
             const sf::IntRect& picture) {
    if (kind == Coat::Kind::Picture) return compat::setTexture(states, page.texture());
    compat::setTexture(states, kind == Coat::Kind::Outline ? page.outlines(picture) : page.silhouettes(vertices));
    if (kind != Coat::Kind::AddedSilhouette) return;
    states.blendMode.colorDstFactor = sf::BlendMode::Factor::One;
    states.blendMode.alphaSrcFactor = sf::BlendMode::Factor::Zero;
    states.blendMode.alphaDstFactor = sf::BlendMode::Factor::One;
}

} // namespace flipbook::detail
