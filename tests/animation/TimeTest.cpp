#include "Fixture.hpp"

namespace flipbook::test {
namespace {

using Time = Playing;

TEST_F(Time, FramesCrossedInOneUpdateAreAllReported) {
    player.play(single);
    EXPECT_EQ(step(350ms), "<ABCD");
    EXPECT_EQ(player.current(), 'D');
}

TEST_F(Time, NoneIsLostHoweverItIsCut) {
    for (const int pieces : {1, 150, 1050}) {
        player.stop();
        step(0ms);
        player.play(loop);
        for (int i = 0; i < pieces; ++i) player.update(1050ms / pieces);
        EXPECT_EQ(score.take(), "<ABCD|ABCD|ABC");
        EXPECT_EQ(player.position(), Duration(250ms));
        EXPECT_EQ(player.pass(), 2U);
    }
}

TEST_F(Time, ALongStepGivesOneCycleAndOneEnd) {
    player.play(loop, {.passes = 2});
    EXPECT_EQ(step(1250ms), "<ABCD|ABCD.");
    EXPECT_EQ(player.current(), 'D');
}

TEST_F(Time, UnevenFramesEachGetTheirOwn) {
    const Clip<char> uneven({{'A', 1000ms}, {'B', 50ms}, {'C', 50ms}}, {.mode = Mode::ForwardOnce});
    player.play(uneven);
    EXPECT_EQ(step(999ms), "<A");
    EXPECT_EQ(step(1ms), "B");
    EXPECT_EQ(step(49ms), "");
    EXPECT_EQ(step(1ms), "C");
    EXPECT_EQ(step(49ms), "");
    EXPECT_EQ(step(1ms), ".");
}

TEST_F(Time, InReverseEachFrameStillGetsItsOwn) {
    std::vector<Duration> moments;
    player.onEvent([&](const Event& event) { moments.push_back(event.offset); });
    player.play(Clip<char>({{'A', 10ms}, {'B', 20ms}, {'C', 30ms}, {'D', 40ms}}, {.mode = Mode::ReverseOnce}));
    EXPECT_EQ(step(1s), "<DCBA.");
    EXPECT_EQ(moments, (std::vector<Duration>{0ms, 0ms, 40ms, 70ms, 90ms, 100ms}));
}

TEST_F(Time, StandsStillWhilePaused) {
    player.play(loop);
    step(160ms);
    player.pause();
    EXPECT_EQ(step(5000ms), "");
    player.resume();
    EXPECT_EQ(step(39ms), "");
    EXPECT_EQ(player.current(), 'B');
    EXPECT_EQ(step(1ms), "C");
}

TEST_F(Time, EndFiresOnceAfterTheLastFrameHasHadItsTime) {
    player.play(single);
    EXPECT_EQ(step(399ms), "<ABCD");
    EXPECT_FALSE(player.isFinished());
    EXPECT_EQ(step(1ms), ".");
    EXPECT_EQ(player.current(), 'D');
}

TEST_F(Time, EndIsNotRepeated) {
    player.play(single);
    EXPECT_EQ(step(10'000ms), "<ABCD.");
    for (int i = 0; i < 100; ++i) EXPECT_EQ(step(16ms), "");
}

TEST_F(Time, AMarkerOnTheFirstFrameFiresOnceARunAndOnceAPass) {
    const Clip<char> marked({{'A', 100ms, {"x", "y"}}, {'B', 100ms}});
    for (int run = 0; run < 2; ++run) {
        player.play(marked, {.passes = 1});
        EXPECT_EQ(step(1s), "<A[x][y]B.");
    }
    player.play(marked);
    EXPECT_EQ(step(350ms), "<A[x][y]B|A[x][y]B");
}

TEST_F(Time, AFrameOfNoLengthIsReportedButNeverShows) {
    player.play(Clip<char>({{'A', 100ms}, {'B', 0ms, {"x"}}, {'C', 100ms}}));
    EXPECT_EQ(step(100ms), "<AB[x]C");
    EXPECT_EQ(player.current(), 'C');
}

TEST_F(Time, TwelveFramesASecondIsFiveStepsOfSixtyEachForEver) {
    Player<int> counter;
    counter.play(Clip<int>({{0, fps(12)}, {1, fps(12)}, {2, fps(12)}}));
    counter.update(year);
    for (int tick = 0; tick < 600; ++tick) {
        ASSERT_EQ(counter.current(), tick / 5 % 3);
        counter.update(fps(60));
    }
}

TEST_F(Time, APlayerWithNoSlotsKeepsItsClockAndPlaytimeThroughFramesShortAndLong) {
    for (const Mode mode : {Mode::ForwardLoop, Mode::PingPong}) {
        const Clip<char> clip({{'A', 30ms}, {'B', 2s}, {'C', 25s}, {'D', 70ms}}, {.mode = mode});
        Player<char> quiet;
        quiet.play(clip);
        for (Duration now; now < 120s; now += 17ms) {
            quiet.advanceTo(now);
            ASSERT_EQ(std::pair(quiet.playtime(), quiet.current()), std::pair(now, clip.at(now)));
        }
    }
}

TEST_F(Time, SpeedTakesEffectWithinTheFrameAndStaysAcrossClips) {
    player.play(loop);
    step(50ms);
    player.setSpeed(2);
    EXPECT_EQ(step(24ms), "");
    EXPECT_EQ(step(1ms), "B");
    player.play(single, {.speed = 2});
    EXPECT_EQ(step(100ms), "!<ABCD.");
}

TEST_F(Time, SpeedZeroHoldsThePlace) {
    player.play(loop);
    step(130ms);
    player.setSpeed(0);
    EXPECT_EQ(step(year), "");
    player.setSpeed(1);
    EXPECT_EQ(player.position(), Duration(130ms));
    EXPECT_EQ(step(70ms), "C");
}

TEST_F(Time, CurrentNextAndTransitionBlend) {
    player.play(loop, {.mode = Mode::PingPong, .passes = 2});
    step(325ms);
    EXPECT_EQ(std::tuple(player.current(), player.next(), player.transition()), std::tuple('D', 'C', 0.25F));
    step(325ms);
    EXPECT_EQ(std::tuple(player.current(), player.next(), player.transition()), std::tuple('A', 'A', 0.5F));
    EXPECT_EQ(player.position(), Duration(50ms));
    EXPECT_EQ(player.playtime(), Duration(650ms));
}

TEST_F(Time, AdvanceToKeepsRoundingFromAddingUp) {
    player.play(loop);
    for (int i = 1; i <= 30'000; ++i) player.advanceTo(std::chrono::duration<double>(i / 7001.0));
    player.advanceTo(5s);
    EXPECT_EQ(player.playtime(), Duration(5s));
    EXPECT_THAT([&] { player.advanceTo(4s); }, refuses("in the past"));
}

TEST_F(Time, EveryEventOf256PassesIsDelivered) {
    player.play(loop);
    const std::string events = step(256 * 400ms);
    EXPECT_EQ(std::ranges::count(events, '|'), 256);
    EXPECT_EQ(std::ranges::count(events, 'D'), 256);
}

TEST_F(Time, AYearsCyclesAddUpAndEndIsNeverLost) {
    std::uint64_t cycles = 0;
    player.onCycle([&](const Event& event) { cycles += event.count; });
    player.play(loop);
    EXPECT_LT(step(year + 250ms).size(), 1500U);
    EXPECT_EQ(cycles, 78'840'000U);
    EXPECT_EQ(player.pass(), cycles);
    EXPECT_EQ(player.position(), Duration(250ms));

    cycles = 0;
    player.restart(loop, {.mode = Mode::PingPong, .passes = 1'000'000});
    EXPECT_THAT(step(year), testing::EndsWith("CBA."));
    EXPECT_EQ(cycles, 999'999U);
}

TEST_F(Time, RecordingListsTheLastUpdateOnly) {
    EXPECT_THAT([&] { return player.events(); }, refuses("setRecording"));
    EXPECT_THAT([&] { return player.played(); }, refuses("setRecording"));
    player.setRecording(true);
    player.play(letters("WXYZ"));
    step(250ms);
    EXPECT_THAT(player.played(), testing::ElementsAre('W', 'X', 'Y'));
    EXPECT_EQ(player.events().back(), (Event{.kind = EventKind::Frame, .clip = "WXYZ", .frame = 2, .offset = 200ms}));
    step(1ms);
    EXPECT_TRUE(player.events().empty());
}

} // namespace
} // namespace flipbook::test
