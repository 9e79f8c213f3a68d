#include "Checking.hpp"

namespace flipbook::checking {
namespace {

std::string pixelFrame(std::string_view name, int x) {
    return text('"', name, R"(": {"frame": {"x": )", x, R"(, "y": 0, "w": 1, "h": 1}})");
}

/// A TexturePacker hash of one-pixel frames in a row.
std::string hashOf(const std::vector<std::string>& names, std::string_view meta = "", std::string_view more = "") {
    std::string frames;
    int x = 0;
    for (const std::string& name : names) {
        frames += (x > 0 ? ",\n" : "") + pixelFrame(name, x);
        ++x;
    }
    return text(R"({"frames": {)", frames, R"(}, "meta": {"image": "a.png")", meta, '}', more, '}');
}

std::string grouped(const std::vector<std::string>& names, std::string_view meta = "") {
    return clips(loadOver("rgbwkmrgbwkm", hashOf(names, meta)));
}

TEST(TexturePacker, ARotatedFrameIsTurnedBackAndItsTrimAndPivotDescribeItUpright) {
    const Sheet sheet = loadOver("br/wg/mk", R"({"frames": [{"filename": "f", "rotated": true, "trimmed": true,
        "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "spriteSourceSize": {"x": 1, "y": 0, "w": 4, "h": 3},
        "sourceSize": {"w": 4, "h": 3}, "pivot": {"x": 0.25, "y": 1}}], "meta": {"image": "a.png", "scale": "0.5"}})");
    EXPECT_EQ(pictures(sheet), ".rgk/.bwm/....");
    EXPECT_EQ(sheet.frames()[0].pivot, sf::Vector2f(1, 3));
}

TEST(TexturePacker, TheSourceSizeOfAnUntrimmedFrameIsIgnored) {
    EXPECT_EQ(pictures(loadOver("r", R"({"meta": {"image": "a.png"}, "frames": {"f": {"sourceSize": {"h": 9, "w": 9},
        "trimmed": false, "frame": {"h": 1, "w": 1, "y": 0, "x": 0}}}})")),
              "r");
}

TEST(TexturePacker, FramesKeepTheFilesOrderAndClipsSortByNumber) {
    const Sheet sheet = loadOver("rgbw", hashOf({"10", "9", "11", "0"}), {.fps = 20});
    EXPECT_EQ(pictures(sheet), "r g b w");
    EXPECT_EQ(clips(sheet), "default: 3 1 0 2");
    EXPECT_EQ(timing(sheet.clip("default")), "ForwardLoop x0: 50 50 50 50");
}

TEST(TexturePacker, ANameIsAStemAndATrailingNumber) {
    EXPECT_EQ(grouped({"attack2_10.png", "attack_1.PNG", "attack2_9.png", "cat/run/02", "cat/run/1", "hop (2)",
                       "hop (1)", "v1.5x", "a 3", "a2"}),
              "attack2: 2 0; attack: 1; cat/run: 4 3; hop: 6 5; v1.5x: 7; a: 9 8");
    EXPECT_EQ(grouped({"X 10000", "X 20000", "X 10001"}, R"(, "app": "Adobe Animate")"), "X 1: 0 2; X 2: 1");
}

TEST(TexturePacker, CommentsAreSkippedButNotInNames) {
    EXPECT_EQ(clips(loadOver("r", "// a \" note\n/* { */" + hashOf({"a//b/*"}, "/**/") + "// end")), "a//b/*: 0");
}

TEST(TexturePacker, PhaserTexturesArePages) {
    const Sheet sheet = load(text(R"({"textures": [{"image": "a.png", "frames": {)", pixelFrame("run2", 0), R"(}},
                                                   {"image": "b.png", "frames": {)",
                                  pixelFrame("run1", 0), "}}]}"),
                             {{"art/a.png", png("r")}, {"art/b.png", png("g")}});
    EXPECT_EQ(pictures(sheet), "r g");
    EXPECT_EQ(clips(sheet), "run: 1 0");
    EXPECT_EQ(sheet.pageCount(), 2U);
}

TEST(TexturePacker, RelatedPacksFollowAndAnimationsReachAcrossThem) {
    const std::string animations = R"(, "animations": {"mix": ["far", "a1", "far"], "none": []})";
    const std::string first =
        hashOf({"a1", "b1"}, R"(, "related_multi_packs": ["more.json", "sheet.data", "more.json"])", animations);
    const std::string more = hashOf({"far"}, R"(, "related_multi_packs": ["sheet.data"])", animations);
    const Sheet sheet = load(first, {{"art/sheet.data", first}, {"art/more.json", more}, {"art/a.png", png("rg")}});
    EXPECT_EQ(pictures(sheet), "r g r");
    EXPECT_EQ(clips(sheet), "mix: 2 0 2; b: 1");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"none\"", "no frames")));
    EXPECT_THAT(failure([&] { return loadOver("rg", first); }), says("cannot find \"more.json\""));
}

TEST(TexturePacker, FaultsAreNamedWithTheirLine) {
    const auto refusal = [](const std::string& json) { return failure([&] { return loadOver("r", json); }); };
    EXPECT_THAT(refusal(hashOf({"a", "b"})), says("line 2", "frame \"b\"", "outside the image", "export"));
    EXPECT_THAT(refusal(hashOf({"a"}, "", R"(, "animations": {"run": ["z"]})")), says("\"run\"", "\"z\""));
    EXPECT_THAT(refusal(R"({"meta": {"image": "a.png"}, "frames": [
        {"frame": {"x": 0, "y": "top", "w": 1, "h": 1}}]})"),
                says("line 2", "\"y\" should be a number"));
    EXPECT_THAT(refusal("{\n\"frames\": [,]}"), says("line 2", "malformed"));
}

Sheet sparrow(const Picture& image, std::string_view entries) {
    return loadOver(image,
                    text(R"(<!-- first --><?xml version="1.0" encoding="UTF-16"?><TextureAtlas imagePath="a.png">)",
                         entries, "</TextureAtlas>"));
}

TEST(Sparrow, ARotatedSizeIsAsOnTheSheetAndTheTrimIsNegative) {
    EXPECT_EQ(pictures(sparrow("br/wg/mk", R"(<SubTexture name="a<b" x="0" y="0" width="2" height="3" rotated="true"
        frameX="-1" frameY="-0" frameWidth="4" frameHeight="3"/>
        <SubTexture name="c" x="1.0" y="0" width="1" height="1" frameX="-5" frameWidth="0" frameHeight="7"/>)")),
              ".rgk/.bwm/.... r");
}

TEST(Sparrow, APictureThatOverhangsItsFrameIsCutWithAWarning) {
    const Sheet sheet = sparrow(
        "rgb", R"(<SubTexture name="a" x="0" y="0" width="3" height="1" frameX="1" frameWidth="1" frameHeight="1"/>)");
    EXPECT_EQ(pictures(sheet), "g");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("overhangs")));
}

TEST(Sparrow, AdobeNamesGroupByTheirWholeStemAndPivotsCarryOn) {
    std::string entries;
    for (const char* start :
         {R"("UP0000" pivotX="2" pivotY="3")", R"("UP MISS0000")", R"("UP0001")", R"("X instance 10000")"})
        entries += text("<SubTexture name=", start, R"( x="0" y="0" width="1" height="1"/>)");
    const Sheet sheet = sparrow("r", entries);
    EXPECT_EQ(clips(sheet), "UP: 0 2; UP MISS: 1; X instance 1: 3");
    EXPECT_EQ(timing(sheet.clip("UP")), "ForwardLoop x0: 83 83");
    EXPECT_EQ(sheet.frames()[1].pivot, std::nullopt);
    EXPECT_EQ(sheet.frames()[2].pivot, sf::Vector2f(2, 3));
}

TEST(LibGdx, BothSyntaxesTurnCounterClockwiseAndMeasureTheOffsetFromTheBottom) {
    for (const char* atlas : {"\na.png\nformat: RGBA8888\nf\n  rotate: true\n  xy: 0, 0\n  size: 3, 2\n  orig: 4, 3\n  "
                              "offset: 1, 0\n  index: -1",
                              "a.png\nsize:2,3\nf\noffsets:1,0,4,3\nrotate:90\nbounds:0,0,3,2\n"})
        EXPECT_EQ(pictures(loadOver("km/gw/rb", atlas)), "..../.rgk/.bwm") << atlas;
}

TEST(LibGdx, SpinesOtherTurnsAreUndone) {
    EXPECT_EQ(pictures(loadOver("rg/bw", "a.png\nf\nbounds:0,0,2,2\nrotate:180\ng\nbounds:0,0,2,2\nrotate:270")),
              "wb/gr gw/rb");
}

TEST(LibGdx, AClipIsOneNameSortedByIndexAcrossPagesWhateverTheBlankLines) {
    const Sheet sheet = load(
        "a.png\n\nsize:1,1\nui:run2\n\nbounds:0,0,1,1\nindex:10\nb.png\nui:run2\nindex:9\nbounds:0,0,1,1\ncustom:1\n\n"
        "hop1\nbounds:0,0,1,1\n",
        {{"art/a.png", png("r")}, {"art/b.png", png("g")}});
    EXPECT_EQ(pictures(sheet), "r g g");
    EXPECT_EQ(clips(sheet), "ui:run2: 1 0; hop: 2");
}

TEST(LibGdx, PremultipliedAlphaIsUndone) {
    const Sheet sheet = loadOver({{1, 1}, {128, 64, 0, 128}}, "a.png\npma:true\nf\nbounds:0,0,1,1");
    const sf::Image image = sheet.frameImage(0);
    EXPECT_THAT(std::vector(image.getPixelsPtr(), image.getPixelsPtr() + 4), ElementsAre(255, 128, 0, 128));
}

TEST(LibGdx, AnUnfinishedRegionIsRefused) {
    const auto refusal = [](const char* end) {
        return failure([&] { return loadOver("r", text("a.png\nsize:1,1\nf\n", end)); });
    };
    EXPECT_THAT(refusal("bounds:0,0,1"), says("line 4", "4 numbers"));
    EXPECT_THAT(refusal("xy:0,0"), says("line 3", "\"size\" is missing"));
    EXPECT_THAT(refusal("bounds:0,0,1,1\ng"), says("line 5", "cut short"));
}

TEST(Tiled, ColumnsComeFromTheRealImageAndClipsAreNamedByTile) {
    const Sheet sheet =
        loadOver("kkkk/krkm/kkkk/kbkw", R"(<tileset tilewidth="1" tileheight="1" margin="1" spacing="1" columns="9">
        <image source="a.png" trans="ff00ff" width="18" height="4"/><tile id="0" type="wall"/>
        <tile id="1"><animation><frame tileid="3" duration="30"/><frame tileid="0" duration="70"/></animation></tile></tileset>)");
    EXPECT_EQ(pictures(sheet), "r . b w");
    EXPECT_EQ(clips(sheet), "1: 3 0");
    EXPECT_EQ(timing(sheet.clip("1")), "ForwardLoop x0: 30 70");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("18 x 4")));
}

TEST(Tiled, ACollectionHasGapsSizesAndSubRectangles) {
    const Sheet sheet = load(R"({"tilewidth": 2, "tiles": [{"id": 4, "image": "..\/b.png"},
        {"id": 9, "image": "a.png", "x": 1, "y": 0, "width": 1, "height": 1,
         "animation": [{"tileid": 9, "duration": 10}, {"tileid": 4, "duration": 10}]}]})",
                             {{"art/a.png", png("rg")}, {"b.png", png("b/w")}});
    EXPECT_EQ(pictures(sheet), "b/w g");
    EXPECT_EQ(clips(sheet), "9: 1 0");
    EXPECT_EQ(sheet.pageCount(), 1U);
}

Sheet oldTileset(std::string_view animation) {
    return loadOver("rg", text(R"({"image": "a.png", "tilewidth": 1, "tileheight": 1, "tiles": {"1": {"animation": [)",
                               animation, "]}}}"));
}

TEST(Tiled, ADurationOfZeroHalts) {
    const Sheet sheet =
        oldTileset(R"({"tileid": 0, "duration": 20}, {"tileid": 1, "duration": 0}, {"tileid": 0, "duration": 20})");
    EXPECT_EQ(timing(sheet.clip("1")), "ForwardOnce x1: 20 83");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("halts")));
}

TEST(Tiled, AMapIsRefused) {
    EXPECT_THAT(failure([] { return load(R"(<map tilewidth="8"><tileset/></map>)"); }),
                says("Tiled map", "loadMap", "Export Tileset"));
}

/// The image "1" is "rg/bw", the AtlasTexture "2" in another file is its lower row, and "3" leads back to itself.
Sheet spriteFrames(std::string_view textures, std::string_view animations) {
    const auto atlas = [](std::string_view path) {
        return text(R"([gd_resource type="AtlasTexture"] [ext_resource path=")", path, R"(" id="9"]
            [resource] atlas = ExtResource("9") region = Rect2(0, 1, 2, 1))");
    };
    return load(text(R"([gd_resource type="SpriteFrames" format=3]
        [ext_resource type="Texture2D" path="res://my art/a.png" id="1"]
        [ext_resource type="Texture2D" path="res://row.tres" id="2"]
        [ext_resource type="Texture2D" path="res://loop.tres" id="3"])",
                     textures, "\n[resource]\nanimations = [", animations, ']'),
                {{"project.godot", ""},
                 {"my art/a.png", png("rg/bw")},
                 {"row.tres", atlas("my art/a.png")},
                 {"loop.tres", atlas("loop.tres")}});
}

Sheet showing(std::string_view texture, std::string_view textures = "") {
    return spriteFrames(textures, text(R"({"name": &"a", "frames": [{"texture": )", texture, "}]}"));
}

TEST(Godot, AFrameLastsItsDurationOverTheSpeedAndNullIsBlank) {
    const Sheet sheet = spriteFrames(
        "", R"({"frames": [{"duration": 2.5, "texture": ExtResource("1")}, {"duration": 1.0, "texture": null},
        {"duration": 1.0, "texture": ExtResource("1")}], "loop": false, "name": &"\u00e9 \"x\"", "speed": 10.0})");
    EXPECT_EQ(pictures(sheet), "rg/bw ../..");
    EXPECT_EQ(clips(sheet), "é \"x\": 0 1 0");
    EXPECT_EQ(timing(sheet.clips()[0]), "ForwardOnce x1: 250 100 100");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(Godot, LoopMayBeAnIntegerAndOddAnimationsAreReported) {
    const std::string frames = R"("frames": [{"duration": 1.0, "texture": ExtResource("1")}]})";
    const Sheet sheet = spriteFrames(
        "", text(R"({"name": "a", "loop": 0, "speed": 4, )", frames, R"(, {"name": "b", "loop": 1, "speed": 0.0, )",
                 frames, R"(, {"name": "c", "loop": 2, "speed": 1e+02, )", frames, R"(, {"name": "d", "frames": []})"));
    EXPECT_EQ(timing(sheet.clip("a")), "ForwardOnce x1: 250");
    EXPECT_EQ(timing(sheet.clip("b")), "ForwardLoop x0: 83");
    EXPECT_EQ(timing(sheet.clip("c")), "PingPong x0: 10");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"b\"", "speed of 0"), says("\"d\"", "no frames")));
}

TEST(Godot, AtlasTexturesNestAcrossFilesAndAMarginRestoresTrim) {
    EXPECT_EQ(pictures(showing(R"(SubResource("A") )", R"([sub_resource type="AtlasTexture" id="A"]
        atlas = ExtResource("2")
        region = Rect2(1, 0, 1, 1)
        margin = Rect2(2, 0, 2, 1))")),
              "..w/...");
}

TEST(Godot, AVersion3SceneIsReadPastItsScriptsAndNodes) {
    const Sheet sheet = loadOver("r", R"(; a comment
[gd_scene load_steps=3 format=2]
[ext_resource path="res://art/a.png" type="Texture" id=1]
[sub_resource type="GDScript" id=2]
script/source = "var a = \"(\"
[resource]"
[sub_resource type="SpriteFrames" id=1]
animations = [ { "frames": [ ExtResource( 1 ), null ], "loop": true, "name": "fly", "speed": 2.0 } ]
[node name="Mob" groups=[ "mobs" ]]
__meta__ = {
"a": [ 1,
[ 2 ] ]
})");
    EXPECT_EQ(pictures(sheet), "r .");
    EXPECT_EQ(timing(sheet.clip("fly")), "ForwardLoop x0: 500 500");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("no project.godot")));
}

TEST(Godot, WhatCannotBeShownIsRefused) {
    EXPECT_THAT(failure([] { return showing(R"(ExtResource("3") )"); }), says("loop.tres", "nested deeper"));
    EXPECT_THAT(failure([] { return showing(R"(SubResource("Z") )"); }), says("line 6", "\"Z\" is not defined"));
    EXPECT_THAT(
        failure([] { return showing(R"(SubResource("A") )", R"([sub_resource type="NoiseTexture2D" id="A"])"); }),
        says("NoiseTexture2D"));
    EXPECT_THAT(
        failure([] { return load(R"([gd_scene] [ext_resource type="SpriteFrames" path="res://b.tres" id="1"])"); }),
        says("load \"res://b.tres\""));
}

} // namespace
} // namespace flipbook::checking
