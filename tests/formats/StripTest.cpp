#include "Checking.hpp"
#include "support/TempFolder.hpp"

namespace flipbook::checking {
namespace {

void paintBlock(Picture& picture, sf::Vector2i corner, sf::Vector2i size) {
    for (int y = corner.y; y < corner.y + size.y; ++y)
        std::fill_n(picture.pixels.begin() + std::ptrdiff_t{y} * picture.size.x + corner.x, size.x, sf::Color::Red);
}

/// A figure of 9 x 16 pixels at the foot of each cell. It bobs and swings an arm, unless it is stiff.
Picture figures(sf::Vector2i cell, int columns, int rows = 1, bool stiff = false) {
    Picture picture({cell.x * columns, cell.y * rows}, sf::Color::Transparent);
    for (int index = 0; index < columns * rows; ++index) {
        const int step = stiff ? 0 : index;
        const sf::Vector2i head(index % columns * cell.x + cell.x / 2 - 4,
                                (index / columns + 1) * cell.y - 16 - step % 2);
        paintBlock(picture, head, {6, 16});
        paintBlock(picture, head + sf::Vector2i(6, 4 + step % 3 * 3), {3, 2});
    }
    return picture;
}

using NamedPictures = std::vector<std::pair<std::string, Picture>>;

Sheet loadFolderOf(const NamedPictures& files, const LoadOptions& options = {}) {
    const TempFolder folder;
    for (const auto& [name, picture] : files) folder.write(name, png(picture));
    return loadSheet(folder.path(), options);
}

Sheet loadAlone(const char* name, const Picture& picture, const LoadOptions& options = {}) {
    const TempFolder folder;
    return loadSheet(folder.write(name, png(picture)), options);
}

/// "Idle 4 of 40x24; Run 8 of 40x24"
std::string cuts(const Sheet& sheet) {
    std::string all;
    for (const SheetClip& clip : sheet.clips()) {
        const sf::Vector2i size = sheet.frames()[clip.value(0)].size;
        all += text(all.empty() ? "" : "; ", clip.name(), ' ', clip.frameCount(), " of ", size.x, 'x', size.y);
    }
    return all;
}

TEST(NamedStrip, TheCellOrTheCountInItsNameCutsItWithNoWarning) {
    for (const char* name : {"run (2x1).png", "run_2x1.png", "run_(2 x 1).PNG", "run-2X1px.png", "2x1_run.png",
                             "run [2x1].png", "run_strip2.png", "run_Strip2.png"}) {
        const Sheet sheet = loadFolderOf({{name, "rgbw"}});
        EXPECT_EQ(cuts(sheet), "run 2 of 2x1") << name;
        EXPECT_EQ(pictures(sheet), "rg bw") << name;
        EXPECT_THAT(warnings(sheet), IsEmpty()) << name;
    }
}

TEST(NamedStrip, ItMayHaveOneFrameSeveralRowsOrANumber) {
    EXPECT_EQ(cuts(loadFolderOf({{"Hit1 (1x1).png", "rg/bw"}, {"Hit2 (1x1).png", "r."}, {"Jump (1x1).png", "r"}})),
              "Hit1 4 of 1x1; Hit2 2 of 1x1; Jump 1 of 1x1");
}

TEST(NamedStrip, NumberedFramesThatStateTheirOwnSizeStayOneClip) {
    EXPECT_EQ(cuts(loadFolderOf({{"run_2x1_0.png", "rg"}, {"run_2x1_1.png", "bw"}})), "run_2x1 2 of 2x1");
    EXPECT_EQ(cuts(loadFolderOf({{"run_0_2x1.png", "rg"}, {"run_1_2x1.png", "bw"}})), "run_2x1 2 of 2x1");
}

TEST(NamedStrip, ANameThatDoesNotFitIsWarnedOfAndNotObeyed) {
    const Sheet sheet = loadFolderOf({{"run (2x1).png", "rgb"}});
    EXPECT_EQ(pictures(sheet), "rgb");
    EXPECT_THAT(warnings(sheet), Contains(says("run (2x1).png", "does not fit")));
    EXPECT_EQ(cuts(loadFolderOf({{"house_2x2.png", {{32, 32}, sf::Color::Red}}})), "house 1 of 32x32");
}

TEST(NamedStrip, ByItselfItNeedsNoGridButObeysOne) {
    EXPECT_EQ(cuts(loadAlone("Run (2x1).png", "rgbw")), "default 2 of 2x1");
    EXPECT_EQ(cuts(loadAlone("Run (2x1).png", "rgbw", {.grid = Grid{{1, 1}}})), "default 4 of 1x1");
    EXPECT_THAT(failure([] { return loadAlone("run_strip3.png", "rgbw"); }), says("3 frames", "does not fit"));
}

TEST(PlainImage, TheRefusalSuggestsTheLikeliestCell) {
    EXPECT_THAT(failure([] { return loadAlone("run.png", figures({40, 24}, 6)); }), says("6 frames", "--grid 40x24"));
    EXPECT_THAT(failure([] { return loadAlone("all.png", figures({20, 24}, 4, 3)); }), says("--grid 20x24"));
}

TEST(PlainImage, AStripTooLongForATextureIsRepacked) {
    const Picture strip({20'000, 2}, sf::Color::Red);
    const Sheet sheet = loadAlone("a.png", strip, {.grid = Grid{{100, 2}}});
    EXPECT_EQ(cuts(sheet), "default 200 of 100x2");
    EXPECT_EQ(sheet.frames().front().rect, sheet.frames().back().rect);
    EXPECT_EQ(cuts(loadFolderOf({{"a_strip200.png", strip}})), "a 200 of 100x2");
    EXPECT_THAT(failure([&] { return loadFolderOf({{"a.png", strip}}); }), says("a.png", "limits.side"));
}

TEST(PlainImage, TooFineAGridIsRefusedBeforeAnythingIsDecoded) {
    // Decoding would find that the pixels are missing.
    std::string huge = png("r");
    huge.replace(huge.find("IHDR") + 4, 8, {0, 0, 0x3E, 0, 0, 0, 0x3E, 0});
    const TempFolder folder;
    for (const std::filesystem::path& path : {folder.write("a.png", huge), folder.path()})
        EXPECT_THAT(failure([&] { return loadSheet(path, {.grid = Grid{{2, 2}}}); }), says("limits.frames"));
}

TEST(FolderGrid, ItCutsEachLargerImageAndLeavesFramesAlone) {
    const Sheet sheet = loadFolderOf(
        {{"Hit1.png", "rgbw"}, {"Hit2.png", "rg/bw"}, {"run0.png", "rg"}, {"run1.png", "b"}}, {.grid = Grid{{2, 1}}});
    EXPECT_EQ(cuts(sheet), "Hit1 2 of 2x1; Hit2 2 of 2x1; run 2 of 2x1");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(FolderGrid, ItOverrulesANameUnlessOnlyTheNameFitsAndWarnsOfPixelsLeftOver) {
    const Sheet sheet =
        loadFolderOf({{"a (1x1).png", "rgbw"}, {"b (1x1).png", "rgb"}, {"c.png", "rgbwk"}}, {.grid = Grid{{2, 1}}});
    EXPECT_EQ(cuts(sheet), "a 2 of 2x1; b 3 of 1x1; c 2 of 2x1");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("a (1x1).png", "grid option"), says("c.png", "leaves out 1")));
    EXPECT_THAT(failure([] { return loadFolderOf({{"a.png", "r"}}, {.grid = Grid{}}); }), says("impossible"));
}

TEST(GuessedStrip, EachIsAClipAndOneWarningGivesTheCellAndTheRemedy) {
    const Sheet sheet = loadFolderOf({{"Idle.png", figures({40, 24}, 4)},
                                      {"Jump.png", figures({40, 24}, 2)},
                                      {"Still.png", figures({40, 24}, 1)},
                                      {"Attack1.png", figures({40, 24}, 6)},
                                      {"Attack2.png", figures({40, 24}, 6)}});
    EXPECT_EQ(cuts(sheet),
              "Attack1 6 of 40x24; Attack2 6 of 40x24; Idle 4 of 40x24; Jump 2 of 40x24; Still 1 of 40x24");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("guess", "40 x 24", "Jump.png", "--grid")));
}

TEST(GuessedStrip, OneFolderMayHoldSeveralWidths) {
    EXPECT_EQ(cuts(loadFolderOf({{"a.png", figures({16, 24}, 12)},
                                 {"b.png", figures({16, 24}, 6)},
                                 {"c.png", figures({48, 24}, 4)},
                                 {"d.png", figures({30, 24}, 8)}})),
              "a 12 of 16x24; b 6 of 16x24; c 4 of 48x24; d 8 of 30x24");
}

TEST(GuessedStrip, ASmallFigureInAWideCellIsNotSliced) {
    EXPECT_EQ(cuts(loadFolderOf({{"a.png", figures({120, 80}, 4)}})), "a 4 of 120x80");
}

TEST(GuessedStrip, APlainBackdropCountsAsBlank) {
    Picture keyed = figures({20, 24}, 5);
    std::ranges::replace(keyed.pixels, sf::Color::Transparent, sf::Color::Magenta);
    EXPECT_EQ(cuts(loadFolderOf({{"a.png", keyed}})), "a 5 of 20x24");
}

TEST(GuessedStrip, ItMayRunDownwards) {
    EXPECT_EQ(cuts(loadFolderOf({{"a.png", figures({20, 24}, 1, 5)}})), "a 5 of 20x24");
}

TEST(GuessedStrip, ThoseThatRunDownwardsVouchForAShortOne) {
    EXPECT_EQ(cuts(loadFolderOf({{"hit.png", figures({20, 24}, 1, 2)}, {"run.png", figures({20, 24}, 1, 5)}})),
              "hit 2 of 20x24; run 5 of 20x24");
}

TEST(GuessedStrip, FramesBetweenClearGuttersNeedNotBeAlikeOrSquare) {
    Picture fading({4 * 23, 32}, sf::Color::Transparent);
    for (int frame = 0; frame < 4; ++frame) {
        const int side = 20 >> frame;
        paintBlock(fading, {frame * 23 + 11 - side / 2, 16 - side / 2}, {side, side});
    }
    EXPECT_EQ(cuts(loadFolderOf({{"a.png", fading}})), "a 4 of 23x32");
}

TEST(GuessedStrip, ItsCellsMayBeNarrowButASquarePictureIsNoStrip) {
    EXPECT_EQ(cuts(loadFolderOf({{"spear.png", figures({16, 64}, 12)}})), "spear 12 of 16x64");
    EXPECT_EQ(cuts(loadFolderOf({{"fence.png", figures({16, 48}, 3)}})), "fence 1 of 48x48");
}

TEST(GuessedStrip, TheOutlineOfABarIsNotCutThoughItHasAMargin) {
    Picture bar({120, 20}, sf::Color::Transparent);
    paintBlock(bar, {1, 1}, {18, 18});
    for (const int y : {4, 14}) paintBlock(bar, {1, y}, {118, 1});
    EXPECT_EQ(cuts(loadFolderOf({{"bar.png", bar}})), "bar 1 of 120x20");
}

TEST(GuessedStrip, AStillDoesNotVouchForCutsThatSuitTheImageFarLessThanItsOwn) {
    Picture font({40, 5}, sf::Color::Transparent);
    for (int letter = 0; letter < 10; ++letter) {
        paintBlock(font, {letter * 4, 0}, {1, 4});
        paintBlock(font, {letter * 4 + 1, 2}, {1, 3});
        paintBlock(font, {letter * 4 + 2, 0}, {1, 3});
    }
    const Sheet sheet = loadFolderOf({{"dot.png", {{5, 5}, sf::Color::Red}}, {"font.png", font}});
    EXPECT_EQ(cuts(sheet), "dot 1 of 5x5; font 1 of 40x5");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("kept whole", "4 x 5", "font.png")));
}

TEST(GuessedStrip, APairIsKeptWholeWithAWarningUnlessOtherStripsVouchForIt) {
    const Sheet sheet = loadFolderOf({{"a.png", figures({40, 24}, 2)}});
    EXPECT_EQ(cuts(sheet), "a 1 of 80x24");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("kept whole", "40 x 24", "a.png")));
}

TEST(GuessedStrip, ASheetOfSeveralRowsIsKeptWholeWithAWarning) {
    for (const sf::Vector2i cell : {sf::Vector2i(24, 24), {48, 24}, {16, 32}})
        for (const int rows : {2, 5}) {
            const Sheet sheet = loadFolderOf({{"All.png", figures(cell, 6, rows)}, {"Run.png", figures(cell, 6)}});
            EXPECT_EQ(cuts(sheet),
                      text("All 1 of ", cell.x * 6, 'x', cell.y * rows, "; Run 6 of ", cell.x, 'x', cell.y));
            EXPECT_THAT(warnings(sheet), Contains(says("kept whole", text(cell.x, " x ", cell.y), "All.png")));
            EXPECT_EQ(loadFolderOf({{"All.png", figures(cell, 6, rows)}}).frames().size(), 1U);
        }
}

TEST(GuessedStrip, ACroppedStripIsNotCutIntoCellsOfSeveralFrames) {
    Picture cropped({159, 24}, sf::Color::Transparent);
    for (int frame = 0; frame < 6; ++frame) paintBlock(cropped, {8 + frame * 27, 4}, {8, 20});
    const Sheet sheet = loadFolderOf({{"a.png", cropped}});
    EXPECT_EQ(cuts(sheet), "a 1 of 159x24");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("kept whole")));
}

TEST(GuessedStrip, ALayerOfABackgroundIsNoStrip) {
    const Picture sky({80, 40}, sf::Color::Blue);
    EXPECT_EQ(loadFolderOf({{"sky.png", sky}, {"haze.png", sky}, {"posts.png", figures({20, 40}, 4)}}).frames().size(),
              3U);
}

TEST(NumberedFrames, TheyAreNotCutHoweverWideAndWhateverLiesBeside) {
    const Picture beam({96, 24}, sf::Color::Red);
    EXPECT_EQ(cuts(loadFolderOf({{"beam1.png", beam}, {"beam2.png", beam}, {"run.png", figures({24, 24}, 4)}})),
              "beam 2 of 96x24; run 4 of 24x24");
}

TEST(NumberedFrames, ThoseThatShowSeveralThingsAreKeptWholeWithAWarning) {
    const auto run = [](int first, const Picture& frame) {
        return loadFolderOf({{text('a', first, ".png"), frame}, {text('a', first + 1, ".png"), frame}});
    };
    EXPECT_EQ(cuts(run(1, figures({24, 24}, 3))), "a 2 of 72x24");
    EXPECT_EQ(cuts(run(1, figures({24, 24}, 6, 1, true))), "a 2 of 144x24");
    EXPECT_EQ(cuts(run(0, figures({24, 24}, 6))), "a 2 of 144x24");
    EXPECT_THAT(warnings(run(0, figures({24, 24}, 6))), ElementsAre(says("whole frames", "a0.png")));
    EXPECT_EQ(cuts(run(1, figures({24, 24}, 6))), "a1 6 of 24x24; a2 6 of 24x24");
}

} // namespace
} // namespace flipbook::checking
