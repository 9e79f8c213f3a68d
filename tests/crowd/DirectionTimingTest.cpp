// A run of a directional clip has the timing of the direction that was faced when it started, for sprites and members.
#include "Member.hpp"
#include "support/Fixtures.hpp"

namespace flipbook::test {
namespace {

/// "hit" strikes at 0 ms and ends at 300 facing down, at 400 and 800 facing up, and at 50 and 100 facing a side.
Sheet unevenSheet() {
    Sheet sheet = Sheet::fromGrid(patternImage({64, 16}), {.cell = {8, 8}});
    sheet.addClip("hit_down", sheet.range(0, 2), {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("hit_up", sheet.range(3, 6), {.fps = 5, .mode = Mode::ForwardOnce});
    sheet.addClip("hit_right", sheet.range(8, 9), {.fps = 20, .mode = Mode::ForwardOnce});
    sheet.addMarker("hit_down", 0, "blow");
    sheet.addMarker("hit_up", 2, "blow");
    sheet.addMarker("hit_right", 1, "blow");
    sheet.addBox("hit_up", 3, "tip", {{0, 0}, {1, 1}});
    sheet.addClip("wait", {15}, {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("idle", {14}, {.fps = 10});
    return sheet;
}

const sf::Vector2f upwards(0, -1);
const sf::Vector2f leftwards(-1, 0);

class DirectionTiming : public testing::Test {
public:
    /// Gives the commands to a sprite and to a member that both wait, and expects the same moments of "hit" from each.
    template <class Script> void expect(const std::string& moments, Script script) {
        std::string heard;
        const auto hear = [&](const Event& event) {
            if (event.clip != "hit" || event.kind == EventKind::Frame) return;
            heard += std::string(toString(event.kind)) + ' ' + std::to_string(event.offset / Duration(1ms)) + ' ';
        };
        AnimatedSprite sprite(sheet);
        sprite.play("wait");
        script(sprite, [&](Duration time) { sprite.update(time); });
        sprite.onEvent(hear);
        sprite.update(2s);
        EXPECT_EQ(std::exchange(heard, {}), moments) << "sprite";

        Crowd crowd(sheet);
        const Member member{crowd, crowd.add("wait", {})};
        script(member, [&](Duration time) { crowd.update(time); });
        Crowd loaded(sheet);
        loaded.loadFromBytes(crowd.toBytes());
        for (Crowd* each : {&crowd, &loaded}) {
            each->onEvent(hear);
            each->update(2s);
            EXPECT_EQ(std::exchange(heard, {}), moments) << "member";
        }
    }

    Sheet sheet = unevenSheet();
};

TEST_F(DirectionTiming, ACommandTakesTheDirectionThatIsFacedAndTurningChangesOnlyThePictures) {
    expect("Begin 0 Marker 400 End 800 ", [](auto& actor, auto /*pass*/) {
        actor.face(upwards);
        actor.playOnce("hit", {});
        actor.face(leftwards);
    });
    expect("Begin 0 Marker 50 End 100 ", [](auto& actor, auto /*pass*/) {
        actor.face(leftwards);
        actor.select("hit", {});
    });
}

TEST_F(DirectionTiming, AClipThatWaitedTakesTheDirectionThatIsFacedWhenItStarts) {
    expect("Begin 100 Marker 500 End 900 ", [](auto& actor, auto /*pass*/) {
        actor.queue("hit", {});
        actor.face(upwards);
    });
    sheet.addTransition({.from = "wait", .to = "idle", .via = "hit", .finishPass = true});
    expect("Begin 100 Marker 500 End 900 ", [](auto& actor, auto /*pass*/) {
        actor.select("idle", {});
        actor.face(upwards);
    });
}

TEST_F(DirectionTiming, AskingForTheRunningClipWhileFacingElsewhereStartsNothing) {
    for (const int command : {0, 1, 2}) {
        expect("Marker 250 End 650 ", [command](auto& actor, auto pass) {
            for (const sf::Vector2f towards : {upwards, leftwards, sf::Vector2f(0, 1)}) {
                actor.face(towards);
                if (command == 0) actor.play("hit", {});
                if (command == 1) actor.select("hit", {});
                if (command == 2) actor.playOnce("hit", {});
                pass(50ms);
            }
        });
    }
}

TEST_F(DirectionTiming, ReversingAfterTheEndStartsInTheDirectionThatIsFaced) {
    expect("Begin 0 Marker 200 End 800 ", [](auto& actor, auto pass) {
        actor.play("hit", {});
        pass(1s);
        actor.face(upwards);
        actor.reverse();
    });
}

TEST_F(DirectionTiming, ARunKeepsItsDirectionThroughAnEditANewSheetAndBytes) {
    AnimatedSprite hero(sheet);
    hero.face(upwards);
    hero.play("hit");
    hero.update(650ms);
    EXPECT_EQ(hero.clip(), sheet.clip("hit"));
    sheet.changeClip("hit_up", {.fps = 4});
    EXPECT_EQ(hero.playedBoxes("tip").size(), 1U);
    hero.face(leftwards);
    EXPECT_EQ(hero.clip().length(), Duration(1s));
    hero.setSheet(unevenSheet());
    EXPECT_EQ(hero.clip().length(), Duration(800ms));
    hero.update(1s);
    hero.face(leftwards);
    hero.playOnce("wait");
    AnimatedSprite loaded(sheet);
    loaded.restore(SpriteSnapshot::fromBytes(hero.snapshot().toBytes(), sheet));
    loaded.update(1s);
    EXPECT_EQ(std::pair(loaded.frameIndex(), loaded.isFinished()), std::pair(std::size_t{3}, true));
}

/// Of snapshot-v3.hex and crowd-v2.hex. It must not change.
AnimatedSprite turnedSprite(const Sheet& sheet) {
    AnimatedSprite hero(sheet);
    hero.face(upwards);
    hero.play("hit");
    hero.update(1s);
    hero.face(leftwards);
    hero.playOnce("hit");
    hero.face({-2, -1});
    hero.setFlipX(true);
    hero.setFlipY(true);
    hero.flash({1, 2, 3, 4}, 80ms);
    hero.update(30ms);
    return hero;
}

TEST_F(DirectionTiming, SnapshotVersionThreeAndCrowdVersionTwoOpenWhole) {
    Crowd crowd(sheet);
    crowd.loadFromBytes(readFixture("crowd-v2.hex").front());
    ASSERT_EQ(crowd.size(), 1U);
    const CrowdId id = crowd.ids().front();
    EXPECT_EQ(std::tuple(crowd.getPosition(id), crowd.getScale(id), crowd.getRotation(id), crowd.getColor(id)),
              std::tuple(sf::Vector2f(1, 2), sf::Vector2f(2, 3), 90.F, sf::Color(10, 20, 30, 40)));
    const Bytes bytes = readFixture("../../sprite/fixtures/snapshot-v3.hex").front();
    for (const SpriteSnapshot& saved : {crowd.snapshot(id), SpriteSnapshot::fromBytes(bytes, sheet)}) {
        EXPECT_EQ(saved.toBytes(), turnedSprite(sheet).snapshot().toBytes());
        AnimatedSprite hero(sheet);
        hero.restore(saved);
        EXPECT_EQ(std::tuple(hero.facing(), hero.isFlippedX(), hero.isFlippedY(), hero.clip().length()),
                  std::tuple(sf::Vector2f(-2, -1), true, true, Duration(100ms)));
        hero.update(70ms);
        EXPECT_EQ(std::pair(hero.frameIndex(), hero.isFinished()), std::pair(std::size_t{3}, true));
    }
    forEachEdit(bytes, [&](const Bytes& save) {
        AnimatedSprite hero(sheet);
        try {
            hero.restore(SpriteSnapshot::fromBytes(save, sheet));
        } catch (const Error&) {
            return;
        }
        hero.update(1s);
        EXPECT_LT(hero.current(), sheet.frames().size());
    });
}

} // namespace
} // namespace flipbook::test
