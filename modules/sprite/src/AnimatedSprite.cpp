#include <flipbook/AnimatedSprite.hpp>

#include <sprite/Coats.hpp>
#include <sprite/PosedFrame.hpp>
#include <sprite/Sampling.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <array>

namespace flipbook {
namespace {

void drawCoat(sf::RenderTarget& target, sf::RenderStates states, const detail::TexturePage& page, detail::Quad quad,
              detail::Coat coat) {
    const auto draw = [&](std::span<const sf::Vertex> vertices, sf::PrimitiveType type) {
        prepare(states, page, coat.kind, vertices);
        target.draw(vertices.data(), vertices.size(), type, states);
    };
    quad = quadOfCoat(quad, page, coat.kind);
    if (page.blursNeighbours()) {
        const auto parts = withClampedEdges(quad);
        std::array<sf::Vertex, std::tuple_size_v<decltype(parts)> * detail::verticesPerQuad> triangles;
        for (std::size_t i = 0; i < parts.size(); ++i)
            detail::writeQuad(&triangles[i * detail::verticesPerQuad], parts[i].positions, parts[i].texCoords,
                              coat.color);
        return draw(triangles, sf::PrimitiveType::Triangles);
    }
    quad.texCoords = detail::cornersOf(
        detail::Bias(page, detail::zoomOf(target, states.transform)).apply(detail::sidesOf(quad.texCoords)));
    // SFML transforms a strip of four itself, as for an sf::Sprite, which saves a change of matrix.
    std::array<sf::Vertex, 4> strip;
    for (std::size_t i = 0; i < strip.size(); ++i) strip[i] = {quad.positions[i], coat.color, quad.texCoords[i]};
    draw(strip, sf::PrimitiveType::TriangleStrip);
}

} // namespace

AnimatedSprite::AnimatedSprite() {
    m_core.driver.setRecording(true);
}

AnimatedSprite::AnimatedSprite(const Sheet& sheet) : SpritePlayback(sheet) {
    m_core.driver.setRecording(true);
}

sf::FloatRect AnimatedSprite::getLocalBounds() const {
    if (!hasSheet()) return {};
    const detail::PosedFrame shown = m_core.shown();
    return detail::placeRect(*shown.frame, shown.pose, {{}, sf::Vector2f(shown.frame->size)});
}

sf::FloatRect AnimatedSprite::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

detail::PlacedBoxes detail::placedBoxes(const AnimatedSprite& sprite, std::string_view name) {
    return sprite.hasSheet() ? Access::core(sprite).boxes(name, sprite.getTransform()) : PlacedBoxes();
}

std::vector<sf::FloatRect> AnimatedSprite::boxes(std::string_view name) const {
    return boxesInWorld(detail::placedBoxes(*this, name));
}

std::optional<sf::FloatRect> AnimatedSprite::box(std::string_view name) const {
    return boundsInWorld(detail::placedBoxes(*this, name));
}

std::vector<sf::FloatRect> AnimatedSprite::playedBoxes(std::string_view name) const {
    return hasSheet() ? m_core.playedBoxes(name, getTransform()) : std::vector<sf::FloatRect>();
}

std::optional<sf::Vector2f> AnimatedSprite::point(std::string_view name) const {
    return hasSheet() ? m_core.point(name, getTransform()) : std::nullopt;
}

void AnimatedSprite::drawBoxes(sf::RenderTarget& target) const {
    if (hasSheet()) detail::outlineBoxes(m_core.shown(), target, getTransform());
}

void AnimatedSprite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    if (!hasSheet()) return;
    const detail::PosedFrame shown = m_core.shown();
    const detail::TexturePage& page = *detail::dataOf(sheet()).textures().page(shown.frame->page);
    const detail::Quad quad = detail::quadOf(*shown.frame, shown.pose);
    states.transform *= getTransform();
    if (!m_core.isFlashing()) return drawCoat(target, states, page, quad, {detail::Coat::Kind::Picture, m_color});
    for (const detail::Coat coat : coatsOfFlash(page, m_color, m_core.looks.flash.color))
        drawCoat(target, states, page, quad, coat);
}

} // namespace flipbook
