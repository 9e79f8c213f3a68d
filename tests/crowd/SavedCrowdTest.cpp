#include "support/Fighter.hpp"
#include "support/Fixtures.hpp"

#include <flipbook/Crowds.hpp>

#include <algorithm>

namespace flipbook::test {
namespace {

using testing::ElementsAre;

/// The crowd of crowd-v1.hex, but for its handles. It must not change.
Crowd busyCrowd(const Sheet& sheet) {
    Crowd crowd(sheet);
    const CrowdId gone = crowd.add("idle", {}, {.randomPhase = true});
    const CrowdId walker = crowd.add("walk", {1, 2});
    const CrowdId fighter = crowd.add("idle", {30, 40});
    crowd.playOnce(fighter, "cut");
    crowd.update(150ms);
    crowd.face(walker, {-2, 1});
    crowd.setScale(walker, {2, 3});
    crowd.setRotation(walker, 90);
    crowd.setColor(walker, {10, 20, 30, 40});
    crowd.setSpeed(walker, 0.5);
    crowd.setFlipY(fighter, true);
    crowd.flash(fighter, sf::Color::Red, 80ms);
    crowd.hold(fighter, 50ms);
    crowd.add("run", {5, 6}, {.mode = everyOther, .removeOnEnd = true});
    crowd.remove(gone);
    return crowd;
}

class SavedCrowd : public testing::Test {
public:
    Sheet sheet = fighterSheet();
    Crowd original = busyCrowd(sheet);
    Bytes bytes = original.toBytes();
    Crowd crowd{sheet};
};

TEST_F(SavedCrowd, VersionOneOpensWhole) {
    std::string story;
    crowd.onEvent([&](CrowdId id, const Event& event) {
        if (event.kind != EventKind::Frame) story += std::to_string(id.index()) + ": " + inWords(event, {}) + ", ";
    });
    crowd.loadFromBytes(readFixture("crowd-v1.hex").front(), {everyOther});
    ASSERT_EQ(crowd.size(), 3U);
    const CrowdId walker = crowd.ids()[1];
    const CrowdId fighter = crowd.ids()[2];
    EXPECT_EQ(walker, CrowdId::fromInteger(10'786'260'483'536'060'417U));
    EXPECT_THAT(crowd.getPositions(), ElementsAre(sf::Vector2f(5, 6), sf::Vector2f(1, 2), sf::Vector2f(30, 40)));
    EXPECT_EQ(
        std::tuple(crowd.facing(walker), crowd.getScale(walker), crowd.getRotation(walker), crowd.getColor(walker)),
        std::tuple(sf::Vector2f(-2, 1), sf::Vector2f(2, 3), 90.F, sf::Color(10, 20, 30, 40)));
    EXPECT_EQ(crowd.box(walker, "tag"), original.box(original.ids()[1], "tag"));
    EXPECT_TRUE(crowd.isFlippedY(fighter) && crowd.inWindow(fighter, "chain"));
    SpriteBatch batch;
    batch.add(crowd);
    EXPECT_EQ(batch.vertices().size(), 4U * 6);

    crowd.update(500ms);
    EXPECT_EQ(story, "3: 0 Begin run, 2: 200 Close cut chain, 2: 200 Open cut cancel, 3: 200 End run, "
                     "2: 400 Close cut cancel, 2: 400 End cut, 2: 400 Begin idle, 1: 500 Cycle walk, ");
    EXPECT_EQ(crowd.size(), 2U);
}

TEST_F(SavedCrowd, ItHasTheSameHandlesAndGoesOnToGiveTheSameOnesAndTheSamePhases) {
    crowd.loadFromBytes(bytes, {everyOther});
    EXPECT_TRUE(std::ranges::equal(crowd.ids(), original.ids()));
    for (Crowd* each : {&crowd, &original}) each->add("run", {}, {.randomPhase = true});
    EXPECT_EQ(crowd.toBytes(), original.toBytes());
}

TEST_F(SavedCrowd, AnyDamagedByteOrLengthIsRefusedAndChangesNothing) {
    crowd.add("sway", {7, 8});
    const Bytes before = crowd.toBytes();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        Bytes damaged = bytes;
        damaged[i] ^= std::byte{0x10};
        EXPECT_THAT([&] { crowd.loadFromBytes(damaged, {everyOther}); }, refuses("crowd", "damaged")) << i;
        EXPECT_THAT([&] { crowd.loadFromBytes(std::span(bytes).first(i), {everyOther}); }, refuses("damaged")) << i;
    }
    bytes.emplace_back();
    EXPECT_THAT([&] { crowd.loadFromBytes(bytes, {everyOther}); }, refuses("damaged"));
    EXPECT_EQ(crowd.toBytes(), before);
}

TEST_F(SavedCrowd, AMissingClipOrModeOrAnotherKindOfSaveIsNamedAndChangesNothing) {
    const CrowdId id = crowd.add("sway", {});
    EXPECT_THAT([&] { crowd.loadFromBytes(bytes); }, refuses("\"EveryOther\"", "loadFromBytes"));
    EXPECT_THAT([&] { Crowd(characterSheet()).loadFromBytes(bytes, {everyOther}); }, refuses("\"walk\""));
    EXPECT_THAT([&] { crowd.loadFromBytes(crowd.snapshot(id).toBytes()); }, refuses("does not start as a crowd"));
    EXPECT_THAT([&] { crowd.loadFromBytes(edited(bytes, 4, 1, 3)); }, refuses("version 3", "newer"));
    EXPECT_THAT(crowd.ids(), ElementsAre(id));
}

TEST_F(SavedCrowd, AnEditedSaveIsRefusedOrPlaysWithoutHarm) {
    int played = 0;
    SpriteBatch batch;
    batch.setOrder(DrawOrder::ByY);
    forEachEdit(bytes, [&](const Bytes& save) {
        Crowd loaded(sheet);
        try {
            loaded.loadFromBytes(save, {everyOther});
        } catch (const Error&) {
            return;
        }
        if (++played % 2 == 0) loaded.onEnd([] {});
        loaded.update(450ms);
        EXPECT_TRUE(loaded.contains(loaded.add("idle", {})));
        for (const CrowdId id : loaded.ids()) EXPECT_LT(loaded.frameIndex(id), loaded.clip(id).frameCount());
        batch.clear();
        batch.add(loaded);
        EXPECT_FALSE(batch.vertices().empty());
        loaded.clear();
    });
    EXPECT_GT(played, 500);
}

TEST_F(SavedCrowd, LoadingOntoChangedArtKeepsAHoldAndClosesALostWindow) {
    sheet.addClip("cut", sheet.row(4, 2), {.fps = 10, .mode = Mode::ForwardOnce});
    crowd.loadFromBytes(bytes, {everyOther});
    std::string story;
    crowd.onEvent([&](const Event& event) { story += event.clip == "cut" ? inWords(event, {}) + ", " : ""; });
    crowd.update(200ms);
    EXPECT_EQ(story, "0 Close cut chain, 100 End cut, ");
}

TEST_F(SavedCrowd, AMemberTakesItsLooksFromASnapshot) {
    AnimatedSprite hero(sheet);
    hero.play("walk");
    hero.face({-1, 0});
    hero.setFlipY(true);
    hero.flash(sf::Color::Red, 80ms);
    hero.update(30ms);
    const CrowdId id = crowd.add("idle", {});
    crowd.update(1s);
    const SpriteSnapshot plain = crowd.snapshot(id);
    const auto quads = [&] {
        SpriteBatch batch;
        batch.add(crowd);
        return batch.vertices().size() / 6;
    };
    crowd.restore(id, hero.snapshot());
    EXPECT_EQ(crowd.box(id, "tag"), hero.box("tag"));
    EXPECT_EQ(crowd.snapshot(id).toBytes(), hero.snapshot().toBytes());
    EXPECT_EQ(quads(), 2U);
    crowd.restore(id, plain);
    EXPECT_EQ(std::tuple(crowd.facing(id), crowd.isFlippedY(id), quads()), std::tuple(sf::Vector2f(0, 1), false, 1U));
}

TEST_F(SavedCrowd, ARunFromOlderBytesHasTheTimingOfTheFirstDirection) {
    sheet.changeClip("walk_right", {.fps = 1});
    crowd.loadFromBytes(readFixture("crowd-v1.hex").front(), {everyOther});
    EXPECT_EQ(crowd.facing(crowd.ids()[1]), sf::Vector2f(-2, 1));
    EXPECT_EQ(crowd.clip(crowd.ids()[1]).length(), Duration(400ms));
}

} // namespace
} // namespace flipbook::test
