#include "arena/Arena.hpp"

#include <flipbook/Formats.hpp>

#include "support/TempFolder.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace demo::arena {
namespace {

using Names = std::vector<std::string>;

const sf::Vector2f right(1, 0);
const sf::Vector2f down(0, 1);
const std::filesystem::path artFolder(u8"" FLIPBOOK_ART);

class ArenaGame : public testing::Test {
protected:
    static const Art& art() {
        static const Art loaded =
            Art::from([](const std::string& path) { return flipbook::loadSheet(artFolder / path); });
        return loaded;
    }

    void play(int steps, sf::Vector2f direction = {}) {
        for (int step = 0; step < steps; ++step) {
            arena.update(flipbook::fps(60), direction);
            const std::string clip = arena.sword().clip().name();
            if (shown.empty() || shown.back() != clip) shown.push_back(clip);
        }
    }
    void swing() {
        arena.attack();
        play(30);
    }
    flipbook::CrowdId enemyAt(sf::Vector2f fromHero) {
        return arena.horde().add("frost/skeleton/walk", arena.hero().getPosition() + fromHero);
    }
    [[nodiscard]] std::string clipOf(flipbook::CrowdId enemy) const { return arena.horde().clip(enemy).name(); }

    Arena arena{art(), Level(artFolder / "arena/arena.tmx"), 0};
    Names shown;
};

TEST_F(ArenaGame, TheArtLoadsWithoutWarningsAndTheHordeLiesOnOneTexture) {
    for (const flipbook::Sheet& sheet : {art().hero, art().armoured, art().sword, art().atlas})
        EXPECT_TRUE(sheet.warnings().empty()) << sheet.warnings().front();
    EXPECT_EQ(art().atlas.pageCount(), 1U);
    EXPECT_TRUE(arena.level().map().warnings().empty());
}

TEST_F(ArenaGame, ABlowAskedForEarlyWaitsItsTurnInTheCombo) {
    arena.attack();
    play(1);
    arena.attack();
    play(5);
    EXPECT_EQ(shown, Names{"slash"});
    play(8);
    arena.attack();
    play(60);
    EXPECT_EQ(shown, (Names{"slash", "backslash", "spin", "rest"}));
    EXPECT_EQ(arena.score().combos, 1);
}

TEST_F(ArenaGame, ASlashHitsOnlyTheSideThatTheHeroFaces) {
    for (const sf::Vector2f way : {right, -right, sf::Vector2f(0, 1), sf::Vector2f(0, -1)}) {
        arena.horde().clear();
        play(1, way);
        const flipbook::CrowdId ahead = enemyAt(way * 28.F);
        const flipbook::CrowdId behind = enemyAt(way * -40.F);
        swing();
        EXPECT_EQ(clipOf(ahead), "frost/skeleton/hurt") << way.x << ' ' << way.y;
        EXPECT_EQ(clipOf(behind), "frost/skeleton/walk") << way.x << ' ' << way.y;
    }
}

TEST_F(ArenaGame, TheHeroWalksOnWhileTheSwordInItsHandStrikes) {
    const float start = arena.hero().getPosition().x;
    const flipbook::CrowdId enemy = enemyAt({-34, 0});
    arena.attack();
    play(15, -right);
    EXPECT_EQ(shown, Names{"slash"});
    EXPECT_EQ(arena.hero().clip().name(), "walk");
    EXPECT_LT(arena.hero().getPosition().x, start - 15);
    EXPECT_EQ(arena.sword().getPosition(), arena.hero().point("hand"));
    EXPECT_EQ(clipOf(enemy), "frost/skeleton/hurt");
}

TEST_F(ArenaGame, ASecondBlowDefeatsADazedEnemyWhichThenGoes) {
    const flipbook::CrowdId enemy = enemyAt({0, 26});
    swing();
    EXPECT_EQ(arena.score().defeated, 0);
    swing();
    EXPECT_EQ(clipOf(enemy), "frost/skeleton/die");
    swing();
    EXPECT_EQ(arena.score().defeated, 1);
    EXPECT_FALSE(arena.horde().contains(enemy));
}

TEST_F(ArenaGame, ABlowThatLandsMakesTheSwingLongerByItsHitStop) {
    const auto lengthOfSwing = [&] {
        int steps = 0;
        for (arena.attack(); arena.sword().clip().name() == "slash"; ++steps) play(1);
        return steps;
    };
    const int miss = lengthOfSwing();
    enemyAt({0, 26});
    enemyAt({4, 26});
    EXPECT_EQ(lengthOfSwing(), miss + 4);
}

TEST_F(ArenaGame, AnEnemyInSightComesToBiteAndOneOutOfSightDoesNot) {
    enemyAt({300, 0});
    play(240);
    EXPECT_EQ(arena.score().bites, 0);
    enemyAt({48, 0});
    play(100);
    EXPECT_EQ(arena.score().bites, 1);
}

TEST_F(ArenaGame, TheArmourGoesOnInMidStrideAndMakesOneBlowEnough) {
    play(55, right);
    EXPECT_TRUE(arena.isArmoured());
    EXPECT_EQ(arena.hero().clip().name(), "walk");
    enemyAt({26, 0});
    swing();
    EXPECT_EQ(arena.score().defeated, 1);
}

TEST_F(ArenaGame, TheMapsWallsWaterAndTrunksStopTheHero) {
    const sf::Vector2f start = arena.hero().getPosition();
    play(60, -right);
    play(120, -down);
    EXPECT_NEAR(arena.hero().getPosition().y, 17 * 32, 2); // The wall of the ruin.
    play(200, down);
    EXPECT_NEAR(arena.hero().getPosition().y, 23 * 32, 2); // The pond.

    EXPECT_TRUE(arena.level().isAtScenery({1160, 688})); // An oak.
    EXPECT_FALSE(arena.level().isAtScenery({1160, 670}));
    EXPECT_EQ(start, sf::Vector2f(960, 640));
}

TEST_F(ArenaGame, EnemiesStartInTheMapsAreasAndKeepOutOfWallsAndWater) {
    arena.addEnemies(300);
    play(60);
    const auto areas = arena.level().map().objectsOfClass("horde");
    int inAreas = 0;
    for (const sf::Vector2f place : arena.horde().getPositions()) {
        EXPECT_FALSE(arena.level().isBlocked(place));
        inAreas += std::ranges::any_of(areas, [&](const auto* area) { return area->bounds.contains(place); }) ? 1 : 0;
    }
    EXPECT_GT(inAreas, 290);
}

TEST_F(ArenaGame, SavingTheMapChangesTheRunningGame) {
    const flipbook::makers::TempFolder folder;
    std::filesystem::copy(artFolder / "arena", folder.path());
    Level level(folder.path("arena.tmx"));
    ASSERT_TRUE(level.takeArmourAt({1050, 640}));

    std::ostringstream file;
    file << std::ifstream(folder.path("arena.tmx")).rdbuf();
    std::string map = file.str();
    const std::string oak = R"(x="1160" y="690")";
    folder.write("arena.tmx", map.replace(map.find(oak), oak.size(), R"(x="960" y="690")"));
    EXPECT_TRUE(level.reloadIfChanged({}).reloaded);
    EXPECT_TRUE(level.isAtScenery({960, 688}));
    EXPECT_FALSE(level.isAtScenery({1160, 688}));
    EXPECT_FALSE(level.takeArmourAt({1050, 640}));
}

} // namespace
} // namespace demo::arena
