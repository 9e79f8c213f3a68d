#pragma once

#include "Pose.hpp"

#include <list>
#include <string_view>
#include <vector>

namespace demo::game {

/// Dust, sparks and splashes: sprites that play once and are gone.
class Effects {
public:
    struct Saved {
        flipbook::Sheet sheet;
        Pose pose;
    };
    using Snapshot = std::vector<Saved>;

    Effects() = default;
    Effects(const Effects&) = delete;
    Effects& operator=(const Effects&) = delete;

    void play(const flipbook::Sheet& sheet, std::string_view clip, sf::Vector2f position, bool flipped = false) {
        flipbook::AnimatedSprite& sprite = add(sheet);
        sprite.setPosition(position);
        sprite.setFlipX(flipped);
        sprite.play(clip, {.passes = 1});
    }

    void update(flipbook::Duration elapsed) {
        // The iterator moves on first, as the sprite may erase itself.
        for (auto next = m_sprites.begin(); next != m_sprites.end();) (next++)->update(elapsed);
    }

    [[nodiscard]] const std::list<flipbook::AnimatedSprite>& sprites() const { return m_sprites; }

    [[nodiscard]] Snapshot snapshot() const {
        Snapshot saved;
        for (const auto& sprite : m_sprites) saved.push_back({sprite.sheet(), Pose::of(sprite)});
        return saved;
    }
    void restore(const Snapshot& saved) {
        m_sprites.clear();
        for (const Saved& each : saved) each.pose.applyTo(add(each.sheet));
    }

private:
    flipbook::AnimatedSprite& add(const flipbook::Sheet& sheet) {
        const auto sprite = m_sprites.emplace(m_sprites.end(), sheet);
        sprite->onEnd([this, sprite] { m_sprites.erase(sprite); });
        return *sprite;
    }

    std::list<flipbook::AnimatedSprite> m_sprites;
};

} // namespace demo::game
