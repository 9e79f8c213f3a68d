#include "Fixture.hpp"

namespace flipbook::test {
namespace {

using Modes = Playing;

std::string scoreOf(const ClipOptions& options, Duration time, std::string_view frames = "ABC") {
    Player<char> player;
    Score score(player);
    player.play(letters(frames, options));
    player.update(time);
    return score.take();
}

const Mode duringStaticInitialisation = Mode::PingPong;

TEST_F(Modes, EachShowsWhatTheManualSays) {
    EXPECT_EQ(scoreOf({.mode = Mode::ForwardOnce}, 650ms), "<ABC.");
    EXPECT_EQ(scoreOf({.mode = Mode::ForwardLoop}, 650ms), "<ABC|ABC|A");
    EXPECT_EQ(scoreOf({.mode = Mode::ReverseOnce}, 650ms), "<CBA.");
    EXPECT_EQ(scoreOf({.mode = Mode::ReverseLoop}, 650ms), "<CBA|CBA|C");
    EXPECT_EQ(scoreOf({.mode = Mode::PingPong}, 650ms), "<ABC|BA|BC");
    EXPECT_EQ(scoreOf({.mode = Mode::PingPongReverse}, 650ms), "<CBA|BC|BA");
}

TEST_F(Modes, EachOneWayTripOfAPingPongIsAPass) {
    EXPECT_EQ(scoreOf({.mode = Mode::PingPong, .passes = 1}, 1s), "<ABC.");
    EXPECT_EQ(scoreOf({.mode = Mode::PingPong, .passes = 2}, 1s), "<ABC|BA.");
    EXPECT_EQ(scoreOf({.mode = Mode::ForwardOnce, .passes = 2}, 1s), "<ABC|ABC.");
}

TEST_F(Modes, HoldEndsShowsTheTurningFramesTwice) {
    EXPECT_EQ(scoreOf({.mode = Mode::PingPong, .holdEnds = true}, 850ms), "<ABC|CBA|ABC");
}

TEST_F(Modes, ASingleFrameEndsOrCyclesAfterItsTimeInEveryMode) {
    for (const Mode mode : builtInModes()) {
        EXPECT_EQ(scoreOf({.mode = mode}, 99ms, "A"), "<A");
        EXPECT_EQ(scoreOf({.mode = mode}, 100ms, "A"), mode.animator().passes() == 1 ? "<A." : "<A|A");
    }
}

TEST_F(Modes, TheStatesHandOverWhileTheModeStays) {
    player.play(loop, {.mode = Mode::PingPong, .passes = 2});
    EXPECT_NE(dynamic_cast<const PingPongAnimator*>(&player.animator()), nullptr);
    step(400ms);
    EXPECT_NE(dynamic_cast<const PingPongReverseAnimator*>(&player.animator()), nullptr);
    step(300ms);
    EXPECT_NE(dynamic_cast<const StoppedAnimator*>(&player.animator()), nullptr);
    EXPECT_EQ(player.mode(), duringStaticInitialisation);
}

TEST_F(Modes, AModeDefinedOutsideTheLibraryPlays) {
    EXPECT_EQ(scoreOf({.mode = everyOther}, 650ms, "ABCDE"), "<ACE|ACE|A");
    EXPECT_EQ(scoreOf({.mode = everyOther, .passes = 2}, 650ms, "ABCD"), "<AC|AC.");
    EXPECT_EQ(letters("ABCDE", {.mode = everyOther}).at(year + 200ms), 'E');
}

TEST_F(Modes, AModeThatStraysIsNamedAndThePlayerStaysUsable) {
    player.play(loop, {.mode = stray});
    EXPECT_THAT([&] { player.update(1s); }, refuses("\"Stray\"", "frame 4", "\"ABCD\""));
    EXPECT_THAT([&] { player.reverse(); }, refuses("\"Stray\"", "no mirror"));
    EXPECT_EQ(player.current(), 'D');
    player.play(single);
    EXPECT_EQ(step(1s), "<ABCD!<ABCD.");
}

TEST_F(Modes, AClipTellsWhatAPlayerWouldShowAtAnyTime) {
    for (const Mode mode : builtInModes()) {
        const Clip<char> clip({{'A', 30ms}, {'B', 0ms}, {'C', 100ms}, {'D', 70ms}}, {.mode = mode});
        for (const Duration time : std::vector<Duration>{0ms, 29ms, 30ms, 199ms, 200ms, 345ms, 1234ms, year + 77ms}) {
            Player<char> quiet;
            quiet.play(clip);
            quiet.update(time);
            EXPECT_EQ(clip.at(time), quiet.current()) << mode.name() << ' ' << time.asSeconds();
        }
    }
}

} // namespace
} // namespace flipbook::test
