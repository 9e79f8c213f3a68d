#include "support/Fighter.hpp"

namespace flipbook::test {
namespace {

using Windows = Fighter;

TEST_F(Windows, OneUpdateThatSpansThemOpensAndClosesEach) {
    hero.play("cut");
    EXPECT_EQ(until(900), "0 Begin cut, 100 Open cut chain, 300 Close cut chain, 300 Open cut cancel, "
                          "500 Close cut cancel, 500 End cut");
}

TEST_F(Windows, TheyWorkBackwardsToo) {
    hero.play("cut", {.mode = Mode::ReverseOnce});
    EXPECT_EQ(until(450),
              "0 Begin cut, 0 Open cut cancel, 200 Close cut cancel, 200 Open cut chain, 400 Close cut chain");
}

TEST_F(Windows, InWindowAnswersAtOnceAndOnlyWhileARunIsUnderWay) {
    EXPECT_FALSE(hero.inWindow("glow"));
    hero.play("aim");
    EXPECT_TRUE(hero.inWindow("glow"));
    EXPECT_FALSE(hero.inWindow("chain"));
    hero.pause();
    EXPECT_TRUE(hero.inWindow("glow"));
    hero.stop();
    EXPECT_FALSE(hero.inWindow("glow"));
    hero.play("cut");
    until(500);
    EXPECT_FALSE(hero.inWindow("cancel"));
}

TEST_F(Windows, SlotsHearThemByNameOrAllButNotAsEdges) {
    std::string heard;
    hero.onOpen([&] { heard += '('; });
    hero.onOpen("cancel", [&] { heard += 'o'; });
    hero.onClose("chain", [&] { heard += 'c'; });
    hero.onClose([&] { heard += ')'; });
    hero.onEdge([&] { heard += '|'; });
    hero.play("cut");
    until(500);
    EXPECT_EQ(heard, "|(c)(o)|");
}

TEST_F(Windows, AtOneMomentCloseTheEdgeFrameOpenAndMarkersComeInThatOrder) {
    sheet.addWindow("idle", 0, 0, "first");
    sheet.addWindow("idle", 2, 2, "last");
    sheet.addMarker("idle", 0, "m");
    hero.play("idle");
    until(250);
    Score score(hero);
    until(300);
    EXPECT_EQ(score.take(), " last)|A(first [m]");
}

TEST_F(Windows, ACloseNamesTheClipOfItsOpenAndANewRunOpensAnew) {
    sheet.addWindow("idle", 0, 2, "glow");
    hero.play("aim");
    EXPECT_EQ(until(250), "0 Begin aim, 0 Open aim glow, 200 Cycle aim");
    hero.restart("aim");
    EXPECT_EQ(until(260), "250 Close aim glow, 250 Interrupt aim, 250 Begin aim, 250 Open aim glow");
    hero.play("idle");
    EXPECT_EQ(until(270), "260 Close aim glow, 260 Interrupt aim, 260 Begin idle, 260 Open idle glow");
}

TEST_F(Windows, ASeeksCloseAndOpenComeWithTheNextUpdateEvenWhilePaused) {
    hero.play("cut");
    until(150);
    hero.pause();
    hero.seekFrame(2);
    EXPECT_EQ(until(160), "");
    hero.seekFrame(4);
    EXPECT_EQ(until(170), "160 Close cut chain, 160 Open cut cancel");
}

TEST_F(Windows, AnEditThatTakesOneAwayClosesItAndOneThatLeavesItFiresNothing) {
    hero.play("cut");
    until(150);
    sheet.addMarker("cut", 0, "m");
    EXPECT_EQ(until(160), "");
    sheet.addClip("cut", sheet.row(4, 5), {.fps = 10});
    EXPECT_EQ(until(170), "160 Close cut chain");
    sheet.addWindow("cut", 1, 1, "late");
    EXPECT_EQ(until(180), "170 Open cut late");
}

TEST_F(Windows, InTheCloseBeforeEndTheRunIsFinishedAndNoCommandDropsTheEnd) {
    sheet.addWindow("cut", 4, 4, "trail");
    hero.onClose("cancel", [&] {
        EXPECT_TRUE(hero.isFinished());
        hero.restart("idle");
    });
    hero.play("cut");
    until(450);
    EXPECT_EQ(until(550), "500 Close cut cancel, 500 Close cut trail, 500 End cut, 500 Begin idle");
}

TEST_F(Windows, SkippedPassesDropThemInPairs) {
    int opens = 0;
    int closes = 0;
    AnimatedSprite sprite(sheet);
    sprite.onOpen("chain", [&] { EXPECT_EQ(opens++, closes); });
    sprite.onClose("chain", [&] { EXPECT_EQ(opens, ++closes); });
    sprite.play("cut", {.mode = Mode::ForwardLoop});
    sprite.update(year + 150ms);
    EXPECT_EQ(opens, closes + 1);
    EXPECT_GT(closes, 255);
}

TEST_F(Windows, AMisspeltNameListsTheKnownOnesAndChangesNothing) {
    hero.play("cut");
    until(150);
    const auto before = hero.snapshot().toBytes();
    EXPECT_THAT([&] { return hero.inWindow("chian"); }, refuses("\"chian\"", "\"chain\""));
    EXPECT_THAT([&] { hero.onOpen("chian", [] {}); }, refuses("\"chian\"", "\"chain\""));
    EXPECT_THAT([&] { hero.onClose("step", [] {}); }, refuses("\"step\"", "\"chain\""));
    hero.pause();
    for (const auto give : {&AnimatedSprite::select, &AnimatedSprite::playOnce, &AnimatedSprite::queue,
                            &AnimatedSprite::play, &AnimatedSprite::restart}) {
        EXPECT_THAT([&] { (hero.*give)("wlak", {}); }, refuses("\"wlak\"", "\"idle\""));
        EXPECT_THAT([&] { (hero.*give)("run", {.speed = -1}); }, refuses("negative"));
        EXPECT_TRUE(hero.isPaused());
    }
    hero.resume();
    EXPECT_EQ(hero.snapshot().toBytes(), before);
}

} // namespace
} // namespace flipbook::test
