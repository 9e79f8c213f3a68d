// What atlases and tilesets may say beside their rects, and formats that are only named.
#include "Checking.hpp"

namespace flipbook::checking {
namespace {

using namespace std::string_view_literals;

/// One frame of 3 x 3 pixels with these further members.
Sheet squareFrame(std::string_view members, std::string_view meta = "") {
    return loadOver("rgb/rgb/rgb", text(R"({"frames": {"f": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, )", members,
                                        R"(}}, "meta": {"image": "a.png", )", meta, "}}"));
}

std::string symbolClips(const std::vector<std::string>& names) {
    std::string entries;
    for (const std::string& name : names)
        entries += text(R"(<SubTexture name=")", name, R"(" x="0" y="0" w="1" h="1"/>)");
    return clips(loadOver("r", text(R"(<TextureAtlas imagePath="a.png">)", entries, "</TextureAtlas>")));
}

std::string inBase64(std::string_view bytes) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string encoded;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t at) {
            return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
        };
        encoded += alphabet[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return encoded + std::string((4 - encoded.size() % 4) % 4, '=');
}

TEST(AtlasVariants, APolygonMasksItsNeighboursBeforeTheFrameIsTurned) {
    const std::string triangle = R"("verticesUV": [[0, 0], [3, 0], [0, 3]], "triangles": [[0, 1, 2]],)";
    EXPECT_EQ(pictures(squareFrame(triangle)), "rgb/rg./r..");
    EXPECT_EQ(pictures(squareFrame(triangle + R"("rotated": true)")), "b../gg./rrr");
    EXPECT_EQ(
        pictures(squareFrame(R"("verticesUV": [[0, 0], [3, 0], [0, 3], [3, 3]], "triangles": [[0, 1, 2], [1, 2, 3]])")),
        "rgb/rgb/rgb");
    EXPECT_THAT(warnings(squareFrame(R"("vertices": [[0, 0], [3, 0], [0, 3]])")), ElementsAre(HasSubstr("polygons")));
    EXPECT_THAT(failure([] { return squareFrame(R"("verticesUV": [[0, 0]], "triangles": [[0, 0, 1]])"); }),
                says("verticesUV"));
}

TEST(AtlasVariants, DurationsAndARateApplyToListedAndToGroupedClips) {
    const Sheet sheet =
        loadOver("r", R"({"meta": {"image": "a.png", "framerate": 25}, "animations": {"mix": ["b", "a"]}, "frames": {
        "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 400}, "b": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
        "c1": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 70}}})");
    EXPECT_EQ(timing(sheet.clip("mix")), "ForwardLoop x0: 40 400");
    EXPECT_EQ(timing(sheet.clip("c")), "ForwardLoop x0: 70");
}

TEST(AtlasVariants, AFrameWithADurationKeepsItsPivot) {
    EXPECT_EQ(squareFrame(R"("duration": 50, "pivot": {"x": 0.5, "y": 1})").frames()[0].pivot, sf::Vector2f(1.5F, 3));
}

TEST(AtlasVariants, AScaleIsWarnedOfInEveryFormat) {
    EXPECT_THAT(warnings(squareFrame("", R"("scale": "1")")), IsEmpty());
    for (const Sheet& sheet :
         {squareFrame("", R"("scale": "0.5")"), loadOver("r", "a.png\nscale:0.5\nf\nbounds:0,0,1,1"),
          loadOver(
              "r",
              R"(<TextureAtlas imagePath="a.png" scale="0.5"><SubTexture x="0" y="0" w="1" h="1"/></TextureAtlas>)")})
        EXPECT_THAT(warnings(sheet), ElementsAre(says("scale of 0.5", "by 2")));
}

TEST(AtlasVariants, ASparrowAtlasForAnImageOfAnotherSizeIsWarnedOf) {
    EXPECT_THAT(warnings(loadOver("rg", R"(<TextureAtlas imagePath="a.png" width="4" height="2">
        <SubTexture x="0" y="0" width="1" height="1"/></TextureAtlas>)")),
                ElementsAre(HasSubstr("4 x 2")));
}

TEST(AtlasVariants, PremultipliedAlphaIsUndoneWhereJsonStatesIt) {
    const sf::Image image =
        loadOver({{1, 1}, {128, 64, 0, 128}}, R"({"meta": {"image": "a.png", "premultipliedAlpha": true},
        "frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})")
            .frameImage(0);
    EXPECT_THAT(std::vector(image.getPixelsPtr(), image.getPixelsPtr() + 4), ElementsAre(255, 128, 0, 128));
}

TEST(AtlasVariants, AnImageMayBeEmbedded) {
    const auto atlas = [](const std::string& image) {
        return load(
            text(R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}], "meta": {"image": ")", image, "\"}}"));
    };
    EXPECT_EQ(pictures(atlas("data:image/png;base64," + inBase64(png("rg")))), "g");
    EXPECT_THAT(failure([&] { return atlas("data:image/svg+xml,<svg/>"); }), says("embedded image", "base 64"));
    EXPECT_EQ(
        pictures(load(text(R"(<tileset tilewidth="1" tileheight="1"><image format="png"><data encoding="base64">)",
                           '\n', inBase64(png("rg")), "\n</data></image></tileset>"))),
        "r g");
}

TEST(AtlasVariants, AnyNameMayComeBeforeAdobesFourDigits) {
    EXPECT_EQ(symbolClips({"00000", "00001", "10000", "-0000", "_0000", "up 0000", "a0000", "a-0000", "a00000"}),
              "0: 0 1; 1: 2; -: 3; _: 4; up: 5; a: 6; a-: 7; a0: 8");
    EXPECT_EQ(symbolClips({"run_00001", "run_00000"}), "run: 1 0");
    EXPECT_EQ(symbolClips({"00001", "00000"}), "default: 1 0");
}

TEST(TiledVariants, AFrameWhoseTileIsGoneIsLeftOutWithAWarning) {
    const Sheet sheet = loadOver("rg", R"({"image": "a.png", "tilewidth": 1, "tileheight": 1, "tiles": [
        {"id": 0, "animation": [{"tileid": 1, "duration": 20}, {"tileid": 7, "duration": 20}]},
        {"id": 1, "animation": [{"tileid": 9, "duration": 20}]}]})");
    EXPECT_EQ(clips(sheet), "0: 1");
    EXPECT_THAT(warnings(sheet),
                ElementsAre(HasSubstr("tile 0 uses tile 7"), HasSubstr("tile 1 uses tile 9"), HasSubstr("no frames")));
}

TEST(TiledVariants, HowAMapPlacesAndSizesTilesIsWarnedOf) {
    EXPECT_THAT(
        warnings(loadOver("rg", R"({"tilewidth": 2, "objectalignment": "bottom", "tilerendersize": "grid",
        "tileoffset": {"x": 0, "y": 3}, "tiles": [{"id": 0, "image": "a.png"},
        {"id": 1, "image": "a.png", "width": 1, "animation": [{"tileid": 0, "duration": 20}]}]})")),
        ElementsAre(HasSubstr("offset"), HasSubstr("\"bottom\""), HasSubstr("map's grid"), HasSubstr("size of 1 x 1")));
}

TEST(OtherFormats, AreNamedAndNeverCalledDamaged) {
    const std::vector<std::pair<std::string_view, std::string>> files{
        {"fileFormatVersion: 2\nguid: 1\nTextureImporter:\n  size: {x: 1, y: 1}", "Unity"},
        {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "Unity"},
        {":format=40300\n:texture=a.png\n:size=1x1\n", "Unity"},
        {R"({"modelVersion": 2, "piskel": {}})", "Piskel"},
        {R"({"pixelorama_version": "v1.1", "frames": [{"cels": [], "duration": 1}]})", "Pixelorama"},
        {R"(<?xml version="1.0"?><!DOCTYPE plist><plist><dict/></plist>)", "Cocos"},
        {R"({"anims": [{"key": "run"}]})", "Phaser"},
        {R"({"key": "run", "frames": [{"key": "hero", "frame": "run_0", "duration": 0}]})", "Phaser"},
        {R"({"skeleton": {}, "bones": [], "animations": {}})", "Spine"},
        {R"({"armature": []})", "DragonBones"},
        {R"({"AN": {}, "SD": {}})", "Animate"},
        {R"({"ATLAS": {"SPRITES": []}})", "Animate"},
        {R"({"resourceType": "GMSprite", "frames": [{"name": "a",},],})", "GameMaker"},
        {R"({"defs": {}, "levels": []})", "LDtk"},
        {R"({"images": ["a.png"], "frames": [[0, 0, 1, 1]]})", "CreateJS"},
        {R"(<TextureAtlas><sprite n="a"/></TextureAtlas>)", "generic XML"},
        {"/* sprites */\n.a { background: url(a.png) 0 0 }", "CSS"},
        {"[remap]\n\nimporter=\"texture\"", "Godot"},
        {"RSRC\0\0\0\0"sv, "Godot"},
        {"PK\x03\x04\0mimetypeapplication/x-krita"sv, "Krita"},
        {"PK\x03\x04\0hero/"sv, "ZIP"},
        {"8BPS\0\1"sv, "Photoshop"},
        {"RIFF\1\0\0\0WEBP"sv, "WebP"}};
    for (const auto& file : files)
        EXPECT_THAT(failure([&] { return load(file.first); }),
                    AllOf(says(file.second, "does not read: "), testing::Not(HasSubstr("damaged"))));
}

TEST(OtherFormats, TheirMarksDoNotStopAFileThatCanBeRead) {
    EXPECT_EQ(pictures(load("RIVER.png\nf\nbounds:0,0,1,1", {{"art/RIVER.png", png("r")}})), "r");
    const Sheet sheet = loadOver(
        "r", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "anims": [{}], "meta": {"image": "a.png"}})");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"anims\"", "left out")));
}

TEST(SparrowFlips, MirrorTheFrameWithItsTrim) {
    EXPECT_EQ(pictures(loadOver("rg/bw", R"(<TextureAtlas imagePath="a.png">
        <SubTexture name="a" x="0" y="0" width="2" height="2" frameWidth="3" frameHeight="2" flipX="true"/>
        <SubTexture name="b" x="0" y="0" width="2" height="2" flipY="true"/></TextureAtlas>)")),
              ".gr/.wb bw/rg");
}

} // namespace
} // namespace flipbook::checking
