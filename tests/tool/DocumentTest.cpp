#include "Editing.hpp"
#include "edit/Origin.hpp"
#include "edit/TextFile.hpp"

namespace flipbook::tool {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

const ItemKey hit{ItemKind::Boxes, "hit"};
const Boxes square{{{1, 2}, {3, 4}}};

SetItem hitOn(const std::string& clip, const std::vector<std::size_t>& frames, const ItemValue& value = square) {
    return {{clip}, Scope::Frames, frames, hit, value};
}

class Editing : public testing::Test {
protected:
    static std::string gridFile(std::string_view clips) {
        return detail::text(R"({"flipbook": 1, "source": "hero.png", "grid": {"cell": [2, 1]}, "clips": {)", clips,
                            "}}");
    }

    Document open(std::string_view text) { return Document(folder.write("a.flipbook", text)); }

    /// What the edit makes of these entries under "clips".
    std::string clipsAfter(std::string_view clips, const Edit& edit) {
        Document document = open(gridFile(clips));
        document.apply(edit);
        const std::size_t start = gridFile("").size() - 2;
        return document.bytes().substr(start, document.bytes().size() - start - 2);
    }

    ArtFolder folder;
};

TEST_F(Editing, ANewKeyIsLaidOutAsItsNeighboursAreAndCommentsStay) {
    EXPECT_EQ(clipsAfter(R"("a":{"row":0})", hitOn("a", {1})),
              R"("a":{"row":0, "boxes":{"hit": {"1": [1, 2, 3, 4]}}})");
    EXPECT_EQ(clipsAfter("\r\n\t\"a\": {\"row\": 0} // first\r\n", AddClips{{{"b", {4, 5}}}}),
              "\r\n\t\"a\": {\"row\": 0}, // first\r\n\t\"b\": {\"row\": 1, \"count\": 2}\r\n");
    EXPECT_EQ(
        clipsAfter("\n  \"a\": {\"row\": 0},\n  // why\n  \"b\": {\"row\": /* one */ 1}, // last\n", RemoveClip{"b"}),
        "\n  \"a\": {\"row\": 0},\n  // why\n  /* one */ // last\n");
}

TEST_F(Editing, OnlyTheNumbersThatChangeAreSpelledAnew) {
    EXPECT_EQ(clipsAfter(R"("a": {"row": 0, "boxes": {"hit": {"0-1": [1.0 ,2e0, /*w*/ 9,4]}}})", hitOn("a", {0, 1})),
              R"("a": {"row": 0, "boxes": {"hit": {"0-1": [1.0 ,2e0, /*w*/ 3,4]}}})");
    EXPECT_EQ(
        clipsAfter(
            R"("a": {"row": 0, "count": 2, "ms": [16.66666, 50]})",
            SetTiming{{"a"}, {std::chrono::duration<double, std::milli>(16.66666), 80ms}, TimeUnit::Milliseconds}),
        R"("a": {"row": 0, "count": 2, "ms": [16.66666, 80]})");
}

TEST_F(Editing, ARangeSplitsAndJoinsAsItsFramesChange) {
    EXPECT_EQ(clipsAfter(R"("a": {"row": 0, "boxes": {"hit": [0, 0, 1, 1]}})", hitOn("a", {1})),
              R"("a": {"row": 0, "boxes": {"hit": {"0": [0, 0, 1, 1], "1": [1, 2, 3, 4], "2-3": [0, 0, 1, 1]}}})");
    EXPECT_EQ(clipsAfter(R"("a": {"row": 0, "boxes": {"hit": {"1": [1, 2, 3, 4]}}})", hitOn("a", {2})),
              R"("a": {"row": 0, "boxes": {"hit": {"1-2": [1, 2, 3, 4]}}})");
    EXPECT_EQ(clipsAfter(R"("a": {"row": 0, "boxes": {"hit": {"1": [1, 2, 3, 4]}}})", hitOn("a", {1}, {})),
              R"("a": {"row": 0})");
}

TEST_F(Editing, TimingIsWrittenInTheUnitThatWasTypedWhereThatIsExact) {
    const std::string_view clip = R"("a": {"row": 0, "count": 2, "fps": 10})";
    EXPECT_THAT(clipsAfter(clip, SetTiming{{"a"}, {fps(15), fps(15)}, TimeUnit::Rate}), HasSubstr(R"("fps": 15})"));
    EXPECT_THAT(clipsAfter(clip, SetTiming{{"a"}, {fps(10), fps(60)}, TimeUnit::Rate}),
                HasSubstr(R"("ticks": [6, 1]})"));
    EXPECT_THAT(clipsAfter(clip, SetTiming{{"a"}, {fps(10), 45ms}, TimeUnit::Ticks}), HasSubstr(R"("ms": [100, 45]})"));
}

TEST_F(Editing, FramesTakeTheirTimingMarkersAndBoxesAlong) {
    EXPECT_EQ(
        clipsAfter(
            R"("a": {"row": 1, "count": 3, "ticks": [1, 2, 3], "markers": {"m": 1}, "windows": {"w": [1, 2]}, "move": {"1": [6, 0]}})",
            SetFrames{{"a"}, {1, 1, 0}}),
        R"("a": {"frames": [5, 5, 4], "ticks": [2, 2, 1], "markers": {"m": 0}, "windows": {"w": [0, 1]}, "move": {"0-1": [6, 0]}})");
    EXPECT_EQ(clipsAfter(R"("a": {"source": "hero.png", "count": 4})", SetFrames{{"a"}, {3, 0}}),
              R"("a": {"source": "hero.png", "count": 4, "frames": [3, 0]})");
}

TEST_F(Editing, AChangeToOneDirectionLeavesTheOthersWhatTheyShared) {
    const std::string_view clips = R"("a_up": {"row": 0}, "a_down": {"row": 1}, "a": {"ticks": 2})";
    const std::vector<Duration> slow(4, fps(10));
    EXPECT_EQ(clipsAfter(clips, SetTiming{{"a_up", "a"}, slow}),
              R"("a_up": {"row": 0}, "a_down": {"row": 1}, "a": {"ticks": 6})");
    EXPECT_EQ(clipsAfter(clips, SetTiming{{"a_up"}, slow}),
              R"("a_up": {"row": 0, "ticks": 6}, "a_down": {"row": 1, "ticks": 2})");
}

TEST_F(Editing, RulesFollowARenamedClipAndGoWithARemovedOne) {
    Document document = open(R"({"flipbook": 1, "source": "hero.png", "grid": {"cell": [2, 1]},
        "clips": {"a_up": {"row": 0}, "a_down": {"row": 1}, "b": {"row": 2}}, "transitions": [{"from": "a", "to": "b"}]})");
    document.apply(RenameClip{"a", "walk"});
    EXPECT_TRUE(document.sheet().hasClip("walk_up"));
    EXPECT_EQ(document.sheet().transitions().front().from, "walk");
    document.apply(RemoveClip{"b"});
    EXPECT_TRUE(document.sheet().transitions().empty());
}

TEST_F(Editing, WhatComesFromTheArtIsOverriddenAndCanBeReverted) {
    const std::string art = bytesOf(folder.path("fox.ase"));
    Document document(folder.path("fox.ase"));
    const auto originOfHit = [&] { return originOf(document.json(), document.sheet(), {"run"}, 1, hit).kind; };
    EXPECT_EQ(originOfHit(), Origin::Kind::Art);
    document.apply(hitOn("run", {1}, {}));
    EXPECT_THAT(document.bytes(), HasSubstr(R"("run": {"boxes": {"hit": {"1": null}}})"));
    EXPECT_EQ(originOfHit(), Origin::Kind::Frames);
    document.apply(SetItem{{"run"}, Scope::Frames, {1}, hit, {}, true});
    EXPECT_EQ(factsOf(document.sheet()), factsOf(loadSheet(folder.path("fox.ase"))));

    document.apply(SetSpans{{"run"}, SpanKind::Marker, "step", {{2, 2}}});
    EXPECT_THAT(document.bytes(),
                HasSubstr(R"({"frames": [0, 1, 2], "ms": [100, 50, 70], "mode": "PingPong", "markers": {"step": 2}})"));
    EXPECT_THAT([&] { document.apply(RemoveClip{"default"}); }, testing::Throws<Error>());
    document.save();
    EXPECT_EQ(bytesOf(folder.path("fox.ase")), art);
}

TEST_F(Editing, ArtGetsItsSheetFileAtTheFirstSaveAndFindsItAgain) {
    folder.write("hero.flipbook", R"({"flipbook": 1, "source": "fox.ase"})");
    Document first(folder.path("hero.png"), {.grid = Grid{{2, 1}}});
    EXPECT_FALSE(first.hasUnsavedWork());
    first.apply(AddClips{{{"walk", {1, 5, 9}}}});
    EXPECT_FALSE(std::filesystem::exists(folder.path("hero-2.flipbook")));
    first.save();
    EXPECT_EQ(bytesOf(folder.path("hero-2.flipbook")), R"({
  "flipbook": 1,
  "source": "hero.png",
  "grid": {"cell": [2, 1]},
  "fps": 12,
  "clips": {
    "walk": {"column": 1, "count": 3}
  }
}
)");
    EXPECT_TRUE(Document(folder.path("hero.png")).sheet().hasClip("walk"));
}

TEST_F(Editing, AnEditThatTheSheetWouldRefuseGivesTheReasonAndChangesNothing) {
    Document document = open(gridFile(R"("a": {"row": 3})"));
    EXPECT_THAT([&] { document.apply(SetGrid{{{2, 2}}}); }, ThrowsMessage<Error>(HasSubstr("has no row 3")));
    EXPECT_THAT([&] { document.apply(AddClips{{{"a", {0}}}}); }, ThrowsMessage<Error>(HasSubstr("already")));
    EXPECT_FALSE(document.canUndo());
    EXPECT_FALSE(document.hasUnsavedWork());
}

TEST_F(Editing, AWideEncodingIsKept) {
    const std::string wide = encodedLike("\xFF\xFE", "\xEF\xBB\xBF" + gridFile(R"("é😀": {"row": 0})"));
    Document document = open(wide);
    document.apply(RenameClip{"é😀", "è😀"});
    EXPECT_EQ(document.bytes(), encodedLike("\xFF\xFE", "\xEF\xBB\xBF" + gridFile(R"("è😀": {"row": 0})")));
    EXPECT_THAT(document.bytes(), testing::StartsWith(std::string("\xFF\xFE{\0", 4)));
}

TEST_F(Editing, ASaveThatFailsSaysWhyAndKeepsTheWork) {
    Document document(folder.path("fox.ase"));
    document.apply(hitOn("run", {0}));
    std::filesystem::create_directories(folder.path("fox.flipbook/in the way"));
    EXPECT_THAT([&] { document.save(); }, ThrowsMessage<Error>(HasSubstr("fox.flipbook cannot be saved: ")));
    EXPECT_TRUE(document.hasUnsavedWork());
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

#ifndef _WIN32
TEST_F(Editing, ASaveKeepsALinkAndThePermissions) {
    namespace fs = std::filesystem;
    const fs::path real = folder.write("real.flipbook", gridFile(""));
    fs::permissions(real, fs::perms::owner_all);
    fs::create_symlink(real, folder.path("link.flipbook"));
    Document document(folder.path("link.flipbook"));
    document.apply(hitOn("default", {0}));
    document.save();
    EXPECT_EQ(bytesOf(real), document.bytes());
    EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_all);
}
#endif

TEST_F(Editing, TheArtReloadsUnderUnsavedWorkAndABrokenImageKeepsTheOldOne) {
    Document document = open(gridFile(R"("a": {"row": 0})"));
    document.apply(hitOn("a", {0}));
    folder.write("hero.png", "half a file");
    document.followDisk();
    EXPECT_THAT(document.error(), HasSubstr("hero.png"));
    folder.write("hero.png", makers::png("mmkk"));
    document.followDisk();
    EXPECT_EQ(document.error(), "");
    EXPECT_THAT(factsOf(document.sheet(), document.sheet().clip("a"), 0),
                testing::AllOf(HasSubstr("mm"), HasSubstr("hit")));
}

TEST_F(Editing, ArtThatNoLongerFitsTheFileShowsOnceAnEditHasMadeItFit) {
    Document document = open(gridFile(R"("a": {"row": 3})"));
    folder.write("hero.png", makers::png("mmkk"));
    document.followDisk();
    EXPECT_THAT(document.error(), HasSubstr("has no row 3"));
    document.apply(RemoveClip{"a"});
    EXPECT_EQ(document.error(), "");
    EXPECT_EQ(document.sheet().frames().size(), 2U);
}

TEST_F(Editing, AFileThatChangesOnTheDiskReloadsUnlessThereIsUnsavedWork) {
    Document document = open(gridFile(""));
    folder.write("a.flipbook", gridFile(R"("b": {"row": 0})"));
    document.followDisk();
    ASSERT_TRUE(document.sheet().hasClip("b"));

    document.apply(hitOn("b", {0}));
    const std::string mine = document.bytes();
    folder.write("a.flipbook", gridFile(R"("c": {"row": 0})"));
    EXPECT_THAT([&] { document.save(); }, ThrowsMessage<Error>(HasSubstr("another program")));
    document.takeTheirs();
    EXPECT_TRUE(document.sheet().hasClip("c"));
    document.undo();
    EXPECT_EQ(document.bytes(), mine);

    folder.write("a.flipbook", "{ half typed");
    document.followDisk();
    EXPECT_TRUE(document.hasConflict());
    document.keepMine();
    document.save();
    document.followDisk();
    EXPECT_EQ(bytesOf(document.path()), mine);
    EXPECT_FALSE(document.hasConflict());
}

} // namespace
} // namespace flipbook::tool
