#include <flipbook/AnimatedSprite.hpp>

#include <sprite/PosedFrame.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <array>

namespace flipbook {
namespace {

/// SFML transforms a strip of four itself, as for an sf::Sprite, which saves a change of matrix.
void drawQuad(sf::RenderTarget& target, const sf::RenderStates& states, const detail::Quad& quad, sf::Color color) {
    std::array<sf::Vertex, 4> strip;
    for (std::size_t i = 0; i < strip.size(); ++i) strip[i] = {quad.positions[i], color, quad.texCoords[i]};
    target.draw(strip.data(), strip.size(), sf::PrimitiveType::TriangleStrip, states);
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

std::optional<sf::FloatRect> AnimatedSprite::box(std::string_view name) const {
    return hasSheet() ? m_core.box(name, getTransform()) : std::nullopt;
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
    detail::SheetData& data = detail::dataOf(sheet());
    const detail::PosedFrame shown = m_core.shown();
    const std::size_t page = shown.frame->page;
    const detail::Quad quad = detail::quadOf(*shown.frame, shown.pose);
    states.transform *= getTransform();
    compat::setTexture(states, data.texture(page));
    drawQuad(target, states, quad, m_color);
    if (!m_core.isFlashing()) return;

    compat::setTexture(states, data.flashTexture(page));
    drawQuad(target, states, detail::silhouetteOf(quad, data.silhouetteOffset(page)),
             detail::flashColor(m_core.looks.flash.color, m_color));
}

} // namespace flipbook
