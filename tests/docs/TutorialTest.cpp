// Follows the tutorial, with its very code and files.
#include "Manual.hpp"
#include "support/Playing.hpp"

#include <flipbook/Flipbook.hpp>

#include <iostream>

// NOLINTBEGIN(readability-duplicate-include): the manual's blocks are statements
namespace flipbook::test {
namespace {

void steer(AnimatedSprite& hero, int move, bool attack, sf::Time elapsed) {
#include <tutorial_steer.inc>
    hero.update(elapsed);
}

TEST(TheTutorial, PrintsWhatItSays) {
    const InTheArtFolder folder;
    const Printed printed;
#include <tutorial_clips.inc>
#include <tutorial_events.inc>
    steer(hero, 1, false, sf::milliseconds(700));
    steer(hero, 0, true, sf::milliseconds(700));
    EXPECT_EQ(printed.text(), manualText("art/printed.txt"));
}

TEST(TheTutorial, StopsForAHitOnlyWhenTheRivalIsInReach) {
    const InTheArtFolder folder;
#include <tutorial_clips.inc>
    hero.setSheet(sheet = editedFox());
#include <tutorial_strike.inc>
    steer(hero, 0, true, sf::milliseconds(510));
    EXPECT_EQ(hero.clip().name(), "idle");

    steer(hero, 1, false, sf::seconds(1));
    steer(hero, 0, true, sf::milliseconds(640));
    EXPECT_EQ(hero.clip().name(), "attack");
    steer(hero, 0, false, sf::milliseconds(20));
    EXPECT_EQ(hero.clip().name(), "idle");
}

TEST(TheTutorial, HasASheetFileThatSaysWhatItsCodeSaid) {
    const InTheArtFolder folder;
    const Printed printed;
#include <tutorial_clips.inc>
#include <tutorial_events.inc>
    const auto everything = [](const Sheet& played) {
        AnimatedSprite sprite(played);
        std::vector<std::string> seen;
        sprite.onEvent([&](const Event& event) { seen.push_back(describe(event, {})); });
        for (const char* clip : {"idle", "run", "attack"}) sprite.queue(clip);
        sprite.update(3s);
        return seen;
    };
    EXPECT_GT(everything(sheet).size(), 20U);
    EXPECT_EQ(everything(loadSheet("fox.flipbook")), everything(sheet));
}

} // namespace
} // namespace flipbook::test
// NOLINTEND(readability-duplicate-include)
