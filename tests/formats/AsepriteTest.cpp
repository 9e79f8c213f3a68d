#include <flipbook/SpriteAnimation.hpp>

#include "Checking.hpp"
#include "makers/AsepriteFile.hpp"
#include <support/Graphics.hpp>

namespace flipbook::checking {
namespace {

using namespace ase;

/// One frame of these chunks.
Sheet drawing(const Header& header, const std::vector<Chunk>& chunks, const LoadOptions& options = {}) {
    return load(file(header, {{chunks}}), {}, options);
}

/// Empty frames, the first of which has these chunks.
Sheet blankFrames(std::size_t count, const std::vector<Chunk>& chunks) {
    std::vector<ase::Frame> frames(count);
    frames.front().chunks = chunks;
    return load(file({}, frames));
}

std::uint32_t firstPixel(const Sheet& sheet) {
    return compat::getPixel(sheet.frameImage(0), {0, 0}).toInteger();
}

TEST(Aseprite, LayersAreDrawnBottomUpAndCelsAreClippedToTheCanvas) {
    EXPECT_EQ(
        pictures(drawing({{3, 2}}, {layer(), layer(), cel("gb/.w", {1, {1, 0}}), cel("kkk/krr/krr", {0, {-1, -1}})})),
        "rgb/rrw");
}

TEST(Aseprite, WithNoTagsThereIsOneClipWithEachFramesOwnTime) {
    const Sheet sheet = load(file({}, {{{layer(), cel("r")}, 30}, {{chunk(0x7777, "unknown")}, 0}, {{link(0)}, 250}}));
    EXPECT_EQ(pictures(sheet), "r . r");
    EXPECT_EQ(clips(sheet), "default: 0 1 2");
    EXPECT_EQ(timing(sheet.clip("default")), "ForwardLoop x0: 30 100 250");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(Aseprite, ALinkedCelHasItsOwnPlaceAndABrokenLinkIsReported) {
    const Sheet sheet = load(file({{2, 1}}, {{{layer(), cel("r")}}, {{link(0, {0, {1, 0}})}}, {{link(2)}}}));
    EXPECT_EQ(pictures(sheet), "r. .r ..");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("missing cel")));
}

TEST(Aseprite, GrayscaleAndUncompressedCelsLoad) {
    EXPECT_EQ(pictures(drawing({{3, 1}, 16}, {layer(), cel({3, 1}, {"\xFF\xFF\x00\xFF\x80\x00", 6}, {}, false)})),
              "wk.");
}

TEST(Aseprite, TheTransparentIndexShowsOnlyOnABackgroundLayer) {
    const auto indexed = [](int flags) {
        return pictures(
            drawing({{2, 1}, 8, 1, 2}, {oldPalette("krg"), layer({.flags = flags}), cel({2, 1}, "\1\2", {}, true)}));
    };
    EXPECT_EQ(indexed(Visible), "r.");
    EXPECT_EQ(indexed(Visible | Background), "rg");
}

TEST(Aseprite, TheNewPaletteBeatsTheOldAndMayChangeBetweenFrames) {
    EXPECT_EQ(
        pictures(load(file({.depth = 8}, {{{palette(".b"), oldPalette("kr"), layer(), cel({1, 1}, "\1", {}, true)}},
                                          {{palette(".g"), link(0)}},
                                          {{link(0)}}}))),
        "b g g");
}

TEST(Aseprite, OpacityIsTheCelsTimesTheLayersWhereTheHeaderAllows) {
    const std::vector chunks{layer({.opacity = 128}), cel("r", {.opacity = 128})};
    EXPECT_EQ(firstPixel(drawing({}, chunks)), 0xFF000040);
    EXPECT_EQ(firstPixel(drawing({.flags = 0}, chunks)), 0xFF000080);
}

TEST(Aseprite, AGroupHasAnOpacityOnlyIfTheHeaderSaysSoAndThenFadesAsAWhole) {
    const std::vector chunks{layer({.kind = Group, .opacity = 128}), layer({.level = 1}), layer({.level = 1}),
                             cel("r", {1}), cel("g", {2})};
    EXPECT_EQ(firstPixel(drawing({.flags = 1}, chunks)), 0x00FF00FFU);
    EXPECT_EQ(firstPixel(drawing({.flags = 3}, chunks)), 0x00FF0080U);
}

TEST(Aseprite, EachBlendModeFollowsItsFormula) {
    // (200, 100, 50) under (40, 160, 220), by the W3C's formulas in real numbers.
    const std::vector<std::array<int, 3>> expected{{40, 160, 220},  {31, 63, 43},    {209, 197, 227}, {162, 125, 86},
                                                   {40, 100, 50},   {200, 160, 220}, {237, 255, 255}, {0, 8, 17},
                                                   {63, 140, 199},  {170, 115, 96},  {160, 60, 170},  {177, 135, 184},
                                                   {49, 149, 199},  {215, 95, 35},   {34, 154, 214},  {206, 106, 56},
                                                   {240, 255, 255}, {160, 0, 0},     {255, 159, 58}};
    for (std::size_t mode = 0; mode < expected.size(); ++mode) {
        const sf::Color mixed(
            firstPixel(drawing({}, {layer(), layer({.mode = static_cast<int>(mode)}), cel({{1, 1}, {200, 100, 50}}),
                                    cel({{1, 1}, {40, 160, 220}}, {1})})));
        EXPECT_NEAR(mixed.r, expected[mode][0], 1) << "mode " << mode;
        EXPECT_NEAR(mixed.g, expected[mode][1], 1) << "mode " << mode;
        EXPECT_NEAR(mixed.b, expected[mode][2], 1) << "mode " << mode;
    }
}

TEST(Aseprite, ABlendModeActsOnlyWhereThereIsSomethingBelow) {
    EXPECT_EQ(pictures(drawing({{2, 1}}, {layer(), layer({.mode = 1}), cel("g"), cel("rr", {1})})), "kr");
}

TEST(Aseprite, AZIndexMovesACelAndBreaksTheTie) {
    EXPECT_EQ(pictures(drawing({}, {layer(), layer(), cel("r", {.zIndex = 1}), cel("g", {1})})), "r");
    EXPECT_EQ(
        pictures(drawing({}, {layer(), layer({.flags = Hidden}), layer(), cel("r", {.zIndex = 1}), cel("g", {2})})),
        "g");
}

TEST(Aseprite, TilesFlipInThreeWaysAndUnknownOnesAreEmpty) {
    EXPECT_EQ(pictures(drawing({{14, 2}},
                               {layer({.kind = Tilemap}), tileset("kk/kk/rg/bw"),
                                tilemap({1, 1 | flipX, 1 | flipY, 1 | flipDiagonal, 1 | flipDiagonal | flipX, 0, 9})})),
              "rggrbwrbbr..../bwwbrggwwg....");
}

TEST(Aseprite, OptionsPickAndHideLayersByNameOrPath) {
    const auto shown = [](const LoadOptions& options) {
        return pictures(
            drawing({{4, 1}},
                    {layer({"Hat"}), layer({"Head", Hidden, Group}), layer({.name = "Hat", .level = 1}),
                     layer({.name = "Wig", .flags = Hidden, .level = 1}), layer({"Photo", Visible | Reference}),
                     cel("r"), cel("g", {2, {1, 0}}), cel("b", {3, {2, 0}}), cel("w", {4, {3, 0}})},
                    options));
    };
    EXPECT_EQ(shown({}), "r...");
    EXPECT_EQ(shown({.layers = {"Head"}}), ".g..");
    EXPECT_EQ(shown({.layers = {"Hat", "Wig"}}), "rgb.");
    EXPECT_EQ(shown({.layers = {"Hat"}, .hideLayers = {"Head/Hat"}}), "r...");
    EXPECT_THAT(failure([&] { return shown({.layers = {"Cap"}}); }), says("no layer \"Cap\"", "\"Wig\""));
}

TEST(Aseprite, TagsCarryTheirDirectionAndRepeat) {
    const Sheet sheet = blankFrames(4, {tags({{"a", 0, 1}, {"b", 1, 2, 1, 1}, {"c", 3, 3, 2, 3}, {"d ", 2, 2, 3}})});
    EXPECT_EQ(clips(sheet), "a: 0 1; b: 1 2; c: 3; d : 2");
    EXPECT_EQ(timing(sheet.clip("a")), "ForwardLoop x0: 100 100");
    EXPECT_EQ(timing(sheet.clip("b")), "ReverseOnce x1: 100 100");
    EXPECT_EQ(timing(sheet.clip("c")), "PingPong x3: 100");
    EXPECT_EQ(timing(sheet.clip("d ")), "PingPongReverse x0: 100");
}

TEST(Aseprite, ARepeatedTagIsNamedAfterItsOuterTagOrNumbered) {
    const Sheet sheet =
        blankFrames(5, {tags({{"Barrel", 0, 1}, {"Hit", 1, 1}, {"Box", 2, 3}, {"Hit", 3, 3}, {"Hit", 4, 4}})});
    EXPECT_EQ(clips(sheet), "Barrel: 0 1; Hit: 1; Box: 2 3; Box/Hit: 3; Hit#2: 4");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("Box/Hit"), HasSubstr("Hit#2")));
}

TEST(Aseprite, ASliceKeyHoldsUntilTheNextAndAnEmptyOneHidesIt) {
    const Sheet sheet = blankFrames(4, {slice("hit", {{1, {-2, 3, 4, 5}}, {3, {}}})});
    EXPECT_THAT(sheet.frames()[0].boxes, IsEmpty());
    EXPECT_EQ(sheet.frames()[2].boxes.at(0).name, "hit");
    EXPECT_EQ(sheet.frames()[2].boxes.at(0).rect, sf::FloatRect({-2, 3}, {4, 5}));
    EXPECT_THAT(sheet.frames()[3].boxes, IsEmpty());
}

TEST(Aseprite, ASlicesPivotIsAPointAndThatOfOriginIsTheFramesPivot) {
    const Sheet sheet =
        blankFrames(1, {slice("hand", {{0, {1, 1, 2, 2}, {{1, 0}}}}), slice("Origin", {{0, {4, 5, 2, 2}, {{1, 2}}}}),
                        slice("pivot", {{0, {0, 0, 1, 1}}})});
    EXPECT_EQ(sheet.frames()[0].points.at(0).position, sf::Vector2f(2, 1));
    EXPECT_EQ(sheet.frames()[0].pivot, sf::Vector2f(5, 7));
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("has no pivot")));
}

TEST(Aseprite, OnlyACelsUserDataBecomesMarkersEvenOnAHiddenLayer) {
    const Sheet sheet = load(file({}, {{{layer({.flags = Hidden}), userData("of the layer"), cel("r"),
                                         chunk(0x2006, "extra"), userData(" step, dust ,,step")}},
                                       {{cel("r"), slice("hit", {{}}), userData("of the slice")}},
                                       {{link(0)}}}));
    EXPECT_EQ(timing(sheet.clip("default")), "ForwardLoop x0: 100[step][dust] 100 100[step][dust]");
}

TEST(Aseprite, DamageIsRefusedWithItsPlace) {
    const auto refusal = [](const Header& header, const std::vector<Chunk>& chunks) {
        return failure([&] { return drawing(header, chunks); });
    };
    EXPECT_THAT(refusal({}, {cel("r")}), says("art/sheet.data: frame 0: byte 152", "layer 0", "save it again"));
    EXPECT_THAT(refusal({}, {layer(), cel({2, 2}, "short", {}, true)}), says("byte", "cut short or damaged"));
    EXPECT_THAT(refusal({}, {layer(), cel({65535, 65535}, "tiny", {}, true)}), says("cut short or damaged"));
    EXPECT_THAT(refusal({}, {layer({.level = 1})}), says("lies in no group"));
    EXPECT_THAT(refusal({}, {layer({.kind = Tilemap}), tilemap({1})}), says("not in this file"));
    EXPECT_THAT(refusal({.depth = 24}, {}), says("24 bits"));
    EXPECT_THAT(refusal({}, {tags({{"late", 0, 1}})}), says("\"late\"", "0 to 1"));
}

/// Frames of these names, each the one pixel of its place in a row.
std::string exported(const std::vector<std::string>& names, std::string_view meta = "", bool asHash = false) {
    std::string frames;
    for (std::size_t x = 0; x < names.size(); ++x)
        frames += text(x > 0 ? ",\n" : "",
                       asHash ? text('"', names[x], "\": {") : text(R"({"filename": ")", names[x], "\", "),
                       R"("frame": {"x": )", x, R"(, "y": 0, "w": 1, "h": 1}, "duration": 100})");
    return text(R"({"frames": )", asHash ? '{' : '[', frames, asHash ? '}' : ']', R"(, "meta": {"image": "a.png")",
                meta, "}}");
}

std::string frameTags(const std::vector<Tag>& list) {
    std::string entries;
    for (const Tag& tag : list)
        entries += text(entries.empty() ? "" : ", ", R"({"name": ")", tag.name, R"(", "from": )", tag.from,
                        R"(, "to": )", tag.to, '}');
    return R"(, "frameTags": [)" + entries + ']';
}

Sheet overRow(const std::string& json) {
    return loadOver("rgbwkmrgbwkm", json);
}

TEST(AsepriteJson, TwelveFramesKeepTheFilesOrderAsAHashAndAsAnArray) {
    std::vector<std::string> names;
    while (names.size() < 12) names.push_back(text(names.size()));
    for (const bool asHash : {true, false}) {
        const Sheet sheet = overRow(exported(names, frameTags({{"end", 9, 11}}), asHash));
        EXPECT_EQ(pictures(sheet), "r g b w k m r g b w k m");
        EXPECT_EQ(clips(sheet), "end: 9 10 11");
        EXPECT_THAT(warnings(sheet), IsEmpty());
    }
}

TEST(AsepriteJson, NamesMayRepeatOrHoldRawControlCharacters) {
    const Sheet sheet = overRow(exported({"a\tb", "a\tb"}, "", true));
    EXPECT_EQ(clips(sheet), "default: 0 1");
    EXPECT_EQ(sheet.frames()[1].name, "a\tb");
}

TEST(AsepriteJson, AStaleTagIsRefusedWithItsNameAndTheOptionsToBlame) {
    EXPECT_THAT(failure([] { return overRow(exported({"a 0", "a 1"}, frameTags({{"run", 0, 2}}))); }),
                says("art/sheet.data", "\"run\"", "0 to 2", "--ignore-empty", "--frame-range"));
}

TEST(AsepriteJson, NumbersOutOfOrderAreWarnedOfAndMoveNoTag) {
    const Sheet sheet = overRow(exported({"a 0", "a 7", "a 1", "a 2", "a 3"}, frameTags({{"run", 0, 1}}), true));
    EXPECT_EQ(clips(sheet), "run: 0 1");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("out of order")));
}

TEST(AsepriteJson, EachOneWayPassOfAPingPongIsOneRepeat) {
    const auto shown = [](int repeat) {
        SpriteAnimation animation(
            overRow(exported({"0", "1", "2"}, text(R"(, "frameTags": [{"name": "t", "from": 0, "to": 2,
            "direction": "pingpong", "repeat": ")",
                                                   repeat, "\"}]"))));
        std::string seen;
        for (animation.play("t"); !animation.isFinished() && seen.size() < 9; animation.update(fps(10)))
            seen += "ABC"[animation.current()];
        return seen;
    };
    EXPECT_EQ(shown(1), "ABC");
    EXPECT_EQ(shown(2), "ABCBA");
}

TEST(AsepriteJson, TrimIsRestoredAndInnerPaddingRemoved) {
    EXPECT_EQ(pictures(loadOver("w../.r./...", R"({"frames": [
        {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "trimmed": true, "duration": 1,
         "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 2}},
        {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "trimmed": false, "duration": 1,
         "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 1, "h": 1}}],
        "meta": {"image": "a.png"}})")),
              ".w/.. r");
}

TEST(AsepriteJson, SlicesAndCelDataLoadAsFromTheNativeFile) {
    const Sheet sheet =
        overRow(exported({"0", "1"}, R"(, "layers": [{"name": "x", "cels": [{"frame": 1, "data": "step"}]}],
        "slices": [{"name": "pivot", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 1, "y": 1}}]}])"));
    EXPECT_EQ(timing(sheet.clip("default")), "ForwardLoop x0: 100 100[step]");
    EXPECT_EQ(sheet.frames()[0].pivot, std::nullopt);
    EXPECT_EQ(sheet.frames()[1].pivot, sf::Vector2f(2, 3));
    EXPECT_EQ(sheet.frames()[1].boxes.at(0).rect, sf::FloatRect({1, 2}, {3, 4}));
}

TEST(AsepriteJson, TagsOfSeveralSpritesFollowFramesNamedAfterThem) {
    const Sheet sheet = overRow(exported({"bat_fly_0", "bat_fly_1", "dust_0", "cat_sit_0", "cat_run_0", "cat_run_1"},
                                         frameTags({{"fly", 0, 1}, {"sit", 0, 0}, {"run", 1, 2}})));
    EXPECT_EQ(clips(sheet), "fly: 0 1; sit: 3; run: 4 5; dust: 2");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(AsepriteJson, WithDefaultNamesTheyGoToTheSpritesThatTheyFitWithAWarning) {
    const Sheet sheet = overRow(exported({"bat 0.ase", "bat 1.ase", "rock.ase", "cat 0.ase", "cat 1.ase", "cat 2.ase"},
                                         frameTags({{"fly", 0, 1}, {"sit", 0, 0}, {"run", 1, 2}})));
    EXPECT_EQ(clips(sheet), "fly: 0 1; sit: 3; run: 4 5; rock: 2");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("guess")));
}

TEST(AsepriteJson, OneSpriteSplitByTagOrLayerKeepsItsTagsWhereTheyAre) {
    EXPECT_EQ(clips(overRow(exported({"c #sit 0.ase", "c #run 0.ase", "c #run 1.ase"},
                                     frameTags({{"all", 0, 2}, {"sit", 0, 0}, {"run", 1, 2}})))),
              "all: 0 1 2; sit: 0; run: 1 2");
    EXPECT_EQ(clips(overRow(exported({"c (body) 0", "c (body) 1", "c (hat) 0", "c (hat) 1"},
                                     frameTags({{"all", 0, 1}, {"sit", 0, 0}})))),
              "all: 0 1; sit: 0; c (hat): 2 3; c (hat)/all: 2 3; c (hat)/sit: 2");
}

} // namespace
} // namespace flipbook::checking
