// Several boxes to a name, overlap, numbers and texts, for both sprite classes and for members.
#include "Member.hpp"

#include <SFML/Graphics/Transformable.hpp>

namespace flipbook::test {
namespace {

using sf::FloatRect;
using testing::ElementsAre;

/// Every frame has a "hurt" box of 4 x 8. The second frame of "jab" has two "hit" boxes, one above the other.
Sheet jabber() {
    Sheet sheet = Sheet::fromGrid(patternImage({24, 8}), {.cell = {8, 8}});
    sheet.setPivot({4, 8});
    for (std::size_t frame = 0; frame < 3; ++frame) sheet.addBox("default", frame, "hurt", {{2, 0}, {4, 8}});
    sheet.addClip("jab", {0, 1, 2}, {.fps = 10});
    sheet.addBoxesForClip("jab", 1, "hit", {{{6, 0}, {6, 2}}, {{6, 6}, {2, 2}}});
    sheet.addMarker("jab", 1, "strike");
    sheet.setNumber("jab", 1, "damage", 6);
    sheet.setText("jab", 1, "sound", "whoosh");
    return sheet;
}

class Jabbing : public testing::Test {
public:
    Jabbing() {
        hero.play("jab");
        animation.play("jab");
        hero.update(100ms);
        animation.update(100ms);
        crowd.update(100ms);
    }

    Sheet sheet = jabber();
    AnimatedSprite hero{sheet};
    SpriteAnimation animation{sheet};
    sf::Transformable place;
    Crowd crowd{sheet};
    CrowdId member = crowd.add("jab", {});
    AnimatedSprite rival{sheet};
};

TEST_F(Jabbing, ANameHoldsSeveralBoxesAndBoxSpansThem) {
    const auto both = ElementsAre(FloatRect({2, -8}, {6, 2}), FloatRect({2, -2}, {2, 2}));
    EXPECT_THAT(hero.boxes("hit"), both);
    EXPECT_THAT(animation.boxes("hit", place), both);
    EXPECT_THAT(crowd.boxes(member, "hit"), both);
    EXPECT_THAT(hero.playedBoxes("hit"), both);
    EXPECT_THAT(crowd.playedBoxes(member, "hit"), both);
    EXPECT_EQ(hero.box("hit"), FloatRect({2, -8}, {6, 8}));
    EXPECT_EQ(crowd.box(member, "hit"), hero.box("hit"));
    EXPECT_THAT(crowd.overlapping("hit", {{0, -9}, {9, 9}}), ElementsAre(member));
    EXPECT_THAT(crowd.overlapping("hit", {{3, -1}, {9, 9}}), ElementsAre(member));
    EXPECT_TRUE(crowd.overlapping("hit", {{2, -5}, {9, 2}}).empty());
    EXPECT_TRUE(rival.boxes("hit").empty());
    EXPECT_THAT([&] { return hero.boxes("hti"); }, refuses("no box \"hti\""));
}

TEST_F(Jabbing, OverlapGivesThePlaceOfTheBlowAndKnowsTheGapBetweenBoxes) {
    rival.setPosition({9, 0});
    const FloatRect blow({7, -8}, {1, 2});
    EXPECT_EQ(overlap(hero, "hit", rival, "hurt"), blow);
    EXPECT_EQ(overlap(rival, "hurt", crowd, member, "hit"), blow);
    EXPECT_EQ(overlap(animation, place, "hit", rival, "hurt"), blow);
    EXPECT_EQ(overlap(crowd, member, "hit", animation, place, "hit"), FloatRect({2, -8}, {6, 2}));
    for (const sf::Vector2f clear : {sf::Vector2f(9, 3), sf::Vector2f(10, 0)}) {
        rival.setPosition(clear);
        EXPECT_EQ(overlap(hero, "hit", rival, "hurt"), std::nullopt);
    }
    hero.setScale({-1, 1});
    rival.setPosition({-9, 0});
    EXPECT_EQ(overlap(rival, "hurt", hero, "hit"), FloatRect({-8, -8}, {1, 2}));
    EXPECT_EQ(overlap(hero, "hit", AnimatedSprite(), "hurt"), std::nullopt);
    EXPECT_THAT([&] { return overlap(hero, "hit", rival, "hrut"); }, refuses("no box \"hrut\""));
}

TEST_F(Jabbing, RotatedBoxesAreTestedAsTheyAre) {
    const CrowdId other = crowd.add("default", {4, 4});
    for (const CrowdId id : {member, other}) crowd.setRotation(id, 45);
    EXPECT_EQ(overlap(crowd, member, "hurt", crowd, other, "hurt"), std::nullopt);
    crowd.setPosition(other, {2, 2});
    const FloatRect shared = overlap(crowd, member, "hurt", crowd, other, "hurt").value_or(FloatRect());
    // A strip 8 long and 4 - sqrt(8) wide, which lies along a diagonal.
    EXPECT_NEAR(compat::extent(shared).x, (12 - std::sqrt(8)) / std::sqrt(2), 1e-3);
}

TEST_F(Jabbing, ASlotReadsTheNumbersAndTextsOfItsOwnFrame) {
    EXPECT_EQ(animation.number("damage"), 6);
    EXPECT_EQ(rival.number("damage"), std::nullopt);
    EXPECT_EQ(rival.text("sound"), std::nullopt);
    std::string heard;
    hero.onMarker("strike",
                  [&] { heard += printed(hero.number("damage").value_or(0), hero.text("sound").value_or("")); });
    crowd.onMarker("strike", [&](CrowdId id, const Event& /*event*/) {
        heard += printed(crowd.number(id, "damage").value_or(0), crowd.text(id, "sound").value_or(""));
    });
    hero.update(450ms);
    crowd.update(450ms);
    EXPECT_EQ(heard, printed(6.0, "whoosh") + printed(6.0, "whoosh"));
    EXPECT_THAT([&] { return animation.number("sound"); }, refuses("no number \"sound\"", "\"damage\""));
    EXPECT_THAT([&] { return crowd.text(member, "damage"); }, refuses("no text \"damage\""));
}

} // namespace
} // namespace flipbook::test
