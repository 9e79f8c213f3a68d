// Facing, changes of skin and of art, and sprites that have no sheet yet.
#include "support/Fighter.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace flipbook::test {
namespace {

class Facing : public Fighter {
public:
    /// The row of the sheet that shows, negative if it is mirrored, after a turn to that angle clockwise from the
    /// right.
    int rowAt(float degrees) {
        const float radians = degrees * std::numbers::pi_v<float> / 180;
        return rowFacing({std::cos(radians), std::sin(radians)});
    }

    int rowFacing(sf::Vector2f towards) {
        hero.face(towards);
        hero.setPivot({});
        return static_cast<int>(hero.current() / 8) * (compat::corner(hero.getLocalBounds()).x < 0 ? -1 : 1);
    }

    static constexpr int down = 8;
    static constexpr int up = 9;
    static constexpr int right = 10;
};

TEST_F(Facing, ASpriteStartsFacingDownAndAVectorThatPointsNowhereChangesNothing) {
    hero.select("walk");
    EXPECT_EQ(hero.clip().name(), "walk");
    EXPECT_EQ(rowFacing({}), down);
    EXPECT_EQ(rowFacing({0, -1e-30F}), up);
    EXPECT_EQ(rowFacing({}), up);
    EXPECT_EQ(rowFacing({std::nanf(""), 1}), up);
    EXPECT_EQ(rowFacing({std::numeric_limits<float>::infinity(), 1}), right);
}

TEST_F(Facing, TurningShowsAtOnceKeepsThePlaceAndFiresNothing) {
    hero.select("walk");
    until(150);
    const Duration before = hero.playtime();
    hero.face({1, 0});
    EXPECT_EQ(hero.current(), 8U * right + 1);
    EXPECT_EQ(hero.next(), 8U * right + 2);
    EXPECT_EQ(hero.playtime(), before);
    EXPECT_EQ(until(550), "400 Cycle walk, 500 Marker walk step");
}

TEST_F(Facing, AMissingSideIsItsTwinsMirrorWithItsBoxesAndPointsAndAFlipAppliesOnTop) {
    hero.select("walk");
    hero.face({-1, 0});
    EXPECT_EQ(hero.box("tag"), sf::FloatRect({4, 0}, {1, 1}));
    EXPECT_EQ(hero.point("hand"), sf::Vector2f(5, 2));
    EXPECT_FALSE(hero.isFlippedX());
    hero.setFlipX(true);
    EXPECT_EQ(hero.box("tag"), sf::FloatRect({3, 0}, {1, 1}));
    EXPECT_EQ(hero.point("hand"), sf::Vector2f(3, 2));
}

TEST_F(Facing, TheDirectionStaysUntilAnotherIsNearerByMoreThanTenDegrees) {
    hero.select("walk");
    EXPECT_EQ(rowAt(0), right);
    EXPECT_EQ(rowAt(49.5F), right);
    EXPECT_EQ(rowAt(50.5F), down);
    EXPECT_EQ(rowAt(40.5F), down);
    EXPECT_EQ(rowAt(39.5F), right);
}

TEST_F(Facing, ATieBetweenLeftAndRightGoesToTheSideLastFacedAndAtFirstRight) {
    sheet.addClip("hop_left", sheet.row(1));
    sheet.addClip("hop_right", sheet.row(2));
    hero.select("hop");
    EXPECT_EQ(rowFacing({}), 2);
    hero.select("walk");
    hero.face({-1, 0});
    hero.face({0, -1});
    hero.select("hop");
    EXPECT_EQ(rowFacing({}), 1);
}

TEST_F(Facing, FiveDrawingsGiveEightDirections) {
    for (std::size_t row = 1; const char* name : {"fly_e", "fly_se", "fly_s", "fly_ne", "fly_n"})
        sheet.addClip(name, sheet.row(row++));
    hero.select("fly");
    std::vector<int> rows;
    rows.reserve(8);
    for (int eighth = 0; eighth < 8; ++eighth) rows.push_back(rowAt(45 * static_cast<float>(eighth)));
    EXPECT_THAT(rows, testing::ElementsAre(1, 2, 3, -2, -1, -4, 5, 4));
}

TEST_F(Facing, AClipWithNoDirectionsOrOneNamedInFullIgnoresItButItIsKept) {
    hero.select("run");
    EXPECT_EQ(rowFacing({-1, 0}), 1);
    hero.select("walk_up");
    EXPECT_EQ(rowFacing({}), up);
    hero.select("walk");
    EXPECT_EQ(rowFacing({}), -right);
}

using Skins = Fighter;

TEST_F(Skins, PlaybackGoesOnAndTheTransformFacingColourAndSlotsStay) {
    hero.setPosition({10, 0});
    hero.setColor(sf::Color::Red);
    hero.face({0, -1});
    hero.select("walk");
    until(50);
    Sheet armour = fighterSheet();
    armour.addMarker("walk", 2, "clank");
    hero.setSheet(armour);
    EXPECT_EQ(hero.sheet(), armour);
    EXPECT_EQ(hero.box("tag"), sf::FloatRect({12, 0}, {1, 1}));
    EXPECT_EQ(hero.getColor(), sf::Color::Red);
    hero.select("walk");
    EXPECT_EQ(until(250), "100 Marker walk step, 200 Marker walk clank");
}

TEST_F(Skins, OneThatLacksAClipThatShowsOrWaitsIsRefusedAndChangesNothing) {
    hero.select("idle");
    hero.playOnce("stab");
    EXPECT_THAT([&] { hero.setSheet(characterSheet()); }, refuses("\"stab\""));
    hero.restart("run");
    hero.queue("land");
    until(50);
    EXPECT_THAT([&] { hero.setSheet(characterSheet()); }, refuses("\"land\""));
    EXPECT_EQ(hero.sheet(), sheet);
    EXPECT_EQ(until(450), "400 End run, 400 Begin land");
}

TEST_F(Skins, ASlotMayChangeItThoughThatEndsTheLifeOfTheOldOne) {
    AnimatedSprite sprite(fighterSheet());
    Score score(sprite);
    sprite.onMarker([&] { sprite.setSheet(fighterSheet()); });
    sprite.play("walk");
    sprite.update(550ms);
    EXPECT_EQ(score.take(), "<AB[step]CD|AB[step]");
    EXPECT_EQ(sprite.events().back().marker, "step");
    EXPECT_EQ(sprite.playedBoxes("tag").size(), 6U);
}

using Edits = Fighter;

TEST_F(Edits, OneInASlotTakesEffectAtItsOwnMoment) {
    hero.onMarker([&] { sheet.changeClip("walk", {.fps = 20}); });
    hero.play("walk");
    EXPECT_EQ(until(320), "0 Begin walk, 100 Marker walk step, 250 Cycle walk, 300 Marker walk step");
}

TEST_F(Edits, ThePlaytimeGoesOnUnbroken) {
    hero.play("run");
    until(350);
    sheet.addClip("run", sheet.row(1, 1), {.durations = {10ms}});
    EXPECT_EQ(hero.playtime(), Duration(350ms));
}

TEST_F(Edits, ACorpseLiesOnTheLastFrameOfLongerArtWhetherLiveOrSaved) {
    hero.play("stab");
    until(500);
    const SpriteSnapshot saved = hero.snapshot();
    const auto bytes = saved.toBytes();
    sheet.addClip("stab", sheet.row(5, 7), {.fps = 5, .mode = Mode::ForwardOnce});
    EXPECT_EQ(hero.frameIndex(), 6U);
    for (const SpriteSnapshot& snapshot : {saved, SpriteSnapshot::fromBytes(bytes, sheet)}) {
        hero.restart("idle");
        hero.restore(snapshot);
        EXPECT_EQ(std::pair(hero.frameIndex(), hero.isFinished()), std::pair(std::size_t{6}, true));
    }
}

TEST(NoSheet, ASpriteMayBeUpdatedAskedAndSubscribedToUntilItGetsOne) {
    AnimatedSprite sprite;
    Score score(sprite);
    int steps = 0;
    sprite.onMarker("step", [&] { ++steps; });
    sprite.restore(AnimatedSprite().snapshot());
    sprite.face({0, -1});
    sprite.flash(sf::Color::White, 1s);
    sprite.update(1s);
    EXPECT_FALSE(sprite.hasSheet() || sprite.hasClip() || sprite.box("tag") || sprite.point("hand") ||
                 sprite.inWindow("chain") || sprite.waiting());
    EXPECT_EQ(sprite.getGlobalBounds(), sf::FloatRect());
    EXPECT_TRUE(sprite.played().empty() && sprite.playedBoxes("tag").empty());
    EXPECT_THAT([&] { sprite.play("walk"); }, refuses("setSheet"));
    EXPECT_THAT([&] { sprite.select(""); }, refuses("setSheet"));
    EXPECT_THAT([&] { return sprite.sheet(); }, refuses("setSheet"));

    sprite.setSheet(fighterSheet());
    sprite.play("walk");
    sprite.update(100ms);
    EXPECT_EQ(score.take(), "<AB[step]");
    EXPECT_EQ(steps, 1);
    EXPECT_EQ(sprite.box("tag"), sf::FloatRect({2, 0}, {1, 1}));
}

} // namespace
} // namespace flipbook::test
