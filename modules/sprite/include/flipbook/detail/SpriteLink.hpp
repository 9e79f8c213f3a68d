#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Rect.hpp>

#include <atomic>
#include <cstdint>
#include <optional>

namespace sf {
class Sprite;
class Texture;
} // namespace sf

namespace flipbook::detail {

/// What an animation last set on the game's own sprite, and whether another may have set that sprite since.
///
/// Asking the sprite takes two calls into SFML, which cost as much as a tick. So one counter for the whole program goes
/// up whenever an animation takes a sprite over, and only then do the others look at theirs.
class SpriteLink {
public:
    struct Look {
        std::optional<sf::Vector2f> origin{}; ///< Nothing where it is left to the game.
        const sf::Texture* texture = nullptr;
        sf::IntRect rect{};

        friend bool operator==(const Look& a, const Look& b) = default;
    };

    /// If true, no other animation has touched a sprite since this one set its own. `takeovers` is the counter.
    [[nodiscard]] bool isUndisturbed(const std::atomic<std::uint32_t>& takeovers) const {
        return takeovers.load(std::memory_order_relaxed) == m_takeoversSeen;
    }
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
    static void takeOver(sf::Sprite& sprite, const Look& look);

private:
    Look m_look;
    const sf::Sprite* m_sprite = nullptr; ///< Only ever compared.
    bool m_onlyRectChanges = false;
    std::uint32_t m_takeoversSeen = 0;
};

} // namespace flipbook::detail
