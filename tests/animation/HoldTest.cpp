#include "Fixture.hpp"

#include <limits>

namespace flipbook::test {
namespace {

using Holds = Playing;

TEST_F(Holds, TimeStandsStillAndThenGoesOnThoughNothingIsPaused) {
    player.play(single);
    step(150ms);
    player.hold(80ms);
    EXPECT_TRUE(player.isPlaying() && !player.isPaused());
    EXPECT_EQ(step(129ms), "");
    EXPECT_EQ(step(1ms), "C");
}

TEST_F(Holds, ABeginWaitsButAnInterruptDoesNot) {
    player.play(loop);
    step(50ms);
    player.hold(100ms);
    player.play(single);
    EXPECT_EQ(step(99ms), "!");
    EXPECT_EQ(step(1ms), "<A");
}

TEST_F(Holds, InASlotItLetsTheRestOfThatMomentThrough) {
    player.onCycle([&] { player.hold(50ms); });
    player.play(loop);
    EXPECT_EQ(step(400ms), "<ABCD|A");
    EXPECT_EQ(step(149ms), "");
    EXPECT_EQ(step(301ms), "BCD|A");
}

TEST_F(Holds, ItIsInTheCallersTimeWhateverTheSpeed) {
    player.setSpeed(4);
    player.play(loop);
    player.hold(100ms);
    EXPECT_EQ(step(124ms), "<A");
    EXPECT_EQ(step(1ms), "B");
    player.setSpeed(0);
    player.hold(100ms);
    step(100ms);
    player.setSpeed(1);
    EXPECT_EQ(step(100ms), "C");
}

TEST_F(Holds, ItRunsDownWithNoRunButNotWhilePaused) {
    player.hold(100ms);
    step(60ms);
    player.pause();
    step(1s);
    player.play(loop);
    EXPECT_EQ(step(39ms), "");
    EXPECT_EQ(step(1ms), "<A");
}

TEST_F(Holds, ALaterOneReplacesWhatIsLeftAndStopEndsIt) {
    player.play(loop);
    player.hold(1s);
    player.hold(0ms);
    EXPECT_EQ(step({}), "<A");
    player.hold(1s);
    player.stop();
    player.play(loop);
    EXPECT_EQ(step({}), "!<A");
}

TEST_F(Holds, OtherCommandsLeaveItAndSnapshotsKeepIt) {
    player.hold(100ms);
    player.restart(loop);
    player.playOnce(single);
    player.seekFrame(1);
    player.resume();
    const Snapshot<char> saved = player.snapshot();
    step(1s);
    player.restore(saved);
    EXPECT_EQ(step(99ms), "");
    EXPECT_EQ(step(1ms), "<B");
}

TEST_F(Holds, ANegativeOneIsRefusedAndTheLongestNeverEnds) {
    player.play(loop);
    player.hold(Duration::fromUnits(std::numeric_limits<std::int64_t>::max()));
    EXPECT_THAT([&] { player.hold(-1ms); }, refuses("negative"));
    EXPECT_EQ(step(year), "");
}

TEST(TweenHolds, ATweenWaitsForOneToo) {
    Tween<float> fade({{0, 100ms}, {1}});
    fade.play();
    fade.hold(100ms);
    fade.update(150ms);
    EXPECT_FLOAT_EQ(fade.value(), 0.5F);
}

TEST(TweenSnapshots, ATweenAndAPlayerRefuseEachOthersAndChangeNothing) {
    Tween<float> fade({{0, 100ms}, {1}});
    fade.play();
    fade.update(25ms);
    Player<Keyframe<float>> player;
    player.play(Clip<Keyframe<float>>({{{}, 100ms}}));
    EXPECT_THAT([&] { fade.restore(player.snapshot()); }, refuses("Tween", "Player"));
    EXPECT_THAT([&] { player.restore(fade.snapshot()); }, refuses("Tween", "Player"));
    EXPECT_FLOAT_EQ(fade.value(), 0.25F);
    EXPECT_EQ(player.position(), Duration());
}

} // namespace
} // namespace flipbook::test
