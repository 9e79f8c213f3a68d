#include <flipbook/SpriteAnimation.hpp>

#include <sprite/PosedFrame.hpp>

#include <SFML/Graphics/RectangleShape.hpp>

namespace flipbook {
namespace {

using detail::dataOf;
using detail::PosedFrame;
using detail::SpriteCore;

bool setsOrigin(const SpriteCore& core) {
    return core.pose.pivot || dataOf(*core.sheet).contents().movesOrigin();
}

sf::Vector2f originFor(const PosedFrame& shown) {
    return -compat::corner(detail::pictureBounds(*shown.frame, shown.pose));
}

/// Whether `part` is all or some of `whole`, the same way round. A game may crop a frame; no animation does.
bool isCropOf(const sf::IntRect& part, const sf::IntRect& whole) {
    const auto isWithin = [](std::int64_t offset, std::int64_t size, std::int64_t length) {
        const std::int64_t sign = length < 0 ? -1 : 1;
        return offset * sign >= 0 && size * sign >= 0 && (offset + size) * sign <= length * sign;
    };
    const sf::Vector2i offset = compat::corner(part) - compat::corner(whole);
    return part == sf::IntRect() || (isWithin(offset.x, compat::extent(part).x, compat::extent(whole).x) &&
                                     isWithin(offset.y, compat::extent(part).y, compat::extent(whole).y));
}

/// How much a shape is larger than the picture on it.
sf::Vector2f stretchOf(const sf::RectangleShape& shape, const SheetFrame& frame) {
    const sf::Vector2f picture(compat::extent(frame.rect));
    if (picture.x == 0 || picture.y == 0) return {1, 1};
    return {shape.getSize().x / picture.x, shape.getSize().y / picture.y};
}

sf::Transform toWorld(const SpriteCore& core, const sf::Transformable& sprite) {
    sf::Transform transform = sprite.getTransform();
    // Where we set the origin it belongs to whichever frame the sprite last showed, so it is left out.
    if (setsOrigin(core)) transform.translate(sprite.getOrigin());
    const auto* shape = dynamic_cast<const sf::RectangleShape*>(&sprite);
    if (shape && !dataOf(*core.sheet).contents().isTrimmed()) transform.scale(stretchOf(*shape, *core.shown().frame));
    return transform;
}

} // namespace

void SpriteAnimation::advance(Duration elapsed, sf::Sprite& sprite) {
    if (m_core.driver.stepOneFrame(elapsed)) {
        showIfBehind(sprite);
        return;
    }
    const auto showForSlots = [](void* self, void* target) {
        static_cast<SpriteAnimation*>(self)->showIfBehind(*static_cast<sf::Sprite*>(target));
    };
    // The first time uploads the texture, which may throw, so it goes before any time passes.
    if (!m_shown.texture) showIfBehind(sprite);
    if (m_core.driver.advance(elapsed, {this, showForSlots, &sprite})) showIfBehind(sprite);
}

void SpriteAnimation::showIfBehind(sf::Sprite& sprite) {
    if (!hasSheet()) return;
    const PosedFrame shown = m_core.shown();
    const bool withOrigin = setsOrigin(m_core);
    const Shown now{&dataOf(*m_core.sheet).texture(shown.frame->page), detail::flippedRect(*shown.frame, shown.pose),
                    withOrigin ? originFor(shown) : sf::Vector2f()};
    const bool sameTexture = addressOf(sprite.getTexture()) == now.texture;
    if (now.rect == m_shown.rect && now.origin == m_shown.origin && sameTexture &&
        isCropOf(sprite.getTextureRect(), now.rect))
        return;
    m_shown = now;
    if (!sameTexture) sprite.setTexture(*now.texture);
    sprite.setTextureRect(now.rect);
    if (withOrigin) sprite.setOrigin(now.origin);
}

void SpriteAnimation::applyTo(sf::Sprite& sprite) const {
    if (!hasSheet()) return;
    const PosedFrame shown = m_core.shown();
    sprite.setTexture(dataOf(*m_core.sheet).texture(shown.frame->page));
    sprite.setTextureRect(detail::flippedRect(*shown.frame, shown.pose));
    if (setsOrigin(m_core)) sprite.setOrigin(originFor(shown));
}

void SpriteAnimation::update(Duration elapsed, sf::RectangleShape& shape) {
    const auto showForSlots = [](void* self, void* target) {
        static_cast<SpriteAnimation*>(self)->applyToShape(*static_cast<sf::RectangleShape*>(target));
    };
    m_shown = {};
    detail::Driver& playback = m_core.driver;
    if (playback.stayInFrame(elapsed) || playback.stepOneFrame(elapsed) ||
        playback.advance(elapsed, {this, showForSlots, &shape}))
        applyToShape(shape);
}

void SpriteAnimation::applyToShape(sf::RectangleShape& shape) const {
    if (!hasSheet()) return;
    const PosedFrame shown = m_core.shown();
    detail::SheetData& data = dataOf(*m_core.sheet);
    shape.setTexture(&data.texture(shown.frame->page));
    shape.setTextureRect(detail::flippedRect(*shown.frame, shown.pose));
    const sf::Vector2f picture(compat::extent(shown.frame->rect));
    if ((data.contents().isTrimmed() || shape.getSize() == sf::Vector2f()) && shape.getSize() != picture)
        shape.setSize(picture);
    if (!setsOrigin(m_core)) return;
    const sf::Vector2f origin = originFor(shown);
    const sf::Vector2f stretch = stretchOf(shape, *shown.frame);
    shape.setOrigin({origin.x * stretch.x, origin.y * stretch.y});
}

std::optional<sf::FloatRect> SpriteAnimation::box(std::string_view name, const sf::Transformable& sprite) const {
    return hasSheet() ? detail::findBox(m_core.shown(), name, toWorld(m_core, sprite)) : std::nullopt;
}

std::vector<sf::FloatRect> SpriteAnimation::playedBoxes(std::string_view name, const sf::Transformable& sprite) const {
    if (!hasSheet()) return {};
    return detail::findPlayedBoxes(dataOf(sheet()), driver().entered(), m_core.facing, m_core.pose, name,
                                   toWorld(m_core, sprite));
}

std::optional<sf::Vector2f> SpriteAnimation::point(std::string_view name, const sf::Transformable& sprite) const {
    return hasSheet() ? detail::findPoint(m_core.shown(), name, toWorld(m_core, sprite)) : std::nullopt;
}

void SpriteAnimation::drawBoxes(sf::RenderTarget& target, const sf::Transformable& sprite) const {
    if (hasSheet()) detail::outlineBoxes(m_core.shown(), target, toWorld(m_core, sprite));
}

} // namespace flipbook
