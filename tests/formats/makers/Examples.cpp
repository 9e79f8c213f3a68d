#include "makers/Examples.hpp"

#include "makers/AsepriteFile.hpp"

namespace flipbook::makers {
namespace {

constexpr std::string_view sheet = "rgbw/gbwr/bw.g/wrgb";

constexpr const char* asepriteJson = R"({"frames": {
 "héro 0.ase": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "trimmed": false, "duration": 100,
  "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2}},
 "héro 1.ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 2}, "trimmed": true, "duration": 50,
  "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 2}, "sourceSize": {"w": 2, "h": 2}},
 "bat 0.ase": {"frame": {"x": 0, "y": 2, "w": 2, "h": 2}, "duration": 70}},
"meta": {"image": "art.png", "size": {"w": 4, "h": 4},
 "frameTags": [{"name": "marché", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"},
  {"name": "fly", "from": 0, "to": 0, "direction": "reverse"}],
 "layers": [{"name": "body", "cels": [{"frame": 1, "data": "step, dust"}]}],
 "slices": [{"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 1, "w": 2, "h": 1},
  "pivot": {"x": 1, "y": 1}}]}]}})";

constexpr const char* pixi = R"({"frames": {
 "été_1.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "rotated": true, "trimmed": true,
  "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 2}, "sourceSize": {"w": 3, "h": 3}, "anchor": {"x": 0.5, "y": 1}},
 "été_0.png": {"frame": {"x": 2, "y": 2, "w": 2, "h": 2}, "verticesUV": [[2, 2], [4, 2], [2, 4]], "triangles": [[0, 1, 2]]}},
"animations": {"both": ["été_1.png", "far.png"]},
"meta": {"app": "Adobe Animate", "image": "art.png", "related_multi_packs": ["more.json"]}})";

constexpr const char* phaser = R"({"textures": [
 {"image": "a.png", "frames": [{"filename": "run/2", "frame": {"x": 0, "y": 0, "w": 2, "h": 2}}]},
 {"image": "b.png", "frames": [{"filename": "run/1", "frame": {"x": 1, "y": 1, "w": 3, "h": 2}}]}]})";

constexpr const char* sparrow = R"(<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="art.png">
 <SubTexture name="épée0000" x="0" y="0" width="2" height="1" rotated="true" pivotX="1" pivotY="0.5"/>
 <SubTexture name="épée0001" x="1" y="1" width="2" height="2" frameX="-1" frameY="-0" frameWidth="4" frameHeight="3"/>
</TextureAtlas>)";

constexpr const char* libGdx = R"(
a.png
size: 4, 4
filter: Nearest,Nearest
été
  rotate: true
  xy: 0, 0
  size: 1, 2
  orig: 3, 3
  offset: 1, 0
  index: 2

b.png
size:4,4
pma:true
été
index:1
bounds:1,1,2,3
offsets:0,1,2,4
rotate:270)";

constexpr const char* tiledXml = R"(<tileset name="é" tilewidth="1" tileheight="1" spacing="1" margin="1">
 <image source="../art.png" trans="ff0000" width="4" height="4"/>
 <tile id="1"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
</tileset>)";

constexpr const char* tiledJson = R"({"tilewidth": 4, "tileheight": 4, "tiles": [
 {"id": 2, "image": "a.png", "x": 1, "y": 1, "width": 2, "height": 2},
 {"id": 7, "image": "art\/b.png", "animation": [{"tileid": 7, "duration": 80}, {"tileid": 2, "duration": 40}]}]})";

constexpr const char* godot4 = R"([gd_resource type="SpriteFrames" format=3]
[ext_resource type="Texture2D" path="res://art.png" id="1_a"]
[ext_resource type="Texture2D" path="res://part.tres" id="2_b"]
[sub_resource type="AtlasTexture" id="A"]
atlas = ExtResource("2_b")
region = Rect2(1, 0, 2, 2)
margin = Rect2(1, 0, 1, 1)
[resource]
animations = [{
"frames": [{"duration": 2.0, "texture": SubResource("A")}, {"duration": 1.0, "texture": ExtResource("1_a")},
{"duration": 1.0, "texture": null}], "loop": 2, "name": &"\u00e9té", "speed": 5.0
}])";

constexpr const char* godot3 = R"([gd_scene format=2]
[ext_resource path="res://art.png" type="Texture" id=1]
[node name="Hero" groups=["a"]]
__meta__ = {
"text": "]"
}
[sub_resource type="SpriteFrames" id=1]
animations = [ { "frames": [ ExtResource( 1 ) ], "loop": false, "name": "idle", "speed": 3.0 } ])";

constexpr const char* godotPlayer = R"tscn([gd_scene format=3]
[ext_resource type="Texture2D" path="res://art.png" id="1"]
[sub_resource type="Animation" id="a"]
length = 0.4
loop_mode = 2
tracks/0/type = "value"
tracks/0/path = NodePath("Body:frame")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.1), "update": 1, "values": [0, 3]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"été": SubResource("a")}
[node name="Body" type="Sprite2D" parent="."]
texture = ExtResource("1")
region_enabled = true
region_rect = Rect2(0, 0, 4, 2)
hframes = 2
vframes = 2
[node name="Player" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")})tscn";

constexpr const char* asepriteSplit = R"({"frames": {
 "h (a) #all 0.ase": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 10},
 "h (a) #all 2.ase": {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}, "duration": 20},
 "h (b) #all 1.ase": {"frame": {"x": 0, "y": 2, "w": 2, "h": 2}, "duration": 30},
 "h (a) #hit2.ase": {"frame": {"x": 2, "y": 2, "w": 2, "h": 2}, "duration": 20}},
"meta": {"image": "art.png", "version": "1.3", "layers": [{"name": "a", "cels": [{"frame": 3, "data": "[combo]"}]}],
 "frameTags": [{"name": "all", "from": 1, "to": 3}, {"name": "hit2", "from": 3, "to": 3, "repeat": "2"}]}})";

std::string rgbaDrawing() {
    using namespace ase;
    return file({.size = {4, 2}, .flags = 3},
                {{{layer(), layer({.name = "group", .kind = Group, .mode = 12, .opacity = 200}),
                   layer({.kind = Tilemap, .level = 1, .mode = 1}), tileset("../../rg/bw"),
                   tags({{"all", 0, 1, 2, 3}, {"all", 1, 1}}), cel("rg/bw", {.corner = {-1, 0}}), userData("step"),
                   tilemap({1 | flipX, 1 | flipDiagonal}, {.layer = 2, .zIndex = -1}),
                   slice("pivot", {{0, {0, 0, 2, 2}, {{1, 2}}}})}},
                 {{link(0, {.opacity = 128})}, 50}});
}

std::string indexedDrawing() {
    using namespace ase;
    return file({.size = {2, 2}, .depth = 8},
                {{{oldPalette("krgb"), layer({.flags = Visible | Background}), layer({.mode = 9}),
                   cel({2, 2}, Picture("rg/b.").indices(), {}, false), cel({1, 1}, "\2", {.layer = 1}, false)}},
                 {{palette(), link(0)}}});
}

constexpr const char* sheetFile = R"({"flipbook": 1, "$schema": "s", "smooth": true, "repack": false, // é
"combine": {
"a": {"source": "a.png", "grid": {"cell": [2, 1], "margin": 0, "spacing": 0}, "fps": 9, "anchor": [0.5, 1],
  "boxes": {"b": {"0-1": [0, 0, 1, 1]}}, "clips": {
    "w_up": {"row": 1, "count": 2, "markers": {"m": [0, 1]}}, "w_s": {"range": [0, 1], "pivot": {"1": [1, 1]}},
    "w": {"ms": [5, 9], "mode": "PingPong", "passes": 2, "holdEnds": true, "windows": {"c": [[0, 1]]},
          "boxes": {"h": [1, 1, 2, 2]}, "points": {"p": [1, 2]}},
    "r": {"rects": [[0, 0, 3, 3]]}, "d": {"source": ["b.png", "c.png"], "count": 2, "frames": [3, 0],},
    "e": {"source": "more.json", "image": "a.png", "clip": "far", "layers": [], "hideLayers": []}},
  "transitions": [{"from": "w", "to": "*", "via": "d", "window": "c", "finishPass": false, "keepPhase": true}]},
"": {"stack": ["part.flipbook", {"source": "a.png", "grid": {"columns": 2, "rows": 1}, "behind": ["up"]}],
  "recolor": {"#ff0000": "transparent"}}}})";

} // namespace

std::vector<Example> examples() {
    return {
        {"aseprite", rgbaDrawing(), false},
        {"aseprite", indexedDrawing(), false},
        {"aseprite-json", asepriteJson},
        {"aseprite-json", asepriteSplit},
        {"texturepacker", pixi},
        {"texturepacker", phaser},
        {"sparrow", sparrow},
        {"libgdx", libGdx},
        {"tiled", tiledXml},
        {"tiled", tiledJson},
        {"godot", godot4},
        {"godot", godot3},
        {"godot", godotPlayer},
        {"sheet-file", sheetFile},
        {"gif", gif({4, 4}, {{sheet, {}, 5, 1, true}, {"r./.g", {1, 1}, 0, 3}, {"b", {3, 3}, 7, 2}}, 2), false},
        {"apng", apng({{sheet}, {.patch = "r./.g", .corner = {1, 1}, .disposal = 2, .blends = true}, {"b"}}, 2), false},
        {"grid", png(sheet), false}};
}

FileSource exampleFiles() {
    return {"game/sheet.data", [image = png(sheet)](const std::filesystem::path& path) -> std::optional<std::string> {
                if (path.extension() == ".png") return image;
                if (path == "project.godot") return "";
                if (path.filename() == "more.json")
                    return R"({"frames": {"far.png": {"frame": {"x": 3, "y": 0, "w": 1, "h": 4}}}})";
                if (path.filename() == "part.flipbook") return R"({"flipbook": 1, "source": "a.png", "count": 2})";
                if (path.filename() == "part.tres")
                    return R"([gd_resource type="AtlasTexture"] [ext_resource path="art.png" id="1"] [resource]
                              atlas = ExtResource("1") region = Rect2(1, 1, 3, 3))";
                return {};
            }};
}

} // namespace flipbook::makers
