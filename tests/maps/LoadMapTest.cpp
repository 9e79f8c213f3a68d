#include "Maps.hpp"
#include "support/TempFolder.hpp"

namespace flipbook::checking {
namespace {

std::string jsonMap(std::string_view layer, std::string_view more = {}) {
    return text(R"({"width": 2, "height": 2, "tilewidth": 1, "tileheight": 1, )", more,
                R"("tilesets": [{"firstgid": 1, "name": "dots", "tilewidth": 1, "tileheight": 1, "image": "dots.png"}],
        "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 2, )",
                layer, "}]}");
}

TEST(LoadMap, EveryWayOfWritingCellsGivesTheSameOnes) {
    const std::string bytes = cellBytes({1, 0xA000'0002, 0, 3});
    const auto xml = [](std::string_view data) {
        return xmlMap(text(dots, R"(<layer name="a" width="2" height="2"><data )", data, "</data></layer>"));
    };
    for (const std::string& file :
         {xml("encoding='csv'>\n1,2684354562,\n0, 3\n"), xml("encoding='csv'>1,2684354562,0,3,"),
          xml("><tile gid='1'/><tile gid='2684354562'/><tile/><tile gid='3'/>"),
          xml("encoding='base64'>\n  " + base64(bytes) + "\n"),
          xml("encoding='base64' compression='zlib'>" + base64(deflated(bytes))),
          xml("encoding='base64' compression='gzip'>" + base64(gzipped(bytes))),
          jsonMap(R"("data": [1, 2684354562, 0, 3])"), jsonMap(R"("data": [1, 2684354562, 0.0, 3])"),
          jsonMap(R"("encoding": "base64", "compression": "", "data": ")" + base64(bytes) + '"'),
          jsonMap(R"("encoding": "base64", "compression": "gzip", "data": ")" + base64(gzipped(bytes)) + '"')}) {
        const TileMap map = mapOf(file);
        EXPECT_EQ(idsOf(map.layer("a")), "0 1/. 2") << file;
        EXPECT_EQ(map.layer("a").flip({1, 0}), (TileFlip{.x = true, .diagonal = true})) << file;
        EXPECT_THAT(map.warnings(), IsEmpty());
    }
}

TEST(LoadMap, TheCellsOfAJsonMapDoNotCountAsItems) {
    std::string zeros;
    for (int i = 0; i < 9999; ++i) zeros += "0,";
    const std::string file = R"({"width": 100, "height": 100, "tilewidth": 1, "tileheight": 1,
        "layers": [{"type": "tilelayer", "width": 100, "height": 100, "data": [)" +
                             zeros + "0]}]}";
    EXPECT_EQ(mapOf(file, {}, {.items = 100}).cells(), sf::IntRect({0, 0}, {100, 100}));
}

TEST(LoadMap, AnInfiniteMapWithFarApartChunksIsSmallAndCanGrow) {
    const std::string chunks = R"(<layer name="a" width="9" height="9"><data encoding="csv">
        <chunk x="-17" y="-1" width="2" height="1">0,1</chunk><chunk x="9000000" y="8000000" width="1" height="1">2</chunk>
        </data></layer><layer name="empty" width="9" height="9"><data encoding="csv"/></layer>)";
    TileMap map = mapOf(xmlMap(dots + chunks, R"(infinite="1" width="9" height="9" tilewidth="1" tileheight="1")"), {},
                        {.cells = 512});
    EXPECT_EQ(map.cells(), sf::IntRect({-16, -1}, {9'000'017, 8'000'002}));
    map.layer("a").setTile({5, -70}, "dots", 2);
    EXPECT_THAT(cornersOf(map.layer("a")), ElementsAre(Place(5, -70), Place(-16, -1), Place(9e6F, 8e6F)));

    const TileMap json = mapOf(
        jsonMap(R"("chunks": [{"x": -1, "y": 1, "width": 2, "height": 1, "data": [2, 3]}])", R"("infinite": true,)"));
    EXPECT_EQ(idsOf(json.layer("a")), ". ./2 .");
}

TEST(LoadMap, TilesetsOfEveryKindShareOneTextureAndTellOfTheirTiles) {
    const TileMap map = mapOf(
        xmlMap(dots + R"(<tileset firstgid="6" source="sets/loose.tsx"/><tileset firstgid="20" source="sets\b.tsj"/>)" +
               csvLayer("a", "4,13,21,0")),
        {{"art/sets/loose.tsx",
          R"(<tileset name="loose"><tileoffset x="3" y="-1"/><tile id="7" type="wall" x="1" width="1">
                    <properties><property name="solid" type="bool" value="true"/></properties><image source="../four.png"/>
                    <objectgroup><object y="1" width="1" height="1"/></objectgroup></tile></tileset>)"},
         {"art/sets/b.tsj", R"({"name": "dots", "tilewidth": 1, "tileheight": 1, "image": "..\/four.png",
                    "tileproperties": {"1": {"cost": "3"}}})"}});
    const MapLayer& layer = map.layer("a");
    EXPECT_EQ(idsOf(layer), "3 7/1 .");
    EXPECT_TRUE(layer.tile({0, 0})->animated);
    const MapTile& wall = *layer.tile({1, 0});
    EXPECT_EQ(text(wall.tileset, ' ', wall.className, ' ', wall.properties.flag("solid")), "loose wall 1");
    EXPECT_EQ(layer.tileTransform({1, 0}).transformRect(wall.shapes.at(0).bounds), sf::FloatRect({4, -1}, {1, 1}));
    EXPECT_EQ(layer.tile({0, 1})->tileset, "dots#2");
    EXPECT_EQ(layer.tile({0, 1})->properties.integer("cost"), 3);

    SpriteBatch batch;
    batch.add(layer);
    EXPECT_THAT(cornersIn(batch), ElementsAre(Place(0, 0), Place(4, -2), Place(0, 1)));
    EXPECT_EQ(batch.drawCalls(), 1U);
}

TEST(LoadMap, AGroupPassesOnItsOffsetColourParallaxAndVisibility) {
    TileMap map = mapOf(xmlMap(
        dots + R"(<group name="g" offsetx="10" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5">)" +
            csvLayer("a", "1,0,0,0", R"(offsetx="1" offsety="2" tintcolor="#80ffffff" parallaxx="0.5")") + "</group>",
        R"(width="2" height="2" tilewidth="1" tileheight="1" parallaxoriginx="20")"));
    const MapLayer& layer = map.layer("g/a");
    EXPECT_EQ(&layer, &map.layer("a"));
    EXPECT_EQ(layer.cellAt({11.5F, 3.5F}), sf::Vector2i(0, 1));
    SpriteBatch batch;
    batch.setVisibleArea({{0, 0}, {120, 100}});
    batch.add(layer);
    EXPECT_THAT(cornersIn(batch), ElementsAre(Place(11 + 0.75F * (60 - 20), 2)));
    EXPECT_EQ(batch.vertices()[0].color, sf::Color(255, 128, 0, 64));
    map.layer("g").setVisible(false);
    EXPECT_THAT(cornersOf(layer), IsEmpty());
    EXPECT_THAT(failure([&] { return &map.layer("b"); }), says("art/level.map", "no layer \"b\"", "\"g\", \"g/a\""));
}

TEST(LoadMap, PropertiesAreTheSameFromXmlAndJson) {
    const std::string xml = xmlMap(R"(<properties><property name="on" type="bool" value="true"/>
        <property name="big" type="int" value="2000000000"/><property name="note">a
b</property><property name="glow" type="color" value="#80102030"/><property name="song" type="file" value="../x.ogg"/>
        <property name="foe" type="class"><properties><property name="speed" type="float" value="1.5"/></properties></property>
        <property name="loot" type="list"><item value="gem"/></property></properties>)");
    const std::string json =
        jsonMap(R"("data": [0, 0, 0, 0])", R"("properties": [{"name": "on", "type": "bool", "value": true},
        {"name": "big", "type": "int", "value": 2000000000}, {"name": "note", "value": "a\nb"},
        {"name": "glow", "type": "color", "value": "#80102030"}, {"name": "song", "type": "file", "value": "../x.ogg"},
        {"name": "foe", "type": "class", "value": {"speed": 1.5}}, {"name": "loot", "type": "list", "value": [{"value": "gem"}]}],)");
    const Properties properties = mapOf(xml).properties();
    EXPECT_EQ(properties.all(), mapOf(json).properties().all());
    EXPECT_TRUE(properties.flag("on"));
    EXPECT_EQ(properties.integer("big"), 2'000'000'000);
    EXPECT_EQ(properties.text("note"), "a\nb");
    EXPECT_EQ(properties.color("glow"), sf::Color(0x10, 0x20, 0x30, 0x80));
    EXPECT_EQ(properties.text("song"), "x.ogg");
    EXPECT_EQ(properties.number("foe.speed"), 1.5);
    EXPECT_EQ(properties.text("loot.0"), "gem");
    EXPECT_EQ(properties.number("absent", 7), 7);
    EXPECT_THAT(failure([&] { return properties.number("loot.0"); }), says("\"loot.0\" is \"gem\", not a number"));
    EXPECT_THAT(failure([&] { return properties.integer("foe.speed"); }), says("whole number"));
}

TEST(LoadMap, WhatChangesThePictureAndIsLeftOutIsWarnedOf) {
    const TileMap map = mapOf(xmlMap(dots + csvLayer("a", "1,9,0,0", R"(mode="overlay")") +
                                     R"(<objectgroup name="o"><object><text>Hi</text></object></objectgroup><fog/>)"));
    EXPECT_THAT(map.warnings(), ElementsAre(says("\"overlay\""), says("\"dots\" lacks", "\"8\""), says("text", "\"o\""),
                                            says("unknown", "\"fog\"")));
}

TEST(LoadMap, AMissingFileIsAnErrorOnlyIfItWouldShow) {
    const std::string sets = dots + R"(<tileset firstgid="10" source="gone.tsx"/>
        <tileset firstgid="20" name="marks" tilewidth="1" tileheight="1"><image source="gone.png"/></tileset>)";
    const TileMap map = mapOf(xmlMap(sets + csvLayer("a", "1,0,0,0") + csvLayer("solid", "0,22,0,0", "visible='0'")));
    EXPECT_EQ(idsOf(map.layer("solid")), ". 2/. .");
    EXPECT_THAT(map.warnings(), ElementsAre(says("gone.tsx"), says("gone.png")));
    EXPECT_THAT(failure([&] { return mapOf(xmlMap(sets + csvLayer("a", "0,22,0,0"))); }),
                says("art/level.map: layer \"a\": cell 1, 0", "\"marks\"", "line 4", "cannot find \"gone.png\""));
}

TEST(LoadMap, TheImageThatIsNamedIsUsedEvenIfAnotherOfThatNameHasTheStatedSize) {
    const std::string tileset =
        R"(<tileset firstgid="1"><tile id="0"><image source="new/four.png" width="2" height="2"/></tile></tileset>)";
    const TileMap map = mapOf(xmlMap(tileset + csvLayer("a", "1,0,0,0")), {{"art/new/four.png", png("rgb")}});
    EXPECT_EQ(map.layer("a").tile({0, 0})->size, sf::Vector2i(3, 1));
    EXPECT_THAT(map.warnings(), ElementsAre(says("2 x 2", "\"four.png\" is 3 x 1")));
}

TEST(LoadMap, MapsAndSheetsAreToldApartAndEachLoaderPointsToTheOther) {
    const TempFolder folder;
    folder.write("dots.png", png("rgbwk"));
    const auto map = folder.write("a.json", jsonMap(R"("data": [0, 0, 0, 0])"));
    const auto tileset = folder.write("b.xml", dots);
    EXPECT_TRUE(isMap(map));
    EXPECT_TRUE(isMap(folder.write("broken.TMX", "<ma")));
    for (const auto& other : {tileset, folder.path("dots.png"), folder.path(), folder.path("gone")})
        EXPECT_FALSE(isMap(other));
    EXPECT_THAT(failure([&] { return loadSheet(map); }), says("a.json", "loadMap"));
    EXPECT_THAT(failure([&] { return loadMap(tileset); }), says("b.xml", "loadSheet"));
}

} // namespace
} // namespace flipbook::checking
