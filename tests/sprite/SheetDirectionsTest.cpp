#include "Art.hpp"

#include <sheet/DirectionNames.hpp>

namespace flipbook::test {
namespace {

using detail::Direction;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::size_t> picturesTowards(const Sheet& sheet, std::string_view clip, Direction direction) {
    const auto* directions = detail::dataOf(sheet).compiled().directionsOf(*detail::Access::core(sheet.clip(clip)));
    return directions ? directions->pictures.at(static_cast<std::size_t>(direction)) : std::vector<std::size_t>{999};
}

Sheet twoWayWalker() {
    Sheet sheet = stripOf("rrrrgggg", 8);
    sheet.addClip("walk_down", {0, 1, 2, 3}, {.fps = 10});
    sheet.addClip("walk_up", {4, 5, 6, 7}, {.fps = 5});
    return sheet;
}

TEST(DirectionalClips, ADirectionMayBeSpelledAndJoinedInManyWays) {
    using enum Direction;
    const std::vector<std::tuple<const char*, const char*, Direction>> names{
        {"walk_down", "walk", Down},
        {"WALK-UP", "WALK", Up},
        {"walk/left", "walk", Left},
        {"Walk Right", "Walk", Right},
        {"walk - back", "walk", Up},
        {"walkFront", "walk", Down},
        {"walk_side", "walk", Right},
        {"attack2North", "attack2", Up},
        {"walk_w", "walk", Left},
        {"walkSW", "walk", DownLeft},
        {"walk_down_left", "walk", DownLeft},
        {"walkNorthEast", "walk", UpRight},
        {"walk_southeast", "walk", DownRight},
        {"up_left_walk", "walk", UpLeft},
        {"DownWalk", "Walk", Down},
        {"NEWalk", "Walk", UpRight},
        {"east/walk", "walk", Right},
        {"slime/walk_down", "slime/walk", Down},
        {"slime/up_walk", "slime/walk", Up},
        {"slime/up/walk", "slime/walk", Up},
        {"bolt_top", "bolt", Up},
        {"bolt_bottom_left", "bolt", DownLeft},
        {"go_d", "go", Down},
        {"goUR", "go", UpRight},
        {"walk (left)", "walk", Left},
        {"Guard_DownRight_Thrust", "Guard_Thrust", DownRight},
        {"GuardUpThrust", "GuardThrust", Up},
        {"jab_up2", "jab2", Up},
        {"jab_up_left_2", "jab_2", UpLeft},
        {"up", "default", Up},
        {"down_left", "default", DownLeft}};
    for (const auto& [name, clip, direction] : names) {
        const std::vector<detail::DirectedName> readings = detail::readDirections(name);
        ASSERT_FALSE(readings.empty()) << name;
        EXPECT_EQ(readings.front().clip, clip) << name;
        EXPECT_EQ(readings.front().direction, direction) << name;
    }
    for (const char* name : {"", "pickup", "stop", "WALKS", "shutdown", "upper_cut", "Swing", "walk_2"})
        EXPECT_THAT(detail::readDirections(name), IsEmpty()) << name;
    const auto rankOf = [](const char* name) { return detail::readDirections(name).front().rank; };
    EXPECT_LT(rankOf("go_down"), rankOf("go_front"));
    EXPECT_LT(rankOf("go_up"), rankOf("go_back"));
    EXPECT_LT(rankOf("go_left"), rankOf("go_l"));
}

TEST(DirectionalClips, TwoDirectionsMakeOneUnlistedClipWithTheTimingOfTheFirst) {
    Sheet sheet = twoWayWalker();
    sheet.addClip("idle_down", {0});
    sheet.addClip("idle_front", {1});
    EXPECT_EQ(sheet.clip("walk").name(), "walk");
    EXPECT_EQ(sheet.clip("walk").length(), Duration(400ms));
    EXPECT_THAT(picturesTowards(sheet, "walk", Direction::Up), ElementsAre(4, 5, 6, 7));
    EXPECT_THAT(picturesTowards(sheet, "walk", Direction::Left), IsEmpty());
    EXPECT_TRUE(sheet.hasClip("walk"));
    EXPECT_THAT(clipNames(sheet), testing::Not(testing::Contains("walk")));
    EXPECT_THAT(sheet.warnings(), IsEmpty());
    EXPECT_THAT([&] { return sheet.clip("idle"); }, refuses("directional clips are: \"walk\""));
}

TEST(DirectionalClips, OrdinaryAndReplacedClipsHaveNoDirections) {
    Sheet sheet = twoWayWalker();
    const SheetClip old = sheet.clip("walk");
    sheet.changeClip("walk_down", {.fps = 20});
    const detail::CompiledSheet& contents = detail::dataOf(sheet).compiled();
    EXPECT_EQ(sheet.clip("walk").length(), Duration(200ms));
    EXPECT_EQ(contents.directionsOf(*detail::Access::core(old)), nullptr);
    EXPECT_EQ(contents.directionsOf(*detail::Access::core(sheet.clip("walk_up"))), nullptr);
    sheet.addClip("walk", {7});
    EXPECT_EQ(contents.directionsOf(*detail::Access::core(sheet.clip("walk"))), nullptr);
    EXPECT_THAT(contents.directions, IsEmpty());
}

TEST(DirectionalClips, ANameThatEndsInTwoDirectionsIsReadBothWays) {
    Sheet sheet = stripOf("rg", 2);
    sheet.addClip("look_up_left", {0});
    sheet.addClip("look_up_right", {1});
    EXPECT_THAT(picturesTowards(sheet, "look", Direction::UpRight), ElementsAre(1));
    EXPECT_THAT(picturesTowards(sheet, "look_up", Direction::Right), ElementsAre(1));
}

TEST(DirectionalClips, AnotherNumberOfFramesIsMappedByItsFraction) {
    Sheet sheet = twoWayWalker();
    sheet.addClip("walk_left", {6, 7});
    sheet.addClip("walk_right", sheet.range(0, 7));
    EXPECT_THAT(picturesTowards(sheet, "walk", Direction::Left), ElementsAre(6, 6, 7, 7));
    EXPECT_THAT(picturesTowards(sheet, "walk", Direction::Right), ElementsAre(0, 2, 4, 6));

    sheet.addWindow("walk", 2, 3, "late");
    sheet.addMarker("walk", 3, "step");
    sheet.changeClip("walk", {.durations = {1s, 1s, 1s, 1s}});
    EXPECT_THAT(listOf(sheet.clip("walk_left").windows()), ElementsAre(ClipWindow{"late", 1, 1}));
    EXPECT_THAT(listOf(sheet.clip("walk_right").windows()), ElementsAre(ClipWindow{"late", 4, 7}));
    EXPECT_EQ(sheet.clip("walk_left").markers(1).size(), 1U);
    EXPECT_EQ(sheet.clip("walk").length(), Duration(4s));

    sheet.addBox("walk", 3, "feet", boxAt(1));
    EXPECT_EQ(boxesOn(sheet, "walk_right", 6) + boxesOn(sheet, "walk_right", 7), "feet@1feet@1");
    EXPECT_THAT(sheet.warnings(), IsEmpty());
}

TEST(DirectionalClips, EachDirectionHasItsOwnTimelineWithTheNamesThatItLacksFromTheFirst) {
    Sheet sheet = twoWayWalker();
    sheet.addMarker("walk_up", 1, "step");
    sheet.addMarker("walk_down", 2, "step");
    sheet.addMarker("walk_down", 3, "dust");
    sheet.addWindow("walk_down", 1, 2, "late");
    const auto* directions = detail::dataOf(sheet).compiled().directionsOf(*detail::Access::core(sheet.clip("walk")));
    const auto up = detail::Access::wrap<SheetClip>(directions->timelines.at(static_cast<std::size_t>(Direction::Up)));
    EXPECT_EQ(up.name(), "walk");
    EXPECT_EQ(up.length(), Duration(800ms));
    EXPECT_THAT(listOf(up.markers(1)), ElementsAre("step"));
    EXPECT_THAT(up.markers(2), IsEmpty());
    EXPECT_THAT(listOf(up.markers(3)), ElementsAre("dust"));
    EXPECT_THAT(listOf(up.windows()), ElementsAre(ClipWindow{"late", 1, 2}));
    EXPECT_THAT(sheet.clip("walk_up").markers(3), IsEmpty());
}

TEST(DirectionalClips, AChangeIsMadeToEveryDirection) {
    Sheet sheet = twoWayWalker();
    sheet.changeClip("walk", {.fps = 4});
    sheet.addMarker("walk", 1, "step");
    sheet.addWindow("walk", 1, 2, "dust");
    sheet.addBox("walk", 1, "feet", boxAt(3));
    sheet.addBoxForClip("walk", 1, "own", boxAt(4));
    for (const char* name : {"walk", "walk_down", "walk_up"}) {
        EXPECT_EQ(sheet.clip(name).length(), Duration(1s));
        EXPECT_THAT(listOf(sheet.clip(name).markers(1)), ElementsAre("step"));
        EXPECT_THAT(listOf(sheet.clip(name).windows()), ElementsAre(ClipWindow{"dust", 1, 2}));
        EXPECT_EQ(boxesOn(sheet, name, 1), "feet@3 own@4");
    }
    EXPECT_EQ(picturesTowards(sheet, "walk", Direction::Up)[1], sheet.clip("walk_up").value(1));
    EXPECT_THAT([&] { sheet.addMarker("walk", 4, "x"); }, refuses("\"walk\"", "no frame 4"));
}

TEST(DirectionalClips, ADirectionThatTheArtistAddsGetsTheChangesToo) {
    Studio studio(artOf("rgb", {{"walk_up", {0}}, {"walk_down", {1}}}));
    Sheet sheet = studio.load();
    sheet.addBox("walk", 0, "feet", boxAt(1));
    EXPECT_EQ(resave(studio, artOf("rgb", {{"walk_left", {2}}, {"walk_up", {0}}}), sheet).reloaded, true);
    EXPECT_EQ(boxesOn(sheet, "walk_left", 0), "feet@1");
}

TEST(DirectionalClips, ItsNameGoesOnResolvingWhenAReloadTakesItsDirectionsAway) {
    const auto whole = artOf("rgb", {{"walk_up", {1}}, {"walk_down", {2}}});
    Studio studio(whole);
    Sheet sheet = studio.load();
    EXPECT_THAT(resave(studio, artOf("r", {}), sheet).error, HasSubstr("\"walk\", \"walk_down\", \"walk_up\""));
    resave(studio, artOf("r", {}), sheet);
    EXPECT_EQ(picturesOf(sheet, "walk"), "r");
    EXPECT_EQ(resave(studio, whole, sheet).error, "");
    EXPECT_THAT(picturesTowards(sheet, "walk", Direction::Down), ElementsAre(2));
}

} // namespace
} // namespace flipbook::test
