// Plays the recipes' top-down hero, with its very code and sheet file.
#include "Manual.hpp"
#include "support/Playing.hpp"

#include <flipbook/Flipbook.hpp>
#include <support/Graphics.hpp>

#include <algorithm>
#include <functional>
#include <set>

namespace flipbook::test {
namespace {

#include <recipes.inc>

using testing::ElementsAre;
using testing::EndsWith;

Sheet dummies() {
    Sheet sheet = Sheet::fromStrip(compat::makeImage({8, 8}, sf::Color::Red), 1);
    sheet.addBox("default", 0, "body", {{0, 0}, {8, 8}});
    sheet.setAnchor({0.5F, 0.5F});
    return sheet;
}

class TheTopDownHero : public testing::TestWithParam<int> {
public:
    TheTopDownHero() {
        // Connected after the hero's slots, so it learns the moment of what they have just done.
        hero.sprite.onEvent([this](const Event& event) {
            if (event.kind == EventKind::Begin) news.emplace_back(event.clip);
            if (event.kind == EventKind::Marker) news.emplace_back(event.marker);
            for (const std::string& each : std::exchange(news, {}))
                log.push_back(std::to_string((now + event.offset) / 1ms) + ' ' + each);
        });
    }

    /// Holds a direction for a time, but presses attack only on the first step.
    void hold(sf::Vector2f velocity, bool attack, Duration time) {
        for (const Duration end = now + time; now < end; attack = false) {
            const Duration step = std::min<Duration>(1ms * GetParam(), end - now);
            hero.update(step, velocity, attack);
            now += step;
        }
    }

    /// Both later presses come before the window that lets their blow start.
    void combo(sf::Vector2f towards) {
        hold(towards, true, 20ms);
        hold({}, true, 240ms);
        hold({}, true, 1920ms);
    }

    InTheArtFolder folder;
    Crowd enemies{dummies()};
    std::vector<std::string> news;
    std::vector<std::string> log;
    Duration now;
    int footsteps = 0;
    TopDownHero hero{enemies, [this] { ++footsteps; },
                     [this](CrowdId enemy) { news.push_back("hit " + std::to_string(enemy.index())); }};
};

TEST_P(TheTopDownHero, BuffersThreeBlowsThatHitEachEnemyOnceAndStopForAMoment) {
    enemies.add("default", {20, 0});
    enemies.add("default", {24, -10});
    enemies.add("default", {-20, 0}); // Behind it, where only the spin reaches.
    enemies.add("default", {200, 0});
    combo({1, 0});
    EXPECT_THAT(log, ElementsAre("0 slash", "60 hit 0", "60 hit 1", "240 backslash", "290 hit 0", "290 hit 1",
                                 "470 spin", "650 hit 0", "650 hit 1", "650 hit 2", "1020 idle"));
}

TEST_P(TheTopDownHero, DoesNotStopForBlowsThatMiss) {
    hold({}, true, 20ms);
    hold({}, true, 160ms);
    hold({}, true, 1920ms);
    EXPECT_THAT(log, ElementsAre("0 slash", "170 backslash", "330 spin", "810 idle"));
}

TEST_P(TheTopDownHero, StrikesInEachOfFourDirections) {
    const std::vector<sf::Vector2f> places{{24, -10}, {-24, -10}, {0, 14}, {0, -34}};
    for (const sf::Vector2f place : places) {
        enemies.clear();
        const CrowdId ahead = enemies.add("default", place);
        enemies.add("default", {-place.x, -20 - place.y});
        log.clear();
        hold(place + sf::Vector2f(0, 10), true, 20ms);
        hold({}, false, 960ms);
        const std::string hit = "hit " + std::to_string(ahead.index());
        EXPECT_THAT(log, ElementsAre(EndsWith("slash"), EndsWith(hit), EndsWith("idle")));
    }
}

TEST_P(TheTopDownHero, FlashesTheEnemyThatItHits) {
    enemies.add("default", {20, 0});
    enemies.add("default", {200, 0});
    hold({1, 0}, true, 960ms);
    SpriteBatch batch;
    batch.add(enemies);
    EXPECT_EQ(batch.vertices().size(), 2U * 6 + 6);
}

TEST_P(TheTopDownHero, KeepsItsStrideAsItTurnsAndChangesItsOutfit) {
    hold({1, 0}, false, 100ms);
    hold({0, 1}, false, 240ms);
    hero.wear(Sheet::fromGrid("armour.png", {.cell = {64, 64}}));
    hold({-1, 0}, false, 960ms);
    hold({0, -1}, false, 260ms);
    EXPECT_THAT(log, ElementsAre("0 walk", "65 step", "325 step", "585 step", "845 step", "1105 step", "1365 step"));
    EXPECT_EQ(footsteps, 6);
    EXPECT_NE(hero.sprite.sheet(), hero.body);
}

TEST_P(TheTopDownHero, KeepsABlowWaitingAsItChangesItsOutfit) {
    hold({}, true, 20ms);
    hold({}, true, 20ms);
    hero.wear(Sheet::fromGrid("armour.png", {.cell = {64, 64}}));
    hold({}, false, 960ms);
    EXPECT_THAT(log, ElementsAre("0 slash", "170 backslash", "540 idle"));
}

INSTANTIATE_TEST_SUITE_P(AtStepsOfMs, TheTopDownHero, testing::Values(16, 100, 960), testing::PrintToStringParamName());

TEST(TheManual, ShowsTheTopDownHeroInAtMostThirtyLines) {
    EXPECT_THAT(std::ranges::count(manualText("recipes.inc"), '\n'), testing::AllOf(testing::Gt(20), testing::Le(30)));
}

} // namespace
} // namespace flipbook::test
