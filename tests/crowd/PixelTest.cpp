#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowds.hpp>

#include <random>

namespace flipbook::test {
namespace {

const sf::Vector2u arena(200, 150);

/// The same overlapping, turned, tinted and flipped sprites twice: one by one, and as a crowd.
struct Cast {
    explicit Cast(const Sheet& sheet) : crowd(sheet) {
        std::mt19937 random(1);
        const auto upTo = [&](float most) { return static_cast<float>(random() % 1000) / 1000 * most; };
        for (unsigned i = 0; i < 200; ++i) {
            const Duration offset = 1ms * (random() % 600);
            AnimatedSprite& sprite = sprites.emplace_back(sheet);
            sprite.play("all", {.offset = offset});
            sprite.setPosition({upTo(200), upTo(150)});
            sprite.setFlipX(i % 2 == 0);
            sprite.setFlipY(i % 3 == 0);
            if (i % 4 == 0) sprite.setScale({upTo(3), upTo(3)});
            if (i % 5 == 0) sprite.setColor({255, 100, 200, 128});
            const float degrees = i % 7 == 0 ? upTo(720) - 360 : 0;
            compat::setRotation(sprite, degrees);

            const CrowdId id = crowd.add("all", sprite.getPosition(), {.offset = offset});
            crowd.setFlipX(id, sprite.isFlippedX());
            crowd.setFlipY(id, sprite.isFlippedY());
            crowd.setScale(id, sprite.getScale());
            crowd.setColor(id, sprite.getColor());
            crowd.setRotation(id, degrees);
        }
    }

    [[nodiscard]] sf::Image oneDrawEach() const {
        return capture(arena, [&](sf::RenderTarget& target) {
            for (const AnimatedSprite& sprite : sprites) target.draw(sprite);
        });
    }

    std::vector<AnimatedSprite> sprites;
    Crowd crowd;
};

TEST(BulkPixels, ABatchAndACrowdLookJustLikeOneDrawEach) {
    for (const std::size_t pages : {1U, 3U}) {
        Sheet sheet = detail::makeSheet(trimmedArt(6, pages));
        Cast cast(sheet);
        SpriteBatch batch;
        for (int tick = 0; tick < 6; ++tick) {
            if (tick == 3) sheet.setPivot({12, 18});
            batch.clear();
            cast.crowd.update(40ms * tick);
            for (AnimatedSprite& sprite : cast.sprites) {
                sprite.update(40ms * tick);
                batch.add(sprite);
            }
            const sf::Image expected = cast.oneDrawEach();
            EXPECT_TRUE(samePicture(expected, capture(arena, batch, sf::RenderStates::Default))) << tick;
            EXPECT_TRUE(samePicture(expected, capture(arena, cast.crowd, sf::RenderStates::Default))) << tick;
        }
    }
}

TEST(BulkPixels, ABatchKeepsTheOrderAndMakesOneCallForEachRunOfATexture) {
    const Sheet sheet = characterSheet();
    sf::Texture texture;
    ASSERT_TRUE(texture.loadFromImage(compat::makeImage({12, 12}, sf::Color::Red)));
    const AnimatedSprite ours(sheet);
    sf::Sprite sameTexture(sheet.texture(), {{32, 16}, {-16, 16}});
    sameTexture.setPosition({4, 4});
    sf::Sprite otherTexture(texture);
    otherTexture.setPosition({10, 10});
    otherTexture.setOrigin({2, 2});
    AnimatedSprite top(sheet);
    top.setPosition({14, 14});

    SpriteBatch batch;
    const sf::Image expected = capture(arena, [&](sf::RenderTarget& target) {
        [&](const auto&... each) { ((target.draw(each), batch.add(each)), ...); }(ours, sameTexture, otherTexture, top);
    });
    EXPECT_EQ(batch.drawCalls(), 3U);
    EXPECT_TRUE(samePicture(expected, capture(arena, batch, sf::RenderStates::Default)));
}

TEST(BulkPixels, ABatchKeepsItsSheetsAlive) {
    SpriteBatch batch;
    batch.add(AnimatedSprite(characterSheet()));
    EXPECT_EQ(compat::getPixel(capture(arena, batch, sf::RenderStates::Default), {3, 4}), colorAt(3, 4));
}

} // namespace
} // namespace flipbook::test
