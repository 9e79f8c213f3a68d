#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Rect.hpp>

#include <atomic>
#include <cstdint>

namespace sf {
class Shape;
class Sprite;
class Texture;
class Transformable;
} // namespace sf

namespace flipbook::detail {

/// What an animation last set on the game's own sprite, and whether another may have set that sprite since.
///
/// Asking the sprite takes two calls into SFML, which cost as much as a tick. So one counter for the whole program goes
/// up whenever an animation takes a sprite over, and only then do the others look at theirs.
class SpriteLink {
public:
    struct Look {
        /// Whose pivot takes the place of the origin that the game gave the sprite.
        enum class Pivot : std::uint8_t { None, OfFrame, OfAnimation };

        sf::Vector2f origin{}; ///< With no pivot, it is added to the game's.
        Pivot pivot = Pivot::None;
        const sf::Texture* texture = nullptr;
        sf::IntRect rect{};

        friend bool operator==(const Look& a, const Look& b) = default;
    };

    /// If true, no other animation has touched a sprite since this one set its own. `takeovers` is the counter.
    [[nodiscard]] bool isUndisturbed(const std::atomic<std::uint32_t>& takeovers) const {
        return takeovers.load(std::memory_order_relaxed) == m_takeoversSeen;
    }
    /// Whether the game has given the sprite another origin, which lacks the frame's trim.
    template <class Target> [[nodiscard]] bool hasLostTrim(const Target& target) const {
        return m_addedTrim && !hasOriginAsSet(target);
    }
    /// The origin that the game gave the sprite or shape, whatever animations have made of it.
    [[nodiscard]] sf::Vector2f gameOriginOf(const sf::Transformable& target) const;
    [[nodiscard]] bool hasSet(const sf::Sprite& sprite) const { return m_sprite == &sprite; }
    void forgetSprite() {
        m_sprite = nullptr;
        m_takeoversSeen = 0;
    }

    /// Sets the sprite, unless it has this look already or the game's own crop of it. `onlyRectChanges` says that the
    /// run's other frames differ in nothing else.
    void setIfBehind(sf::Sprite& sprite, const Look& look, bool onlyRectChanges);
    /// For a step to another frame of the run. Returns false, and does nothing, unless that takes only its rect.
    bool setOnlyRect(sf::Sprite& sprite, const sf::IntRect& rect);
    /// Sets a sprite that some other animation may be driving.
    void takeOver(sf::Sprite& sprite, const Look& look) const;
    /// Sets a shape, and returns the game's origin.
    sf::Vector2f setShape(sf::Shape& shape, const Look& look) const;
    /// For a sprite or shape that has just been set.
    void remember(const Look& look, sf::Vector2f gameOrigin);

private:
    [[nodiscard]] bool hasOriginAsSet(const sf::Sprite& sprite) const;
    [[nodiscard]] bool hasOriginAsSet(const sf::Transformable& target) const;
    template <class Target> [[nodiscard]] sf::Vector2f findGameOrigin(const Target& target) const;

    Look m_look;
    sf::Vector2f m_gameOrigin;
    const sf::Sprite* m_sprite = nullptr; ///< Only ever compared.
    bool m_onlyRectChanges = false;
    bool m_addedTrim = false;
    std::uint32_t m_takeoversSeen = 0;
};

} // namespace flipbook::detail
