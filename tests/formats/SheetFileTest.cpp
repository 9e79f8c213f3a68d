#include "Checking.hpp"
#include "makers/AsepriteFile.hpp"
#include "support/TempFolder.hpp"
#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>

#include <nlohmann/json.hpp>

#include <fstream>
#include <regex>
#include <set>

namespace flipbook::checking {
namespace {

using namespace std::chrono_literals;

std::string projectFile(std::string_view name) {
    std::ifstream file(detail::pathFromUtf8(text(FLIPBOOK_SOURCE_DIR "/", name)), std::ios::binary);
    return text(file.rdbuf());
}

Archive artForSheetFiles() {
    using namespace ase;
    const std::string drawing =
        file({{2, 1}}, {{{layer({"body"}), layer({"hat"}), cel("r"), cel("b", {1, {1, 0}}), tags({{"blink", 0, 1}})}},
                        {{cel("g")}, 50}});
    return {
        {"art/a.png", png("rgb/wkm")},
        {"art/grid.png", png("kkkk/krkg/krkg/kkkk/kbkw/kbkw")},
        {"art/strip.png", png("rw")},
        {"art/dot.png", png("m")},
        {"art/drawing.aseprite", drawing},
        {"art/atlas.xml", R"(<TextureAtlas imagePath="gone.png"><SubTexture name="x" x="0" y="0" width="1" height="1"/>
                                 </TextureAtlas>)"}};
}

/// A sheet file with these members, which start on its line 1.
Sheet sheetFile(std::string_view members, Archive more = {}, const LoadOptions& options = {}) {
    more.merge(artForSheetFiles());
    return load(text(R"({"flipbook": 1, )", members, '}'), more, options);
}

/// The same over a grid of the six frames r g b / w k m.
Sheet overGrid(std::string_view members) {
    return sheetFile(text(R"("source": "a.png", "grid": {"cell": [1, 1]}, )", members));
}

std::string faultOf(std::string_view members) {
    return failure([&] { return sheetFile(members); });
}

std::string faultOfClip(std::string_view members) {
    return failure([&] { return overGrid(text("\"clips\": {\"run\":\n{", members, "}}")); });
}

std::string shows(const Sheet& sheet, std::string_view name) {
    const SheetClip clip = sheet.clip(name);
    std::string all;
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        all += (i > 0 ? " " : "") + spell(sheet.frameImage(clip.value(i)));
    return all;
}

/// "@1,2 hit=0,0,1,1 hand=3,4"
std::string marks(const Sheet& sheet, std::string_view clip, std::size_t index) {
    const SheetFrame& frame = sheet.frames()[sheet.clip(clip).value(index)];
    const auto pair = [](sf::Vector2f point) { return text(point.x, ',', point.y); };
    std::string all = frame.pivot ? '@' + pair(*frame.pivot) : "";
    for (const Box& box : frame.boxes)
        all += text(' ', box.name, '=', pair(compat::corner(box.rect)), ',', pair(compat::extent(box.rect)));
    for (const Point& point : frame.points) all += text(' ', point.name, '=', pair(point.position));
    return all;
}

Sheet versionOne() {
    return load(projectFile("tests/formats/fixtures/every-key-v1.flipbook"), artForSheetFiles());
}

TEST(SheetFile, VersionOneOpensWhole) {
    const Sheet sheet = versionOne();
    std::string all;
    for (const SheetClip& clip : sheet.clips())
        all += text(clip.name(), ": ", shows(sheet, clip.name()), ", ", timing(clip), '\n');
    EXPECT_EQ(all, R"(hero/default: r/r g/g b/b w/w, ForwardLoop x0: 50 50 50 50
hero/walk: b/b w/w, ForwardLoop x0: 50[step] 50[step][dust]
hero/slash: g/g r/r g/g, ForwardOnce x1: 120 80 200
hero/die: r ., ForwardLoop x0: 200 200
hero/sway: r/r g/g, PingPong x4: 30 30
hero/corner: kk/kr, ForwardLoop x0: 50
dressed/default: b g, ForwardLoop x0: 83 83
dressed/up: r, ForwardLoop x0: 83
dressed/down: g, ForwardLoop x0: 83
blink: rb g., ForwardLoop x0: 250 250
bald: r. g., ForwardLoop x0: 100 50
hat: .b .., ForwardLoop x0: 100 50
files: m rw, ForwardLoop x0: 83 83
packed: m, ForwardLoop x0: 83
)");
    EXPECT_EQ(marks(sheet, "hero/walk", 0), "@0.5,2 body=0,0,1,2 hand=0.5,1.5");
    EXPECT_EQ(marks(sheet, "hero/slash", 0), "@0,1 body=0,0,1,2");
    EXPECT_EQ(marks(sheet, "hero/slash", 2), "@0,1 body=0,0,1,2 hit=1,0,2,1");
    EXPECT_EQ(marks(sheet, "hero/die", 1), "@1,0 body=0,0,1,2");
    EXPECT_EQ(marks(sheet, "hero/corner", 0), "@2,2 body=0,0,1,2 tip=1,1");
    const auto windows = sheet.clip("hero/slash").windows();
    EXPECT_THAT(std::vector(windows.begin(), windows.end()),
                ElementsAre(ClipWindow{"combo", 1, 2}, ClipWindow{"trail", 0, 0}, ClipWindow{"trail", 2, 2}));
    EXPECT_THAT(std::vector(sheet.transitions().begin(), sheet.transitions().end()),
                ElementsAre(Transition{"hero/slash", "hero/slash", "", "combo"},
                            Transition{"*", "hero/walk", "hero/sway", "", true, true}));
    EXPECT_TRUE(sheet.clip("hero/sway").holdEnds());
    EXPECT_TRUE(detail::dataOf(sheet).isSmooth());
    EXPECT_EQ(sheet.pageCount(), 1U);
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(SheetFile, TheSchemaAndTheFixtureHaveTheKeysThatTheReaderTakes) {
    const auto schema = nlohmann::json::parse(projectFile("docs/flipbook.schema.json"));
    const std::string fixture = projectFile("tests/formats/fixtures/every-key-v1.flipbook") +
                                projectFile("tests/formats/fixtures/moves-v1.flipbook");
    const auto listed = [](const std::string& message) {
        const std::string list = message.substr(message.find(" are: "));
        const std::regex quoted("\"([^\"]+)\"");
        return std::set<std::string>(std::sregex_token_iterator(list.begin(), list.end(), quoted, 1), {});
    };
    const std::map<std::string, std::string> strayKeyAt{
        {"", R"("?": 1)"},
        {"/definitions/part", R"("combine": [{"?": 1}])"},
        {"/definitions/layer", R"("stack": [{"?": 1}])"},
        {"/definitions/clip", R"("clips": {"a": {"?": 1}})"},
        {"/definitions/grid", R"("source": "a.png", "grid": {"?": 1})"},
        {"/definitions/transition", R"("source": "a.png", "count": 1, "transitions": [{"?": 1}])"}};
    for (const auto& [place, members] : strayKeyAt) {
        std::set<std::string> described;
        for (const auto& property : schema.at(nlohmann::json::json_pointer(place + "/properties")).items()) {
            described.insert(property.key());
            EXPECT_THAT(fixture, HasSubstr(text('"', property.key(), "\":")));
        }
        EXPECT_EQ(described, listed(faultOf(members))) << place;
    }
    EXPECT_EQ(schema["definitions"]["clip"]["properties"]["mode"]["enum"].get<std::set<std::string>>(),
              listed(faultOfClip(R"("row": 0, "mode": "?")")));
}

TEST(SheetFile, TheKeysForMovesHoldInEverySheetMadeFromIt) {
    const Archive art{{"art/fighter.png", png("rg/bw")},
                      {"art/moves.flipbook", projectFile("tests/formats/fixtures/moves-v1.flipbook")}};
    for (const char* origin :
         {R"("source": "moves.flipbook")", R"("combine": ["moves.flipbook"], "recolor": {"#ff0000": "#000000"})",
          R"("stack": ["moves.flipbook", {"source": "fighter.png", "grid": {"cell": [1, 1]},
                                   "move": [9, 9], "data": {"damage": 1}}])"}) {
        const Sheet sheet = sheetFile(origin, art);
        EXPECT_EQ(shows(sheet, "slash"), "g w");
        EXPECT_EQ(timing(sheet.clip("slash")), "ForwardLoop x0: 40 100");
        EXPECT_EQ(timing(sheet.clip("yawn")), "ForwardLoop x0: 60");
        EXPECT_EQ(marks(sheet, "slash", 0), " hurt=0,0,1,1");
        EXPECT_EQ(marks(sheet, "slash", 1), " hit=1,0,2,1 hit=3,1,1,1 hand=2,3");
        EXPECT_EQ(marks(sheet, "yawn", 0), " hurt=0,0,1,1 hand=1,0");
        const SheetFrame& windUp = sheet.frames()[sheet.clip("slash").value(0)];
        const SheetFrame& strike = sheet.frames()[sheet.clip("slash").value(1)];
        EXPECT_EQ(windUp.data, (std::vector<FrameValue>{{"damage", 6.5}}));
        EXPECT_EQ(strike.data, (std::vector<FrameValue>{{"damage", 6.5}, {"sound", "whoosh"}, {"weight", 70.0}}));
        EXPECT_EQ(strike.points.at(0), (Point{"hand", {2, 3}, -115, true}));
        EXPECT_EQ(windUp.move, sf::Vector2f());
        EXPECT_EQ(strike.move, sf::Vector2f(6, -1));
        EXPECT_TRUE(sheet.transitions()[0].atOnce);
    }
}

TEST(SheetFile, ABadMoveIsRefusedWithItsLineAndTheRemedy) {
    for (const auto& [members, remedy] : {std::pair(R"("ticks": 1.5)", "a whole number"),
                                          {R"("ticks": [1, 2])", "one for each"},
                                          {R"("ticks": 1, "ms": 1)", "keep one"},
                                          {R"("column": 0)", "keep one"},
                                          {R"("move": 3)", "[x, y]"},
                                          {R"("data": {"armour": true})", "1 or 0"},
                                          {R"("data": {"damage": [1]})", "a number or some text"},
                                          {R"("boxes": {"hit": [[0, 0, 1, 1], [2]]})", "[x, y, width, height]"},
                                          {R"("points": {"hand": {"angle": 9}})", "\"at\" is missing"},
                                          {R"("points": {"hand": {"at": [0, 0], "angel": 9}})", "\"angle\""}})
        EXPECT_THAT(faultOfClip(text(R"("row": 0, )", members)),
                    testing::AllOf(HasSubstr("line 2"), HasSubstr(remedy)));
}

TEST(SheetFile, AnEntryThatNamesNoFramesChangesTheClipAndOneThatDoesReplacesIt) {
    const std::string source = R"("source": "drawing.aseprite", "clips": {"blink": )";
    EXPECT_EQ(timing(sheetFile(source + R"({"markers": {"shut": 1}}})").clip("blink")), "ForwardLoop x0: 100 50[shut]");
    EXPECT_EQ(timing(sheetFile(source + R"({"frames": [1]}})").clip("blink")), "ForwardLoop x0: 83");
    EXPECT_EQ(clips(sheetFile(source + R"({"source": "dot.png", "count": 1}})")), "blink: 2");
}

TEST(SheetFile, ADirectionalClipCanBeChangedBeforeItsDirectionsAreListed) {
    const Sheet sheet = overGrid(R"("clips": {"walk": {"fps": 10, "markers": {"step": 1}, "anchor": [1, 1]},
        "walk_up": {"source": "strip.png", "count": 2}, "walk_down": {"range": [0, 1]}},
        "transitions": [{"from": "walk", "to": "*", "finishPass": true}])");
    EXPECT_EQ(clips(sheet), "default: 0 1 2 3 4 5; walk_up: 6 7; walk_down: 0 1");
    EXPECT_EQ(shows(sheet, "walk"), "r w");
    EXPECT_EQ(timing(sheet.clip("walk_down")), "ForwardLoop x0: 100 100[step]");
    EXPECT_EQ(marks(sheet, "walk_down", 1), "@1,1");
}

TEST(SheetFile, AClipsBoxIsItsOwnButASheetsBoxIsOnThePicture) {
    const Sheet sheet = overGrid(R"("boxes": {"body": {"0": [0, 0, 1, 1]}},
        "clips": {"idle": {"frames": [0]}, "stab": {"frames": [0], "boxes": {"hit": [1, 1, 2, 2]}}})");
    EXPECT_EQ(marks(sheet, "idle", 0), " body=0,0,1,1");
    EXPECT_EQ(marks(sheet, "stab", 0), " body=0,0,1,1 hit=1,1,2,2");
}

TEST(SheetFile, AStripHasJustItsCountOfFramesAndWarnsOfWhatIsLeftOver) {
    const Sheet sheet = sheetFile(R"("source": "a.png", "count": 2)");
    EXPECT_EQ(pictures(sheet), "r/w g/k");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("a.png: ", "leaves out 1")));
}

TEST(SheetFile, RectsNeedNoGrid) {
    const Sheet sheet = sheetFile(R"("source": "a.png", "clips": {"a": {"rects": [[0, 0, 2, 1], [2, 0, 1, 2]]},
                                                                 "b": {"source": "strip.png", "rects": [[1, 0, 1, 1]]}})");
    EXPECT_EQ(clips(sheet), "a: 0 1; b: 2");
    EXPECT_EQ(pictures(sheet), "rg b/m w");
}

TEST(SheetFile, TheSheetsGridCutsTheImagesOfItsClipsToo) {
    const Sheet sheet = sheetFile(R"("grid": {"cell": [1, 1]}, "clips": {
        "all": {"source": "strip.png"}, "row": {"source": "a.png", "row": 1, "count": 2},
        "own": {"source": "a.png", "grid": {"cell": [1, 2]}, "count": 2}})");
    EXPECT_EQ(pictures(sheet), "r w w k r/w g/k");
    EXPECT_EQ(sheet.pageCount(), 1U);
}

TEST(SheetFile, CodeCanStillTakeRowsOfAGridThatAStripHasJoined) {
    const Sheet sheet = overGrid(R"("clips": {"die": {"source": "a.png", "count": 3}})");
    EXPECT_THAT(sheet.row(1), ElementsAre(3, 4, 5));
    EXPECT_THAT(failure([&] { return sheet.row(2); }), says("no row 2"));
}

TEST(SheetFile, OptionsHoldForItsSourceWhereItDoesNotSay) {
    EXPECT_EQ(pictures(sheetFile(R"("source": "drawing.aseprite")", {}, {.layers = {"hat"}})), ".b ..");
    const LoadOptions options{.grid = Grid{{1, 1}}, .fps = 10};
    EXPECT_EQ(timing(sheetFile(R"("source": "strip.png")", {}, options).clip("default")), "ForwardLoop x0: 100 100");
    const Sheet overruled = sheetFile(R"("source": "strip.png", "count": 1, "fps": 5)", {}, options);
    EXPECT_EQ(timing(overruled.clip("default")), "ForwardLoop x0: 200");
    EXPECT_THAT(warnings(overruled), ElementsAre(says("fps", "ignored"), says("grid", "ignored")));
    EXPECT_THAT(warnings(sheetFile(R"("source": ["strip.png"])", {}, options)), ElementsAre(says("grid", "ignored")));
}

TEST(SheetFile, AnotherSheetFilesPathsStartBesideIt) {
    const Archive more{{"art/in/b.flipbook", R"({"flipbook": 1, "source": "..\\a.png", "grid": {"cell": [2, 2]}})"}};
    const Sheet sheet = sheetFile(R"("source": "in/b.flipbook", "clips": {"one": {"row": 0}})", more);
    EXPECT_EQ(shows(sheet, "one"), "rg/wk");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("in/b.flipbook: ", "a.png: ", "leaves out 1 pixel")));
}

TEST(SheetFile, AnUnknownKeyGivesItsLineAndTheNearestKey) {
    EXPECT_THAT(faultOfClip(R"("fsp": 8)"), says("art/sheet.data: line 2: ", "\"fsp\"", "did you mean \"fps\""));
    EXPECT_THAT(faultOfClip(R"("marker": {})"), says("did you mean \"markers\""));
    EXPECT_THAT(faultOf(R"("HideLayers": [])"), says("did you mean \"hideLayers\""));
    EXPECT_THAT(faultOf(R"("recolored": {})"), says("did you mean \"recolor\""));
    EXPECT_THAT(faultOfClip(R"("row": 0, "mode": "pingpong")"), says("line 2: ", "did you mean \"PingPong\""));
    EXPECT_THAT(faultOfClip(R"("row": 0, "loop": false)"), says("did you mean \"mode\""));
}

TEST(SheetFile, ANumberThatSeemsToBeInAnotherUnitIsWarnedOf) {
    const auto warningsOf = [](std::string_view members) {
        const Sheet sheet = overGrid(members);
        return std::vector(sheet.warnings().begin(), sheet.warnings().end());
    };
    EXPECT_THAT(warningsOf(R"("anchor": [24, 40])"), testing::ElementsAre(says("line 1: ", "\"pivot\" in pixels")));
    EXPECT_THAT(warningsOf(R"("clips": {"a": {"row": 0, "ms": 0.1}})"), testing::ElementsAre(says("millisecond")));
    EXPECT_THAT(warningsOf(R"("anchor": [0.5, 1.2], "clips": {"a": {"row": 0, "ms": [0, 0.5, 100]}})"),
                testing::IsEmpty());
}

TEST(SheetFile, AFaultInAClipGivesItsLineAndItsCause) {
    const std::map<std::string, std::string> faults{
        {R"("row": 0, "row": 1)", "\"row\" comes twice"},
        {R"("row": "1")", "\"row\" should be a number, not \"1\""},
        {R"("row": true)", "not true"},
        {R"("row": null)", "not null"},
        {R"("row": 0.5)", "whole number"},
        {R"("row": 2)", "art/a.png has no row 2"},
        {R"("row": 0, "count": 4)", "1 to 3 frames"},
        {R"("row": 0, "frames": [1])", "do not go together"},
        {R"("row": 0, "fps": 1, "ms": 1)", "do not go together"},
        {R"("row": 0, "fps": 0)", "positive"},
        {R"("row": 0, "ms": [1, 2])", "one for each"},
        {R"("row": 0, "ms": [])", "empty"},
        {R"("row": 0, "holdEnds": 1)", "true or false"},
        {R"("row": 0, "markers": {"step": 3})", "3"},
        {R"("row": 0, "windows": {"w": [2, 1]})", "backwards"},
        {R"("row": 0, "windows": {"w": [1]})", "[first, last]"},
        {R"("row": 0, "boxes": {"b": {"3": [0, 0, 1, 1]}})", "no frame 3"},
        {R"("row": 0, "boxes": {"b": {"x": [0, 0, 1, 1]}})", "frame's number"},
        {R"("row": 0, "points": {"p": {"0-1": [0, 0], "1": [0, 0]}})", "twice for frame 1"},
        {R"("row": 0, "anchor": [0, 0], "pivot": [0, 0])", "do not go together"},
        {R"("row": 0, "layers": ["a"])", "\"source\""},
        {R"("frames": [6])", "frame 6"},
        {R"("frames": [])", "no frames"},
        {R"("rects": [[2, 0, 2, 1]])", "does not lie within"},
        {R"("count": 2)", "\"row\""},
        {R"("fps": 2)", "its clips are: \"default\""},
        {R"("source": "lost.png")", "lost.png"},
        {R"("source": "strip.png", "count": 3)", "cannot be cut"},
        {R"("source": "drawing.aseprite", "count": 2)", "says where its frames are"},
        {R"("source": "drawing.aseprite", "clip": "wink")", "\"blink\""},
        {R"("source": "dot.png", "recolor": {"red": "#000000"})", "no colour"}};
    for (const auto& [members, cause] : faults) EXPECT_THAT(faultOfClip(members), says("line 2: ", cause)) << members;
}

TEST(SheetFile, AFaultInASheetGivesItsLineAndItsCause) {
    const std::map<std::string, std::string> faults{
        {R"("fps": 2)", "no frames"},
        {R"("source": "a.png")", "\"grid\" or \"count\""},
        {R"("source": "a.png", "stack": [])", "do not go together"},
        {R"("source": "a.png", "grid": {"cell": [1, 1], "rows": 2})", "do not go together"},
        {R"("source": "a.png", "grid": {})", "\"cell\" is missing"},
        {R"("combine": ["drawing.aseprite"], "grid": {"cell": [1, 1]})", "cuts no image"},
        {R"("combine": ["drawing.aseprite", "drawing.aseprite"])", "\"blink\""},
        {R"("stack": [3])", "a path"},
        {R"("clips": {"a": {"row": 0}})", "\"source\""},
        {R"("clips": {"a": {}, "a": {}})", "comes twice"},
        {R"("source": "drawing.aseprite", "transitions": [{"from": "blink"}])", "\"to\" is missing"},
        {R"("source": "drawing.aseprite", "transitions": [{"from": "blink", "to": "*", "window": "w"}])", "no window"}};
    for (const auto& [members, cause] : faults) EXPECT_THAT(faultOf(members), says("line 1: ", cause)) << members;
}

TEST(SheetFile, ANewerVersionIsNamedBeforeItsKeysAreJudged) {
    EXPECT_THAT(failure([] { return load(R"({"bones": [], "flipbook": 2})"); }), says("version 2", "update Flipbook"));
    EXPECT_THAT(failure([] { return load(R"({"flipbook": "1"})"); }), says("\"flipbook\" should be a number"));
}

TEST(SheetFile, WhateverIsWrongWithAFileOfItsEndingIsToldAsAFaultOfASheetFile) {
    const auto fault = [](const std::string& bytes) {
        return failure([&] { return loadSheetFromMemory(bytes.data(), bytes.size(), {"a.FlipBook"}); });
    };
    EXPECT_THAT(fault("{\"flipbook\": 1\n\"fps\": 2}"), says("line 2: ", "sheet file's syntax"));
    EXPECT_THAT(fault("\"flipbook\": 1"), says("line 1: ", "sheet file's syntax"));
    EXPECT_THAT(fault("{\xC2\xA0}"), says("no-break spaces"));
    EXPECT_THAT(fault("[]"), says("an object in braces"));
    EXPECT_THAT(fault(R"({"source": "a.png"})"), says("add \"flipbook\": 1"));
    EXPECT_THAT(fault(R"({"flipbok": 1})"), says("did you mean \"flipbook\""));
    EXPECT_THAT(fault("\n"), says("sheet file is empty"));
}

TEST(SheetFile, FilesThatIncludeEachOtherAreRefusedButOneMayBeUsedTwice) {
    const Archive more{{"art/b.flipbook", R"({"flipbook": 1, "stack": ["./c.flipbook"]})"},
                       {"art/c.flipbook", R"({"flipbook": 1, "clips": {"a": {"source": "../art/b.flipbook"}}})"},
                       {"art/d.flipbook", R"({"flipbook": 1, "source": "dot.png", "count": 1})"}};
    EXPECT_THAT(failure([&] { return sheetFile(R"("source": "b.flipbook")", more); }),
                says("b.flipbook", "c.flipbook", "include each other"));
    EXPECT_EQ(clips(sheetFile(R"("combine": {"x": "d.flipbook", "y": {"source": "d.flipbook"}})", more)), "x: 0; y: 1");
}

TEST(SheetFile, LimitsStopFilesThatEachIncludeTheNextTwice) {
    Archive chain{{"art/40.flipbook", R"({"flipbook": 1, "source": "dot.png", "count": 1})"}};
    for (int level = 0; level < 40; ++level)
        chain[text("art/", level, ".flipbook")] = text(R"({"flipbook": 1, "stack": [{"source": ")", level + 1,
                                                       R"(.flipbook"}, {"source": ")", level + 1, R"(.flipbook"}]})");
    const auto fault = [&](const LoadLimits& limits) {
        return failure([&] { return sheetFile(R"("source": "0.flipbook")", chain, {.limits = limits}); });
    };
    EXPECT_THAT(fault({.items = 2000}), says("limits.items"));
    EXPECT_THAT(fault({.nesting = 50}), says("limits.nesting"));
}

TEST(SheetFile, LimitsCountWhatIsHeldAndNotTheLayersThatWentIntoIt) {
    std::string layers;
    for (int layer = 0; layer < 8; ++layer) layers += R"({"source": "layer.png", "count": 1},)";
    std::string outfits;
    for (int outfit = 0; outfit < 40; ++outfit) outfits += text('"', outfit, R"(": {"stack": [)", layers, "]},");
    const auto loadWithRoomFor = [&](std::uint64_t images) {
        return sheetFile(text(R"("combine": {)", outfits, '}'), {{"art/layer.png", png({{32, 32}, sf::Color::Red})}},
                         {.limits = {.pixelBytes = images * 32 * 32 * 4, .items = 1000}});
    };
    EXPECT_EQ(loadWithRoomFor(64).clips().size(), 40U);
    EXPECT_THAT(failure([&] { return loadWithRoomFor(30); }), says("limits.pixelBytes"));
}

TEST(SheetFile, AnUnknownKeySuggestsAnotherOnlyIfThatIsNear) {
    EXPECT_THAT(faultOfClip(R"("damage": 8)"),
                AllOf(says("\"damage\"", "The keys here are"), testing::Not(HasSubstr("did you mean"))));
}

TEST(SheetFile, LimitsCoverAllItsSourcesTogether) {
    const std::string two =
        R"("combine": {"a": {"source": "a.png", "count": 3}, "b": {"source": "a.png", "count": 3}})";
    EXPECT_THAT(failure([&] { return sheetFile(two, {}, {.limits = {.frames = 5}}); }), says("limits.frames"));
    EXPECT_THAT(failure([&] { return sheetFile(two, {}, {.limits = {.pixelBytes = 40}}); }), says("limits.pixelBytes"));
}

TEST(SheetFile, ItReloadsWhenItOrAnySourceChangesAndAFaultKeepsTheOldArt) {
    const TempFolder folder;
    folder.write("frames/0.png", png("r"));
    folder.write("in/strip.png", png("gb"));
    folder.write("in/b.flipbook", R"({"flipbook": 1, "source": "strip.png", "count": 2})");
    const auto outer = [&](std::string_view more) {
        return folder.write("a.flipbook",
                            text(R"({"flipbook": 1, "combine": {"a": "frames", "b": "in/b.flipbook"})", more, '}'));
    };
    Sheet sheet = loadSheet(outer(""));
    const auto reloaded = [&] {
        const ReloadResult result = sheet.reloadIfChanged(0s);
        return result.reloaded ? pictures(sheet) : result.error;
    };
    EXPECT_EQ(reloaded(), "");
    folder.write("in/strip.png", png("wk"));
    EXPECT_EQ(reloaded(), "r w k");
    folder.write("in/b.flipbook", R"({"flipbook": 1, "source": "strip.png", "count": 1})");
    EXPECT_EQ(reloaded(), "r wk");
    outer(R"(, "clips": {"new": {"source": "late.png", "count": 1}})");
    EXPECT_THAT(reloaded(), says("a.flipbook: line 1: ", "late.png"));
    EXPECT_EQ(pictures(sheet), "r wk");
    folder.write("late.png", png("m"));
    EXPECT_EQ(reloaded(), "r wk m");
}

} // namespace
} // namespace flipbook::checking
