#include <flipbook/detail/SpriteLink.hpp>

#include <flipbook/detail/SheetBase.hpp>

#include <support/Graphics.hpp>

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

void setLook(sf::Sprite& sprite, const SpriteLink::Look& look) {
    sprite.setTexture(*look.texture);
    sprite.setTextureRect(look.rect);
    if (look.origin) sprite.setOrigin(*look.origin);
}

} // namespace

void SpriteLink::setIfBehind(sf::Sprite& sprite, const Look& look, bool onlyRectChanges) {
    const bool asLeft = m_look.texture != nullptr && compat::textureOf(sprite) == m_look.texture &&
                        isCropOf(sprite.getTextureRect(), m_look.rect) &&
                        (!m_look.origin || sprite.getOrigin() == *m_look.origin);
    if (!asLeft || (m_sprite != &sprite && sprite.getTextureRect() != look.rect)) takeOver(sprite, look);
    else if (look != m_look) setLook(sprite, look);
    m_look = look;
    m_onlyRectChanges = onlyRectChanges;
    m_sprite = &sprite;
    m_takeoversSeen = takeoverCounter().load(std::memory_order_relaxed);
}

void SpriteLink::takeOver(sf::Sprite& sprite, const Look& look) {
    takeoverCounter().fetch_add(1, std::memory_order_relaxed);
    setLook(sprite, look);
}

bool SpriteLink::setOnlyRect(sf::Sprite& sprite, const sf::IntRect& rect) {
    if (!m_onlyRectChanges || !hasSet(sprite) || !isUndisturbed(takeoverCounter())) return false;
    m_look.rect = rect;
    sprite.setTexture(*m_look.texture);
    sprite.setTextureRect(rect);
    return true;
}

} // namespace flipbook::detail
