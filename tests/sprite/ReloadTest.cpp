#include "support/Sheets.hpp"

namespace flipbook::test {
namespace {

class Reloading : public testing::Test {
public:
    Reloading() {
        sprite.play("all");
        sprite.update(730ms);
        score.take();
    }
    ReloadResult save(detail::SheetDescription art) {
        studio.save(std::move(art));
        return sheet.reloadIfChanged({});
    }

    Studio studio{trimmedArt(8)};
    Sheet sheet = studio.load();
    AnimatedSprite sprite{sheet};
    Score score{sprite};
};

TEST_F(Reloading, NothingHappensWhileNothingChangesOrWithinTheInterval) {
    EXPECT_FALSE(sheet.reloadIfChanged({}).reloaded);
    studio.save(trimmedArt(3));
    EXPECT_FALSE(sheet.reloadIfChanged(1h).reloaded);
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
}

TEST_F(Reloading, ALiveSpriteCarriesOnAtTheNearestFrameWithItsSubscribers) {
    EXPECT_EQ(save(trimmedArt(3)).error, "");
    EXPECT_EQ(sprite.position(), Duration(230ms));
    sprite.select("all");
    sprite.update(70ms);
    EXPECT_EQ(score.take(), "|A");
}

TEST_F(Reloading, ALostClipIsReportedAndGoesOnShowingValidFrames) {
    detail::SheetDescription art = trimmedArt(3);
    art.clips.clear();
    EXPECT_THAT(save(art).error, testing::HasSubstr("\"all\""));
    sprite.select("all");
    sprite.update(1s);
    EXPECT_THAT(sprite.played(), testing::Each(testing::Lt(3U)));
    EXPECT_TRUE(sheet.hasClip("all"));
    EXPECT_TRUE(sheet.clips().empty());
    EXPECT_EQ(save(art).error, "");
    EXPECT_EQ(save(trimmedArt(8)).error, "");
    EXPECT_EQ(sprite.clip(), sheet.clip("all"));
}

TEST_F(Reloading, ABrokenFileKeepsTheOldArtAndIsReportedOnce) {
    const ReloadResult broken = save({});
    EXPECT_FALSE(broken.reloaded);
    EXPECT_THAT(broken.error, testing::HasSubstr("no frames"));
    EXPECT_EQ(sheet.reloadIfChanged({}).error, "");
    EXPECT_EQ(sprite.current(), 7U);
    EXPECT_TRUE(save(trimmedArt(5)).reloaded);
    EXPECT_EQ(sprite.current(), 4U);
}

TEST_F(Reloading, ChangesMadeInCodeOutlastIt) {
    sheet.addMarker("all", 0, "step");
    sheet.addBox("all", 6, "hit", {});
    sheet.setPivot({8, 20});
    EXPECT_THAT(save(trimmedArt(3)).error, testing::HasSubstr("no frame 6"));
    sprite.update(70ms);
    EXPECT_EQ(score.take(), "|A[step]");
    EXPECT_EQ(sprite.getLocalBounds(), sf::FloatRect({-8, -20}, {32, 20}));
}

TEST_F(Reloading, ANameThatItTakesAwayIsReportedOnceAndStaysKnown) {
    detail::SheetDescription art = trimmedArt(8);
    art.pictures[1].boxes = {{"hit"}};
    art.pictures[1].points = {{"hand"}};
    art.changes = {{detail::FrameMarker{1, "step"}, "all"}, {ClipWindow{"combo", 0, 1}, "all"}};
    EXPECT_FALSE(sheet.hasBox("hit"));
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(save(art).error, "");
        const std::string error = save(trimmedArt(8)).error;
        for (const char* lost : {R"(box "hit")", R"(point "hand")", R"(marker "step")", R"(window "combo")"})
            EXPECT_THAT(error, testing::HasSubstr(lost));
        EXPECT_EQ(save(trimmedArt(8)).error, "");
        EXPECT_TRUE(sheet.hasBox("hit") && sheet.hasPoint("hand") && sheet.hasMarker("step") &&
                    sheet.hasWindow("combo"));
    }
}

TEST_F(Reloading, AStandInHasTheBoxesOfTheLostClipAndNoOthers) {
    detail::SheetDescription art = trimmedArt(8);
    art.pictures[5].boxes = {{"hit"}};
    save(art);
    art = trimmedArt(2);
    art.pictures[1].boxes = {{"hit"}};
    art.clips.clear();
    save(art);
    for (std::size_t frame = 0; frame < 8; ++frame)
        EXPECT_EQ(sheet.frames()[sheet.clip("all").value(frame)].boxes.size(), frame == 5 ? 1U : 0U) << frame;
}

TEST_F(Reloading, ASnapshotFromBeforeItStillRestores) {
    const SpriteSnapshot saved = sprite.snapshot();
    save(trimmedArt(3));
    sprite.update(150ms);
    sprite.restore(saved);
    EXPECT_EQ(sprite.position(), Duration(230ms));
    sprite.restore(SpriteSnapshot::fromBytes(saved.toBytes(), sheet));
    EXPECT_EQ(sprite.position(), Duration(230ms));
}

TEST_F(Reloading, ASlotMayCauseIt) {
    sprite.onCycle([&] { save(trimmedArt(2)); });
    sprite.update(1s);
    EXPECT_LT(sprite.current(), 2U);
    EXPECT_THAT(sprite.played(), testing::Each(testing::Lt(2U)));
}

} // namespace
} // namespace flipbook::test
