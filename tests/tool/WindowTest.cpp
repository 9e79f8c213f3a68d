// The editor's jobs, done with the mouse as a new user would do them.
#include "Editing.hpp"
#include "User.hpp"
#include "window/MapViewer.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <random>

namespace flipbook::tool {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
namespace fs = std::filesystem;

class Clicking : public testing::Test {
protected:
    fs::path copyOf(const fs::path& original) { return folder.write(original.filename().string(), bytesOf(original)); }
    fs::path copyOfArt(const char* name) { return copyOf(detail::pathFromUtf8(FLIPBOOK_SOURCE "/demo/art") / name); }

    fs::path copyOfDuel() {
        copyOfArt("duel/fighter.png");
        return copyOfArt("duel/fighter.flipbook");
    }

    makers::TempFolder folder;
};

using Artist = User<Editor>;

TEST_F(Clicking, ABareImageBecomesAHeroWithAnAttack) {
    Artist user(copyOfArt("arena/hero.png"), LoadOptions(), Access::ReadWrite);
    user.fill("Width", "32");
    user.fill("Rows", "13");
    user.drag(user.place("cell size"), user.place("cell size") + user.place("column 1") - user.place("column 0"));
    user.drag(user.place("row 3"), user.place("row 5"));
    user.keepScreenshot("sheet");
    user.fill("New clip", "walk");
    user.click("+ Clip");
    user.drag(user.place("row 6"), user.place("row 8"));
    user.type("slash");

    user.choose("Mode", "ForwardOnce");
    user.fill("ticks", "4");
    user.click("Pivot");
    user.click(user.pixel(32, 44));
    user.click("face right");
    user.click("frame 1");
    user.shiftClick("frame 2");
    user.click("Box");
    user.drag(user.pixel(30, 6), user.pixel(61, 62));
    user.keepScreenshot("naming");
    user.type("blade");
    user.click("Directions");
    user.click("frame 1");
    user.click("+ Marker");
    user.click("OK");
    user.click("frame 3");
    user.press("l Return");
    user.drag(user.place("end of combo"), user.place("frame 4"));
    user.click("+ Data");
    user.click("OK");
    user.type("6");
    user.click("Rules");
    user.click("+ Rule");
    user.choose("Leaves", "in the window combo");
    user.choose("To", "walk");
    user.click("Try");
    user.keepScreenshot("rules");
    EXPECT_TRUE(user.waitUntil([&] { return user.content.session().preview.clip().name() == "walk"; }));
    user.click("Save");

    EXPECT_EQ(bytesOf(folder.path("hero.flipbook")), R"({
  "flipbook": 1,
  "source": "hero.png",
  "grid": {"cell": [64, 64]},
  "fps": 12,
  "pivot": [32, 44],
  "clips": {
    "walk_down": {"row": 3},
    "walk_up": {"row": 4},
    "walk_right": {"row": 5},
    "slash_down": {"row": 6, "count": 5, "boxes": {"blade": {"1-2": [30, 6, 31, 56]}}},
    "slash_up": {"row": 7, "count": 5, "boxes": {"blade": {"1-2": [30, 6, 31, 56]}}},
    "slash_right": {"row": 8, "count": 5, "boxes": {"blade": {"1-2": [30, 6, 31, 56]}}},
    "slash": {"mode": "ForwardOnce", "ticks": 4, "markers": {"strike": 1}, "windows": {"combo": [3, 4]}, "data": {"damage": 6}}
  },
  "transitions": [
    {"from": "slash", "to": "walk", "window": "combo"}
  ]
}
)");
}

TEST_F(Clicking, AMoveOfTheDuelIsRetunedUnderARunningGame) {
    const fs::path file = copyOfDuel();
    const std::string typed = bytesOf(file);
    Sheet game = loadSheet(file);
    const Sheet old = loadSheet(file);
    const auto frameOf = [](const Sheet& sheet, const char* clip, std::size_t frame) {
        return sheet.frames()[sheet.clip(clip).value(frame)];
    };
    Artist user(file, LoadOptions(), Access::ReadWrite);
    user.press("space");
    user.click("jab");
    user.click("frame 1");
    const sf::FloatRect hit = std::get<Boxes>(valueOf(frameOf(old, "jab", 1), {ItemKind::Boxes, "hit"})).front();
    const sf::Vector2f end = compat::corner(hit) + compat::extent(hit);
    user.drag(user.pixel(end.x, end.y), user.pixel(end.x + 6, end.y + 3));
    user.press("Up");
    user.keepScreenshot("box");
    const ImVec2 edge = user.place("end of frame 1");
    user.drag(edge, edge + edge - user.place("end of frame 0"));
    user.fill("value of damage", "9");
    user.click("Move");
    user.drag(user.pixel(10, 10), user.pixel(22, 10));
    user.keepScreenshot("move");

    user.click("kick");
    user.click("frame 2");
    user.click("hit");
    user.keepScreenshot("editor");

    user.click("throw");
    user.click("frame 1");
    user.click("grip");
    user.click("Carry a sheet...");
    user.keepScreenshot("files");
    user.click("fighter.flipbook");
    user.choose("Carried clip", "held");
    const auto grip = std::get<Point>(valueOf(frameOf(old, "throw", 1), {ItemKind::Point, "grip"}));
    user.drag(user.place("angle"), user.pixel(grip.position.x, grip.position.y + 20));
    user.keepScreenshot("carrying");
    user.press("ctrl+s");

    ASSERT_TRUE(game.reloadIfChanged(0s).reloaded);
    EXPECT_EQ(valueOf(frameOf(game, "jab", 1), {ItemKind::Boxes, "hit"}),
              ItemValue(Boxes{{compat::corner(hit) - sf::Vector2f(0, 1), compat::extent(hit) + sf::Vector2f(6, 3)}}));
    EXPECT_EQ(game.clip("jab").duration(1), old.clip("jab").duration(1) * 2);
    EXPECT_EQ(valueOf(frameOf(game, "jab", 0), {ItemKind::Data, "damage"}), ItemValue(9.0));
    EXPECT_EQ(frameOf(game, "jab", 1).move, sf::Vector2f(12, 0));
    EXPECT_EQ(std::get<Point>(valueOf(frameOf(game, "throw", 1), {ItemKind::Point, "grip"})).angle, 90);

    user.press("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+s");
    EXPECT_EQ(bytesOf(file), typed) << "each drag is one step";
}

TEST_F(Clicking, TheTutorialsStepsSaveTheLineThatItShows) {
    const fs::path manual = detail::pathFromUtf8(FLIPBOOK_MANUAL "/art");
    for (const char* image : {"idle.png", "run.png", "attack.png"}) copyOf(manual / image);
    Artist user(copyOf(manual / "fox.flipbook"), LoadOptions(), Access::ReadWrite);
    user.click("attack");
    user.click("frame 2");
    user.click("Box");
    user.drag(user.pixel(28, 14), user.pixel(53, 39));
    user.press("Return");
    user.click("+ Marker");
    user.press("Return");
    user.click("Save");
    EXPECT_THAT(bytesOf(folder.path("fox.flipbook")), HasSubstr(bytesOf(manual / "saved.txt")));
    user.click("hit");
    user.keepScreenshot("tutorial-editor");
}

TEST_F(Clicking, FramesAreMovedRepeatedAndRemovedAndAClipIsRenamed) {
    const ArtFolder art;
    const fs::path file = art.write("a.flipbook", R"({"flipbook": 1, "source": "hero.png", "grid": {"cell": [2, 1]},
        "clips": {"a": {"row": 0, "markers": {"m": 0}}, "b": {"row": 1}}})");
    Artist user(file, LoadOptions(), Access::ReadWrite);
    user.drag(user.place("frame 3"), user.place("end of frame 0"));
    user.click("Repeat");
    user.click("frame 4");
    user.click("Remove##frames");
    sf::Clipboard::setString(L"50%s ## \"\u706B\" \\");
    user.click("Clip name");
    user.press("ctrl+v Return");
    user.drag(user.place("m at 0"), user.place("frame 2"));
    user.click("b");
    user.click("Remove clip");
    user.press("ctrl+s");
    EXPECT_THAT(bytesOf(file),
                HasSubstr(R"("clips": {"50%s ## \"火\" \\": {"frames": [0, 3, 3, 1], "markers": {"m": 2}}}})"));
}

TEST_F(Clicking, ASliceOfAnAsepriteFileIsOverridden) {
    const ArtFolder art;
    Artist user(art.path("fox.ase"), LoadOptions(), Access::ReadWrite);
    user.click("frame 1");
    user.click("hit");
    user.keepScreenshot("override");
    user.drag(user.pixel(1, 0.5F), user.pixel(3, 0.5F));
    user.drag(user.pixel(3, 0.5F), user.pixel(8, 3), "key Escape mouseup 1");
    user.press("ctrl+s");
    EXPECT_THAT(bytesOf(art.path("fox.flipbook")), HasSubstr(R"("run": {"boxes": {"hit": {"1": [2, 0, 2, 1]}}})"));
}

TEST_F(Clicking, ABoxAndItsNameAreOneStepEvenIfTheKeysComeAtOnce) {
    const fs::path file = copyOfDuel();
    const std::string typed = bytesOf(file);
    Artist user(file, LoadOptions(), Access::ReadWrite);
    user.press("r");
    const ImVec2 middle = ImGui::GetIO().DisplaySize / 2;
    user.drag(middle - ImVec2(99, 99), middle + ImVec2(99, 99), "mouseup 1 key --delay 0 x y z Return ctrl+s");
    EXPECT_TRUE(loadSheet(file).hasBox("xyz"));
    user.press("ctrl+z ctrl+s");
    EXPECT_EQ(bytesOf(file), typed);
    user.press("ctrl+y ctrl+s");
    EXPECT_TRUE(loadSheet(file).hasBox("xyz"));
}

TEST_F(Clicking, UnsavedWorkSurvivesARefusalAChangeOnTheDiskAndAClose) {
    const fs::path file = copyOfDuel();
    Artist user(file, LoadOptions(), Access::ReadWrite);
    const Session& session = user.content.session();
    user.fill("fps", "30");
    user.fill("Clip name", "jab");
    EXPECT_THAT(session.notice.value().text, HasSubstr("already"));
    folder.write("fighter.flipbook", bytesOf(file) + "// typed elsewhere");
    ASSERT_TRUE(user.waitUntil([&] { return session.document->hasConflict(); }));
    user.press("ctrl+q");
    user.keepScreenshot("closing");
    user.click("Save and close");
    EXPECT_FALSE(user.content.isClosed());
    user.click("Keep mine");
    user.press("ctrl+q");
    user.click("Save and close");
    EXPECT_TRUE(user.content.isClosed());
    EXPECT_EQ(loadSheet(file).clip("idle").duration(0), fps(30));
}

TEST_F(Clicking, TheViewerChangesNothingFollowsItsFileAndDrawsNothingWhileIdle) {
    const fs::path file = copyOfDuel();
    const std::string typed = bytesOf(file);
    Artist user(file, LoadOptions(), Access::ReadOnly);
    const Session& session = user.content.session();
    user.press("space Down Right r");
    user.drag(user.pixel(30, 40), user.pixel(50, 60), "mouseup 1 key Delete ctrl+s");
    user.keepScreenshot("viewer");
    EXPECT_EQ(session.preview.player().frameIndex(), 1U);
    EXPECT_EQ(bytesOf(file), typed);

    const auto isIdle = [&] {
        const std::uint64_t before = user.screen.framesDrawn();
        for (int step = 0; step < 5; ++step) user.screen.step(user.content);
        return user.screen.framesDrawn() == before;
    };
    EXPECT_TRUE(user.waitUntil(isIdle));
    folder.write("fighter.flipbook", "{");
    EXPECT_TRUE(user.waitUntil([&] { return !session.error().empty(); }));
    folder.write("fighter.flipbook", R"({"flipbook": 1, "source": "fighter.png", "count": 1})");
    EXPECT_TRUE(user.waitUntil([&] { return session.error().empty(); }));
    EXPECT_EQ(session.preview.clip().name(), "default");
}

/// It gives Dear ImGui its input directly, to be quick. --gtest_random_seed gives another series.
TEST_F(Clicking, AnyClicksAndKeysLeaveAFileThatLoadsToWhatShowsAndUndoesToItsBytes) {
    std::minstd_rand random(static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed)));
    random.discard(3);
    copyOfArt("arena/hero.png");
    const std::array files{copyOfArt("arena/hero.flipbook"), copyOfDuel(), copyOfArt("hero.aseprite"),
                           copyOfArt("duel/rival.flipbook"), folder.path("fighter.png")};
    Artist user(files.at(random() % files.size()), LoadOptions(), Access::ReadWrite);
    const Document& document = *user.content.session().document;
    const std::string typed = document.bytes();
    user.press("1 k Return");
    ImGuiIO& io = ImGui::GetIO();
    const auto pointAtAnything = [&] {
        const auto& [name, at] =
            *std::next(user.screen.places->begin(), std::ptrdiff_t(random() % user.screen.places->size()));
        const ImVec2 middle = user.place("stage") + ImVec2(float(random() % 200) - 100, float(random() % 200) - 100);
        const ImVec2 target = random() % 4 == 0 || name == "../" ? middle : at;
        io.AddMousePosEvent(target.x, target.y);
        user.screen.layOut(user.content);
    };
    const auto tap = [&](ImGuiKey key) {
        for (const bool isDown : {true, false, false}) io.AddKeyEvent(key, isDown), user.screen.layOut(user.content);
    };
    for (int step = 0; step < 100; ++step) {
        pointAtAnything();
        io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
        user.screen.layOut(user.content);
        if (random() % 3 == 0) pointAtAnything();
        io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
        tap(std::array{ImGuiKey_F1, ImGuiKey_F1, ImGuiKey_RightArrow, ImGuiKey_Delete, ImGuiKey_D}.at(random() % 5));
        user.content.advance(40ms);
        if (!io.WantTextInput) continue;
        io.AddInputCharactersUTF8(std::array{"0", "3", "-2", "9999999", "hit", "a_up", "%n###"}.at(random() % 7));
        tap(random() % 4 == 0 ? ImGuiKey_Escape : ImGuiKey_Enter);
    }
    Document copy = document;
    copy.save();
    EXPECT_EQ(factsOf(loadSheet(copy.path())), factsOf(user.content.session().preview.sheet()));
    while (copy.canUndo()) copy.undo();
    EXPECT_EQ(copy.bytes(), typed);
}

TEST_F(Clicking, AMapPlaysPansAndZooms) {
    folder.write("tiles.png", makers::png("rg"));
    User<MapViewer> user(
        folder.write("lake.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1" tilecount="2" columns="2"><image source="tiles.png"/>
        <tile id="0"><animation><frame tileid="0" duration="300"/><frame tileid="1" duration="300"/></animation></tile></tileset>
        <layer name="water" width="1" height="1"><data encoding="csv">1</data></layer></map>)"),
        LoadLimits());
    const auto colorAt = [&](ImVec2 at) { return compat::getPixel(user.picture(), sf::Vector2u(toSfml(at))); };
    const ImVec2 middle = user.place("stage");
    EXPECT_TRUE(user.waitUntil([&] { return colorAt(middle) == sf::Color::Green; }));
    user.press("space Return");
    EXPECT_EQ(colorAt(middle), sf::Color::Red);

    const ImVec2 aside = middle + ImVec2(100, 0);
    user.drag(middle, aside);
    EXPECT_NE(colorAt(aside + ImVec2(20, 0)), sf::Color::Red);
    user.click(aside, "click 4");
    EXPECT_EQ(colorAt(aside + ImVec2(20, 0)), sf::Color::Red);
    user.click("water");
    EXPECT_NE(colorAt(aside), sf::Color::Red);
}

} // namespace
} // namespace flipbook::tool
