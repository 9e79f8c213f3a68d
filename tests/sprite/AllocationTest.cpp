#include "support/Allocations.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowd.hpp>

namespace flipbook::test {
namespace {

TEST(Allocation, APlayerWithNoSubscribersNeedsNone) {
    if (!countsAllocations) GTEST_SKIP() << "allocations cannot be counted in a DLL";
    const Clip<char> walk = letters("ABCD", {.mode = Mode::PingPong});
    const Clip<char> run = letters("EFG");
    const auto play = [&] {
        Player<char> player;
        for (int tick = 0; tick < 1000; ++tick) {
            player.select(tick % 300 < 200 ? walk : run, {.speed = 1.5});
            if (tick % 170 == 0) player.reverse();
            player.update(fps(60));
            player.restore(player.snapshot());
        }
        player.update(year);
    };
    EXPECT_EQ(allocationsIn(play), 0U);
    EXPECT_GT(allocationsIn([] { Player<char>().onEnd([] {}); }), 0U);
}

TEST(Allocation, SpritesAndCrowdsNeedNoneOnceWarm) {
    if (!countsAllocations) GTEST_SKIP() << "allocations cannot be counted in a DLL";
    const Sheet sheet = characterSheet();
    AnimatedSprite hero(sheet);
    Crowd crowd(sheet);
    int steps = 0;
    hero.onMarker("step", [&] { ++steps; });
    crowd.onMarker("step", [&] { ++steps; });
    crowd.add("run", {});
    const auto play = [&] {
        hero.playOnce("attack");
        for (int tick = 0; tick < 96; ++tick) {
            hero.select("run");
            hero.update(fps(60));
            crowd.update(fps(60));
            (void)hero.snapshot();
        }
    };
    play();
    play();
    steps = 0;
    EXPECT_EQ(allocationsIn(play), 0U);
    EXPECT_EQ(steps, 8);
}

TEST(Allocation, MotionShortNamesAndBufferedPressesNeedNoneOnceWarm) {
    if (!countsAllocations) GTEST_SKIP() << "allocations cannot be counted in a DLL";
    detail::SheetDescription art = trimmedArt(2);
    art.pictures[0].move = {4, 0};
    Sheet sheet = detail::makeSheet(art);
    for (const char* name : {"a long name of a kind/walk", "a long name of a kind/jab"})
        sheet.addClip(name, {0, 1}, {.fps = 10});
    sheet.addTransition({.from = "a long name of a kind/walk", .to = "*", .finishPass = true});
    AnimatedSprite hero(sheet);
    hero.play("a long name of a kind/walk");
    Crowd crowd(sheet);
    const CrowdId id = crowd.add("a long name of a kind/walk", {});
    float travelled = 0;
    const auto play = [&] {
        hero.playOnce("jab", {.expires = 50ms});
        crowd.playOnce(id, "jab", {.expires = 50ms});
        for (int tick = 0; tick < 24; ++tick) {
            hero.select("walk");
            crowd.select(id, "walk");
            hero.update(fps(60));
            crowd.update(fps(60));
            travelled += hero.motion().x + crowd.motion(id).x;
        }
    };
    play();
    play();
    EXPECT_EQ(allocationsIn(play), 0U);
    EXPECT_NEAR(travelled, 48, 1e-3);
}

} // namespace
} // namespace flipbook::test
