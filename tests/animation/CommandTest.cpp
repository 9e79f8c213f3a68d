#include "Fixture.hpp"

namespace flipbook::test {
namespace {

using Commands = Playing;

TEST_F(Commands, AReplacedLoopIsInterruptedNotEnded) {
    player.play(loop);
    step(150ms);
    player.play(single);
    EXPECT_EQ(score.take(), "");
    EXPECT_EQ(step(0ms), "!<A");
}

TEST_F(Commands, ARunReplacedBeforeItsBeginMakesNoEvents) {
    player.play(loop);
    player.play(single);
    EXPECT_EQ(step(0ms), "<A");
}

TEST_F(Commands, PlayEveryTickDoesNotRestart) {
    for (int i = 0; i < 10; ++i) {
        player.play(loop);
        player.update(25ms);
    }
    EXPECT_EQ(score.take(), "<ABC");
    EXPECT_EQ(player.position(), Duration(250ms));
}

TEST_F(Commands, ASelectedDeathPlaysOnceAndRestsAgainAfterAOneShot) {
    const auto run = [&] {
        for (int i = 0; i < 20; ++i) {
            player.select(single);
            player.update(50ms);
        }
        return score.take();
    };
    EXPECT_EQ(run(), "<ABCD.");
    player.playOnce(letters("XY"));
    EXPECT_EQ(run(), "<AB.");
    EXPECT_EQ(player.current(), 'D');
    EXPECT_TRUE(player.isFinished());
}

TEST_F(Commands, AShorterClipShowsItsFirstFrameWithNoUpdate) {
    player.play(letters("ABCDEFGH"));
    step(750ms);
    player.play(letters("XY"));
    EXPECT_EQ(player.current(), 'X');
}

TEST_F(Commands, QueuedClipsFollowInOrderWithinOneUpdate) {
    std::string edges;
    player.onEdge([&](const Event& event) { edges += std::string(event.clip) + ' '; });
    player.play(once("XXXX"));
    player.queue(once("YYYY"));
    player.queue(once("ZZZZ"));
    EXPECT_EQ(step(1200ms), "<ABCD.<ABCD.<ABCD.");
    EXPECT_EQ(edges, "XXXX XXXX YYYY YYYY ZZZZ ZZZZ ");
}

TEST_F(Commands, ALoopGivesWayToTheQueueAfterItsRoundTrip) {
    player.play(once("I"));
    player.queue(letters("ABC", {.mode = Mode::PingPong}));
    EXPECT_EQ(step(650ms), "<A.<ABC|BA|B");
    player.queue(once("O"));
    EXPECT_EQ(step(1s), "C|BA.<A.");
    EXPECT_EQ(player.current(), 'O');
}

TEST_F(Commands, AOneShotReturnsToWhicheverClipWasSelectedMeanwhile) {
    const Clip<char> attack = letters("XY");
    player.select(loop);
    step(150ms);
    player.playOnce(attack);
    step(150ms);
    player.playOnce(attack);
    player.select(letters("RS"));
    EXPECT_EQ(player.current(), 'Y');
    EXPECT_EQ(step(50ms), ".<A");
    EXPECT_EQ(player.current(), 'R');
}

TEST_F(Commands, StopHoldsTheFrameAndForgetsTheRest) {
    player.play(loop);
    player.queue(single);
    step(150ms);
    player.stop();
    EXPECT_EQ(step(1s), "!");
    EXPECT_EQ(player.current(), 'B');
    EXPECT_FALSE(player.isPlaying() || player.isFinished());
}

TEST_F(Commands, ABeginWaitsOutAPauseButAnInterruptDoesNot) {
    player.play(loop);
    step(0ms);
    player.pause();
    player.select(single);
    EXPECT_EQ(step(1s), "!");
    player.resume();
    EXPECT_EQ(step(0ms), "<A");
}

TEST_F(Commands, ReverseGetsBackInTheTimeThatItTookToCome) {
    player.play(single);
    step(230ms);
    player.reverse();
    EXPECT_EQ(player.position(), Duration(230ms));
    EXPECT_EQ(step(229ms), "BA");
    EXPECT_EQ(step(1ms), ".");
    player.reverse();
    EXPECT_EQ(step(400ms), "<ABCD.");
}

TEST_F(Commands, TurningStraightAfterAStartGoesToTheOtherEnd) {
    player.play(single);
    player.reverse();
    EXPECT_EQ(step(1s), "<DCBA.");
}

TEST_F(Commands, SetModeKeepsTheFrameAndCountsPassesAnew) {
    player.play(loop);
    step(950ms);
    player.setMode(Mode::ForwardOnce);
    EXPECT_EQ(player.pass(), 0U);
    EXPECT_EQ(step(1s), "CD.");
}

TEST_F(Commands, SeekIsSilentAndClampedAndPausesAfterTheEnd) {
    player.play(single);
    step(0ms);
    player.seek(250ms);
    EXPECT_EQ(step(0ms), "");
    player.seek(1h);
    EXPECT_EQ(step(0ms), ".");
    player.seekFrame(1);
    EXPECT_TRUE(player.isPaused());
    player.resume();
    EXPECT_EQ(step(300ms), "<BCD.");
}

TEST_F(Commands, AnOffsetStartsThatFarInWithNoEvents) {
    player.play(loop, {.offset = 1050ms});
    EXPECT_EQ(player.pass(), 2U);
    EXPECT_EQ(step(50ms), "<CD");
}

TEST_F(Commands, KeepPhaseCarriesTheFractionFromWalkToRun) {
    player.play(loop);
    step(300ms);
    player.select(letters("RS"), {.keepPhase = true});
    EXPECT_EQ(player.position(), Duration(150ms));
}

TEST_F(Commands, WhereNothingStartsOnlyTheSpeedApplies) {
    player.select(loop);
    step(50ms);
    player.select(loop, {.mode = Mode::ReverseOnce, .speed = 2, .offset = 300ms});
    EXPECT_EQ(step(175ms), "BCD|A");
}

TEST_F(Commands, ARestoredSnapshotBringsBackTheQueueAndUndeliveredEvents) {
    player.play(loop);
    step(150ms);
    player.playOnce(letters("XY"));
    player.queue(single);
    const Snapshot<char> saved = player.snapshot();
    EXPECT_EQ(step(1s), "!<AB.<ABCD.");
    player.restore(saved);
    EXPECT_EQ(score.take(), "");
    EXPECT_EQ(step(1s), "!<AB.<ABCD.");
}

} // namespace
} // namespace flipbook::test
