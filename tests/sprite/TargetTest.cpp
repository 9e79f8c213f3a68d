// What a SpriteAnimation does to the game's own sprite or shape.
#include "support/Fighter.hpp"
#include "support/Screen.hpp"

#include <SFML/Graphics/RectangleShape.hpp>

#include <array>

namespace flipbook::test {
namespace {

sf::Image drawn(const sf::Drawable& drawable) {
    return capture({96, 64}, drawable, sf::RenderStates::Default);
}

TEST(GamesOwnSprite, TwoAnimationsTakeTurnsOnItWithOneSheetOrTwo) {
    const Sheet first = characterSheet();
    for (const Sheet& second : {first, characterSheet(), fighterSheet()}) {
        std::array animations{SpriteAnimation(first), SpriteAnimation(second)};
        animations[0].play("idle");
        animations[1].play("run");
        sf::Sprite sprite(first.texture());
        for (std::size_t tick = 0; tick < 30; ++tick) {
            SpriteAnimation& animation = animations[tick / 2 % 2];
            animation.update(30ms, sprite);
            ASSERT_EQ(compat::textureOf(sprite), &animation.sheet().texture()) << tick;
            ASSERT_EQ(sprite.getTextureRect(), animation.sheet().frames()[animation.current()].rect) << tick;
        }
    }
}

TEST(GamesOwnSprite, ATurnOrANewSkinShowsWithTheNextUpdate) {
    SpriteAnimation animation;
    const Sheet sheet = fighterSheet();
    sf::Sprite sprite(sheet.texture(), {{1, 2}, {3, 4}});
    animation.update(1ms, sprite);
    EXPECT_EQ(sprite.getTextureRect(), sf::IntRect({1, 2}, {3, 4}));
    animation.setSheet(sheet);
    animation.play("walk");
    animation.update(1ms, sprite);
    animation.face({-1, 0});
    animation.update(1ms, sprite);
    EXPECT_EQ(sprite.getTextureRect(),
              sf::IntRect(compat::corner(sheet.frames()[animation.current()].rect) + sf::Vector2i(8, 0), {-8, 8}));
    animation.setSheet(fighterSheet());
    animation.update(1ms, sprite);
    EXPECT_EQ(compat::textureOf(sprite), &animation.sheet().texture());
}

TEST(GamesOwnSprite, ItKeepsItsOldSkinFromSetSheetUntilTheNextUpdate) {
    SpriteAnimation animation(characterSheet());
    const detail::SheetPtr watched = detail::Access::core(animation.sheet());
    sf::Sprite sprite(animation.sheet().texture());
    animation.update(1ms, sprite);
    animation.setSheet(characterSheet());
    animation.setSheet(characterSheet());
    EXPECT_EQ(watched->use_count(), 2U);
    animation.update(1ms, sprite);
    EXPECT_EQ(watched->use_count(), 1U);
    EXPECT_EQ(compat::textureOf(sprite), &animation.sheet().texture());
}

TEST(GamesOwnShape, TheFrameIsStretchedOverItWithItsPivotAndBoxes) {
    Sheet sheet = characterSheet();
    for (const bool pivoted : {false, true}) {
        if (pivoted) sheet.setPivot({4, 16});
        sf::RectangleShape shape({32, 48});
        shape.setPosition({40, pivoted ? 55.F : 5.F});
        AnimatedSprite twin(sheet);
        twin.setPosition(shape.getPosition());
        twin.setScale({2, 3});
        SpriteAnimation animation(sheet);
        animation.play("attack");
        twin.play("attack");
        for (const bool flip : {false, true}) {
            animation.setFlipX(flip);
            twin.setFlipX(flip);
            animation.update(flip ? 1ms : 100ms, shape);
            twin.update(flip ? 1ms : 100ms);
            EXPECT_EQ(shape.getSize(), sf::Vector2f(32, 48));
            EXPECT_TRUE(samePicture(drawn(twin), drawn(shape))) << pivoted << flip;
            EXPECT_EQ(animation.box("hit", shape), twin.box("hit").value());
            EXPECT_EQ(animation.point("hand", shape), twin.point("hand").value());
        }
    }
}

TEST(GamesOwnShape, OneOfNoSizeOrOnATrimmedSheetTakesThePicturesSize) {
    for (const Sheet& sheet : {characterSheet(), detail::makeSheet(trimmedArt(4))}) {
        const char* clip = sheet.hasClip("all") ? "all" : "run";
        sf::RectangleShape shape;
        SpriteAnimation animation(sheet);
        AnimatedSprite twin(sheet);
        animation.play(clip);
        twin.play(clip);
        for (int frame = 0; frame < 4; ++frame) {
            animation.setFlipX(frame > 1);
            twin.setFlipX(frame > 1);
            animation.update(100ms, shape);
            twin.update(100ms);
            EXPECT_TRUE(samePicture(drawn(twin), drawn(shape))) << clip << frame;
        }
    }
}

} // namespace
} // namespace flipbook::test
