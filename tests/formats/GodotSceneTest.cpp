// What a Godot scene says beside its SpriteFrames, and scenes that animate with an AnimationPlayer.
#include "Checking.hpp"

namespace flipbook::checking {
namespace {

/// The texture "1" is "rgbw/kmrg".
Sheet sceneOf(std::string_view sections, Archive files = {}) {
    files.insert({{"project.godot", ""}, {"a.png", png("rgbw/kmrg")}, {"b.png", png("mw")}});
    return load(
        text(R"([gd_scene format=3] [ext_resource type="Texture2D" path="res://a.png" id="1"])", '\n', sections),
        files);
}

/// Its second frame is `width` pixels wide and its first is 2.
Sheet animatedSprite(int width, std::string_view properties) {
    return sceneOf(text(R"([sub_resource type="AtlasTexture" id="a"]
        atlas = ExtResource("1")
        region = Rect2(0, 0, 2, 2)
        [sub_resource type="AtlasTexture" id="b"]
        atlas = ExtResource("1")
        region = Rect2(0, 0, )",
                        width, R"(, 2)
        [sub_resource type="SpriteFrames" id="f"]
        animations = [{"name": "run", "loop": false, "speed": 5.0,
            "frames": [{"texture": null}, {"texture": SubResource("a")}, {"texture": SubResource("b")}]}]
        [node name="Hero" type="AnimatedSprite2D"]
        sprite_frames = SubResource("f")
        )",
                        properties));
}

std::string valueTrack(int number, std::string_view path, std::string_view times, std::string_view values,
                       int update = 1) {
    const std::string start = text("\ntracks/", number, '/');
    return text(start, R"(type = "value")", start, "path = NodePath(\"", path, "\")", start,
                R"(keys = {"times": PackedFloat32Array()", times, R"(), "update": )", update, R"(, "values": [)",
                values, "]}\n");
}

/// A sprite "Body" of 4 x 2 frames, and a player with the one animation "run".
Sheet playerOf(std::string_view animation, std::string_view player = "") {
    return sceneOf(text(R"([ext_resource type="Texture2D" path="res://b.png" id="2"]
        [sub_resource type="Animation" id="a"]
        )",
                        animation, R"(
        [sub_resource type="AnimationLibrary" id="l"]
        _data = {&"RESET": SubResource("a"), &"run": SubResource("a")}
        [node name="Root" type="Node2D"]
        [node name="Body" type="Sprite2D" parent="."]
        texture = ExtResource("1")
        hframes = 4
        vframes = 2
        [node name="Player" type="AnimationPlayer" parent="."]
        libraries = {"": SubResource("l")}
        )",
                        player));
}

TEST(GodotScene, FramesOfDifferentSizesPivotWhereTheNodeIs) {
    const auto pivots = [](std::string_view properties) {
        const Sheet sheet = animatedSprite(4, properties);
        return std::vector{sheet.frames()[1].pivot, sheet.frames()[2].pivot};
    };
    EXPECT_THAT(pivots(""), ElementsAre(sf::Vector2f(1, 1), sf::Vector2f(2, 1)));
    EXPECT_THAT(pivots("offset = Vector2(1, -4)"), ElementsAre(sf::Vector2f(0, 5), sf::Vector2f(1, 5)));
    EXPECT_THAT(pivots("centered = false"), ElementsAre(std::nullopt, std::nullopt));
}

TEST(GodotScene, FramesOfOneSizeHaveNoPivotAndAnOffsetIsWarnedOf) {
    const Sheet sheet = animatedSprite(2, "offset = Vector2(0, -4)");
    EXPECT_EQ(sheet.frames()[1].pivot, std::nullopt);
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("offset of 0, -4")));
}

TEST(GodotScene, TheSpeedScaleChangesTheTimingAndANegativeOneReverses) {
    EXPECT_EQ(timing(animatedSprite(2, "speed_scale = 4.0").clip("run")), "ForwardOnce x1: 50 50 50");
    EXPECT_EQ(timing(animatedSprite(2, "speed_scale = -2.0").clip("run")), "ReverseOnce x1: 100 100 100");
    EXPECT_THAT(warnings(animatedSprite(2, "speed_scale = 0.0")), ElementsAre(HasSubstr("speed_scale of 0")));
}

TEST(GodotScene, WhatTheNodeDoesToThePictureIsWarnedOf) {
    EXPECT_THAT(warnings(animatedSprite(
                    2, "flip_h = true\nflip_v = false\nscale = Vector2(2, 2)\nmodulate = Color(1, 0, 0, 1)")),
                ElementsAre(says("flip_h", "\"Hero\""), HasSubstr("scale"), HasSubstr("modulate")));
}

TEST(GodotPlayer, AFrameShowsFromItsKeyToTheNextOrToTheEnd) {
    const Sheet sheet =
        playerOf("length = 0.5\nloop_mode = 1" + valueTrack(0, "Body:frame", "0, 0.1, 0.3, 0.5, 0.9", "1, 4, 1, 2, 3"));
    EXPECT_EQ(pictures(sheet), "g k");
    EXPECT_EQ(clips(sheet), "run: 0 1 0");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardLoop x0: 100 200 200");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(GodotPlayer, BeforeItsFirstKeyALoopShowsItsLast) {
    const std::string track = valueTrack(0, "Body:frame_coords", "0.2, 0.6", "Vector2i(2, 0), Vector2i(1, 1)");
    const Sheet sheet = playerOf("loop_mode = 1" + track, "speed_scale = 2.0");
    EXPECT_EQ(pictures(sheet), "m b");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardLoop x0: 100 200 200");
    EXPECT_EQ(pictures(playerOf(track)), "b m");
}

TEST(GodotPlayer, TracksMaySwapTheTextureAndItsGridOrSetARegion) {
    EXPECT_EQ(pictures(playerOf(valueTrack(0, "Body:texture", "0", R"(ExtResource("2") )") +
                                valueTrack(1, "Body:hframes", "0", "2") + valueTrack(2, "Body:vframes", "0", "1") +
                                valueTrack(3, "%Body:frame", "0, 0.5", "1, 0"))),
              "w m");
    EXPECT_EQ(
        pictures(playerOf(valueTrack(0, "Body:region_enabled", "0", "true") + valueTrack(1, "Body:hframes", "0", "1") +
                          valueTrack(2, "Body:region_rect", "0, 0.5", "Rect2(0, 0, 2, 2), Rect2(2, 0, 2, 2)"))),
        "rg bw");
}

TEST(GodotPlayer, WhatElseItDoesToTheSpriteIsWarnedOfOnceAndOnlyIfItShows) {
    const std::string tracks = valueTrack(0, "Body:frame", "0", "0") + valueTrack(1, "Body:rotation", "0", "1.5") +
                               valueTrack(2, "Body:modulate", "0", "Color(1, 1, 1, 1)") +
                               valueTrack(3, "Sound:playing", "0", "true");
    EXPECT_THAT(warnings(playerOf(tracks, R"(libraries/more = SubResource("l"))")),
                ElementsAre(says("\"rotation\"", "\"run\"", "\"more/run\"")));
}

TEST(GodotPlayer, FlipsMirrorThePicture) {
    const std::string whole = valueTrack(0, "Body:hframes", "0", "2") + valueTrack(1, "Body:vframes", "0", "1");
    const Sheet sheet = playerOf(whole + valueTrack(2, "Body:flip_h", "0, 0.2, 0.6", "false, true, false") +
                                 valueTrack(3, "Body:flip_v", "0, 0.4", "false, true"));
    EXPECT_EQ(pictures(sheet), "rg/km gr/mk mk/gr km/rg");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(GodotPlayer, AnAnimationThatDoesNotLoopRestsOnAKeyAtItsEnd) {
    const Sheet sheet = playerOf("length = 0.2" + valueTrack(0, "Body:frame", "0, 0.1, 0.2", "0, 1, 2"));
    EXPECT_EQ(pictures(sheet), "r g b");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardOnce x1: 100 100 17");
}

TEST(GodotPlayer, ABlendShowsEveryFrameBetweenItsKeys) {
    const Sheet sheet = playerOf(valueTrack(0, "Body:frame_coords:x", "0, 0.6", "3, 0", 0) +
                                 valueTrack(1, "Body:frame_coords:y", "0", "1"));
    EXPECT_EQ(pictures(sheet), "g r m k");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardOnce x1: 200 200 200 400");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(GodotPlayer, CallsAndMarkersBecomeMarkersAtTheirMoments) {
    const Sheet sheet = playerOf(valueTrack(0, "Body:frame", "0, 0.5", "0, 1") + R"(
        markers = [{"color": Color(1, 1, 1, 1), "name": &"start", "time": 0.0}]
        tracks/1/type = "method"
        tracks/1/path = NodePath(".")
        tracks/1/keys = {"times": PackedFloat32Array(0.2, 0.5, 1), "values": [{"args": [], "method": &"strike"},
            {"args": ["landed"], "method": &"emit_signal"}, {"args": [], "method": &"done"}]})");
    EXPECT_EQ(clips(sheet), "run: 0 0 1 1");
    EXPECT_EQ(timing(sheet.clip("run")), "ForwardOnce x1: 200[start] 300[strike] 483[landed] 17[done]");
}

/// A sprite of 4 x 2 frames, in the node `parent`.
std::string spriteNode(std::string_view name, std::string_view parent, std::string_view properties) {
    return text("\n[node name=\"", name, R"(" type="Sprite2D" parent=")", parent, "\"]\nhframes = 4\nvframes = 2\n",
                properties, '\n');
}

TEST(GodotPlayer, AUniqueNameIsThatOfTheNodeWhichIsMarked) {
    const std::string marked =
        spriteNode("Body", "Body", "unique_name_in_owner = true\ntexture = ExtResource(\"1\")\nflip_v = true");
    EXPECT_EQ(pictures(playerOf(valueTrack(0, "%Body:vframes", "0", "1"), marked)), "k/r");
}

TEST(GodotPlayer, SpritesAreLinedUpByTheirPositions) {
    const std::string other = R"([sub_resource type="Animation" id="b"])" + valueTrack(0, "Arm/Axe:frame", "0", "1");
    const Sheet sheet =
        playerOf(valueTrack(0, "Body:frame", "0", "0") + other,
                 "anims/chop = SubResource(\"b\")\n[node name=\"Arm\" parent=\".\"]\nposition = Vector2(1, 0)" +
                     spriteNode("Axe", "Arm", "texture = ExtResource(\"1\")\nposition = Vector2(2, -2)"));
    EXPECT_EQ(sheet.frames()[0].pivot, sf::Vector2f(0.5F, 0.5F));
    EXPECT_EQ(sheet.frames()[1].pivot, sf::Vector2f(-2.5F, 2.5F));
}

TEST(GodotPlayer, AHiddenSpriteShowsNothingAndGivesWayToOneThatShows) {
    const Sheet sheet =
        playerOf(valueTrack(0, "Body:frame", "0, 0.1, 0.2", "0, 1, 2") + valueTrack(1, "Body:visible", "0", "false") +
                     valueTrack(2, "Axe:frame", "0", "3") + valueTrack(3, "Axe:visible", "0, 0.5", "true, false"),
                 spriteNode("Axe", ".", "texture = ExtResource(\"1\")"));
    EXPECT_EQ(pictures(sheet), "w .");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(GodotPlayer, ASpriteWithNoTextureIsWarnedOfAndTakesTheImageOption) {
    const std::string scene = R"([gd_scene] [sub_resource id="a"])" + valueTrack(0, "Skin:frame", "0", "1") +
                              "[node name=\"Root\"]" + spriteNode("Skin", ".", "") +
                              R"([node name="Player" type="AnimationPlayer" parent="."] anims/run = SubResource("a"))";
    EXPECT_THAT(warnings(load(scene)), ElementsAre(says("\"Skin\"", "no texture", "--image")));
    EXPECT_EQ(pictures(loadOver("rgbw/kmrg", scene, {.image = "art/a.png"})), "g");
}

TEST(GodotScene, AScriptsDictionaryMayHaveKeysOfAnyType) {
    EXPECT_EQ(clips(animatedSprite(2, R"(animations = {Vector2(0, 1): "down", [1, 2]: {3: null}, ^"a": 1.5})")),
              "run: 0 1 2");
}

TEST(GodotPlayer, Version3AndLibrariesInOtherFilesLoad) {
    const std::string animation = "loop = true" + valueTrack(0, ".:frame", "0", "1");
    const Sheet sheet =
        sceneOf(text(R"([ext_resource path="res://more.tres" id="2"] [sub_resource type="Animation" id="a"]
        )",
                     animation, R"([node name="Body" type="Sprite"]
        texture = ExtResource( 1 )
        hframes = 2
        [node name="Player" type="AnimationPlayer" parent="."]
        anims/old = SubResource( "a" )
        libraries/more = ExtResource("2"))"),
                {{"more.tres", text(R"([gd_resource type="AnimationLibrary"] [sub_resource id="b"] )", animation,
                                    R"([resource] _data = {"new": SubResource("b")})")}});
    EXPECT_EQ(pictures(sheet), "bw/rg");
    EXPECT_EQ(clips(sheet), "old: 0; more/new: 0");
    EXPECT_EQ(timing(sheet.clip("old")), "ForwardLoop x0: 1000");
}

TEST(GodotPlayer, OneThatChangesNoPictureIsNamedInTheRefusal) {
    EXPECT_THAT(failure([] { return playerOf(valueTrack(0, "Body:rotation", "0", "1.0")); }),
                says("AnimationPlayer", "with a grid"));
    EXPECT_THAT(failure([] { return load(R"([gd_resource type="AnimationLibrary"] [resource])"); }),
                says("AnimationLibrary", "load the scene"));
}

} // namespace
} // namespace flipbook::checking
