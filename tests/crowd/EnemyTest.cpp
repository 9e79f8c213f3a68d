// Members that fight: handles, boxes, snapshots and bulk positions.
#include "Texels.hpp"
#include "support/Fighter.hpp"

#include <flipbook/Crowd.hpp>

#include <cmath>
#include <limits>
#include <random>

namespace flipbook::test {
namespace {

using testing::ElementsAre;

class Enemies : public testing::Test {
public:
    Sheet sheet = fighterSheet();
    Crowd crowd{sheet};
};

TEST_F(Enemies, AHandleOfAnotherCrowdOrOfACopyThatWentItsOwnWayIsStale) {
    const CrowdId shared = crowd.add("idle", {});
    Crowd other(sheet);
    EXPECT_FALSE(crowd.contains(other.add("idle", {})));
    Crowd copy = crowd;
    const CrowdId ours = crowd.add("run", {});
    const CrowdId theirs = copy.add("run", {});
    EXPECT_TRUE(copy.contains(shared));
    EXPECT_FALSE(crowd.contains(theirs) || copy.contains(ours) || crowd.remove(theirs));
    EXPECT_THAT([&] { crowd.select(theirs, "idle"); }, refuses("stale"));
    EXPECT_THAT([&] { return crowd.box(theirs, "tag"); }, refuses("stale"));
}

TEST_F(Enemies, ASpriteAndAMemberRestoreEachOthersSnapshots) {
    const CrowdId id = crowd.add("idle", {});
    crowd.playOnce(id, "cut");
    crowd.update(150ms);
    AnimatedSprite sprite(sheet);
    EXPECT_THAT([&] { crowd.restore(id, sprite.snapshot()); }, refuses("no clip"));
    sprite.restore(crowd.snapshot(id));
    sprite.update(200ms);
    crowd.restore(id, sprite.snapshot());
    Score score(crowd);
    crowd.update(150ms);
    EXPECT_EQ(score.take(), "E cancel).<A");
}

TEST_F(Enemies, AMisspeltNameListsTheKnownOnesAndChangesNothing) {
    const CrowdId id = crowd.add("cut", {});
    crowd.update(150ms);
    const auto before = crowd.toBytes();
    for (const auto give : {&Crowd::select, &Crowd::playOnce, &Crowd::queue, &Crowd::play, &Crowd::restart})
        EXPECT_THAT([&] { (crowd.*give)(id, "wlak", {.randomPhase = true}); }, refuses("\"wlak\"", "\"idle\""));
    EXPECT_THAT([&] { return crowd.inWindow(id, "chian"); }, refuses("\"chian\"", "\"chain\""));
    EXPECT_THAT([&] { crowd.onOpen("chian", [] {}); }, refuses("\"chian\"", "\"chain\""));
    EXPECT_THAT([&] { crowd.hold(id, -1ms); }, refuses("negative"));
    EXPECT_THAT([&] { crowd.flash(id, sf::Color::Red, -1ms); }, refuses("negative"));
    EXPECT_THAT([&] { crowd.seekFrame(id, 5); }, refuses("no frame 5"));
    EXPECT_EQ(crowd.toBytes(), before);
}

TEST_F(Enemies, PlayedBoxesHaveTheFramesFromBeforeAndAfterASlot) {
    const CrowdId id = crowd.add("walk", {});
    crowd.onMarker([] {});
    crowd.update(250ms);
    EXPECT_EQ(crowd.playedBoxes(id, "tag").size(), 3U);
    crowd.update(1ms);
    EXPECT_TRUE(crowd.playedBoxes(id, "tag").empty());
}

TEST_F(Enemies, AParticleThatIsGivenAnotherModeStillLeaves) {
    crowd.setMode(crowd.add("run", {}, {.removeOnEnd = true}), Mode::PingPong);
    crowd.update(1s);
    EXPECT_EQ(crowd.size(), 0U);
}

TEST_F(Enemies, AMemberFollowsAClipThatIsGivenPasses) {
    const CrowdId id = crowd.add("run", {});
    crowd.update(450ms);
    sheet.changeClip("run", {.passes = 2});
    crowd.update(349ms);
    EXPECT_FALSE(crowd.isFinished(id));
    crowd.update(1ms);
    EXPECT_TRUE(crowd.isFinished(id));
}

TEST_F(Enemies, PositionsOfTheWrongLengthAreRefusedAndVerticesFollowTheRightOnes) {
    crowd.add("idle", {1, 1});
    crowd.add("walk", {2, 2});
    const std::vector<sf::Vector2f> three{{10, 20}, {30, 40}, {50, 60}};
    EXPECT_THAT([&] { crowd.setPositions(three); }, refuses("3 positions", "2 members"));
    EXPECT_THAT([&] { crowd.setPositions({}); }, refuses("0 positions"));
    EXPECT_EQ(crowd.vertices()[6].position, sf::Vector2f(2, 2));
    crowd.setPositions(std::span(three).first(2));
    crowd.setPositions(crowd.getPositions());
    crowd.face(crowd.ids()[1], {0, -1});
    crowd.update(100ms);
    EXPECT_EQ(crowd.vertices()[6].position, sf::Vector2f(30, 40));
    EXPECT_EQ(texelsOf(crowd.vertices(), 1), crowd.sheet().frames()[crowd.sheet().clip("walk_up").value(1)].rect);
}

TEST_F(Enemies, OverlappingLeavesOutThoseThatOnlyTouchOrAreNowhere) {
    constexpr float endless = std::numeric_limits<float>::infinity();
    const CrowdId hit = crowd.add("walk", {0.5F, 0});
    for (const float x : {0.F, 6.F, endless, -endless, std::nanf("")}) crowd.add("walk", {x, 0});
    crowd.add("idle", {2, 0});
    EXPECT_THAT(crowd.overlapping("tag", {{2, 0}, {5, 5}}), ElementsAre(hit));
    EXPECT_THAT(crowd.overlapping("tag", {{7, 5}, {-5, -5}}), ElementsAre(hit));
    EXPECT_TRUE(crowd.overlapping("tag", {{std::nanf(""), 0}, {5, 5}}).empty());
}

TEST_F(Enemies, OverlappingFindsJustWhatAskingEachMemberDoes) {
    sheet.addBox("run", 1, "tag", {{-20, 30}, {9, 4}});
    std::mt19937 random(1);
    const auto within = [&](float most) { return (static_cast<float>(random() % 2001) / 1000 - 1) * most; };
    for (int i = 0; i < 300; ++i) {
        const CrowdId id = crowd.add(i % 2 == 0 ? "walk" : "run", {within(60), within(60)}, {.randomPhase = true});
        crowd.face(id, {within(1), within(1)});
        crowd.setFlipY(id, i % 3 == 0);
    }
    std::size_t found = 0;
    for (std::size_t round = 0; round < 60; ++round) {
        for (std::size_t i = 0; round >= 20 && i < 5; ++i) {
            const CrowdId id = crowd.ids()[5 * round + i];
            crowd.setScale(id, {within(4), within(4)});
            crowd.setRotation(id, within(360));
        }
        crowd.update(30ms);
        const sf::FloatRect blow({within(80), within(80)}, {25, 15});
        std::vector<CrowdId> expected;
        for (const CrowdId id : crowd.ids())
            if (const auto box = crowd.box(id, "tag"); box && compat::overlap(*box, blow)) expected.push_back(id);
        EXPECT_EQ(crowd.overlapping("tag", blow), expected) << round;
        found += expected.size();
    }
    EXPECT_GT(found, 100U);
}

TEST_F(Enemies, RemoveOnEndTakesHoldOfARunThatIsUnderWay) {
    for (const auto give : {&Crowd::select, &Crowd::playOnce, &Crowd::play}) {
        const CrowdId id = crowd.add("idle", {});
        (crowd.*give)(id, "sway", {});
        const bool once = give == &Crowd::playOnce;
        crowd.update(once ? 50ms : 550ms);
        (crowd.*give)(id, "sway", {.removeOnEnd = true});
        crowd.update(once ? 449ms : 349ms); // To the end of the round trip.
        EXPECT_TRUE(crowd.contains(id));
        crowd.update(1ms);
        EXPECT_FALSE(crowd.contains(id));
    }
}

TEST_F(Enemies, RemoveOnEndAlsoTakesAMainClipThatHasFinishedOrLiesUnderAOneShot) {
    for (const char* clip : {"land", "run"}) {
        for (const bool underOneShot : {false, true}) {
            const CrowdId id = crowd.add(clip, {});
            crowd.update(1s);
            if (underOneShot) crowd.playOnce(id, "stab");
            crowd.select(id, clip, {.removeOnEnd = true});
            crowd.update(700ms);
            EXPECT_FALSE(crowd.contains(id)) << clip << underOneShot;
        }
    }
}

TEST_F(Enemies, OnlyPlayOrRestartReplacesARunThatRemovesItsMember) {
    sheet.addTransition({.from = "cut", .to = "idle", .window = "chain"});
    const auto gives = {&Crowd::select, &Crowd::playOnce, &Crowd::queue, &Crowd::play, &Crowd::restart};
    for (const auto kill : gives) {
        for (const auto give : gives) {
            for (const bool inEndSlot : {false, true}) {
                const CrowdId id = crowd.add("idle", {});
                crowd.playOnce(id, "land"); // Some of the deaths have to wait for it.
                (crowd.*kill)(id, "cut", {.removeOnEnd = true});
                crowd.update(16ms);
                if (!inEndSlot) (crowd.*give)(id, "run", {});
                const boost::signals2::scoped_connection slot = crowd.onEnd([&](const Event& event) {
                    if (inEndSlot && event.clip == "cut") (crowd.*give)(id, "run", {});
                });
                crowd.update(2s);
                EXPECT_EQ(crowd.remove(id), give == &Crowd::play || give == &Crowd::restart);
            }
        }
    }
}

TEST_F(Enemies, ACrowdThatIsAssignedACopyKeepsItsOwnSlots) {
    crowd.add("land", {});
    const Crowd saved = crowd;
    Score score(crowd);
    crowd.update(1s);
    crowd = saved;
    crowd.update(1s);
    EXPECT_EQ(score.take(), "<AB.<AB.");
    crowd = Crowd(saved);
    crowd.update(1s);
    EXPECT_EQ(score.take(), "");
}

TEST_F(Enemies, ABoxOrPointThatNoFrameHasIsAnError) {
    const CrowdId id = crowd.add("idle", {});
    const AnimatedSprite hero(sheet);
    SpriteAnimation animation(sheet);
    animation.setRecording(true);
    const sf::Transformable place;
    EXPECT_FALSE(crowd.box(id, "tag") || crowd.point(id, "hand") || hero.box("tag") || animation.point("hand", place));
    const auto misspelt = refuses("\"Tag\"", "\"tag\"");
    EXPECT_THAT([&] { return crowd.box(id, "Tag"); }, misspelt);
    EXPECT_THAT([&] { return crowd.playedBoxes(id, "Tag"); }, misspelt);
    EXPECT_THAT([&] { return crowd.overlapping("Tag", {}); }, misspelt);
    EXPECT_THAT([&] { return hero.box("Tag"); }, misspelt);
    EXPECT_THAT([&] { return hero.playedBoxes("Tag"); }, misspelt);
    EXPECT_THAT([&] { return animation.box("Tag", place); }, misspelt);
    EXPECT_THAT([&] { return animation.playedBoxes("Tag", place); }, misspelt);
    EXPECT_THAT([&] { return crowd.point(id, "tag"); }, refuses("\"hand\""));
    EXPECT_THAT([&] { return hero.point("tag"); }, refuses("\"hand\""));
    EXPECT_THAT([&] { return animation.point("tag", place); }, refuses("\"hand\""));
}

TEST_F(Enemies, NamesThatSetSheetTakesAwayStayKnownToThatSpriteAlone) {
    AnimatedSprite hero(sheet);
    const Sheet plain = Sheet::fromGrid(patternImage({8, 8}), {.cell = {8, 8}});
    hero.setSheet(characterSheet());
    hero.setSheet(plain);
    EXPECT_FALSE(hero.box("tag") || hero.box("hit") || hero.point("hand") || hero.inWindow("chain"));
    EXPECT_TRUE(hero.playedBoxes("tag").empty() && hero.onMarker("step", [] {}).connected());
    EXPECT_THAT([&] { return hero.box("Tag"); }, refuses("\"Tag\""));
    EXPECT_THAT([&] { return AnimatedSprite(plain).box("tag"); }, refuses("\"tag\""));
}

TEST_F(Enemies, AnEmptyBoxMeetsNothingEvenIfRotated) {
    sheet.addBox("idle", 0, "tag", {{4, 4}, {3, 0}});
    const sf::FloatRect everywhere({-20, -20}, {40, 40});
    const CrowdId flat = crowd.add("idle", {});
    const CrowdId squashed = crowd.add("walk", {});
    const CrowdId whole = crowd.add("walk", {});
    EXPECT_THAT(crowd.overlapping("tag", everywhere), testing::ElementsAre(squashed, whole));
    EXPECT_THAT(crowd.overlapping("tag", {{1.5F, 0.5F}, {0, 0}}), testing::IsEmpty());
    crowd.setScale(squashed, {0, 1});
    for (const CrowdId id : {flat, squashed}) crowd.setRotation(id, 45);
    EXPECT_THAT(crowd.overlapping("tag", everywhere), testing::ElementsAre(whole));
    EXPECT_EQ(compat::extent(crowd.box(flat, "tag").value()), sf::Vector2f());
}

} // namespace
} // namespace flipbook::test
