#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <limits>

namespace flipbook::test {
namespace {

using testing::ElementsAre;

TEST(Sheet, AGridCountsOnlyWholeCells) {
    const Grid grid{.cell = {16, 16}, .spacing = 1};
    EXPECT_EQ(Sheet::fromGrid(patternImage({33, 16}), grid).frames().size(), 2U);
    EXPECT_EQ(Sheet::fromGrid(patternImage({32, 16}), grid).frames().size(), 1U);
    EXPECT_THAT([&] { return Sheet::fromGrid(patternImage({15, 16}), grid); }, refuses("16 x 16", "15 x 16"));
    EXPECT_THAT([] { return Sheet::fromStrip(sf::Image(), 6); }, refuses("is empty: load it"));
}

TEST(Sheet, MarginAndSpacingPlaceTheCellsRowByRow) {
    const Sheet sheet = Sheet::fromGrid(patternImage({33, 23}), {.cell = {8, 8}, .margin = 2, .spacing = 3});
    EXPECT_EQ(sheet.frames()[4].size, sf::Vector2i(8, 8));
    EXPECT_EQ(compat::getPixel(sheet.frameImage(4), {1, 2}), colorAt(14, 15));
    EXPECT_THAT(sheet.row(1), ElementsAre(3, 4, 5));
    EXPECT_THAT(sheet.row(1, 2), ElementsAre(3, 4));
    EXPECT_THAT(sheet.range(2, 4), ElementsAre(2, 3, 4));
    EXPECT_EQ(sheet.clip("default").frameCount(), 6U);
}

TEST(Sheet, ARangeIncludesBothEndsAndNothingElse) {
    Sheet sheet = characterSheet();
    sheet.addClip("tag", sheet.range(4, 6), {.mode = Mode::ForwardOnce});
    AnimatedSprite sprite(sheet);
    sprite.play("tag");
    sprite.update(1s);
    EXPECT_THAT(sprite.played(), ElementsAre(4, 5, 6));
    EXPECT_EQ(sprite.current(), 6U);
}

TEST(Sheet, AClipCanBeAnyListWithItsOwnTimes) {
    Sheet sheet = characterSheet();
    sheet.addClip("blink", {7, 3, 7}, {.durations = {1s, 50ms, 50ms}});
    EXPECT_EQ(sheet.clip("blink").at(1020ms), 3U);
    EXPECT_EQ(sheet.clip("blink").length(), Duration(1100ms));
}

TEST(Sheet, ChangingAClipKeepsWhatIsLeftOutAndReachesLiveSprites) {
    Sheet sheet = characterSheet();
    AnimatedSprite sprite(sheet);
    Score score(sprite);
    sprite.play("run");
    sprite.update(0ms);
    sheet.changeClip("run", {.fps = 20, .passes = 1});
    sprite.update(400ms);
    EXPECT_EQ(score.take(), "<AB[step]CDEF[step]GH.");
}

TEST(Sheet, BadRequestsNameTheCauseAndChangeNothing) {
    Sheet sheet = characterSheet();
    const SheetClip run = sheet.clip("run");
    using Limits = std::numeric_limits<double>;
    for (const double rate : {0.0, Limits::infinity(), Limits::quiet_NaN()})
        EXPECT_THAT([&] { sheet.changeClip("run", {.fps = rate}); }, refuses("\"run\"", "rate"));
    EXPECT_THAT([&] { sheet.addClip("run", {}); }, refuses("\"run\"", "no frames"));
    EXPECT_THAT([&] { sheet.addClip("run", {0, 32}); }, refuses("\"run\"", "frame 32", "0 to 31"));
    EXPECT_THAT([&] { sheet.addClip("run", {0, 1}, {.durations = {1s}}); }, refuses("2 frames", "1 durations"));
    EXPECT_THAT([&] { sheet.addMarker("run", 8, "x"); }, refuses("\"run\"", "no frame 8"));
    EXPECT_THAT([&] { sheet.addBox("walk", 0, "x", {}); }, refuses("\"walk\"", "\"idle\", \"run\""));
    EXPECT_THAT([&] { return sheet.row(4); }, refuses("no row 4"));
    EXPECT_THAT([&] { return sheet.range(3, 2); }, refuses("backwards"));
    EXPECT_THAT([&] { return sheet.frameImage(32); }, refuses("no frame 32"));
    EXPECT_EQ(sheet.clip("run"), run);
}

TEST(Sheet, AMissingOrBrokenImageIsNamed) {
    const makers::TempFolder folder;
    EXPECT_THAT([&] { return Sheet::fromGrid(folder.path("none.png"), {.cell = {8, 8}}); }, refuses("none.png"));
    folder.write("text.png", "not a picture");
    EXPECT_THAT([&] { return Sheet::fromGrid(folder.path("text.png"), {.cell = {8, 8}}); }, refuses("text.png"));
}

} // namespace
} // namespace flipbook::test
