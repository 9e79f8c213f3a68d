// The origin that a game gives its own sprite or shape.
#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <SFML/Graphics/RectangleShape.hpp>

namespace flipbook::test {
namespace {

/// Four frames of 12 x 12 at ten a second, in which one dot goes down a diagonal. Trimmed, they are all one picture.
Sheet dotSheet(bool repack) {
    sf::Image art = compat::makeImage({48, 12});
    for (unsigned frame = 0; frame < 4; ++frame) compat::setPixel(art, {13 * frame + 3, frame + 4}, sf::Color::Red);
    Sheet sheet = Sheet::fromGrid(art, {{12, 12}}, {.repack = repack});
    sheet.changeClip("default", {.fps = 10});
    sheet.addPoint("default", 1, "dot", {4, 5});
    return sheet;
}

SpriteAnimation playingDots(const Sheet& sheet) {
    SpriteAnimation animation(sheet);
    animation.play("default");
    return animation;
}

/// The origin that the picture on screen speaks of, for something at (20, 20) that shows the animation's frame.
sf::Vector2i seenOrigin(const sf::Drawable& drawable, const SpriteAnimation& animation) {
    sf::Vector2i dot(-99, -99);
    countPixels(capture({40, 40}, drawable, sf::RenderStates::Default), [&](sf::Color color, unsigned x, unsigned y) {
        if (color.a > 0) dot = sf::Vector2i(sf::Vector2u(x, y));
        return false;
    });
    const auto frame = static_cast<int>(animation.frameIndex());
    return sf::Vector2i(20 + (animation.isFlippedX() ? 8 - frame : 3 + frame), 24 + frame) - dot;
}

template <class Target> Target withOrigin(Target target, sf::Vector2f origin) {
    target.setPosition({20, 20});
    target.setOrigin(origin);
    return target;
}

TEST(GamesOwnOrigin, ItHoldsOnEveryFrameTrimmedOrNotAndMayChangeAtAnyTime) {
    const auto check = [](const Sheet& sheet, auto target) {
        SpriteAnimation animation = playingDots(sheet);
        for (int tick = 0; tick < 12; ++tick) {
            if (tick == 3) target.setOrigin({2, 1});
            if (tick == 7) animation.setFlipX(true);
            animation.update(45ms, target);
            EXPECT_EQ(seenOrigin(target, animation), tick < 3 ? sf::Vector2i(6, 12) : sf::Vector2i(2, 1)) << tick;
        }
    };
    for (const bool repack : {false, true}) {
        const Sheet sheet = dotSheet(repack);
        check(sheet, withOrigin(sf::Sprite(sheet.texture()), {6, 12}));
        check(sheet, withOrigin(sf::RectangleShape(), {6, 12}));
    }
}

TEST(GamesOwnOrigin, PointsCountFromIt) {
    const Sheet sheet = dotSheet(true);
    SpriteAnimation animation = playingDots(sheet);
    sf::Sprite sprite = withOrigin(sf::Sprite(sheet.texture()), {6, 12});
    animation.update(100ms);
    EXPECT_EQ(animation.point("dot", sprite), sf::Vector2f(18, 13));
    animation.update(1ms, sprite);
    EXPECT_EQ(animation.point("dot", sprite), sf::Vector2f(18, 13));
}

TEST(GamesOwnOrigin, APivotTakesItsPlaceOnlyOnItsOwnFrame) {
    Sheet sheet = dotSheet(false);
    sheet.setFramePivot("default", 1, {1, 2});
    SpriteAnimation animation = playingDots(sheet);
    sf::Sprite sprite = withOrigin(sf::Sprite(sheet.texture()), {6, 12});
    animation.update(100ms, sprite);
    EXPECT_EQ(seenOrigin(sprite, animation), sf::Vector2i(1, 2));
    animation.update(100ms, sprite);
    EXPECT_EQ(seenOrigin(sprite, animation), sf::Vector2i(6, 12));
}

TEST(GamesOwnOrigin, ItOutlastsAnimationsThatTakeTurns) {
    std::vector animations{playingDots(dotSheet(true)), playingDots(dotSheet(true)), playingDots(dotSheet(false))};
    sf::Sprite sprite = withOrigin(sf::Sprite(animations[0].sheet().texture()), {6, 12});
    for (std::size_t tick = 0; tick < 18; ++tick) {
        SpriteAnimation& animation = animations[tick / 2 % 3];
        animation.update(70ms, sprite);
        EXPECT_EQ(seenOrigin(sprite, animation), sf::Vector2i(6, 12)) << tick;
    }
}

TEST(GamesOwnOrigin, EachOfManySpritesInUnisonKeepsItsOwnWhenItIsMoved) {
    SpriteAnimation animation = playingDots(dotSheet(true));
    std::vector<sf::Sprite> sprites;
    for (int tick = 0; tick < 6; ++tick) {
        sprites.push_back(withOrigin(sf::Sprite(animation.sheet().texture()), sf::Vector2f(sf::Vector2i(tick, 0))));
        animation.update(70ms);
        for (int x = 0; sf::Sprite & sprite : sprites) {
            animation.applyTo(sprite);
            EXPECT_EQ(seenOrigin(sprite, animation), sf::Vector2i(x++, 0)) << tick;
        }
    }
}

} // namespace
} // namespace flipbook::test
