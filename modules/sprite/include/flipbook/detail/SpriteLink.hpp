#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Rect.hpp>

#include <cstdint>

namespace sf {
class Shape;
class Sprite;
class Texture;
class Transformable;
} // namespace sf

namespace flipbook::detail {

/// What an animation last set on the game's own sprite. To know whether that still holds, it asks the sprite.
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

    /// A number that stands for all that a Look depends on, unless the animation has a pivot of its own.
    using Cause = std::uint64_t;

    /// Whether the game has given the shape another origin, which lacks the frame's trim.
    [[nodiscard]] bool hasLostTrim(const sf::Transformable& shape) const;
    /// The origin that the game gave the sprite or shape, whatever animations have made of it.
    [[nodiscard]] sf::Vector2f gameOriginOf(const sf::Transformable& target) const;
    [[nodiscard]] bool hasSet(const sf::Sprite& sprite) const { return m_sprite == &sprite; }
    void forgetSprite() { m_sprite = nullptr; }

    /// Whether the sprite is just as it was last set, and for this cause.
    [[nodiscard]] bool isUpToDate(const sf::Sprite& sprite, Cause cause) const;
    /// Sets the sprite, unless it has this look already or the game's own crop of it.
    void setIfBehind(sf::Sprite& sprite, const Look& look, Cause cause);
    /// Sets a sprite that some other animation may be driving.
    void setSprite(sf::Sprite& sprite, const Look& look) const;
    /// Sets a shape, and returns the game's origin.
    sf::Vector2f setShape(sf::Shape& shape, const Look& look) const;
    /// For a sprite or shape that has just been set.
    void remember(const Look& look, sf::Vector2f gameOrigin);

private:
    [[nodiscard]] bool hasOriginAsSet(const sf::Transformable& target) const;
    template <class Target> [[nodiscard]] sf::Vector2f findGameOrigin(const Target& target) const;

    Look m_look;
    Cause m_cause = 0;
    sf::Vector2f m_gameOrigin;
    const sf::Sprite* m_sprite = nullptr; ///< Only ever compared.
};

} // namespace flipbook::detail
