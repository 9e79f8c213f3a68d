#include "support/Sheets.hpp"

namespace flipbook::test {
namespace {

static_assert(std::is_nothrow_move_constructible_v<AnimatedSprite> && std::is_copy_assignable_v<AnimatedSprite>);
static_assert(std::is_nothrow_move_constructible_v<SpriteAnimation> && std::is_copy_assignable_v<SpriteAnimation>);

class Character : public testing::Test {
public:
    /// On the frame that has the box and the point.
    void strike() { hero.play("attack", {.offset = 100ms}); }

    AnimatedSprite hero{characterSheet()};
};

TEST_F(Character, WithNoClipShowsTheSheetsFirstFrame) {
    hero.update(1s);
    EXPECT_EQ(hero.current(), 0U);
    EXPECT_EQ(hero.getGlobalBounds(), sf::FloatRect({0, 0}, {16, 16}));
}

TEST_F(Character, AnUnknownNameIsRefusedWithTheKnownOnes) {
    hero.play("run");
    EXPECT_THAT([&] { hero.play("walk"); }, refuses("\"walk\"", R"("idle", "run", "attack", "die")"));
    EXPECT_THAT([&] { hero.onMarker("stomp", [] {}); }, refuses("\"stomp\"", "\"step\""));
    EXPECT_EQ(hero.clip().name(), "run");
}

TEST_F(Character, BoxesAndPointsExistOnlyOnTheirFrames) {
    hero.play("attack");
    EXPECT_FALSE(hero.box("hit") || hero.point("hand"));
    hero.update(100ms);
    EXPECT_EQ(hero.box("hit"), sf::FloatRect({10, 4}, {6, 3}));
    EXPECT_EQ(hero.point("hand"), sf::Vector2f(12, 5));
}

TEST_F(Character, WithNoPivotItFlipsInPlace) {
    strike();
    hero.setFlipX(true);
    hero.setFlipY(true);
    EXPECT_EQ(hero.box("hit"), sf::FloatRect({0, 9}, {6, 3}));
    EXPECT_EQ(hero.point("hand"), sf::Vector2f(4, 11));
    EXPECT_EQ(hero.getGlobalBounds(), sf::FloatRect({0, 0}, {16, 16}));
    EXPECT_EQ(hero.getScale(), sf::Vector2f(1, 1));
}

TEST_F(Character, BoxesFollowPivotFlipAndTransform) {
    strike();
    hero.setPivot({4, 16});
    hero.setPosition({100, 50});
    hero.setScale({2, 2});
    EXPECT_EQ(hero.box("hit"), sf::FloatRect({112, 26}, {12, 6}));
    hero.setFlipX(true);
    EXPECT_EQ(hero.box("hit"), sf::FloatRect({76, 26}, {12, 6}));
    compat::setRotation(hero, 90);
    EXPECT_NEAR(hero.point("hand")->x, 122, 1e-3);
    EXPECT_NEAR(hero.point("hand")->y, 34, 1e-3);
}

TEST_F(Character, AShortHitboxSurvivesALongHitch) {
    hero.select("idle");
    hero.playOnce("attack");
    hero.update(350ms);
    EXPECT_FALSE(hero.box("hit"));
    EXPECT_THAT(hero.playedBoxes("hit"), testing::ElementsAre(sf::FloatRect({10, 4}, {6, 3})));
    hero.update(1ms);
    EXPECT_TRUE(hero.playedBoxes("hit").empty());
}

TEST_F(Character, BoundsDoNotJitterWithTrim) {
    AnimatedSprite sprite(detail::makeSheet(trimmedArt(5)));
    sprite.play("all");
    for (int frame = 0; frame < 5; ++frame) {
        EXPECT_EQ(sprite.getLocalBounds(), sf::FloatRect({0, 0}, {32, 20}));
        sprite.update(100ms);
    }
}

TEST_F(Character, ASpriteAnimationPlaysWithNoSpriteAndNoDisplay) {
    SpriteAnimation animation(hero.sheet());
    Score score(animation);
    animation.play("attack", {.passes = 1});
    animation.update(150ms);
    sf::Transformable body;
    body.setPosition({100, 0});
    EXPECT_EQ(animation.box("hit", body), sf::FloatRect({110, 4}, {6, 3}));
    animation.update(150ms);
    EXPECT_EQ(score.take(), "<ABC.");
}

} // namespace
} // namespace flipbook::test
