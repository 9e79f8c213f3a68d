// Every command and flag is here or in the files beside it, since a release has to keep them all.
#include "Tool.hpp"

namespace flipbook::checking {
namespace {

TEST_F(Tool, InspectDescribesClipsAndFrames) {
    ASSERT_EQ(run({"inspect", hero()}), 0);
    EXPECT_EQ(out, R"(1 clip
  run: 2 frames, 150 ms, PingPong, 3 passes
    frames 0-1
    timing 100 50 ms
    marker step on its frame 1

2 frames on 1 texture
  0: 2 x 1
  1: 2 x 1, pivot 2, 3
    box pivot: 3 x 4 at 1, 2
    point pivot: 2, 3

1 layer
  layer
)");
}

TEST_F(Tool, InspectJsonHasItsFixedShape) {
    ASSERT_EQ(run({"inspect", hero(), "--json"}), 0);
    EXPECT_EQ(json::parse(out), json::parse(R"({
        "frames": [{"name": "0", "size": [2, 1], "pivot": null, "boxes": {}, "points": {},
                    "all_boxes": {}, "point_poses": {}, "move": [0, 0], "data": {}},
                   {"name": "1", "size": [2, 1], "pivot": [2, 3], "boxes": {"pivot": [1, 2, 3, 4]}, "points": {"pivot": [2, 3]},
                    "all_boxes": {"pivot": [[1, 2, 3, 4]]}, "point_poses": {"pivot": {"angle": 0, "behind": false}}, "move": [0, 0], "data": {}}],
        "clips": [{"name": "run", "frames": [0, 1], "durations_ms": [100, 50], "markers": [[], ["step"]], "mode": "PingPong", "passes": 3,
                   "windows": []}],
        "directional_clips": [], "transitions": [],
        "layers": [{"name": "layer", "path": "layer", "group": false, "visible": true, "drawn": true}],
        "warnings": []})"));
}

TEST_F(Tool, InspectFoldsNeighbouringFramesThatAreAlike) {
    write("a.png", png("rgbwkm"));
    const std::string file = write("a.flipbook", R"({"flipbook": 1, "source": "a.png", "count": 6,
                                                     "boxes": {"hit": {"3-4": [0, 0, 1, 1]}}})");
    ASSERT_EQ(run({"inspect", file}), 0) << err;
    EXPECT_THAT(out, testing::EndsWith("  0-2: 1 x 1\n  3-4: 1 x 1\n    box hit: 1 x 1 at 0, 0\n  5: 1 x 1\n"));
    for (const char* name : {"run/a1.png", "run/a2.png", "run/a3.png"}) write(name, png("r"));
    ASSERT_EQ(run({"inspect", at("run")}), 0) << err;
    EXPECT_THAT(out, says("  0-2 a1.png ... a3.png: 1 x 1\n"));
}

TEST_F(Tool, InspectShowsWindowsDirectionalClipsAndTransitions) {
    write("a.png", png("rgbw"));
    const std::string file = write("a.flipbook", R"({"flipbook": 1, "source": "a.png", "count": 4,
        "clips": {"cut_n": {"range": [0, 1]}, "cut_side": {"range": [2, 3]}, "cut": {"windows": {"combo": [0, 1]}}},
        "transitions": [{"from": "cut", "to": "*", "via": "default", "window": "combo", "keepPhase": true}]})");
    ASSERT_EQ(run({"inspect", file}), 0) << err;
    EXPECT_THAT(out, says("    window combo on its frames 0-1\n",
                          "1 directional clip\n  cut: up is cut_n, right is cut_side\n",
                          "1 transition\n  cut to * via default, once the window combo is open, keeping the phase\n"));
    ASSERT_EQ(run({"inspect", file, "--json"}), 0);
    const json all = json::parse(out);
    EXPECT_EQ(all["clips"][1]["windows"], json::parse(R"([{"name": "combo", "first": 0, "last": 1}])"));
    EXPECT_EQ(all["directional_clips"],
              json::parse(R"([{"name": "cut", "directions": {"up": "cut_n", "right": "cut_side"}}])"));
    EXPECT_EQ(all["transitions"], json::parse(R"([{"from": "cut", "to": "*", "via": "default", "window": "combo",
                                                   "finish_pass": false, "keep_phase": true, "at_once": false}])"));
}

TEST_F(Tool, InspectListsLayersByTheNamesThatPickThem) {
    ASSERT_EQ(run({"inspect", dressed(), "--hide-layer", "Body"}), 0);
    EXPECT_THAT(out, says("4 layers\n  Body: not drawn\n  Head (group)\n  Head/Hat\n"
                          "  Head/Sketch: not drawn, hidden in the editor\n"));
}

TEST_F(Tool, LayersCanBePickedAndHiddenBeforeOrAfterThePath) {
    EXPECT_EQ(saved({"--layer", "Body", "--layer", "Head/Sketch", dressed()}), "r.g");
    EXPECT_EQ(saved({dressed(), "--hide-layer", "Head"}), "r..");
    EXPECT_EQ(run({"inspect", dressed(), "--layer", "Cap"}), 1);
    EXPECT_THAT(err, says("Cap", "Hat"));
}

TEST_F(Tool, AnErrorForALimitNamesTheFlagThatRaisesIt) {
    const std::string atlas = write("a.json", R"({"meta": {"image": "a.png"}, "frames": {
        "a1": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}, "a2": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}})");
    write("a.png", png("rg/bw"));
    for (const std::string name : {"fileBytes", "frames", "side", "pixelBytes", "nesting", "items"}) {
        EXPECT_EQ(run({"inspect", "--limit", name + "=1", atlas}), 1) << name;
        EXPECT_THAT(err, AllOf(HasSubstr("--limit " + name + "=N"), Not(HasSubstr("LoadOptions"))));
        EXPECT_EQ(run({"inspect", "--limit", name + "=1", "--limit", name + "=1K", atlas}), 0) << err;
    }
}

TEST_F(Tool, NamesFromAFileStayPlainText) {
    const std::string name = "é\x1B[2J\n\xC2\x9B\"";
    ASSERT_EQ(run({"inspect", hero(name)}), 0);
    EXPECT_THAT(out, says("é\\u001B[2J\\u000A\\u009B\":"));
    ASSERT_EQ(run({"inspect", hero(name), "--json"}), 0);
    EXPECT_EQ(out.find_first_of("\x1B\x9B"), std::string::npos);
    EXPECT_EQ(json::parse(out)["clips"][0]["name"], name);
    ASSERT_EQ(run({"inspect", write("a.ase", ase::file({}, {{{ase::tags({{name, 0, 9}})}}}))}), 1);
    EXPECT_THAT(err, says("\\u001B[2J"));
}

TEST_F(Tool, FramesSavesEachOneUntrimmed) {
    EXPECT_EQ(saved({hero()}), "r. .g");
}

TEST_F(Tool, GridMarginAndSpacingCutAnImage) {
    EXPECT_EQ(saved({write("a.png", png("kkkk/krkg/kbkw")), "--grid", "1x2", "--margin", "1", "--spacing", "1"}),
              "r/b g/w");
}

TEST_F(Tool, FpsTimesAFileWithNoTiming) {
    ASSERT_EQ(run({"inspect", write("a.png", png("r")), "--grid", "1x1", "--fps", "7.5", "--json"}), 0);
    EXPECT_EQ(json::parse(out)["clips"][0]["durations_ms"][0], 133.333);
}

TEST_F(Tool, ImageReplacesTheOneThatTheFileNames) {
    EXPECT_EQ(saved({write("a.atlas", "lost.png\nf\nbounds:0,0,1,1"), "--image", write("ö.png", png("b"))}), "b");
}

TEST_F(Tool, EveryCommandShowsWarnings) {
    const std::string file = hero();
    EXPECT_EQ(run({"inspect", file, "--image", "a.png"}), 0);
    EXPECT_THAT(out, says("1 warning\n", "ignored"));
    EXPECT_EQ(run({"inspect", file, "--image", "a.png", "--json"}), 0);
    EXPECT_EQ(json::parse(out)["warnings"].size(), 1U);
    saved({file, "--image", "a.png"});
    EXPECT_THAT(err, says("warning", "ignored"));
}

TEST_F(Tool, ABadFileIsExitOneWithTheMessageOnStandardError) {
    const std::string bad = write("bad.json", "{");
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"inspect", bad},
          {"frames", bad, "-o", "unused"},
          {"frames", hero(), "-o", bad},
          {"view", bad, "--grid", "1x1", "--margin", "0", "--spacing", "0", "--fps", "1", "--image", "a.png"}}) {
        EXPECT_EQ(run(arguments), 1) << arguments[0];
        EXPECT_THAT(err, says("flipbook: ", "bad.json"));
        EXPECT_EQ(out, "");
    }
}

TEST_F(Tool, BadUsageIsExitTwoAndNamesTheFault) {
    const std::map<std::vector<std::string>, std::string> cases{
        {{}, "edit, view, inspect, frames or init"},
        {{"paint"}, "paint"},
        {{"inspect"}, "PATH"},
        {{"inspect", "a", "extra"}, "extra"},
        {{"frames", "a"}, "-o"},
        {{"view", "a", "--json"}, "--json"},
        {{"inspect", "a", "--grid", "32"}, "32x32"},
        {{"inspect", "a", "--grid", "0x4"}, "--grid"},
        {{"inspect", "a", "--grid", "4x4x4"}, "--grid"},
        {{"inspect", "a", "--margin", "1"}, "--grid"},
        {{"inspect", "a", "--grid", "1x1", "--spacing=-1"}, "--spacing"},
        {{"inspect", "a", "--limit", "speed=1"}, "pixelBytes"},
        {{"inspect", "a", "--limit", "frames"}, "NAME=N"},
        {{"inspect", "a", "--limit", "frames=-1"}, "--limit"},
        {{"inspect", "a", "--limit", "frames=1T"}, "K, M or G"},
        {{"inspect", "a", "--limit", "side=2G"}, "2147483647"},
        {{"inspect", "a", "--fps", "0"}, "--fps"},
        {{"inspect", "a", "--fps", "nan"}, "--fps"},
        {{"inspect", "a", "--fps", "fast"}, "--fps"}};
    for (const auto& [arguments, fault] : cases) {
        EXPECT_EQ(run(arguments), 2) << fault;
        EXPECT_THAT(err, says(fault, "--help"));
    }
}

TEST_F(Tool, HelpAndVersionAreExitZero) {
    EXPECT_EQ(run({"--help"}), 0);
    EXPECT_THAT(out, says("edit", "view", "inspect", "frames", "init", "--version"));
    EXPECT_EQ(run({"inspect", "-h"}), 0);
    EXPECT_THAT(out, says("--grid WxH", "--margin N", "--spacing N", "--fps N", "--image FILE", "--json"));
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_THAT(out, testing::StartsWith("flipbook 2."));
}

TEST_F(Tool, InspectListsAMapsLayersObjectsAndPropertiesWhateverItsNameEndsIn) {
    const std::string map = write("level.xml", R"(<map width="2" height="1" tilewidth="8" tileheight="4">
        <properties><property name="music" value="calm"/></properties>
        <group name="g"><layer name="floor" width="2" height="1" visible="0"><data encoding="csv">0,0</data></layer></group>
        <objectgroup name="spawns"><object id="7" name="hero" type="player" x="3" y="2"><point/></object></objectgroup></map>)");
    ASSERT_EQ(run({"inspect", map}), 0) << err;
    EXPECT_EQ(out, "orthogonal map of 2 x 1 cells, each 8 x 4\n  music = calm\n\n3 layers\n  g: group\n"
                   "  g/floor: tiles, hidden\n  spawns: 1 object\n    7 hero: point, class player at 3, 2\n");
    ASSERT_EQ(run({"inspect", "--json", map}), 0) << err;
    const json facts = json::parse(out);
    EXPECT_EQ(facts["map"]["cells"], json({0, 0, 2, 1}));
    EXPECT_EQ(facts["layers"][2]["objects"][0]["position"], json({3, 2}));
    EXPECT_EQ(run({"inspect", "--limit", "cells=1", map}), 1);
    EXPECT_THAT(err, says("level.xml", "limits.cells"));
}

} // namespace
} // namespace flipbook::checking
