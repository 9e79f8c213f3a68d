// combine, stack and recolored.
#include "Art.hpp"

#include <sheet/Derive.hpp>

namespace flipbook::test {
namespace {

using sf::Color;
using testing::ElementsAre;
using testing::HasSubstr;

Sheet slimeSheet() {
    Sheet sheet = stripOf(".gg.gg", 3);
    sheet.addClip("run", {1, 2}, {.fps = 5, .mode = Mode::PingPong});
    sheet.addClip("hit", {0});
    sheet.addMarker("run", 1, "step");
    sheet.addWindow("run", 0, 0, "early");
    sheet.addBoxForClip("run", 1, "hurt", boxAt(1));
    sheet.setPivot({1, 1});
    sheet.addTransition({.from = "run", .to = "hit", .via = "default", .window = "early"});
    return sheet;
}

TEST(Combine, EachPartKeepsAllThatItHadUnderItsName) {
    const Sheet all = Sheet::combine({{"fly", stripOf("bbr.", 2)}, {"slime", slimeSheet()}, {"", stripOf("r", 1)}});
    EXPECT_THAT(clipNames(all), ElementsAre("fly", "slime/default", "slime/run", "slime/hit", "default"));
    EXPECT_EQ(all.pageCount(), 1U);
    EXPECT_EQ(picturesOf(all, "fly"), "bb r.");
    EXPECT_EQ(picturesOf(all, "slime/run"), "g. gg");
    const SheetClip run = all.clip("slime/run");
    EXPECT_EQ(run.length(), Duration(400ms));
    EXPECT_EQ(run.mode(), Mode::PingPong);
    EXPECT_THAT(listOf(run.markers(1)), ElementsAre("step"));
    EXPECT_THAT(listOf(run.windows()), ElementsAre(ClipWindow{"early", 0, 0}));
    EXPECT_EQ(boxesOn(all, "slime/run", 1), "hurt@1");
    EXPECT_EQ(boxesOn(all, "slime/default", 2), "");
    EXPECT_EQ(frameIn(all, "slime/run", 0).pivot, sf::Vector2f(1, 1));
    EXPECT_EQ(frameIn(all, "fly", 0).pivot, std::nullopt);
    EXPECT_THAT(listOf(all.transitions()), ElementsAre(Transition{"slime/run", "slime/hit", "slime/default", "early"}));
}

TEST(Combine, ItsFramesAreThoseOfItsPartsInOrder) {
    const Sheet slime = slimeSheet();
    const Sheet all = Sheet::combine({{"slime", slime}, {"fly", stripOf("b", 1)}});
    EXPECT_EQ(all.clip("fly").value(0), slime.frames().size());
    EXPECT_EQ(all.frames().size(), slime.frames().size() + 1);
}

TEST(Combine, TwoClipsOfOneNameOrNoPartsAreRefused) {
    EXPECT_THAT([] { return Sheet::combine({{"a", slimeSheet()}, {"a/run", stripOf("r", 1)}}); }, refuses("\"a/run\""));
    EXPECT_THAT([] { return Sheet::combine({}); }, refuses("at least one"));
}

TEST(Combine, AStarStaysWithinItsPartAtAnyDepth) {
    Sheet slime = slimeSheet();
    slime.addClip("walk_up", {0});
    slime.addClip("walk_down", {1});
    slime.addTransition({"*", "*", "hit"});
    slime.addTransition({"*", "hit", "run"});
    const Sheet pair = Sheet::combine({{"a", slime}, {"", slime}, {"fly", stripOf("b", 1)}});
    EXPECT_EQ(viaBetween(pair, "a/walk", "a/run"), "a/hit");
    EXPECT_EQ(viaBetween(pair, "walk", "run"), "hit");
    EXPECT_EQ(viaBetween(pair, "a/walk", "a/hit"), "a/run");
    EXPECT_EQ(viaBetween(pair, "fly", "a/hit"), "none");
    EXPECT_EQ(viaBetween(pair, "fly", "run"), "none");

    Sheet deep = Sheet::combine({{"x", pair}});
    EXPECT_EQ(viaBetween(deep, "x/a/walk", "x/a/run"), "x/a/hit");
    EXPECT_EQ(viaBetween(deep, "x/a/walk", "x/run"), "none");
    deep.addTransition({"*", "*", "x/fly"});
    EXPECT_EQ(viaBetween(deep, "x/a/walk", "x/run"), "x/fly");
}

TEST(Combine, StripsNamedByDirectionMakeADirectionalClip) {
    const Sheet all = Sheet::combine({{"walk_up", stripOf("r", 1)}, {"walk_down", stripOf("g", 1)}});
    EXPECT_EQ(picturesOf(all, "walk"), "r");
}

Sheet bodySheet() {
    Sheet sheet = stripOf("r..r..", 2);
    sheet.addClip("walk_down", {0}, {.fps = 5});
    sheet.addClip("walk_north", {1});
    sheet.addClip("rest", {0});
    return sheet;
}

TEST(Stack, ALayerCutAlikeIsMatchedFrameByFrameAndGoesBehindWhereItSays) {
    const Sheet sword = stripOf("bb.gg.", 2);
    const Sheet knight = Sheet::stack({{bodySheet()}, {sword, {"up", "rest"}}});
    EXPECT_EQ(clipNames(knight), clipNames(bodySheet()));
    EXPECT_EQ(knight.clip("walk").length(), Duration(200ms));
    EXPECT_EQ(picturesOf(knight, "walk_down"), "bb.");
    EXPECT_EQ(picturesOf(knight, "walk_north"), "rg.");
    EXPECT_EQ(picturesOf(knight, "rest"), "rb.");
    EXPECT_EQ(picturesOf(knight, "default"), "bb. gg.");
    EXPECT_TRUE(knight.warnings().empty());
    EXPECT_THAT(knight.row(0), ElementsAre(0, 1));

    EXPECT_EQ(picturesOf(Sheet::stack({{bodySheet()}, {sword, {"walk"}}}), "walk_down"), "rb.");
    EXPECT_EQ(picturesOf(Sheet::stack({{knight}, {stripOf("..b..r", 2)}}), "rest"), "rbb");
    EXPECT_THAT([&] { return Sheet::stack({{bodySheet()}, {sword, {"wlak"}}}); }, refuses("\"wlak\"", "\"walk\""));
}

TEST(Stack, BehindHoldsForClipsThatAreAddedLaterToAnySheetMadeFromIt) {
    const Sheet knight = Sheet::stack({{stripOf("rr", 2)}, {stripOf("bb", 2), {"up"}}});
    EXPECT_THAT(listOf(knight.warnings()), ElementsAre(HasSubstr("behind in \"up\"")));
    for (Sheet sheet : {knight.recolored({}), Sheet::combine({{"a", knight}, {"b", stripOf("g", 1)}}),
                        Sheet::stack({{knight}, {stripOf("..", 2)}}), Sheet::stack({{stripOf("..", 2)}, {knight}})}) {
        sheet.addClip("pick_up", {0});
        sheet.addClip("walk_up", {0, 1});
        EXPECT_EQ(picturesOf(sheet, "walk_up"), "b b");
        sheet.addClip("walk_down", {0});
        EXPECT_EQ(picturesOf(sheet, "walk_up"), "r r");
        EXPECT_EQ(picturesOf(sheet, "walk_down") + picturesOf(sheet, "pick_up"), "bb");
        EXPECT_TRUE(sheet.warnings().empty());
    }
}

TEST(Stack, ALayerCutAlikeStaysOnWhenItGetsAClipOfItsOwn) {
    Sheet armour = stripOf(".b..g.", 2);
    armour.addClip("icon", {1});
    EXPECT_EQ(picturesOf(Sheet::stack({{bodySheet()}, {armour}}), "rest"), "rb.");
}

TEST(Stack, FramesKeepTheirOwnPivotsAndPointsAndTheEarlierLayerWins) {
    Sheet body = stripOf("r", 1);
    body.addClip("hop", {0, 0});
    body.setFramePivot("hop", 0, {0, 0});
    body.setFramePivot("hop", 1, {1, 0});
    body.addPoint("hop", 0, "hand", {5, 0});
    Sheet hat = stripOf("b", 1);
    hat.setPivot({0, 0});
    hat.addPoint("default", 0, "hand", {7, 0});
    Sheet dressed = Sheet::stack({{body}, {hat}});
    dressed.addBox("hop", 0, "hurt", boxAt(1));
    EXPECT_EQ(picturesOf(dressed, "hop"), "b rb");
    EXPECT_THAT(frameIn(dressed, "hop", 1).points, ElementsAre(Point{"hand", {5, 0}}));
    EXPECT_EQ(boxesOn(dressed, "hop", 1), "hurt@1");
}

TEST(Stack, LayersBehindKeepTheirOrder) {
    const Sheet pile =
        Sheet::stack({{stripOf("r..", 1)}, {stripOf("ggg", 1), {"default"}}, {stripOf("bb.", 1), {"default"}}});
    EXPECT_EQ(picturesOf(pile, "default"), "rbg");
}

TEST(Stack, ALayerAddsItsClipOfTheSameNameOrNothing) {
    Sheet hat = stripOf(".g...b", 2);
    hat.addClip("walk_down", {1});
    hat.addClip("unused", {0});
    const Sheet dressed = Sheet::stack({{bodySheet()}, {hat}});
    EXPECT_EQ(picturesOf(dressed, "walk_down"), "r.b");
    EXPECT_EQ(picturesOf(dressed, "rest"), "r..");
    EXPECT_FALSE(dressed.hasClip("unused"));
}

TEST(Stack, WhatDoesNotMatchIsWarnedOf) {
    Sheet hat = stripOf(".g...b", 2);
    hat.addClip("rest", {0, 1});
    const Sheet stranger = stripOf("rgb/rgb", 1);
    const Sheet dressed = Sheet::stack({{bodySheet()}, {hat}, {stripOf("..b", 1)}, {stranger}});
    EXPECT_THAT(listOf(dressed.warnings()),
                ElementsAre(HasSubstr("\"rest\""), HasSubstr("has 1 frames"), HasSubstr("has 1 frames"),
                            HasSubstr("give both a pivot"), HasSubstr("differ in size")));
    EXPECT_EQ(picturesOf(dressed, "rest"), "rgb/rgb");
}

TEST(Stack, LayersMeetAtTheirPivotsWithTheirBoxesAndMayBeLarger) {
    Sheet body = stripOf("r", 1);
    Sheet halo = stripOf("b.b/..g", 1);
    body.addBox("default", 0, "hurt", boxAt(0));
    halo.addBox("default", 0, "hit", boxAt(2));
    body.addPoint("default", 0, "hand", {0, 0});
    body.setAnchor({0.5f, 1});
    EXPECT_EQ(picturesOf(Sheet::stack({{halo}, {body}}), "default"), "r.b/..g");

    halo.setAnchor({0.5f, 1});
    const Sheet saint = Sheet::stack({{body}, {halo}});
    EXPECT_EQ(picturesOf(saint, "default"), "b.b/.rg");
    EXPECT_EQ(saint.frames()[0].pivot, sf::Vector2f(1.5f, 2));
    EXPECT_EQ(boxesOn(saint, "default", 0), "hit@2 hurt@1");
    EXPECT_EQ(saint.frames()[0].points.at(0).position, sf::Vector2f(1, 1));

    halo.setPivot({1e9f, 0});
    EXPECT_THAT([&] { return Sheet::stack({{body}, {halo}}); }, refuses("pivots"));
}

TEST(Stack, TrimmedLayersAndBlankFramesKeepTheirPlaces) {
    const auto packed = [](const char* rows) { return Sheet::fromGrid(imageOf(rows), {{3, 2}}, {.repack = true}); };
    const Sheet pile = Sheet::stack({{packed("........./.r.......")}, {packed("..b.g..../.........")}});
    EXPECT_EQ(picturesOf(pile, "default"), "..b/.r. .g./... .../...");
}

TEST(Stack, TranslucentPixelsBlend) {
    const sf::Image image = Sheet::stack({{stripOf("r.h", 1)}, {stripOf("hhh", 1)}}).frameImage(0);
    EXPECT_EQ(compat::getPixel(image, {0, 0}), Color(127, 0, 128));
    EXPECT_EQ(compat::getPixel(image, {1, 0}), Color(0, 0, 255, 128));
    EXPECT_EQ(compat::getPixel(image, {2, 0}), Color(0, 0, 255, 192));
}

TEST(Stack, ItHasTheRulesOfItsFirstLayerAndKeepsToItsLimits) {
    EXPECT_EQ(viaBetween(Sheet::stack({{slimeSheet()}, {bodySheet()}}), "run", "hit"), "default");
    EXPECT_THAT([] { return detail::stack({{artOf("rgb", {})}}, {.pixelBytes = 8}); }, refuses("limit of 8"));
    EXPECT_THAT([] { return Sheet::stack({}); }, refuses("at least one"));
}

TEST(Recolored, ColoursChangeAllAtOnceAndKeepTheirAlphaUnlessKeyedOut) {
    const Sheet plain = stripOf("rbhg", 1);
    const Sheet swapped = plain.recolored(
        {{Color::Red, Color::Blue}, {Color::Blue, Color(255, 0, 0, 9)}, {Color::Green, Color::Transparent}});
    EXPECT_EQ(picturesOf(swapped, "default"), "br?.");
    EXPECT_EQ(compat::getPixel(swapped.frameImage(0), {2, 0}), Color(255, 0, 0, 128));
    EXPECT_EQ(picturesOf(plain, "default"), "rbhg");
    EXPECT_THAT([&] { return plain.recolored({{Color::Red, Color::Blue}, {Color::Red, Color::Green}}); },
                refuses("255, 0, 0"));
}

TEST(Recolored, AColourThatNoPixelHasIsWarnedOf) {
    EXPECT_TRUE(stripOf("rg", 1).recolored({{Color::Red, Color::Blue}}).warnings().empty());
    const Sheet same = stripOf("rg", 1).recolored({{Color::Blue, Color::Red}});
    EXPECT_THAT(listOf(same.warnings()), ElementsAre(HasSubstr("0, 0, 255")));
}

TEST(DerivedSheets, AChainOfAnyLengthReloadsAndIsDestroyed) {
    Studio studio(artOf("rg", {}));
    for (const bool edits : {false, true}) {
        Sheet water = studio.load();
        for (int i = 0; i < (edits ? 5'001 : 101); ++i) {
            if (edits) water.addMarker("default", 0, "drip");
            water = water.recolored({{Color::Red, Color::Blue}, {Color::Blue, Color::Red}});
        }
        EXPECT_EQ(resave(studio, artOf("brg", {}), water).error, "");
        EXPECT_EQ(picturesOf(water, "default"), "r b g");
    }
}

TEST(DerivedSheets, TheyFollowEverySourcesFilesWithTheChangesMadeUntilTheCall) {
    Studio bodies(artOf("r", {}));
    Studio bats(artOf("b", {}));
    Sheet body = bodies.load();
    body.addMarker("default", 0, "before");
    Sheet constant = stripOf(".", 1);
    Sheet all = Sheet::combine(
        {{"hero", Sheet::stack({{body.recolored({{Color::Green, Color::Blue}})}, {constant}})}, {"bat", bats.load()}});
    body.addMarker("default", 0, "after");
    constant.addBox("default", 0, "after", {});
    all.addMarker("hero", 0, "own");
    EXPECT_FALSE(all.reloadIfChanged({}).reloaded);

    EXPECT_TRUE(resave(bodies, artOf("gr", {}), all).reloaded);
    EXPECT_EQ(picturesOf(all, "hero"), "b r");
    EXPECT_THAT(listOf(all.clip("hero").markers(0)), ElementsAre("before", "own"));
    EXPECT_EQ(boxesOn(all, "hero", 0), "");
    EXPECT_EQ(body.frames().size(), 1U);

    EXPECT_THAT(resave(bats, {}, all).error, HasSubstr("no frames"));
    EXPECT_EQ(picturesOf(all, "bat"), "b");
    EXPECT_TRUE(resave(bats, artOf("gg", {}), all).reloaded);
    EXPECT_EQ(picturesOf(all, "bat"), "g g");
}

TEST(DerivedSheets, ASaveThatASourceHasNotLoadedYetIsNoticed) {
    Studio studio(artOf("r", {}));
    const Sheet stale = studio.load();
    studio.save(artOf("g", {}));
    Sheet both = Sheet::combine({{"new", studio.load()}, {"old", stale}});
    EXPECT_EQ(picturesOf(both, "old"), "r");
    EXPECT_TRUE(both.reloadIfChanged({}).reloaded);
    EXPECT_EQ(picturesOf(both, "old"), "g");
}

TEST(DerivedSheets, AChangeToASourceThatNoLongerFitsIsReported) {
    Studio studio(artOf("rgb", {}));
    Sheet source = studio.load();
    source.addMarker("default", 2, "step");
    Sheet all = Sheet::combine({{"hero", source}});
    EXPECT_THAT(resave(studio, artOf("r", {}), all).error, HasSubstr("hero: a change made in code no longer fits"));
}

} // namespace
} // namespace flipbook::test
