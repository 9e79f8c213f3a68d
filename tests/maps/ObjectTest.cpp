#include "Maps.hpp"

namespace flipbook::checking {
namespace {

const std::string four =
    R"(<tileset firstgid="1" name="four" tilewidth="2" tileheight="2"><image source="four.png"/></tileset>)";

std::string objectLayer(std::string_view objects, std::string_view attributes = {}) {
    return text("<objectgroup name='o' ", attributes, '>', objects, "</objectgroup>");
}

TEST(MapObjects, HaveTheirNamesClassesShapesAndPlacesInTheMap) {
    const TileMap map = mapOf(xmlMap(objectLayer(R"(
        <object id="4" name="door" type="exit" x="10" y="20" width="4" height="2" rotation="90"/>
        <object id="5" name="hero" class="player" x="1.5" y="2"><point/></object>
        <object id="6" type="exit" x="1" y="1" visible="0"><polyline points="0,0  4,-2 2,3"/></object>
        <object id="7" width="3" height="3"><ellipse/></object>)",
                                                 "offsetx='100'")));
    EXPECT_EQ(map.object("hero").position, Place(101.5F, 2));
    EXPECT_EQ(map.object("hero").className, "player");
    EXPECT_EQ(map.object("hero").shape, ObjectShape::Point);
    EXPECT_NEAR(compat::corner(map.object("door").bounds).x, 108, 1e-3);
    EXPECT_NEAR(compat::extent(map.object("door").bounds).y, 4, 1e-3);
    EXPECT_THAT(map.findObject(6)->points, ElementsAre(Place(101, 1), Place(105, -1), Place(103, 4)));
    EXPECT_FALSE(map.findObject(6)->visible);
    EXPECT_EQ(map.findObject(7)->shape, ObjectShape::Ellipse);
    EXPECT_THAT(map.objectsOfClass("exit"), ElementsAre(map.findObject("door"), map.findObject(6)));
    EXPECT_THAT(cornersOf(map.layer("o")), IsEmpty());
    EXPECT_THAT(failure([&] { return &map.object("boss"); }), says("\"boss\"", "\"door\", \"hero\""));
}

TEST(MapObjects, OnAnIsometricMapShapesLieFlatAndTilesStandOnTheirMiddle) {
    const TileMap map = mapOf(xmlMap(four + objectLayer(R"(<object name="cell" x="8" y="0" width="8" height="8"/>
                                                           <object name="tree" gid="1" x="12" y="4"/>)"),
                                     R"(orientation="isometric" width="2" height="2" tilewidth="16" tileheight="8")"));
    EXPECT_EQ(map.object("cell").bounds, map.cellBounds({1, 0}));
    EXPECT_EQ(map.object("tree").position, Place(24, 8));
    EXPECT_THAT(cornersOf(map.layer("o")), ElementsAre(Place(23, 6)));
}

TEST(MapObjects, AnObjectOverridesItsTemplateAndThatItsTile) {
    const auto property = [](std::string_view names, std::string_view value) {
        std::string all;
        for (const char name : names) all += text("<property name='", name, "' value='", value, "'/>");
        return "<properties>" + all + "</properties>";
    };
    const TileMap map = mapOf(
        xmlMap(objectLayer("<object id='1' template='t/coin.tx' x='5' y='9'>" + property("a", "object") +
                           "</object><object id='2' name='gem' template='t/coin.tx' width='8' height='8'/>")),
        {{"art/t/coin.tx", "<template><tileset firstgid='3' source='../set.tsx'/>"
                           "<object name='coin' gid='2147483651' width='4' height='6'>" +
                               property("ab", "template") + "</object></template>"},
         {"art/set.tsx", "<tileset tilewidth='2' tileheight='2' objectalignment='center'><image source='four.png'/>"
                         "<tile id='0' type='loot'>" +
                             property("abc", "tile") + "</tile></tileset>"}});
    const MapObject& coin = map.object("coin");
    EXPECT_EQ(text(coin.className, ' ', coin.properties.text("a"), ' ', coin.properties.text("b"), ' ',
                   coin.properties.text("c")),
              "loot object template tile");
    EXPECT_EQ(coin.bounds, sf::FloatRect({3, 6}, {4, 6}));
    EXPECT_EQ(coin.tileTransform.transformPoint({0, 0}), Place(7, 6));
    EXPECT_EQ(map.object("gem").size, Place(8, 8));
}

TEST(MapObjects, TilesAreDrawnTopDownOrAsListedAndSortAtTheirFeet) {
    const std::string objects =
        R"(<object id="1" gid="1" x="1" y="30" width="2" height="28"/><object id="2" gid="1" x="2" y="10"/>)";
    EXPECT_THAT(cornersOf(mapOf(xmlMap(four + objectLayer(objects))).layer("o")),
                ElementsAre(Place(2, 8), Place(1, 2)));
    TileMap listed = mapOf(xmlMap(four + objectLayer(objects, "draworder='index'")));
    EXPECT_THAT(cornersOf(listed.layer("o")), ElementsAre(Place(1, 2), Place(2, 8)));
    SpriteBatch batch;
    batch.setOrder(DrawOrder::ByY);
    batch.add(listed.layer("o"));
    EXPECT_THAT(cornersIn(batch), ElementsAre(Place(2, 8), Place(1, 2)));
    listed.setObjectVisible(1, false);
    EXPECT_THAT(cornersOf(listed.layer("o")), ElementsAre(Place(2, 8)));
}

} // namespace
} // namespace flipbook::checking
