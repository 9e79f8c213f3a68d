#include <flipbook/detail/SpriteLink.hpp>

#include <sprite/GameOrigins.hpp>
#include <support/Graphics.hpp>

#include <SFML/Graphics/Shape.hpp>

namespace flipbook::detail {
namespace {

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

using Look = SpriteLink::Look;

sf::Vector2f originOf(const Look& look, sf::Vector2f gameOrigin) {
    return look.pivot == Look::Pivot::None ? gameOrigin + look.origin : look.origin;
}

SpriteSettings settingsOf(const sf::Sprite& sprite) {
    return {compat::textureOf(sprite), sprite.getTextureRect(), sprite.getOrigin()};
}

SpriteSettings settingsOf(const sf::Shape& shape) {
    return {shape.getTexture(), shape.getTextureRect(), shape.getOrigin()};
}

/// All but the texture.
template <class Target> void setRectAndOrigin(Target& target, const Look& look, sf::Vector2f gameOrigin) {
    const sf::Vector2f origin = originOf(look, gameOrigin);
    target.setTextureRect(look.rect);
    if (target.getOrigin() != origin) target.setOrigin(origin);
    // An animation's own pivot may be the very origin that the game gave another sprite on this frame.
    if (origin != gameOrigin && look.pivot != Look::Pivot::OfAnimation)
        noteGameOrigin({look.texture, look.rect, origin}, gameOrigin);
}

void setLook(sf::Sprite& sprite, const Look& look, sf::Vector2f gameOrigin) {
    sprite.setTexture(*look.texture);
    setRectAndOrigin(sprite, look, gameOrigin);
}

} // namespace

bool SpriteLink::hasOriginAsSet(const sf::Transformable& target) const {
    return m_look.texture != nullptr && target.getOrigin() == originOf(m_look, m_gameOrigin);
}

bool SpriteLink::hasLostTrim(const sf::Transformable& shape) const {
    return m_look.pivot == Look::Pivot::None && m_look.origin != sf::Vector2f() && !hasOriginAsSet(shape);
}

template <class Target> sf::Vector2f SpriteLink::findGameOrigin(const Target& target) const {
    const SpriteSettings now = settingsOf(target);
    if (hasOriginAsSet(target) && now.texture == m_look.texture && isCropOf(now.rect, m_look.rect)) return m_gameOrigin;
    return notedGameOrigin(now).value_or(hasOriginAsSet(target) ? m_gameOrigin : now.origin);
}

sf::Vector2f SpriteLink::gameOriginOf(const sf::Transformable& target) const {
    if (const auto* sprite = dynamic_cast<const sf::Sprite*>(&target)) return findGameOrigin(*sprite);
    if (const auto* shape = dynamic_cast<const sf::Shape*>(&target)) return findGameOrigin(*shape);
    return target.getOrigin();
}

void SpriteLink::remember(const Look& look, sf::Vector2f gameOrigin) {
    m_look = look;
    m_gameOrigin = gameOrigin;
}

bool SpriteLink::isUpToDate(const sf::Sprite& sprite, Cause cause) const {
    return cause == m_cause && hasSet(sprite) && sprite.getTextureRect() == m_look.rect &&
           compat::textureOf(sprite) == m_look.texture && sprite.getOrigin() == originOf(m_look, m_gameOrigin);
}

void SpriteLink::setIfBehind(sf::Sprite& sprite, const Look& look, Cause cause) {
    const sf::Vector2f gameOrigin = isUpToDate(sprite, m_cause) ? m_gameOrigin : findGameOrigin(sprite);
    // A crop is the game's own doing only on the sprite that was set.
    if (look != m_look || compat::textureOf(sprite) != look.texture ||
        sprite.getOrigin() != originOf(look, gameOrigin) ||
        !(hasSet(sprite) ? isCropOf(sprite.getTextureRect(), look.rect) : sprite.getTextureRect() == look.rect))
        setLook(sprite, look, gameOrigin);
    remember(look, gameOrigin);
    m_sprite = &sprite;
    m_cause = cause;
}

void SpriteLink::setSprite(sf::Sprite& sprite, const Look& look) const {
    setLook(sprite, look, findGameOrigin(sprite));
}

sf::Vector2f SpriteLink::setShape(sf::Shape& shape, const Look& look) const {
    const sf::Vector2f gameOrigin = findGameOrigin(shape);
    shape.setTexture(look.texture);
    setRectAndOrigin(shape, look, gameOrigin);
    return gameOrigin;
}

} // namespace flipbook::detail
