#include "preview/Preview.hpp"
#include <support/Graphics.hpp>

#include <gmock/gmock.h>

namespace flipbook::tool {
namespace {

using namespace std::chrono_literals;

/// Every frame lasts 100 ms.
Sheet swordsman() {
    Sheet sheet = Sheet::fromGrid(compat::makeImage({4, 4}), {{1, 1}});
    sheet.addClip("slash", sheet.row(0), {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("walk_down", sheet.row(1), {.fps = 10});
    sheet.addClip("thrust", sheet.row(2), {.fps = 10});
    sheet.addClip("walk_right", sheet.row(3, 2), {.fps = 10});
    sheet.addWindow("slash", 2, 3, "combo");
    sheet.addMarker("slash", 1, "strike");
    sheet.addTransition({.from = "slash", .to = "thrust", .window = "combo"});
    return sheet;
}

TEST(Previewing, ListsEachDirectionalClipBeforeItsDirectionsAndTheDefaultLast) {
    std::string names;
    for (const ListedClip& row : listClips(swordsman())) names += row.name + ' ';
    EXPECT_EQ(names, "slash walk walk_down walk_right thrust default ");
}

TEST(Previewing, LogsMarkersAtTheirOwnMomentsAndReplaysAFinishedClipAfterASecond) {
    Preview preview(swordsman());
    preview.update(150ms);
    EXPECT_EQ(preview.log().front().text, "strike");
    EXPECT_EQ(preview.log().front().time, Duration(100ms));
    preview.update(1s);
    EXPECT_TRUE(preview.player().isFinished());
    preview.update(1s);
    EXPECT_EQ(preview.player().frameIndex(), 0U);
}

TEST(Previewing, ChoosingAClipFollowsTheRuleUnlessItIsPaused) {
    Preview preview(swordsman());
    preview.tryRule(preview.sheet().transitions().front());
    EXPECT_EQ(preview.whatWaits(), "thrust waits for the window combo of slash");
    preview.update(200ms);
    EXPECT_EQ(preview.clip().name(), "thrust");

    preview.jumpTo("slash");
    preview.pause();
    preview.select("thrust");
    EXPECT_EQ(preview.clip().name(), "thrust");
    EXPECT_FALSE(preview.isMoving());
}

TEST(Previewing, ATurnShowsThatDirectionsOwnFramesAndAMirroredSideIsEditedAsTheDrawnOne) {
    Preview preview(swordsman());
    preview.jumpTo("walk");
    EXPECT_EQ(preview.target().clip, "walk_down");
    preview.turn(true);
    EXPECT_EQ(preview.compass()->shown, Direction::Left);
    EXPECT_EQ(preview.target().clip, "walk_right");
    EXPECT_EQ(preview.clip().frameCount(), 2U);
}

TEST(Previewing, SteppingWrapsRoundAndAnotherVersionKeepsThePauseAndTheNearestFrame) {
    Preview preview(swordsman());
    preview.step(-1);
    EXPECT_EQ(preview.player().frameIndex(), 3U);
    Sheet shorter = swordsman();
    shorter.addClip("slash", {0, 1});
    preview.show(shorter);
    EXPECT_EQ(preview.player().frameIndex(), 1U);
    EXPECT_FALSE(preview.isMoving());
}

} // namespace
} // namespace flipbook::tool
