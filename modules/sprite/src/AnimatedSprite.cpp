#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Error.hpp>

#include <sprite/Coats.hpp>
#include <sprite/ShownFrame.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace flipbook {
namespace {

using SortedBy = detail::SpriteCore::SortedBy;

/// `axes` say how its texels have been scaled and rotated.
FLIPBOOK_ALWAYS_INLINE void drawQuad(sf::RenderTarget& target, const sf::RenderStates& states,
                                     const detail::TexturePage& page, const detail::Corners& positions,
                                     const detail::Corners& texCoords, const detail::Axes& axes, sf::Color color) {
    // Making these two costs a quarter of a sprite's time, and the next sprite most likely needs the same.
    thread_local struct {
        detail::Bias bias;
        std::array<sf::Vertex, 4> strip;
    } kept;
    auto& [bias, strip] = kept;
    const detail::Axes zoom = detail::zoomOf(target, states.transform);
    if (!bias.isFor(page, zoom)) bias = detail::Bias(page, zoom);
    const detail::Corners biased = detail::cornersOf(bias.apply(detail::sidesOf(texCoords), axes));
    for (std::size_t i = 0; i < strip.size(); ++i) {
        strip[i].position = positions[i];
        strip[i].color = color;
        strip[i].texCoords = biased[i];
    }
    // SFML transforms a strip of four itself, as for an sf::Sprite, which saves a change of matrix.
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
    else drawQuad(target, states, page, coat.quad.positions, coat.quad.texCoords, {}, coat.color);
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
    if (!y && !m_core.extras) return;
    m_core.extras.change().sortPlace = {0, y.value_or(0), 0};
    m_core.extras.change().sortedBy = y ? SortedBy::GivenY : SortedBy::Position;
}

detail::SortPlace AnimatedSprite::sortPlace() const {
    if (!m_core.extras) return {0, getPosition().y};
    const auto& extras = *m_core.extras;
    if (extras.sortedBy == SortedBy::Owner) return extras.sortPlace;
    return {extras.style.layer, extras.sortedBy == SortedBy::GivenY ? extras.sortPlace.y : getPosition().y};
}

bool AnimatedSprite::isPlain() const {
    const auto& extras = *m_core.extras;
    return !extras.pivot && extras.sortedBy == SortedBy::Position && extras.style.layer == 0 &&
           detail::Paint::of(m_core.tint, m_core).isPlain();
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
    const bool flips = !hasSheet() || m_core.pivot() || m_core.shown().frame->pivot;
    setScale({!flips && owner.pose.flipX ? -scale.x : scale.x, !flips && owner.pose.flipY ? -scale.y : scale.y});
    setFlipX(flips && owner.pose.flipX);
    setFlipY(flips && owner.pose.flipY);

    // Each step is half of the owner's own, so what a carried sprite carries stays next to it.
    const std::int32_t step = sortPlace.step == 0 ? 1 << 30 : (sortPlace.step & -sortPlace.step) / 2;
    sortPlace.step += point->behind ? -step : step;
    m_core.extras.change().sortPlace = sortPlace;
    m_core.extras.change().sortedBy = SortedBy::Owner;
    return true;
}

void AnimatedSprite::drawBoxes(sf::RenderTarget& target) const {
    if (hasSheet()) detail::outlineBoxes(m_core.shown(), target, getTransform());
}

void AnimatedSprite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    if (!hasSheet()) return;
    const detail::PosedFrame shown = shownBy(m_core);
    const detail::TexturePage& page = *detail::dataOf(*m_core.sheet).textures().page(shown.frame->page);
    const detail::Quad quad = detail::quadOf(*shown.frame, shown.pose);
    const auto paint = detail::Paint::of(m_core.tint, m_core);
    if (!page.blursNeighbours() && paint.isPlain()) {
        compat::setTexture(states, page.texture());
        const auto [axes, position] = detail::placingOf(*this);
        return drawQuad(target, states, page, detail::moved(transformed(quad, axes).positions, position),
                        quad.texCoords, axes, m_core.tint);
    }
    states.transform *= getTransform();
    for (const detail::Coat& coat : detail::Coats(page, detail::Quad(quad), paint))
        drawCoat(target, states, page, coat, shown.frame->rect);
}

} // namespace flipbook
