#include <flipbook/SpriteAnimation.hpp>

#include <sprite/SpriteGeometry.hpp>
#include <support/Hints.hpp>

namespace flipbook {
namespace {

bool setsOrigin(const detail::SpriteCore& core) {
    return core.hasPivot || detail::dataOf(core.sheet).contents().movesOrigin();
}

/// Where we set the origin it belongs to whichever frame the sprite last showed, so it is left out.
sf::Transform toWorld(const detail::SpriteCore& core, const sf::Transformable& sprite) {
    sf::Transform transform = sprite.getTransform();
    return setsOrigin(core) ? transform.translate(sprite.getOrigin()) : transform;
}

FLIPBOOK_NOINLINE void show(const detail::SpriteCore& core, std::size_t index, sf::Sprite& sprite, bool withTexture) {
    detail::SheetData& sheet = detail::dataOf(core.sheet);
    const SheetFrame& frame = sheet.frames()[index];
    const detail::Stance stance = detail::stanceOf(core);
    if (withTexture) sprite.setTexture(sheet.texture(frame.page));
    sprite.setTextureRect(detail::flippedRect(frame, stance));
    if (setsOrigin(core)) sprite.setOrigin(-compat::corner(detail::pictureBounds(frame, stance)));
}

void showIfChanged(const detail::SpriteCore& core, sf::Sprite& sprite) {
    const std::size_t index = core.current();
    if (core.shown == index + 1) return;
    show(core, index, sprite, core.shown == 0 || detail::dataOf(core.sheet).pageCount() > 1);
    core.shown = (index + 1) & detail::SpriteCore::shownMask;
}

} // namespace

void SpriteAnimation::cross(Duration elapsed, sf::Sprite& sprite) {
    if (!m_core.driver.hop(elapsed, shownStamp())) {
        advance(elapsed, sprite);
        return;
    }
    const detail::SheetData& sheet = detail::dataOf(m_core.sheet);
    const detail::Playhead& head = m_core.driver.head();
    const std::size_t index = detail::valueOf<std::size_t>(*head.clip, head.frame);
    m_core.shown = (index + 1) & detail::SpriteCore::shownMask;
    const sf::IntRect* rects = sheet.contents().plainRects();
    if (rects && !m_core.flipX && !m_core.flipY && !m_core.hasPivot) sprite.setTextureRect(rects[index]);
    else show(m_core, index, sprite, sheet.pageCount() > 1);
}

FLIPBOOK_NOINLINE void SpriteAnimation::advance(Duration elapsed, sf::Sprite& sprite) {
    const auto showForSlots = [](void* self, void* target) {
        showIfChanged(static_cast<SpriteAnimation*>(self)->m_core, *static_cast<sf::Sprite*>(target));
    };
    // The first time uploads the texture, which may throw, so it goes before any time passes.
    detail::Driver& synced = driver();
    if (m_core.shown == 0) showIfChanged(m_core, sprite);
    if (synced.advance(elapsed, {this, shownStamp(), showForSlots, &sprite})) showIfChanged(m_core, sprite);
}

void SpriteAnimation::applyTo(sf::Sprite& sprite) const {
    show(m_core, m_core.current(), sprite, true);
}

std::optional<sf::FloatRect> SpriteAnimation::box(std::string_view name, const sf::Transformable& sprite) const {
    return detail::findBox(m_core, name, toWorld(m_core, sprite));
}

std::vector<sf::FloatRect> SpriteAnimation::playedBoxes(std::string_view name, const sf::Transformable& sprite) const {
    return detail::findPlayedBoxes(m_core, name, toWorld(m_core, sprite));
}

std::optional<sf::Vector2f> SpriteAnimation::point(std::string_view name, const sf::Transformable& sprite) const {
    return detail::findPoint(m_core, name, toWorld(m_core, sprite));
}

void SpriteAnimation::drawBoxes(sf::RenderTarget& target, const sf::Transformable& sprite) const {
    detail::outlineBoxes(m_core, target, toWorld(m_core, sprite));
}

} // namespace flipbook
