#include "scenes/Audience.hpp"

#include "Scene.hpp"

#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Crowds.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace demo {
namespace {

using namespace std::chrono_literals;
using flipbook::Duration;

struct Seat {
    std::string_view clip;
    sf::Vector2f position;
    sf::Vector2f scale;
    sf::Color shade;
    Duration offset;
};

/// Seats go from back to front, and each covers about the same share of the ground behind it.
Seat seatOf(std::size_t index, std::size_t count) {
    constexpr double nearest = 32; // The width of a critter, in pixels.
    const double farthest = 300 / std::sqrt(static_cast<double>(count));
    const double share = static_cast<double>(index) / static_cast<double>(count);
    const double width = 1 / std::sqrt(std::lerp(1 / (farthest * farthest), 1 / (nearest * nearest), share));
    const double depth = std::log(width / farthest) / std::log(nearest / farthest); // 0 at the back, 1 in front.
    const double across = std::fmod(static_cast<double>(index) * std::numbers::phi, 1);

    const double hills = (std::sin(across * 7 + 1) * 9 + std::sin(across * 17) * 3) * (1 - depth);
    const sf::Vector2<double> centre(across * stage.width, std::lerp(66.0, stage.height - 6.0, depth) + hills);
    constexpr std::array<std::string_view, 4> bands{"slime", "coin", "slime", "bat"};
    const auto band = static_cast<std::size_t>(std::sqrt(depth) * 9 + std::sin(across * 5 + depth * 4) * 0.5 + 1);
    const auto light = static_cast<std::uint8_t>(std::lerp(150, 255, depth));
    const auto scale = static_cast<float>(width / 16);
    return {bands[band % bands.size()],
            sf::Vector2f(centre) - sf::Vector2f(8, 8) * scale,
            {scale, scale},
            sf::Color(light, light, 255),
            Duration(2s) * (2 - across - depth / 2)};
}

class SeparateSprites : public Audience {
public:
    SeparateSprites(const flipbook::Sheet& sheet, std::size_t count, Duration time) {
        m_sprites.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            const Seat seat = seatOf(i, count);
            flipbook::AnimatedSprite& sprite = m_sprites.emplace_back(sheet);
            sprite.play(seat.clip, {.offset = seat.offset + time});
            sprite.setPosition(seat.position);
            sprite.setScale(seat.scale);
            sprite.setColor(seat.shade);
        }
    }
    void update(Duration elapsed) override {
        for (flipbook::AnimatedSprite& sprite : m_sprites) sprite.update(elapsed);
    }
    [[nodiscard]] std::size_t size() const override { return m_sprites.size(); }

protected:
    [[nodiscard]] const std::vector<flipbook::AnimatedSprite>& sprites() const { return m_sprites; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        for (const flipbook::AnimatedSprite& sprite : m_sprites) target.draw(sprite, states);
    }

    std::vector<flipbook::AnimatedSprite> m_sprites;
};

class BatchedSprites : public SeparateSprites {
public:
    using SeparateSprites::SeparateSprites;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        m_batch.clear();
        for (const flipbook::AnimatedSprite& sprite : sprites()) m_batch.add(sprite);
        target.draw(m_batch, states);
    }

    mutable flipbook::SpriteBatch m_batch; ///< Kept for its memory.
};

class OneCrowd : public Audience {
public:
    OneCrowd(const flipbook::Sheet& sheet, std::size_t count, Duration time) : m_crowd(sheet) {
        for (std::size_t i = 0; i < count; ++i) {
            const Seat seat = seatOf(i, count);
            const auto member = m_crowd.add(seat.clip, seat.position, {.offset = seat.offset + time});
            m_crowd.setScale(member, seat.scale);
            m_crowd.setColor(member, seat.shade);
        }
    }
    void update(Duration elapsed) override { m_crowd.update(elapsed); }
    [[nodiscard]] std::size_t size() const override { return m_crowd.size(); }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override { target.draw(m_crowd, states); }

    flipbook::Crowd m_crowd;
};

} // namespace

std::unique_ptr<Audience> Audience::make(Technique technique, const flipbook::Sheet& critters, std::size_t count,
                                         Duration time) {
    if (technique == Technique::OneDrawEach) return std::make_unique<SeparateSprites>(critters, count, time);
    if (technique == Technique::Batch) return std::make_unique<BatchedSprites>(critters, count, time);
    return std::make_unique<OneCrowd>(critters, count, time);
}

} // namespace demo
