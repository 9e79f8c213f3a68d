#include "game/History.hpp"
#include "game/Level.hpp"
#include "game/World.hpp"

#include <flipbook/Formats.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

namespace demo::game {
namespace {

constexpr Input jump{.jumpHeld = true, .jumpPressed = true};
constexpr Input attack{.attackPressed = true};
constexpr Input left{.direction = -1};
constexpr Input right{.direction = 1};

sf::Vector2f first(char letter) {
    return level::places(letter).at(0);
}

float jumpHeight(int stepsHeld) {
    Body body(first('@'));
    float top = body.feet().y;
    for (int step = 0; step < 60; ++step) {
        body.step({.jumpHeld = step < stepsHeld, .jumpPressed = step == 0}, {});
        top = std::min(top, body.feet().y);
    }
    return first('@').y - top;
}

TEST(GameBody, JumpsHigherTheLongerTheKeyIsHeld) {
    EXPECT_LT(jumpHeight(1), 2 * level::tileSize);
    EXPECT_GT(jumpHeight(8), jumpHeight(1));
    EXPECT_GT(jumpHeight(30), jumpHeight(8));
    EXPECT_GT(jumpHeight(30), 2 * level::tileSize);
}

TEST(GameBody, CanJumpJustAfterLeavingALedgeButNoLater) {
    for (const int late : {4, 5}) {
        Body body(first('=') - sf::Vector2f(0, level::tileSize));
        while (body.isGrounded()) body.step(left, {});
        for (int step = 0; step < late; ++step) body.step({}, {});
        body.step(jump, {});
        EXPECT_EQ(body.isRising(), late == 4) << late;
    }
}

TEST(GameBody, KeepsAJumpPressedJustBeforeLandingButNoEarlier) {
    Body start(first('@'));
    start.step(jump, {});
    int flight = 0;
    for (Body body = start; !body.isGrounded(); ++flight) body.step({}, {});

    for (const int early : {5, 6}) {
        Body body = start;
        for (int step = 0; step < flight; ++step) body.step({.jumpPressed = step == flight - early}, {});
        body.step({}, {});
        EXPECT_EQ(body.isRising(), early == 5) << early;
    }
}

class GameWorld : public testing::Test {
protected:
    static const Art& art() {
        static const Art loaded = Art::from([](const std::string& name) {
            return flipbook::loadSheet(std::filesystem::path(u8"" FLIPBOOK_ART) / (name + ".aseprite"));
        });
        return loaded;
    }

    void standAt(sf::Vector2f feet) {
        World::Snapshot moved = world.snapshot();
        moved.hero.state.body = Body(feet);
        world.restore(moved);
    }
    void play(int steps, Input input = {}) {
        for (int step = 0; step < steps; ++step) world.update(World::step, input);
    }
    void swing() {
        play(1, attack);
        play(24);
    }
    [[nodiscard]] std::string heroClip() const { return world.hero().sprite().clip().name(); }
    [[nodiscard]] std::vector<std::string> logged(std::string_view source, flipbook::EventKind kind) const {
        std::vector<std::string> names;
        for (const EventLog::Line& line : log.lines())
            if (line.source == source && line.kind == kind) names.push_back(line.name);
        return names;
    }
    /// All that a player could see.
    [[nodiscard]] std::string picture() const {
        std::ostringstream text;
        text << world.state().time.units() << ' ' << world.state().camera << ' ' << world.coinsWon() << ' '
             << world.hero().state().hearts << ' ' << world.isWon();
        for (const flipbook::AnimatedSprite* sprite : world.sprites())
            text << " | " << sprite->current() << ' ' << sprite->getPosition().x << ' ' << sprite->getPosition().y
                 << ' ' << sprite->isFlippedX() << ' ' << sprite->getColor().toInteger();
        return text.str();
    }

    EventLog log;
    World world{art(), log};
};

TEST_F(GameWorld, TheArtLoadsWithoutWarnings) {
    for (const flipbook::Sheet& sheet : {art().hero, art().critters, art().effects, art().door, art().lever,
                                         art().chest, art().tiles, art().props, art().background, art().torch})
        EXPECT_TRUE(sheet.warnings().empty()) << sheet.warnings().front();
}

TEST_F(GameWorld, AJumpShowsJumpFallLandAndIdle) {
    play(1, jump);
    std::vector<std::string> clips;
    for (int step = 0; step < 60; ++step) {
        if (clips.empty() || clips.back() != heroClip()) clips.push_back(heroClip());
        play(1);
    }
    EXPECT_EQ(clips, (std::vector<std::string>{"jump", "fall", "land", "idle"}));
}

TEST_F(GameWorld, AnAttackReturnsToWhicheverClipAppliesByThen) {
    play(1, attack);
    play(10, left);
    EXPECT_EQ(heroClip(), "attack");
    play(15, left);
    EXPECT_EQ(heroClip(), "run");
}

TEST_F(GameWorld, AnAttackPressedDuringASwingFollowsIt) {
    for (const int second : {5, 18}) {
        log.clear();
        for (int step = 0; step < 60; ++step) play(1, {.attackPressed = step == 0 || step == second});
        EXPECT_EQ(logged("hero", flipbook::EventKind::Marker).size(), 2U) << second;
    }
}

TEST_F(GameWorld, ALandingGivesWayToAJumpAtOnce) {
    play(1, jump);
    while (!world.hero().state().body.isGrounded()) play(1);
    EXPECT_EQ(heroClip(), "land");
    play(1, jump);
    EXPECT_EQ(heroClip(), "jump");
}

TEST_F(GameWorld, ABlowThatLandsMakesTheSwingLongerByItsHitStop) {
    const auto lengthOfSwing = [&] {
        int steps = 0;
        for (play(1, attack); heroClip() == "attack"; ++steps) play(1);
        return steps;
    };
    const World::Snapshot before = world.snapshot();
    const int miss = lengthOfSwing();
    world.restore(before);
    standAt(world.enemies().front().sprite().getPosition() - sf::Vector2f(30, 0));
    EXPECT_EQ(lengthOfSwing(), miss + 4);
}

TEST_F(GameWorld, AFootstepRaisesDustThatClearsItselfAway) {
    const std::size_t still = world.sprites().size();
    play(8, right);
    EXPECT_EQ(logged("hero", flipbook::EventKind::Marker), std::vector<std::string>{"step"});
    EXPECT_EQ(world.sprites().size(), still + 1);
    play(30);
    EXPECT_EQ(world.sprites().size(), still);
}

TEST_F(GameWorld, TheSwordDefeatsAnEnemyAtAnyLengthOfUpdate) {
    standAt(world.enemies().front().sprite().getPosition() - sf::Vector2f(30, 0));
    const World::Snapshot before = world.snapshot();
    for (const int steps : {1, 6, 15, 58}) {
        world.restore(before);
        world.update(World::step * steps, attack);
        for (int done = steps; done < 120; done += steps) world.update(World::step * steps, {});
        EXPECT_EQ(world.state().enemiesDefeated, 1) << steps;
        EXPECT_EQ(world.enemies().size(), before.enemies.size() - 1) << steps;
        EXPECT_EQ(world.hero().state().hearts, Hero::fullHearts) << steps;
    }
}

TEST_F(GameWorld, WaterCostsAHeartAndTheLastOneEndsTheGame) {
    standAt(first('~') - sf::Vector2f(20, level::tileSize));
    for (int hearts = Hero::fullHearts; hearts > 0; --hearts) {
        for (int step = 0; step < 200 && world.hero().state().hearts == hearts; ++step) play(1, right);
        ASSERT_EQ(world.hero().state().hearts, hearts - 1);
        EXPECT_TRUE(world.hero().state().body.isGrounded());
    }
    play(90, right);
    EXPECT_TRUE(world.isLost());
    EXPECT_EQ(heroClip(), "die");
}

TEST_F(GameWorld, FallingStraightBackIntoTheWaterCostsNoSecondHeart) {
    standAt(first('~') - sf::Vector2f(20, level::tileSize));
    play(120, right);
    EXPECT_EQ(std::ranges::count(logged("hero", flipbook::EventKind::Begin), "fall"), 2);
    EXPECT_EQ(world.hero().state().hearts, Hero::fullHearts - 1);
}

TEST_F(GameWorld, TheDoorBarsTheWayUntilItIsOpened) {
    const float gate = world.door().gate().getPosition().x;
    standAt(first('L'));
    play(90, right);
    EXPECT_LT(world.hero().state().body.feet().x, gate);

    standAt(first('L') - sf::Vector2f(16, 0));
    swing();
    play(90, right);
    EXPECT_TRUE(world.door().isOpen());
    EXPECT_GT(world.hero().state().body.feet().x, gate);
}

TEST_F(GameWorld, TheDoorTurnsRoundHalfWayWithoutJumping) {
    standAt(first('L') - sf::Vector2f(16, 0));
    std::vector<std::size_t> frames{0};
    for (int step = 0; step < 120; ++step) {
        play(1, {.attackPressed = step == 0 || step == 30});
        if (frames.back() != world.door().gate().current()) frames.push_back(world.door().gate().current());
    }
    EXPECT_EQ(frames, (std::vector<std::size_t>{0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 0}));
    EXPECT_EQ(world.door().state().turnsHalfWay, 1);
    EXPECT_FALSE(world.door().isOpen());
}

TEST_F(GameWorld, TheChestPlaysIntroLoopAndOutroAndPaysTheSameUnderLag) {
    standAt(first('C'));
    const World::Snapshot before = world.snapshot();
    for (const int steps : {1, 15, 300}) {
        world.restore(before);
        std::vector<std::string> begun;
        for (int done = 0; done < 300; done += steps) {
            world.update(World::step * steps, {});
            for (const flipbook::Event& event : world.chest().sprite().events())
                if (event.kind == flipbook::EventKind::Begin) begun.emplace_back(event.clip);
        }
        EXPECT_EQ(begun, (std::vector<std::string>{"open", "shine", "close", "shut"})) << steps;
        EXPECT_EQ(world.coinsWon(), Chest::treasure) << steps;
        EXPECT_TRUE(world.isWon()) << steps;
    }
}

TEST_F(GameWorld, ARewindShowsThePastAndTheSameKeysThenGiveTheSameFuture) {
    const auto inputAt = [](std::size_t step) {
        const std::size_t beat = step % 100;
        return Input{.direction = 1, .jumpHeld = beat >= 70, .jumpPressed = beat == 70, .attackPressed = beat == 46};
    };
    const World::Snapshot beginning = world.snapshot();
    History history;
    for (const sf::Vector2f start : {first('@'), first('L') - sf::Vector2f(90, 0), first('C') - sf::Vector2f(40, 0)}) {
        world.restore(beginning);
        standAt(start);
        history.clear();
        std::vector<std::string> pictures;
        for (std::size_t step = 0; step < 420; ++step) {
            pictures.push_back(picture());
            history.record(world);
            world.update(World::step, inputAt(step));
        }
        // Twenty steps back and thirteen forward again, until the start is near.
        for (std::size_t now = pictures.size(); now >= 20; now -= 7) {
            log.clear();
            history.rewind(world, 20);
            ASSERT_TRUE(log.lines().empty());
            for (std::size_t step = now - 20; step < now - 7; ++step) {
                ASSERT_EQ(picture(), pictures[step]) << step;
                history.record(world);
                world.update(World::step, inputAt(step));
            }
        }
    }
    EXPECT_GT(history.regained().coins, 0);
    EXPECT_GT(history.regained().enemies, 0);
    EXPECT_GT(history.regained().hearts, 0);
}

} // namespace
} // namespace demo::game
