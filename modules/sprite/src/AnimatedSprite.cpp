#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Error.hpp>

#include <sprite/Coats.hpp>
#include <sprite/PosedFrame.hpp>
#include <sprite/Sampling.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace flipbook {
namespace {

void drawQuad(sf::RenderTarget& target, const sf::RenderStates& states, const detail::TexturePage& page,
              const detail::Quad& quad, sf::Color color) {
    detail::Bias bias(page, detail::zoomOf(target, states.transform));
    const detail::Corners texCoords = detail::cornersOf(bias.apply(detail::sidesOf(quad.texCoords)));
    // SFML transforms a strip of four itself, as for an sf::Sprite, which saves a change of matrix.
    std::array<sf::Vertex, 4> strip;
    for (std::size_t i = 0; i < strip.size(); ++i) strip[i] = {quad.positions[i], color, texCoords[i]};
    target.draw(strip.data(), strip.size(), sf::PrimitiveType::TriangleStrip, states);
}

void drawCoat(sf::RenderTarget& target, sf::RenderStates states, const detail::TexturePage& page,
              const detail::Coat& coat, const sf::IntRect& picture) {
    const auto parts = withClampedEdges(coat.quad);
    std::array<sf::Vertex, std::tuple_size_v<decltype(parts)> * detail::verticesPerQuad> triangles;
    for (std::size_t i = 0; i < parts.size(); ++i)
        detail::writeQuad(&triangles[i * detail::verticesPerQuad], parts[i].positions, parts[i].texCoords, coat.color);
    prepare(states, page, coat.kind, triangles, picture);
    if (coat.blursNeighbours) target.draw(triangles.data(), triangles.size(), sf::PrimitiveType::Triangles, states);
    else drawQuad(target, states, page, coat.quad, coat.color);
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

void AnimatedSprite::setSortY(std::optional<float> y) {
    if (y && std::isnan(*y)) throw Error("the y to sort at is not a number: check where it came from");
    m_sortPlace = {0, y.value_or(0), 0};
    m_sortedBy = y ? SortedBy::GivenY : SortedBy::Position;
}

bool AnimatedSprite::placeOn(const AnimatedSprite& owner, std::string_view point) {
    return owner.point(point) && placeOn(owner.m_core.shown(), point, owner, owner.sortPlace());
}

bool AnimatedSprite::placeOn(const detail::PosedFrame& owner, std::string_view name,
                             const sf::Transformable& ownersPlace, detail::SortPlace sortPlace) {
    const auto point = std::ranges::find(owner.frame->points, name, &Point::name);
    if (point == owner.frame->points.end()) return false;
    const sf::Vector2f position =
        ownersPlace.getTransform().transformPoint(placePoint(*owner.frame, owner.pose, point->position));
    const sf::Vector2f scale = ownersPlace.getScale();
    const bool isMirrored = (owner.pose.flipX != owner.pose.flipY) != ((scale.x < 0) != (scale.y < 0));
    compat::setRotation(*this, compat::degreesOf(ownersPlace) + (isMirrored ? -point->angle : point->angle));
    setPosition(position);
    // A frame with no pivot would flip in place, and so come off the point.
    const bool flips = !hasSheet() || m_core.pivot || m_core.shown().frame->pivot;
    setScale({!flips && owner.pose.flipX ? -scale.x : scale.x, !flips && owner.pose.flipY ? -scale.y : scale.y});
    setFlipX(flips && owner.pose.flipX);
    setFlipY(flips && owner.pose.flipY);

    // Each step is half of the owner's own, so what a carried sprite carries stays next to it.
    const std::int32_t step = sortPlace.step == 0 ? 1 << 30 : (sortPlace.step & -sortPlace.step) / 2;
    sortPlace.step += point->behind ? -step : step;
    m_sortPlace = sortPlace;
    m_sortedBy = SortedBy::Owner;
    return true;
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
    const auto paint = detail::Paint::of(m_color, m_core.looks.style, m_core.looks.flash, m_core.driver.now());
    if (paint.isPlain() && !page.blursNeighbours()) {
        compat::setTexture(states, page.texture());
        return drawQuad(target, states, page, quad, m_color);
    }
    for (const detail::Coat& coat : detail::Coats(page, quad, paint))
        drawCoat(target, states, page, coat, shown.frame->rect);
}

} // namespace flipbook
