// Runs the very code that the manual shows.
#include "Manual.hpp"
#include "support/Playing.hpp"

#include <flipbook/Flipbook.hpp>

#include <algorithm>
#include <iostream>

#include <characters.inc>
#include <own_mode.inc>

namespace flipbook::test {
namespace {

class TheManualsHero : public testing::TestWithParam<int> {
public:
    /// Holds the controls for a time, but presses attack only on the first step.
    void hold(Controls controls, Duration time) {
        while (time > Duration()) {
            const Duration step = std::min<Duration>(1ms * GetParam(), time);
            hero.update(step, controls, [&](sf::FloatRect box) { hits.push_back(box); });
            controls.attack = false;
            time -= step;
        }
    }

    InTheArtFolder folder;
    Sheet sheet = loadSheet("hero.aseprite");
    int footsteps = 0;
    std::vector<sf::FloatRect> hits;
    Hero hero{sheet, [this] { ++footsteps; }};
};

TEST_P(TheManualsHero, HearsTwentyOfTwentyFootstepsAndNoneWhilePaused) {
    hold({1, true, false, false}, sheet.clip("run").length() * 4);
    hold({1, true, false, true}, 5s);
    hold({1, true, false, false}, sheet.clip("run").length() * 6);
    EXPECT_EQ(footsteps, 20);
}

TEST_P(TheManualsHero, LandsTheHitOnTheSideThatItFacesAndReturnsToWhicheverApplies) {
    const auto hitsAt = [&](float x) {
        return std::ranges::any_of(hits, [&](const sf::FloatRect& box) { return box.contains({x, -12}); });
    };
    hold({0, true, true, false}, 960ms);
    EXPECT_TRUE(hitsAt(20) && !hitsAt(-20));
    EXPECT_EQ(hero.sprite.clip().name(), "idle");

    hits.clear();
    hold({-1, false, true, false}, 960ms);
    EXPECT_TRUE(hitsAt(-20) && !hitsAt(20));
    EXPECT_EQ(hero.sprite.clip().name(), "jump");
}

INSTANTIATE_TEST_SUITE_P(AtStepsOfMs, TheManualsHero, testing::Values(16, 100, 240, 960),
                         testing::PrintToStringParamName());

TEST(TheManual, ShowsTheHeroInAtMostTwentyLines) {
    EXPECT_THAT(std::ranges::count(manualText("characters.inc"), '\n'),
                testing::AllOf(testing::Gt(10), testing::Le(20)));
}

TEST(TheReadme, ShowsABeginACycleAndAnEndSlot) {
    const InTheArtFolder folder;
    const Printed printed;
#include <README_first.inc>
    hero.update(10s);
    EXPECT_EQ(printed.text(), "off we go\nonce more\nonce more\nrun is over\n");
}

TEST(TheManual, ShowsAModeThatPlaysAsItSays) {
    Player<char> player;
    Score score(player);
    player.play(letters("ABCD"), {.mode = introLoop});
    player.update(650ms);
    EXPECT_EQ(score.take(), "<ABCD|CD|C");
}

} // namespace
} // namespace flipbook::test
