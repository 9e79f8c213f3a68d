#include "arena/Arena.hpp"

#include <flipbook/Formats.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

namespace demo::arena {
namespace {

using Names = std::vector<std::string>;

const sf::Vector2f right(1, 0);

class ArenaGame : public testing::Test {
protected:
    static const Art& art() {
        static const Art loaded = Art::from([](const std::string& path) {
            return flipbook::loadSheet(std::filesystem::path(u8"" FLIPBOOK_ART) / path);
        });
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

    Arena arena{art(), 0};
    Names shown;
};

TEST_F(ArenaGame, TheArtLoadsWithoutWarningsAndAllButTheHeroAndSwordLiesOnOneTexture) {
    for (const flipbook::Sheet& sheet : {art().hero, art().armoured, art().sword, art().atlas})
        EXPECT_TRUE(sheet.warnings().empty()) << sheet.warnings().front();
    EXPECT_EQ(art().atlas.pageCount(), 1U);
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

} // namespace
} // namespace demo::arena
