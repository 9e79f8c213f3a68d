#include "Fixture.hpp"

#include <limits>

namespace flipbook::test {
namespace {

using Misuse = Playing;

TEST_F(Misuse, AClipThatCannotBePlayedIsRefusedByName) {
    using Frames = std::vector<Frame<int>>;
    const auto make = [](const Frames& frames, Mode mode = Mode::ForwardLoop, int passes = 0) {
        return [=] { return Clip<int>(frames, {"walk", mode, passes}); };
    };
    EXPECT_THAT(make({}), refuses("\"walk\"", "no frames"));
    EXPECT_THAT(make({{1, 0ms}, {2, 0ms}}), refuses("\"walk\"", "length of zero"));
    EXPECT_THAT(make({{1, 5ms}, {2, -1ms}}), refuses("\"walk\"", "frame 1", "negative"));
    EXPECT_THAT(make({{1, year * 50}, {2, year * 50}}), refuses("\"walk\"", "82 years"));
    EXPECT_THAT(make({{1, 5ms}}, Mode::Stopped), refuses("\"walk\"", "Stopped"));
    EXPECT_THAT(make({{1, 5ms}}, Mode::PingPong, -1), refuses("\"walk\"", "negative number of passes"));
}

TEST_F(Misuse, BadNumbersAreRefusedAndChangeNothing) {
    using Limits = std::numeric_limits<double>;
    player.play(loop);
    step(150ms);
    EXPECT_THAT([&] { player.update(-1ms); }, refuses("negative"));
    EXPECT_THAT([&] { player.setSpeed(-1); }, refuses("reverse()"));
    EXPECT_THAT([&] { player.setSpeed(Limits::infinity()); }, refuses("finite"));
    EXPECT_THAT([&] { player.setSpeed(Limits::quiet_NaN()); }, refuses("finite"));
    EXPECT_THAT([&] { player.seekFrame(4); }, refuses("\"ABCD\"", "no frame 4"));
    EXPECT_THAT([&] { return loop.at(-1ms); }, refuses("\"ABCD\"", "negative"));
    for (const PlayOptions& bad :
         std::vector<PlayOptions>{{.mode = Mode::Stopped}, {.passes = -1}, {.speed = -1}, {.offset = -1ms}})
        for (const auto give : {&Player<char>::restart, &Player<char>::play, &Player<char>::select,
                                &Player<char>::playOnce, &Player<char>::queue})
            for (const Clip<char>& clip : {loop, single})
                EXPECT_THAT([&] { (player.*give)(clip, bad); }, refuses("\"ABCD\""));
    EXPECT_EQ(step(250ms), "CD|A");
}

TEST_F(Misuse, APlayerWithNoClipUpdatesButHasNoFrame) {
    EXPECT_EQ(step(1s), "");
    EXPECT_FALSE(player.hasClip());
    EXPECT_THAT([&] { return player.current(); }, refuses("current()", "no clip"));
    EXPECT_THAT([&] { return player.frameIndex(); }, refuses("frameIndex()", "no clip"));
    EXPECT_THAT([&] { player.reverse(); }, refuses("reverse()", "no clip"));
}

TEST_F(Misuse, UpdateFromAPlayersOwnSlotIsRefused) {
    player.onFrame([&] { EXPECT_THAT([&] { player.update(1ms); }, refuses("own slots")); });
    player.play(single);
    EXPECT_EQ(step(400ms), "<ABCD.");
}

TEST_F(Misuse, SlotsThatRestartEachOtherForEverEndInAnError) {
    const auto connection = player.onBegin([&] { player.restart(loop); });
    player.play(loop);
    EXPECT_THAT([&] { player.update(1ms); }, refuses("\"ABCD\"", "for ever"));
    connection.disconnect();
    step(0ms);
    EXPECT_EQ(step(100ms), "B");
}

} // namespace
} // namespace flipbook::test
