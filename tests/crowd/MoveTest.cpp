// Motion, and the commands that moves need, for sprites and members alike.
#include "Member.hpp"
#include "support/Fighter.hpp"

#include <flipbook/Host.hpp>

namespace flipbook::test {
namespace {

/// Every frame lasts 100 ms, but for the middle one of "blink", which lasts no time.
Sheet movingSheet() {
    detail::SheetDescription art = trimmedArt(8);
    const std::vector<sf::Vector2f> moves{{}, {10, 0}, {30, -4}, {3, 0}, {0, 5}};
    for (std::size_t i = 0; i < moves.size(); ++i) art.pictures[i].move = moves[i];
    Sheet sheet = detail::makeSheet(art);
    sheet.addClip("idle", {0}, {.fps = 10});
    sheet.addClip("dash", {1, 2, 0}, {.fps = 10, .mode = Mode::ForwardOnce});
    sheet.addClip("blink", {0, 1, 0}, {.durations = {100ms, {}, 100ms}});
    sheet.addClip("walk_right", {3, 3}, {.fps = 10});
    sheet.addClip("walk_down", {4, 4}, {.fps = 10});
    return sheet;
}

class Moves : public testing::Test {
public:
    /// Runs the script on a sprite, and on a member with and without slots. It is given a function that passes time.
    template <class Script> void forEachActor(Script script) {
        AnimatedSprite sprite(sheet);
        sprite.play("idle");
        script(sprite, [&](Duration time) { sprite.update(time); });
        for (const unsigned subscription : {hearNothing, hearAll}) {
            Crowd crowd(sheet);
            subscribe(crowd, subscription, [] {});
            const Member member{crowd, crowd.add("idle", {})};
            script(member, [&](Duration time) { crowd.update(time); });
        }
    }

    template <class Start> void expectTravel(sf::Vector2f expected, Duration length, Start start) {
        for (const int pieces : {1, 7, 150}) {
            forEachActor([&](auto& actor, auto pass) {
                start(actor);
                sf::Vector2<double> sum;
                const Duration piece = Duration::fromUnits(length.units() / pieces);
                for (int i = 0; i < pieces; ++i) {
                    pass(i > 0 ? piece : length - piece * (pieces - 1));
                    sum += sf::Vector2<double>(actor.motion());
                }
                EXPECT_NEAR(sum.x, expected.x, 1e-3 + 1e-6 * std::abs(expected.x)) << pieces;
                EXPECT_NEAR(sum.y, expected.y, 1e-3) << pieces;
            });
        }
    }

    Sheet sheet = movingSheet();
};

TEST_F(Moves, MotionIsSpreadOverEachFrameHoweverTimeIsCut) {
    expectTravel({25, -2}, 150ms, [](auto& actor) { actor.play("dash", {}); });
    expectTravel({40, -4}, 1s, [](auto& actor) { actor.playOnce("dash", {}); });
    expectTravel({20, 0}, 350ms, [](auto& actor) { actor.play("blink", {}); });
}

TEST_F(Moves, SpeedChangesThePaceAndPlayingBackwardsMovesBackwards) {
    expectTravel({25, -2}, 50ms, [](auto& actor) { actor.play("dash", {.speed = 3}); });
    expectTravel({}, 50ms, [](auto& actor) { actor.play("dash", {.speed = 0}); });
    expectTravel({-30, 4}, 200ms, [](auto& actor) { actor.play("dash", {.mode = Mode::ReverseOnce}); });
}

TEST_F(Moves, AnOffsetASeekAndAHoldMoveNothing) {
    expectTravel({15, -2}, 1s, [](auto& actor) { actor.play("dash", {.offset = 150ms}); });
    expectTravel({15, -2}, 100ms, [](auto& actor) {
        actor.play("dash", {});
        actor.seekFrame(1);
        actor.hold(50ms);
    });
}

TEST_F(Moves, PassesThatALongUpdateSkipsCount) {
    expectTravel({-3 * 36'000, 0}, 1h, [](auto& actor) {
        actor.face({-1, 0});
        actor.play("walk", {});
    });
}

TEST_F(Moves, EachDirectionMovesAsItPlayedAndAFlipAppliesAsItIsNow) {
    forEachActor([](auto& actor, auto pass) {
        EXPECT_EQ(actor.shownDirection(), std::nullopt);
        actor.play("walk", {});
        pass(50ms);
        EXPECT_EQ(actor.shownDirection(), (ShownDirection{{0, 1}, false}));
        actor.face({-5, 1});
        EXPECT_EQ(actor.shownDirection(), (ShownDirection{{-1, 0}, true}));
        EXPECT_EQ(actor.motion(), sf::Vector2f(0, 2.5F));
        pass(25ms);
        EXPECT_EQ(actor.motion(), sf::Vector2f(-0.75F, 0));
        actor.setFlipX(true);
        EXPECT_EQ(actor.motion(), sf::Vector2f(0.75F, 0));
        actor.play("idle", {});
        for (int i = 0; i < 2; ++i) pass(1ms);
        EXPECT_EQ(actor.motion(), sf::Vector2f());
    });
}

TEST_F(Moves, MotionIsScaledAndRotatedAndARestoreMovesNothing) {
    SpriteAnimation animation(sheet);
    animation.play("dash");
    animation.update(100ms);
    sf::Transformable place;
    place.setPosition({1e7F, 0});
    place.setScale({2, 1});
    compat::setRotation(place, 90);
    EXPECT_NEAR(animation.motion(place).x, 0, 1e-4);
    EXPECT_NEAR(animation.motion(place).y, 20, 1e-4);
    animation.restore(animation.snapshot());
    EXPECT_EQ(animation.motion(place), sf::Vector2f());
}

TEST_F(Moves, UnderASpriteModuleMotionCoversTheFramesSteps) {
    Host host;
    auto& sprites = host.add<SpriteModule>();
    host.start();
    const auto hero = sprites.add(AnimatedSprite(sheet));
    hero->play("dash");
    host.advance(100ms);
    EXPECT_NEAR(hero->motion().x, 10, 1e-4);
    host.advance(1ms);
    EXPECT_EQ(hero->motion(), sf::Vector2f());
}

TEST_F(Moves, AgainStartsTheRunningOneShotAnew) {
    forEachActor([](auto& actor, auto pass) {
        actor.playOnce("dash", {});
        pass(250ms);
        actor.playOnce("dash", {.again = true});
        pass(150ms);
        EXPECT_EQ(std::pair(actor.clip().name(), actor.frameIndex()), std::pair(std::string("dash"), std::size_t{1}));
        pass(150ms);
        EXPECT_EQ(actor.clip().name(), "idle");
    });
}

TEST_F(Moves, AOneShotExpiresIfItWaitsLongerThanItMayWhateverTheSpeedButNotInAHoldOrPause) {
    sheet = fighterSheet();
    sheet.addTransition({.from = "cut", .to = "stab", .window = "cancel"});
    for (const Duration expires : {Duration(150ms), Duration(150ms) - Duration::fromUnits(1)}) {
        forEachActor([&](auto& actor, auto pass) {
            actor.playOnce("cut", {.speed = 2});
            actor.playOnce("stab", {.expires = expires});
            pass(70ms);
            actor.hold(1s);
            pass(400ms);
            EXPECT_EQ(actor.holdLeft(), Duration(600ms));
            actor.pause();
            pass(1s);
            actor.resume();
            pass(700ms);
            EXPECT_EQ(actor.clip().name(), expires == 150ms ? "stab" : "cut");
            EXPECT_THAT([&] { actor.playOnce("stab", {.expires = -1ms}); }, refuses("negative"));
        });
    }
}

TEST_F(Moves, ASelectBehindAOneShotThatExpiresStartsAtThatMoment) {
    sheet = fighterSheet();
    sheet.addTransition({.from = "idle", .to = "stab", .finishPass = true});
    forEachActor([](auto& actor, auto pass) {
        actor.playOnce("stab", {.expires = 120ms});
        actor.select("run", {});
        pass(219ms);
        EXPECT_EQ(std::pair(actor.clip().name(), actor.frameIndex()), std::pair(std::string("run"), std::size_t{0}));
        pass(1ms);
        EXPECT_EQ(actor.frameIndex(), 1U);
    });
}

TEST_F(Moves, AtOnceLetsSelectCutAOneShotShortButNotTheReturnToAnUnchangedMainClip) {
    sheet.addTransition({.from = "dash", .to = "*", .atOnce = true});
    forEachActor([](auto& actor, auto pass) {
        actor.playOnce("dash", {});
        actor.select("idle", {});
        pass(50ms);
        EXPECT_EQ(actor.clip().name(), "dash");
        actor.select("walk", {});
        EXPECT_EQ(actor.clip().name(), "walk");
    });
}

TEST_F(Moves, ANameWithNoSlashIsFoundWithinTheKindThatShows) {
    sheet = Sheet::combine({{"cave/red", fighterSheet()}, {"cave/blue", fighterSheet()}});
    for (const char* name : {"idle", "cave/die"}) sheet.addClip(name, {0});
    forEachActor([&](auto& actor, auto pass) {
        EXPECT_THAT([&] { actor.select("walk", {}); }, refuses("\"walk\""));
        actor.play("cave/blue/run", {});
        for (int tick = 0; tick < 3; ++tick) {
            actor.select("walk", {});
            pass(100ms);
        }
        EXPECT_EQ(std::pair(actor.clip().name(), actor.frameIndex()),
                  std::pair(std::string("cave/blue/walk"), std::size_t{3}));
        EXPECT_THAT([&] { actor.play("red/run", {}); }, refuses("\"red/run\""));
        actor.play("die", {});
        EXPECT_EQ(actor.clip().name(), "cave/die");
        actor.play("cave/red/idle", {});
        pass(1ms);
        actor.select("idle", {});
        EXPECT_EQ(actor.clip().name(), "idle");
    });
}

TEST_F(Moves, SnapshotsAreEqualWhenTheSameIsToCome) {
    AnimatedSprite ours(sheet);
    AnimatedSprite theirs(movingSheet());
    for (AnimatedSprite* each : {&ours, &theirs}) each->play("walk");
    ours.update(250ms);
    for (int i = 0; i < 5; ++i) theirs.update(50ms);
    EXPECT_TRUE(ours.snapshot() == theirs.snapshot());
    theirs.setFlipX(true);
    EXPECT_FALSE(ours.snapshot() == theirs.snapshot());

    Player<char> player;
    player.play(letters("AB"));
    Player<char> copy = player;
    EXPECT_TRUE(player.snapshot() == copy.snapshot());
    copy.hold(1ms);
    EXPECT_FALSE(player.snapshot() == copy.snapshot());
    copy.hold({});
    copy.restart(letters("XY", {.name = "AB"}));
    EXPECT_FALSE(player.snapshot() == copy.snapshot());
}

} // namespace
} // namespace flipbook::test
