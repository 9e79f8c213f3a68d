#include "support/Fighter.hpp"

#include <functional>

namespace flipbook::test {
namespace {

class Transitions : public Fighter {
public:
    /// At 50 ms into "cut", as a one-shot over "idle".
    void swing() {
        hero.select("idle");
        hero.playOnce("cut");
        until(50);
    }

    void start(const char* clip, int milliseconds = 50) {
        hero.select(clip);
        until(milliseconds);
    }

    const Transition combo{.from = "cut", .to = "stab", .window = "chain"};
    const Transition stride{.from = "run", .to = "idle", .finishPass = true};
};

TEST_F(Transitions, AViaPlaysOnceInBetweenAndLeadsOnWithNoFurtherRule) {
    sheet.addTransition({.from = "run", .to = "idle", .via = "aim"});
    sheet.addTransition({.from = "aim", .to = "idle", .via = "land"});
    start("run");
    hero.select("idle");
    EXPECT_EQ(hero.clip().name(), "aim");
    EXPECT_EQ(hero.waiting(), (Waiting{"idle", WaitsFor::RunEnd}));
    EXPECT_EQ(until(300),
              "50 Interrupt run, 50 Begin aim, 50 Open aim glow, 250 Close aim glow, 250 End aim, 250 Begin idle");
    EXPECT_FALSE(hero.waiting());
}

TEST_F(Transitions, BothNamedWinsThenANamedToThenANamedFromAndASecondRuleReplacesTheFirst) {
    const auto viaAfter = [&](const Transition& rule) {
        sheet.addTransition(rule);
        hero.restart("run");
        hero.select("idle");
        return hero.clip().name();
    };
    EXPECT_EQ(viaAfter({"*", "*", "aim"}), "aim");
    EXPECT_EQ(viaAfter({"run", "*", "land"}), "land");
    EXPECT_EQ(viaAfter({"*", "idle", "draw"}), "draw");
    EXPECT_EQ(viaAfter({"run", "idle", "stab"}), "stab");
    EXPECT_EQ(viaAfter({"run", "idle"}), "idle");
}

TEST_F(Transitions, AnEarlyWishWaitsForTheWindowAndComesAfterThatMomentsEvents) {
    sheet.addTransition(combo);
    sheet.addMarker("cut", 1, "swish");
    swing();
    hero.playOnce("stab");
    EXPECT_EQ(hero.waiting(), (Waiting{"stab", WaitsFor::Window, "chain"}));
    EXPECT_EQ(until(450), "100 Open cut chain, 100 Marker cut swish, 100 Close cut chain, 100 Interrupt cut, "
                          "100 Begin stab, 400 End stab, 400 Begin idle");
}

TEST_F(Transitions, AWishInsideTheWindowActsAtOnceEvenAfterAnEditOrALoad) {
    sheet.addTransition(combo);
    swing();
    until(150);
    const auto saved = hero.snapshot().toBytes();
    sheet.addMarker("cut", 0, "swish");
    hero.playOnce("stab");
    EXPECT_EQ(hero.clip().name(), "stab");
    hero.restore(SpriteSnapshot::fromBytes(saved, sheet));
    hero.playOnce("stab");
    EXPECT_EQ(hero.clip().name(), "stab");
}

TEST_F(Transitions, AWishAfterTheWindowWaitsForTheEnd) {
    sheet.addTransition(combo);
    swing();
    until(350);
    hero.playOnce("stab");
    EXPECT_EQ(until(550), "500 Close cut cancel, 500 End cut, 500 Begin stab");
}

TEST_F(Transitions, FinishPassEndsTheRunWithItsPassOrRoundTrip) {
    sheet.addTransition({.from = "*", .to = "idle", .finishPass = true});
    start("run", 450);
    hero.select("idle");
    EXPECT_EQ(hero.waiting(), (Waiting{"idle", WaitsFor::PassEnd}));
    EXPECT_EQ(until(1000), "800 End run, 800 Begin idle");
    start("sway", 1050);
    hero.select("idle");
    EXPECT_EQ(until(1600), "1300 Cycle sway, 1500 End sway, 1500 Begin idle");
}

TEST_F(Transitions, KeepPhaseIsTheOptionOfThatName) {
    sheet.addTransition({.from = "run", .to = "aim", .keepPhase = true});
    start("run", 300);
    hero.select("aim");
    EXPECT_EQ(hero.position(), Duration(150ms));
}

TEST_F(Transitions, ARuleThatDoesNotWaitStillLetsAOneShotFinishBeforeASelect) {
    sheet.addTransition({.from = "stab", .to = "run", .via = "land"});
    hero.playOnce("stab");
    until(50);
    hero.select("run");
    EXPECT_EQ(until(550), "300 End stab, 300 Begin land, 500 End land, 500 Begin run");
}

TEST_F(Transitions, AWindowCancelsAOneShotForANewMainClip) {
    sheet.addTransition({.from = "cut", .to = "*", .window = "chain"});
    swing();
    hero.select("run");
    EXPECT_EQ(until(150), "100 Open cut chain, 100 Close cut chain, 100 Interrupt cut, 100 Begin run");
}

TEST_F(Transitions, TheReturnToAnUnchangedMainClipWaitsForTheEndUnlessTheRuleNamesIt) {
    sheet.addTransition({.from = "cut", .to = "*", .window = "chain"});
    swing();
    EXPECT_EQ(until(250), "100 Open cut chain");
    sheet.addTransition({.from = "cut", .to = "idle", .window = "cancel"});
    EXPECT_THAT(until(350), testing::EndsWith("300 Interrupt cut, 300 Begin idle"));
}

TEST_F(Transitions, ARunThatIsOverIsLeftAtOnce) {
    sheet.addTransition({.from = "cut", .to = "idle", .via = "land", .window = "chain"});
    start("cut", 600);
    hero.select("idle");
    EXPECT_EQ(until(650), "600 Begin land");
}

TEST_F(Transitions, ASwitchThatWaitsAlsoWaitsForAHold) {
    sheet.addTransition(combo);
    hero.onOpen("chain", [&] { hero.hold(70ms); });
    swing();
    hero.playOnce("stab");
    EXPECT_EQ(until(200), "100 Open cut chain, 170 Close cut chain, 170 Interrupt cut, 170 Begin stab");
}

TEST_F(Transitions, OnlyAnotherPlayOnceReplacesAWaitingOne) {
    sheet.addTransition({.from = "cut", .to = "*", .window = "chain"});
    swing();
    hero.playOnce("stab");
    hero.select("run");
    EXPECT_EQ(hero.waiting()->clip, "stab");
    hero.playOnce("land");
    EXPECT_THAT(until(350), testing::EndsWith("100 Begin land, 300 End land, 300 Begin run"));
}

TEST_F(Transitions, SelectingWhatShowsCallsOffAWaitingSelect) {
    sheet.addTransition(stride);
    start("run");
    hero.select("idle");
    until(350);
    hero.select("run");
    EXPECT_FALSE(hero.waiting());
    EXPECT_EQ(until(450), "400 Cycle run");
}

TEST_F(Transitions, ALoopThatFinishPassEndedStartsAnewWhenItIsWantedAgain) {
    sheet.addTransition({.from = "run", .to = "*", .finishPass = true});
    start("run");
    hero.playOnce("land");
    EXPECT_EQ(until(650), "400 End run, 400 Begin land, 600 End land, 600 Begin run");
    hero.select("idle");
    hero.onEnd([&] { hero.select("run"); });
    EXPECT_EQ(until(1050), "1000 End run, 1000 Begin run");
}

TEST_F(Transitions, ARuleFromAClipToItselfLetsPlayOnceRepeatIt) {
    sheet.addTransition({.from = "*", .to = "*", .finishPass = true});
    hero.playOnce("stab");
    until(50);
    hero.playOnce("stab");
    EXPECT_FALSE(hero.waiting());
    sheet.addTransition({.from = "stab", .to = "stab", .finishPass = true});
    hero.playOnce("stab");
    EXPECT_EQ(until(900), "300 End stab, 300 Begin stab, 600 End stab");
}

TEST_F(Transitions, AViaGivesWayAtOnceUnlessItsOwnRuleWaits) {
    sheet.addTransition({.from = "idle", .to = "run", .via = "draw"});
    sheet.addTransition({.from = "draw", .to = "sway", .finishPass = true});
    start("idle");
    start("run", 100);
    hero.select("idle");
    EXPECT_EQ(until(150), "100 Interrupt draw, 100 Begin idle");
    start("run", 200);
    hero.select("sway");
    EXPECT_EQ(until(400), "350 End draw, 350 Begin sway");
}

TEST_F(Transitions, AViaThatIsTheShowingOrTheWantedClipIsSkipped) {
    sheet.addTransition({.from = "*", .to = "*", .via = "run"});
    start("idle");
    hero.select("run");
    EXPECT_EQ(until(500), "50 Interrupt idle, 50 Begin run, 450 Cycle run");
    hero.select("idle");
    EXPECT_EQ(until(550), "500 Interrupt run, 500 Begin idle");
}

TEST_F(Transitions, ACommandsOptionsAreForTheWantedClip) {
    sheet.addTransition({.from = "idle", .to = "stab", .via = "draw"});
    start("idle");
    hero.playOnce("stab", {.speed = 2, .offset = 100ms});
    EXPECT_EQ(until(400),
              "50 Interrupt idle, 50 Begin draw, 250 End draw, 250 Begin stab, 350 End stab, 350 Begin idle");
}

TEST_F(Transitions, PlayRestartAndStopIgnoreTheRulesAndCallOffWhatWaits) {
    sheet.addTransition({.from = "run", .to = "*", .via = "land", .finishPass = true});
    const std::vector<std::pair<std::function<void()>, const char*>> commands{{[&] { hero.play("idle"); }, "idle"},
                                                                              {[&] { hero.play("run"); }, "run"},
                                                                              {[&] { hero.restart("idle"); }, "idle"},
                                                                              {[&] { hero.stop(); }, "run"}};
    for (const auto& [give, shown] : commands) {
        hero.restart("run");
        hero.select("sway");
        hero.playOnce("stab");
        give();
        EXPECT_FALSE(hero.waiting());
        hero.update(5s);
        EXPECT_EQ(hero.clip().name(), shown);
    }
}

TEST_F(Transitions, AfterQueueTheRunThatShowsGoesOn) {
    sheet.addTransition(combo);
    sheet.addTransition({.from = "*", .to = "run", .via = "draw"});
    swing();
    hero.playOnce("stab");
    hero.queue("run");
    EXPECT_EQ(hero.waiting(), (Waiting{"run", WaitsFor::RunEnd}));
    EXPECT_THAT(until(550), testing::EndsWith("500 End cut, 500 Begin run"));
}

TEST_F(Transitions, UnderAnyAClipThatLacksTheWindowIsLeftAsIfTheRuleHadNone) {
    sheet.addTransition({.from = "*", .to = "stab", .via = "draw", .window = "chain"});
    start("run");
    hero.playOnce("stab");
    EXPECT_EQ(until(100), "50 Interrupt run, 50 Begin draw");
}

TEST_F(Transitions, AWindowThatTheModeStepsOverDoesNotMakeALongUpdateCostly) {
    sheet.addWindow("run", 1, 1, "chain");
    sheet.addTransition({.from = "run", .to = "idle", .window = "chain"});
    SpriteAnimation sprite(sheet);
    sprite.play("run", {.mode = everyOther});
    sprite.select("idle");
    sprite.update(year);
    EXPECT_EQ(sprite.pass(), year / 200ms);
}

TEST_F(Transitions, TwoRulesMakeAnIntroALoopAndAnOutro) {
    sheet.addTransition({.from = "*", .to = "run", .via = "draw"});
    sheet.addTransition({.from = "run", .to = "*", .via = "land"});
    start("idle");
    hero.select("run");
    EXPECT_EQ(until(300), "50 Interrupt idle, 50 Begin draw, 250 End draw, 250 Begin run");
    hero.select("idle");
    EXPECT_EQ(until(550), "300 Interrupt run, 300 Begin land, 500 End land, 500 Begin idle");
}

TEST_F(Transitions, TheyNameADirectionalClipByItsSharedName) {
    sheet.addTransition({.from = "walk", .to = "idle", .finishPass = true});
    start("walk", 150);
    hero.select("idle");
    hero.face({1, 0});
    EXPECT_EQ(until(450), "400 End walk, 400 Begin idle");
}

using KeepingThePhase = Fighter;

TEST_F(KeepingThePhase, SwitchingBackAndForthAddsNoFootsteps) {
    sheet.addMarker("run", 1, "step");
    int steps = 0;
    hero.onMarker("step", [&] { ++steps; });
    for (int tick = 0; tick < 800; ++tick) {
        hero.select(tick % 3 == 0 ? "walk" : "run", {.keepPhase = true});
        hero.update(10ms);
    }
    EXPECT_EQ(steps, 20);
}

TEST_F(KeepingThePhase, TheLandingFrameIsReportedWithoutItsMarkersOrBoxes) {
    hero.play("run");
    until(150);
    Score score(hero);
    hero.play("idle", {.keepPhase = true});
    hero.play("walk", {.keepPhase = true});
    until(160);
    EXPECT_EQ(score.take(), "!<B");
    EXPECT_TRUE(hero.playedBoxes("tag").empty());
    EXPECT_TRUE(hero.box("tag"));
}

TEST_F(KeepingThePhase, ARunAtAnOffsetOrAfterOneThatNeverBeganKeepsItsMarkers) {
    hero.play("run", {.offset = 150ms});
    hero.play("walk", {.keepPhase = true});
    EXPECT_EQ(until(10), "0 Begin walk, 0 Marker walk step");
    hero.restart("walk", {.offset = 150ms});
    EXPECT_EQ(until(20), "10 Interrupt walk, 10 Begin walk, 10 Marker walk step");
    EXPECT_EQ(hero.playedBoxes("tag").size(), 1U);
}

} // namespace
} // namespace flipbook::test
