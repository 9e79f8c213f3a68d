#include <flipbook/AnimatedSprite.hpp>

#include <sprite/SpriteGeometry.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <array>

namespace flipbook {

AnimatedSprite::AnimatedSprite(const Sheet& sheet) : SpritePlayback(sheet) {
    m_core.driver.setRecording(true);
}

sf::FloatRect AnimatedSprite::getLocalBounds() const {
    const SheetFrame& frame = detail::frameOf(m_core);
    return detail::placeRect(frame, detail::stanceOf(m_core), {{}, sf::Vector2f(frame.size)});
}

sf::FloatRect AnimatedSprite::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

std::optional<sf::FloatRect> AnimatedSprite::box(std::string_view name) const {
    return detail::findBox(m_core, name, getTransform());
}

std::vector<sf::FloatRect> AnimatedSprite::playedBoxes(std::string_view name) const {
    return detail::findPlayedBoxes(m_core, name, getTransform());
}

std::optional<sf::Vector2f> AnimatedSprite::point(std::string_view name) const {
    return detail::findPoint(m_core, name, getTransform());
}

void AnimatedSprite::drawBoxes(sf::RenderTarget& target) const {
    detail::outlineBoxes(m_core, target, getTransform());
}

void AnimatedSprite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const SheetFrame& frame = detail::frameOf(m_core);
    const detail::Stance stance = detail::stanceOf(m_core);
    std::array<sf::Vertex, detail::verticesPerQuad> quad;
    detail::writeQuad(quad.data(), detail::pictureBounds(frame, stance), detail::flippedRect(frame, stance),
                      sf::Transform::Identity, m_color);

    // SFML transforms a strip of four itself, as for an sf::Sprite, which saves a change of matrix.
    quad[3] = quad[5];
    states.transform *= getTransform();
    compat::setTexture(states, detail::dataOf(m_core.sheet).texture(frame.page));
    target.draw(quad.data(), 4, sf::PrimitiveType::TriangleStrip, states);
}

} // namespace flipbook
