#include "view/Workbench.hpp"
#include "view/Viewer.hpp"
#include <support/Graphics.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace flipbook::tool::viewer {
namespace {

using namespace std::chrono_literals;
using ui::Key;

/// A row of square frames.
Sheet strip(unsigned frames, unsigned side = 16) {
    return Sheet::fromGrid(compat::makeImage({frames * side, side}), {sf::Vector2i(sf::Vector2u(side, side))});
}

/// The clips "default", "walk" and "die".
Sheet character() {
    Sheet sheet = strip(6);
    sheet.addClip("walk", {0, 1, 2}, {.durations = {100ms, 200ms, 100ms}});
    sheet.addMarker("walk", 1, "step");
    sheet.addClip("die", {3, 4, 5}, {.fps = 10, .mode = Mode::ForwardOnce});
    return sheet;
}

/// The directional clip "walk", which lacks its left, then "slash", "thrust" and "land". Each frame takes 100 ms.
Sheet fighter() {
    Sheet sheet = strip(9);
    sheet.addClip("walk_down", {0, 1}, {.fps = 10});
    sheet.addClip("walk_up", {2, 3}, {.fps = 10});
    sheet.addClip("walk_right", {4, 5}, {.fps = 10});
    sheet.addClip("slash", {6, 7, 8}, {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("thrust", {8, 7}, {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("land", {0}, {.fps = 10});
    sheet.addWindow("slash", 2, 2, "combo");
    sheet.addTransition({.from = "slash", .to = "thrust", .window = "combo"});
    sheet.addTransition({.from = "slash", .to = "slash", .window = "combo"});
    sheet.addTransition({.from = "thrust", .to = "walk", .via = "land", .finishPass = true});
    return sheet;
}

/// A viewer and the hands of its user.
struct User {
    explicit User(const Sheet& sheet, sf::Vector2u window = {1120, 680}) : bench(sheet, "title", window) {}

    void press(Key key, int times = 1) {
        for (int i = 0; i < times; ++i) bench.handleEvent(ui::keyPressEvent(key));
    }
    [[nodiscard]] sf::Vector2i pixel(const ui::Area& area, float across = 0.5F, float down = 0.5F) const {
        return bench.layout().canvas.toWindow(
            sf::Vector2i(area.corner() + sf::Vector2f(area.width * across, area.height * down)));
    }
    void click(sf::Vector2i at) {
        bench.handleEvent(ui::mousePressEvent(at));
        bench.handleEvent(ui::mouseReleaseEvent(at));
    }
    void clickClip(std::string_view name) {
        const auto row =
            std::ranges::find_if(preview.clips(), [&](const auto& each) { return each.clip.name() == name; });
        const auto place = static_cast<float>(row - preview.clips().begin()) + 0.5F;
        click(pixel(layout.clipList, 0.5F, place * Layout::rowHeight / layout.clipList.height));
    }
    [[nodiscard]] std::string log() const {
        std::string all;
        for (const LogEntry& entry : preview.log())
            all.insert(0, std::string(entry.kind ? toString(*entry.kind) : "File") + ' ' + entry.text + ';');
        return all;
    }

    Workbench bench;
    const Preview& preview = bench.preview();
    const AnimatedSprite& player = preview.player();
    const Layout& layout = bench.layout();
};

TEST(Viewer, LogsEdgesAndMarkersAtTheirOwnMoments) {
    User user(character());
    user.press(Key::Down);
    user.bench.update(450ms);
    EXPECT_EQ(user.log(), "Begin walk;Marker step;Cycle walk;");
    EXPECT_EQ(user.preview.log()[1].time, 100ms);
}

TEST(Viewer, LogsFramesOnlyOnRequestAndForgetsOldEntries) {
    User user(character());
    user.press(Key::E);
    user.bench.update(0ms);
    EXPECT_EQ(user.log(), "Begin default;Frame 0;");
    user.bench.update(1min);
    EXPECT_EQ(user.preview.log().size(), 100U);
}

TEST(Viewer, ListsAClipOfAllFramesUnlessTheSheetIsJustThat) {
    EXPECT_EQ(User(strip(4)).preview.clips().size(), 1U);
    const User user(character());
    ASSERT_EQ(user.preview.clips().size(), 4U);
    EXPECT_EQ(user.preview.clips().back().clip.frameCount(), 6U);
}

TEST(Viewer, OpensOnTheFirstClipThatMoves) {
    Sheet sheet = character();
    sheet.addClip("default", {0});
    EXPECT_EQ(User(sheet).preview.clip().name(), "walk");
}

TEST(Viewer, ListsTheClipsThatAGameNamesBeforeTheirDirections) {
    const User user(fighter());
    std::string names;
    for (const ListedClip& row : user.preview.clips()) names += row.clip.name() + ';';
    EXPECT_EQ(names, "default;walk;slash;thrust;land;walk_down;walk_up;walk_right;(all frames);");
}

TEST(Viewer, KeysTurnAClipThroughTheDirectionsThatItCanShowAndFireNothing) {
    User user(fighter());
    user.press(Key::Down);
    user.bench.update(150ms);
    std::string shown;
    for (const Key key : {Key::D, Key::D, Key::D, Key::A}) {
        user.press(key);
        user.bench.update(0ms);
        shown += user.preview.frame().name + (user.bench.camera().showsFlippedX() ? "m " : " ");
    }
    EXPECT_EQ(shown, "5m 3 5 3 ");
    EXPECT_EQ(user.log(), "Begin walk;");
}

TEST(Viewer, TheMouseTurnsAClipTowardsItFromTheCompassAndOnlyThen) {
    User user(fighter());
    user.click(user.pixel(user.layout.compass, 0.5F, 0.1F));
    user.press(Key::Down);
    EXPECT_EQ(user.preview.compass()->shown, Direction::Down);
    user.bench.handleEvent(ui::mousePressEvent(user.pixel(user.layout.compass, 0.9F, 0.5F)));
    EXPECT_EQ(user.preview.compass()->shown, Direction::Right);
    user.bench.handleEvent(ui::mouseMoveEvent(user.pixel(user.layout.compass, -4, 0.5F)));
    EXPECT_EQ(user.preview.compass()->shown, Direction::Left);
    EXPECT_TRUE(user.bench.camera().showsFlippedX());
}

TEST(Viewer, ChoosingAClipWhileOnePlaysFollowsTheRuleAndSaysWhatWaits) {
    User user(fighter());
    user.clickClip("slash");
    user.bench.update(50ms);
    user.press(Key::Down);
    EXPECT_EQ(user.preview.whatWaits(), "thrust waits for the window combo of slash");
    user.bench.update(160ms);
    EXPECT_EQ(user.log(), "Begin slash;Open combo;Close combo;Interrupt slash;Begin thrust;");
    EXPECT_EQ(user.preview.whatWaits(), "");
    EXPECT_EQ(user.bench.timeline().placeAt(1e9).frame, 1U);

    user.clickClip("walk");
    EXPECT_EQ(user.preview.whatWaits(), "walk waits for the end of this pass of thrust");
    user.bench.update(200ms);
    EXPECT_EQ(user.preview.whatWaits(), "walk waits for the end of land");
    user.press(Key::Enter);
    EXPECT_EQ(user.preview.clip().name(), "walk");
}

TEST(Viewer, ChoosingThePlayingClipAgainTriesItsRuleToItself) {
    User user(fighter());
    user.clickClip("slash");
    user.bench.update(50ms);
    user.clickClip("slash");
    EXPECT_EQ(user.preview.whatWaits(), "slash waits for the window combo of slash");
}

TEST(Viewer, APausedClipGivesWayAtOnceWhateverTheRules) {
    User user(fighter());
    user.clickClip("slash");
    user.press(Key::Space);
    user.press(Key::Down);
    EXPECT_EQ(user.preview.clip().name(), "thrust");
}

TEST(Viewer, SteppingPausesAndWrapsRound) {
    User user(character());
    user.press(Key::Left);
    user.bench.update(1s);
    EXPECT_EQ(user.player.frameIndex(), 5U);
    user.press(Key::Right, 2);
    EXPECT_EQ(user.player.frameIndex(), 1U);
}

TEST(Viewer, APauseOutlastsAChangeOfClip) {
    User user(character());
    user.press(Key::Space);
    user.press(Key::Down);
    EXPECT_TRUE(user.player.isPaused());
}

TEST(Viewer, SpacePlaysAFinishedClipAgain) {
    User user(character());
    user.press(Key::Down, 2);
    user.bench.update(1s);
    ASSERT_TRUE(user.player.isFinished());
    user.press(Key::Space);
    EXPECT_TRUE(user.player.isPlaying());
    EXPECT_EQ(user.player.frameIndex(), 0U);
}

TEST(Viewer, AFinishedClipPlaysAgainAfterASecond) {
    User user(character());
    user.press(Key::Down, 2);
    user.bench.update(300ms);
    user.bench.update(999ms);
    EXPECT_TRUE(user.player.isFinished());
    user.bench.update(1ms);
    EXPECT_TRUE(user.player.isPlaying());
}

TEST(Viewer, AChosenModeHoldsForEveryClipUntilItComesRoundToTheSavedOne) {
    User user(character());
    user.press(Key::M);
    user.press(Key::Down, 2);
    user.bench.update(1s);
    EXPECT_TRUE(user.player.isPlaying());
    user.press(Key::M, 6);
    EXPECT_EQ(user.player.mode(), Mode::ForwardOnce);
}

TEST(Viewer, SpeedStopsAtBothEndsOfItsRange) {
    User user(character());
    user.press(Key::F, 20);
    EXPECT_EQ(user.player.speed(), 8);
    user.press(Key::S, 20);
    EXPECT_EQ(user.player.speed(), 0.1);
}

TEST(Viewer, AButtonDoesWhatItsKeyDoes) {
    User user(character());
    user.click(user.pixel(std::ranges::find(user.layout.buttons, Action::FlipX, &Button::action)->area));
    EXPECT_TRUE(user.bench.camera().flipX);
    user.press(Key::X);
    EXPECT_FALSE(user.bench.camera().flipX);
}

TEST(Viewer, DraggingOnTheTimelineScrubsEvenBeyondItsEnds) {
    User user(character());
    user.press(Key::Down);
    user.bench.handleEvent(ui::mousePressEvent(user.pixel(user.layout.timeline)));
    EXPECT_TRUE(user.player.isPaused());
    EXPECT_NEAR(user.player.position().asSeconds(), 0.2, 0.002);
    user.bench.handleEvent(ui::mouseMoveEvent({9000, -50}));
    EXPECT_EQ(user.player.frameIndex(), 2U);
    user.bench.handleEvent(ui::mouseReleaseEvent({9000, -50}));
    user.bench.handleEvent(ui::mouseMoveEvent({0, 0}));
    EXPECT_EQ(user.player.frameIndex(), 2U);
}

TEST(Viewer, AFrameOfNoLengthCanBeClicked) {
    Sheet sheet = strip(3);
    sheet.changeClip("default", {.durations = {1s, 0s, 1s}});
    User user(sheet);
    user.click(user.pixel(user.layout.timeline));
    user.bench.update(10ms);
    EXPECT_EQ(user.player.frameIndex(), 1U);
}

TEST(Viewer, TheOverviewReachesEveryEndOfThousandsOfFrames) {
    User user(strip(5000, 1));
    user.click(user.pixel(user.layout.overview, 0.999F));
    EXPECT_EQ(user.player.frameIndex(), 4999U);
    user.click(user.pixel(user.layout.timeline, 0));
    EXPECT_GT(user.player.frameIndex(), 4970U);
    user.click(user.pixel(user.layout.overview, 0));
    EXPECT_EQ(user.player.frameIndex(), 0U);
}

TEST(Viewer, AListOfHundredsOfClipsScrollsAndKeepsTheSelectionInSight) {
    Sheet sheet = strip(2);
    for (int i = 0; i < 300; ++i) sheet.addClip("clip " + std::to_string(i), {0});
    User user(sheet);
    user.bench.handleEvent(ui::wheelEvent({-2, user.pixel(user.layout.clipList)}));
    user.click(user.pixel(user.layout.clipList, 0.5F, 0));
    EXPECT_EQ(user.preview.clipIndex(), 6U);

    user.press(Key::PageDown, 100);
    user.bench.handleEvent(ui::resizeEvent({400, 280}));
    EXPECT_EQ(user.preview.clipIndex(), 301U);
    EXPECT_EQ(user.bench.firstListedClip() + Layout::rowsIn(user.layout.clipList), 302U);
}

TEST(Viewer, ZoomFitsTinyAndHugeFramesUntilTheUserChoosesOne) {
    EXPECT_EQ(User(strip(1, 1)).bench.camera().zoom(), 64);
    EXPECT_EQ(User(strip(1, 1024)).bench.camera().zoom(), 0.25);

    User user(strip(1, 100));
    EXPECT_EQ(user.bench.camera().zoom(), 3);
    user.bench.handleEvent(ui::wheelEvent({0.5F, user.pixel(user.layout.stage)}));
    user.bench.handleEvent(ui::wheelEvent({0.5F, user.pixel(user.layout.stage)}));
    user.bench.handleEvent(ui::resizeEvent({400, 280}));
    EXPECT_EQ(user.bench.camera().zoom(), 4);
    user.press(Key::Z);
    EXPECT_EQ(user.bench.camera().zoom(), 1);
}

TEST(Viewer, DraggingTheStageMovesTheFrameWithThePointer) {
    User user(character());
    const sf::Vector2f before = user.bench.camera().toStage(user.preview.frame(), {});
    const sf::Vector2i from = user.pixel(user.layout.stage);
    user.bench.handleEvent(ui::mousePressEvent(from));
    user.bench.handleEvent(ui::mouseMoveEvent(from + sf::Vector2i(30, -7)));
    EXPECT_EQ(user.bench.camera().toStage(user.preview.frame(), {}) - before, sf::Vector2f(30, -7));
}

TEST(Viewer, ButtonsNeverOverlapOrLeaveTheWindow) {
    for (const sf::Vector2u window : {sf::Vector2u(0, 0), {1, 900}, {400, 280}, {799, 2000}, {3840, 2160}}) {
        const Layout layout(window, 500, 64);
        EXPECT_GT(layout.stage.height, 90);
        for (const Button& button : layout.buttons) {
            EXPECT_LE(button.area.right(), layout.canvas.size().x);
            const auto covers = [&](const Button& other) { return other.area.contains(button.area.corner()); };
            EXPECT_EQ(std::ranges::count_if(layout.buttons, covers), 1);
        }
    }
}

TEST(Viewer, AnErrorFromLoadingComesBeforeAnyWindow) {
    EXPECT_THROW(view("hero.png", []() -> Sheet { throw std::domain_error("broken"); }), std::domain_error);
}

TEST(Timeline, CellsFollowTheirLengthsAndFillThePageButNoneIsTooNarrow) {
    Sheet sheet = strip(3);
    sheet.changeClip("default", {.durations = {100ms, 1ms, 300ms}});
    const Timeline timeline(sheet.clip("default"), 422);
    EXPECT_EQ(timeline.xOf({1, 0}), 100);
    EXPECT_EQ(timeline.xOf({2, 0}), 122);
    EXPECT_EQ(timeline.width(), 422);
    EXPECT_FALSE(timeline.hasPages());
}

/// A file of one-pixel frames that the test rewrites.
class Reloading : public testing::Test {
protected:
    ~Reloading() override { std::filesystem::remove(file); }

    void save(const std::string& bytes) const { std::ofstream(file, std::ios::binary) << bytes; }
    void saveFrames(char count) const {
        const std::string tgaHeader{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, count, 0, 1, 0, 32, 8};
        save(tgaHeader + std::string(static_cast<std::size_t>(count) * 4, '\x7f'));
    }
    [[nodiscard]] Sheet load(char frames) const {
        saveFrames(frames);
        return Sheet::fromGrid(file, {{1, 1}});
    }

    std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("flipbook-view-" + std::to_string(std::random_device()()) + ".tga");
};

TEST_F(Reloading, KeepsThePauseAndTheNearestFrame) {
    User user(load(8));
    user.press(Key::Right, 6);
    saveFrames(4);
    user.bench.update(1s, 0s);
    EXPECT_EQ(user.preview.clip().frameCount(), 4U);
    EXPECT_EQ(user.player.frameIndex(), 3U);
    EXPECT_TRUE(user.player.isPaused());
    EXPECT_EQ(user.bench.timeline().placeAt(1e9).frame, 3U);
}

TEST_F(Reloading, ABrokenFileKeepsTheArtAndShowsItsErrorUntilRepaired) {
    User user(load(8));
    user.press(Key::Space);
    save("half a file");
    user.bench.update(0s, 0s);
    user.bench.update(0s, 0s);
    EXPECT_NE(user.preview.error().find("flipbook-view-"), std::string::npos);
    EXPECT_EQ(user.preview.clip().frameCount(), 8U);

    saveFrames(5);
    user.bench.update(0s, 0s);
    EXPECT_EQ(user.preview.error(), "");
    EXPECT_EQ(user.log(), "File Reload failed;File Reloaded;");
}

TEST_F(Reloading, AClipThatHasGoneGivesWayToANeighbourWithAWarning) {
    Sheet sheet = load(8);
    sheet.addClip("last", {7});
    User user(sheet);
    user.press(Key::Down);
    saveFrames(2);
    user.bench.update(0s, 0s);
    EXPECT_EQ(user.preview.clip().name(), "default");
    EXPECT_EQ(user.preview.warnings().size(), 1U);
}

TEST_F(Reloading, NewWarningsFoldAwayByThemselvesButThoseAskedForStay) {
    Sheet sheet = load(8);
    sheet.addClip("last", {7});
    User user(sheet);
    saveFrames(2);
    user.bench.update(0s, 0s);
    EXPECT_TRUE(user.bench.settings().warnings);
    user.bench.update(10s);
    EXPECT_FALSE(user.bench.settings().warnings);
    user.press(Key::W);
    user.bench.update(10s);
    EXPECT_TRUE(user.bench.settings().warnings);
}

} // namespace
} // namespace flipbook::tool::viewer
