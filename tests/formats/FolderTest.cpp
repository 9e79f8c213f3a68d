#include <flipbook/Sprite.hpp>

#include "Checking.hpp"
#include "support/TempFolder.hpp"

namespace flipbook::checking {
namespace {

/// The clips of a folder of one-pixel images with these names.
std::string clipsOfNames(std::initializer_list<const char*> names) {
    const TempFolder folder;
    for (const char* name : names) folder.write(name, png("r"));
    return clips(loadSheet(folder.path()));
}

TEST(FolderNames, AClipIsNamedByItsPathAtAnyDepth) {
    EXPECT_EQ(clipsOfNames({"logo.png", "a/b/c/run/0.png", "a/b/c/run/1.png", "a/chain.png"}),
              "a/b/c/run: 0 1; a/chain: 2; logo: 3");
}

TEST(FolderNames, TheNumberIsThePartThatVaries) {
    EXPECT_EQ(clipsOfNames({"walk1_left.png", "walk2_left.png", "walk1_up.png", "walk2_up.png"}),
              "walk_left: 0 1; walk_up: 2 3");
    EXPECT_EQ(clipsOfNames({"run_0@2x.png", "run_1@2x.png", "run_0@3x.png", "run_1@3x.png"}),
              "run@2x: 0 1; run@3x: 2 3");
    EXPECT_EQ(clipsOfNames({"01.png.png", "02.png.png"}), "default: 0 1");
    EXPECT_EQ(clipsOfNames({"hop/1_idle.png", "hop/2_idle.png"}), "hop/idle: 0 1");
    EXPECT_EQ(clipsOfNames({"run (1) left.png", "run (2) left.png"}), "run left: 0 1");
    EXPECT_EQ(clipsOfNames({"run_0_64.png", "run_1_64.png"}), "run_64: 0 1");
    EXPECT_EQ(clipsOfNames({"f_0_delay-10.png", "f_1_delay-5.png", "f_2_delay-20.png"}), "f_delay: 0 1 2");
}

TEST(FolderNames, ANumberWithinANameSortsByValue) {
    const TempFolder folder;
    folder.write("walk10_left.png", png("r"));
    folder.write("walk9_left.png", png("g"));
    EXPECT_EQ(pictures(loadSheet(folder.path())), "g r");
}

TEST(FolderNames, SizesScalesAndLabelsCountNoFrames) {
    EXPECT_EQ(clipsOfNames({"icon@1x.png", "icon@2x.png"}), "icon@1x: 0; icon@2x: 1");
    EXPECT_EQ(clipsOfNames({"a1/idle.png", "a2/idle.png"}), "a1/idle: 0; a2/idle: 1");
    EXPECT_EQ(clipsOfNames({"p1_jump.png", "p2_jump.png", "p1_walk1.png", "p1_walk2.png"}),
              "p1_jump: 0; p1_walk: 1 2; p2_jump: 3");
}

TEST(FolderNames, StoredDataMayNameAClipThatTheFirstReleaseMadeOfOneImage) {
    const TempFolder folder;
    folder.write("walk1_left.png", png("r"));
    folder.write("walk2_left.png", png("g"));
    folder.write("Run (1x1).png", png("bw"));
    const Sheet sheet = loadSheet(folder.path());
    EXPECT_EQ(clips(sheet), "Run: 0 1; walk_left: 2 3");
    EXPECT_FALSE(sheet.hasClip("walk1_left"));

    const auto restored = [&](const char* name, const std::vector<std::size_t>& frames) {
        Sheet old = loadSheet(folder.path());
        old.addClip(name, frames);
        AnimatedSprite sprite(old);
        sprite.play(name);
        const std::vector<std::byte> bytes = sprite.snapshot().toBytes();
        AnimatedSprite now(sheet);
        now.restore(SpriteSnapshot::fromBytes(bytes, sheet));
        Sheet(sheet).addMarker("Run", 0, name);
        now.update(std::chrono::milliseconds(100));
        return now.current();
    };
    EXPECT_EQ(restored("walk2_left", {0}), 3U);
    EXPECT_EQ(restored("Run (1x1)", {0, 0}), 1U);
    EXPECT_THROW(restored("walk3_left", {0}), Error);

    const TempFolder other;
    const Sheet file =
        loadSheet(other.write("a.flipbook", R"({"flipbook": 1, "source": ")" + folder.path().generic_string() + R"(",
        "clips": {"walk1_left": {"fps": 2}}, "transitions": [{"from": "Run", "to": "walk2_left", "finishPass": true}]})"));
    EXPECT_EQ(clips(file), "Run: 0 1; walk_left: 2 3; walk1_left: 2; walk2_left: 3");
}

TEST(FolderNames, AClipMadeInCodeKeepsItsPicturesWhenTheFolderGainsAFile) {
    const TempFolder folder;
    folder.write("run_0.png", png("r"));
    Sheet sheet = loadSheet(folder.path());
    sheet.addClip("pose", {0});
    folder.write("idle_0.png", png("b"));
    EXPECT_EQ(sheet.reloadIfChanged({}).error, "");
    EXPECT_EQ(clips(sheet), "idle: 0; run: 1; pose: 1");
}

TEST(FolderNames, AnAtlasIsGroupedAlike) {
    const Sheet sheet = loadOver("rg", R"(<TextureAtlas imagePath="a.png">
        <SubTexture name="walk2_left.png" x="0" y="0" width="1" height="1"/>
        <SubTexture name="walk1_left.png" x="1" y="0" width="1" height="1"/></TextureAtlas>)");
    EXPECT_EQ(clips(sheet), "walk_left: 1 0");
}

TEST(FolderFiles, AnAnimatedImageIsAClipWithItsTimingAndAStillGifIsAFrame) {
    const TempFolder folder;
    folder.write("hit1.gif", gif({1, 1}, {{"r", {}, 5}, {"g", {}, 8}}, 1));
    folder.write("hit2.png", apng({{"b", {}, {1, 4}}, {"w"}}));
    folder.write("run0.gif", gif({1, 1}, {{"k", {}, 0}}, {}));
    folder.write("run1.gif", gif({1, 1}, {{"m", {}, 0}}, {}));
    const Sheet sheet = loadSheet(folder.path(), {.fps = 20});
    EXPECT_EQ(pictures(sheet), "r g b w k m");
    EXPECT_EQ(timing(sheet.clip("hit1")), "ForwardLoop x2: 50 80");
    EXPECT_EQ(timing(sheet.clip("hit2")), "ForwardLoop x0: 250 100");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardLoop x0: 50 50");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(FolderFiles, APreviewGivesWayToTheStripOfItsName) {
    const TempFolder folder;
    folder.write("run.gif", gif({1, 1}, {{"r"}, {"g"}}));
    folder.write("run_strip3.png", png("bwk"));
    EXPECT_EQ(clips(loadSheet(folder.path())), "run: 0 1 2; run#2: 3 4");
}

TEST(FolderFiles, WhatIsNoArtIsPassedOverInSilence) {
    const TempFolder folder;
    for (const char* name : {"README.txt", "a.png.meta", "__MACOSX/._a.png", ".git/b.png", "Thumbs.db", "level.json"})
        folder.write(name, "text");
    folder.write("a.png", png("r"));
    EXPECT_EQ(clips(loadSheet(folder.path())), "a: 0");
    EXPECT_THAT(warnings(loadSheet(folder.path())), IsEmpty());
}

TEST(FolderFiles, ArtThatIsLeftOutIsNamedAndDoesNotStopTheRest) {
    const TempFolder folder;
    for (const char* name : {"art.psd", "src/hero.aseprite", ".old.png", "a.json", "empty.gif"}) folder.write(name, "");
    folder.write("cut.png", png("g").substr(0, 40));
    folder.write("a.png", png("r"));
    const Sheet sheet = loadSheet(folder.path());
    EXPECT_EQ(clips(sheet), "a: 0");
    for (const char* name : {"art.psd", "src/hero.aseprite", ".old.png", "a.json", "empty.gif", "cut.png"})
        EXPECT_THAT(warnings(sheet), Contains(HasSubstr(name)));
}

TEST(FolderFiles, WithOnlySourcesTheErrorNamesThem) {
    const TempFolder folder;
    folder.write("hero.aseprite", "");
    EXPECT_THAT(failure([&] { return loadSheet(folder.path()); }), says("hero.aseprite", "by itself"));
}

TEST(FolderFiles, LinksAreFollowedOnceAndLoopsNotAtAll) {
    const TempFolder folder;
    folder.write("art/run/0.png", png("r"));
    folder.write("shared/coin.png", png("g"));
    std::error_code error;
    for (const auto& [link, target] : {std::pair("art/run/back", "art"),
                                       {"art/again", "art/run"},
                                       {"art/up", ""},
                                       {"art/more", "shared"},
                                       {"art/self", "art/self"}})
        std::filesystem::create_directory_symlink(folder.path(target), folder.path(link), error);
    if (error) GTEST_SKIP() << "this system makes no links";
    const Sheet sheet = loadSheet(folder.path("art"));
    EXPECT_EQ(clips(sheet), "more/coin: 0; run: 1");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("run/back", "again", "up")));
}

TEST(FolderLimits, TheyCountTheWholeFolderAndEndTheLoad) {
    const TempFolder folder;
    folder.write("a/b/run_strip2.png", png("rg"));
    folder.write("c.gif", gif({1, 1}, {{"r"}, {"g"}}));
    folder.write("d.png", png("rg/bw"));
    const auto refusal = [&](const LoadLimits& limits) {
        return failure([&] { return loadSheet(folder.path(), {.limits = limits}); });
    };
    EXPECT_THAT(refusal({.fileBytes = 10}), says("run_strip2.png", "limits.fileBytes"));
    EXPECT_THAT(refusal({.frames = 4}), says("limits.frames"));
    EXPECT_THAT(refusal({.side = 1}), says("limits.side"));
    EXPECT_THAT(refusal({.pixelBytes = 31}), says("d.png", "limits.pixelBytes"));
    EXPECT_THAT(refusal({.nesting = 2}), says("limits.nesting"));
    EXPECT_THAT(refusal({.items = 4}), says("limits.items"));
    EXPECT_EQ(refusal({.frames = 5, .side = 2, .pixelBytes = 32, .nesting = 3, .items = 5}), "no error");
}

TEST(FolderReload, ANewFileIsFoundAtAnyDepthAndAHalfSavedOneCostsNoFrame) {
    const TempFolder folder;
    folder.write("a/b/0.png", png("r"));
    folder.write("a/b/1.png", png("g"));
    folder.write("broken.png", "text");
    Sheet sheet = loadSheet(folder.path());

    folder.write("a/b/1.png", png("b").substr(0, 40));
    EXPECT_FALSE(sheet.reloadIfChanged(Duration()).reloaded);
    EXPECT_EQ(pictures(sheet), "r g");

    folder.write("a/b/1.png", png("b"));
    folder.write("a/b/2.png", png("w"));
    EXPECT_TRUE(sheet.reloadIfChanged(Duration()).reloaded);
    EXPECT_EQ(pictures(sheet), "r b w");
}

TEST(FolderNames, AccentsThatMacOsKeepsApartAreJoined) {
    EXPECT_EQ(clipsOfNames({"e\u0301pe\u0301e_1.png", "e\u0301pe\u0301e_2.png"}), "\u00E9p\u00E9e: 0 1");
    EXPECT_EQ(clipsOfNames({"\u0438\u0306\u304B\u3099\u1112\u1161\u11ABe\u0323\u0302.png"}),
              "\u0439\u304C\uD55C\u1EC7: 0");
}

TEST(FolderNames, NumberedNamesThatEndInTheirCellAreEachAClip) {
    EXPECT_EQ(clipsOfNames({"Hit 1 (1x1).png", "Hit 2 (1x1).png"}), "Hit 1: 0; Hit 2: 1");
    EXPECT_EQ(clipsOfNames({"hit_1x1_1.png", "hit_1x1_2.png"}), "hit_1x1: 0 1");
}

TEST(FolderNames, AStillBesideNumberedFramesIsTheFirstOnlyIfItCouldBe) {
    EXPECT_EQ(clipsOfNames({"run.png", "run_0.png", "run_1.png"}), "run: 0 1; run#2: 2");
    const TempFolder folder;
    for (const char* name : {"run.png", "run_1.png", "run_2.png"}) folder.write(name, png("r"));
    EXPECT_EQ(clips(loadSheet(folder.path())), "run: 0 1 2");
    EXPECT_THAT(warnings(loadSheet(folder.path())), ElementsAre(says("\"run.png\"", "the first")));
    folder.write("run.png", png("r/g"));
    EXPECT_EQ(clips(loadSheet(folder.path())), "run: 0 1; run#2: 2");
}

TEST(FolderNames, NumberedSheetsOfRowsAreWarnedOf) {
    Picture rows({24, 16}, sf::Color::Red);
    for (const std::ptrdiff_t gap : {6, 14})
        std::fill_n(rows.pixels.begin() + gap * 24, 2 * 24, sf::Color::Transparent);
    const TempFolder folder;
    for (const char* name : {"door1.png", "door2.png"}) folder.write(name, png(rows));
    EXPECT_THAT(warnings(loadSheet(folder.path())), ElementsAre(says("door1.png", "could hold several")));
}

TEST(FolderDirections, ThoseThatTurningNeverShowsOrThatJumpAreWarnedOf) {
    const auto warningsOf = [](std::initializer_list<std::pair<const char*, const char*>> images) {
        const TempFolder folder;
        for (const auto& [name, picture] : images) folder.write(text(name, ".png"), png(picture));
        return warnings(loadSheet(folder.path()));
    };
    EXPECT_THAT(warningsOf({{"dash", "r"}, {"dash_left", "r"}}), ElementsAre(says("\"dash_left\"", "no direction")));
    EXPECT_THAT(warningsOf({{"go_back", "r"}, {"go_down", "r"}, {"go_up", "r"}}),
                ElementsAre(says("\"go_back\"", "that direction")));
    EXPECT_THAT(warningsOf({{"jab_left", "rg"}, {"jab_up", "r"}}), ElementsAre(says("\"jab\"", "size", "pivots")));
    EXPECT_THAT(warningsOf({{"jump", "r"}, {"jump_up", "r"}, {"go_left", "r"}, {"go_up", "r"}}), IsEmpty());
    EXPECT_THAT(warningsOf({{"wall", "r"}, {"wall_left", "r"}, {"wall_right", "r"}}), IsEmpty());
}

} // namespace
} // namespace flipbook::checking
