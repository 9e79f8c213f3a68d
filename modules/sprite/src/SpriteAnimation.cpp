#include <flipbook/SpriteAnimation.hpp>

#include <sprite/ShownFrame.hpp>

#include <SFML/Graphics/RectangleShape.hpp>

namespace flipbook {
namespace {

using detail::dataOf;
using detail::PosedFrame;
using detail::SpriteCore;

bool setsOrigin(const SpriteCore& core) {
    return core.pivot() || dataOf(*core.sheet).compiled().movesOrigin;
}

using Look = detail::SpriteLink::Look;

Look lookOf(const SpriteCore& core) {
    const PosedFrame shown = shownBy(core);
    const Look::Pivot ofFrame = shown.frame->pivot ? Look::Pivot::OfFrame : Look::Pivot::None;
    return {-compat::corner(detail::pictureBounds(*shown.frame, shown.pose)),
            shown.pose.pivot ? Look::Pivot::OfAnimation : ofFrame, &dataOf(*core.sheet).texture(shown.frame->page),
            detail::flippedRect(*shown.frame, shown.pose)};
}

/// How much a shape is larger than the picture on it.
sf::Vector2f stretchOf(const sf::RectangleShape& shape, const SheetFrame& frame) {
    const sf::Vector2f picture(compat::extent(frame.rect));
    if (picture.x == 0 || picture.y == 0) return {1, 1};
    return {shape.getSize().x / picture.x, shape.getSize().y / picture.y};
}

/// Gives the shape the picture's size where it has to have that, and returns the look for its size.
Look fitShape(const SpriteCore& core, sf::RectangleShape& shape) {
    const SheetFrame& frame = *core.shown().frame;
    Look look = lookOf(core);
    const sf::Vector2f picture(compat::extent(frame.rect));
    if ((dataOf(*core.sheet).compiled().trimmed || shape.getSize() == sf::Vector2f()) && shape.getSize() != picture)
        shape.setSize(picture);
    const sf::Vector2f stretch = stretchOf(shape, frame);
    look.origin = {look.origin.x * stretch.x, look.origin.y * stretch.y};
    return look;
}

sf::Transform toWorld(const SpriteCore& core, const detail::SpriteLink& link, const sf::Transformable& sprite) {
    sf::Transform transform = sprite.getTransform();
    // What we made of the origin belongs to whichever frame the sprite last showed, so it is left out.
    if (core.pivot() || core.shown().frame->pivot) transform.translate(sprite.getOrigin());
    else if (setsOrigin(core)) transform.translate(sprite.getOrigin() - link.gameOriginOf(sprite));
    const auto* shape = dynamic_cast<const sf::RectangleShape*>(&sprite);
    if (shape && !dataOf(*core.sheet).compiled().trimmed) transform.scale(stretchOf(*shape, *core.shown().frame));
    return transform;
}

} // namespace

FLIPBOOK_ALWAYS_INLINE void SpriteAnimation::showIfBehind(sf::Sprite& sprite) {
    if (!hasSheet()) return;
    const std::uint32_t frameAndFlips =
        driver().state().run.cursor.frame * 4 + (m_core.flipX ? 1 : 0) + (m_core.flipY ? 2 : 0);
    const Cause cause = Cause{m_core.side().number} << 32U | frameAndFlips;
    if (m_core.pivot() || !isUpToDate(sprite, cause)) setIfBehind(sprite, lookOf(m_core), cause);
    m_oldSkin = nullptr;
}

void SpriteAnimation::update(Duration elapsed, sf::Sprite& sprite) {
    const auto showForSlots = [](void* self, void* target) {
        static_cast<SpriteAnimation*>(self)->showIfBehind(*static_cast<sf::Sprite*>(target));
    };
    // The first time uploads the texture, which may throw, so it goes before any time passes.
    if (!hasSet(sprite)) showIfBehind(sprite);
    if (m_core.driver.update(elapsed, this, showForSlots, &sprite)) showIfBehind(sprite);
}

void SpriteAnimation::setSheet(const Sheet& sheet) {
    if (!m_oldSkin && hasSheet()) m_oldSkin = detail::Access::core(this->sheet());
    SpritePlayback::setSheet(sheet);
}

void SpriteAnimation::applyTo(sf::Sprite& sprite) const {
    if (hasSheet()) setSprite(sprite, lookOf(m_core));
}

void SpriteAnimation::update(Duration elapsed, sf::RectangleShape& shape) {
    const auto showForSlots = [](void* self, void* target) {
        static_cast<SpriteAnimation*>(self)->showOnShape(*static_cast<sf::RectangleShape*>(target));
    };
    forgetSprite();
    if (hasLostTrim(shape)) showOnShape(shape);
    if (m_core.driver.update(elapsed, this, showForSlots, &shape)) showOnShape(shape);
}

void SpriteAnimation::showOnShape(sf::RectangleShape& shape) {
    if (!hasSheet()) return;
    const Look look = fitShape(m_core, shape);
    remember(look, setShape(shape, look));
    m_oldSkin = nullptr;
}

void SpriteAnimation::applyToShape(sf::RectangleShape& shape) const {
    if (hasSheet()) setShape(shape, fitShape(m_core, shape));
}

detail::PlacedBoxes detail::placedBoxes(const SpriteAnimation& animation, const sf::Transformable& sprite,
                                        std::string_view name) {
    const SpriteCore& core = Access::core(animation);
    return core.sheet ? core.boxes(name, toWorld(core, animation, sprite)) : PlacedBoxes();
}

std::vector<sf::FloatRect> SpriteAnimation::boxes(std::string_view name, const sf::Transformable& sprite) const {
    return boxesInWorld(detail::placedBoxes(*this, sprite, name));
}

std::optional<sf::FloatRect> SpriteAnimation::box(std::string_view name, const sf::Transformable& sprite) const {
    return boundsInWorld(detail::placedBoxes(*this, sprite, name));
}

std::vector<sf::FloatRect> SpriteAnimation::playedBoxes(std::string_view name, const sf::Transformable& sprite) const {
    return hasSheet() ? m_core.playedBoxes(name, toWorld(m_core, *this, sprite)) : std::vector<sf::FloatRect>();
}

std::optional<sf::Vector2f> SpriteAnimation::point(std::string_view name, const sf::Transformable& sprite) const {
    return hasSheet() ? m_core.point(name, toWorld(m_core, *this, sprite)) : std::nullopt;
}

sf::Vector2f SpriteAnimation::motion(const sf::Transformable& sprite) const {
    return hasSheet() ? m_core.motion(toWorld(m_core, *this, sprite)) : sf::Vector2f();
}

void SpriteAnimation::drawBoxes(sf::RenderTarget& target, const sf::Transformable& sprite) const {
    if (hasSheet()) detail::outlineBoxes(m_core.shown(), target, toWorld(m_core, *this, sprite));
}

} // namespace flipbook
