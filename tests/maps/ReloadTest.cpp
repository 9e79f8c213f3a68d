#include "Maps.hpp"
#include "support/TempFolder.hpp"

namespace flipbook::checking {
namespace {

class MapReload : public testing::Test {
protected:
    ReloadResult save(const std::string& layers) {
        folder.write("level.tmx", xmlMap(tilesets + layers));
        return map.reloadIfChanged({});
    }
    TileMap first() {
        folder.write("dots.png", png("rgbwk"));
        folder.write("dots.tsx", dots);
        return loadMap(
            folder.write("level.tmx", xmlMap(tilesets + csvLayer("a", "1,1,1,1") + csvLayer("b", "2,2,2,2"))));
    }

    std::string tilesets = R"(<tileset firstgid="1" source="dots.tsx"/>)";
    TempFolder folder;
    TileMap map = first();
};

TEST_F(MapReload, KeepsTheTimeTheLayersThatTheGameHoldsAndItsChangesToThem) {
    MapLayer& layer = map.layer("a");
    layer.setTile({0, 0}, "dots", 4);
    layer.clearTile({1, 0});
    layer.setVisible(false);
    map.update(150ms);
    EXPECT_FALSE(map.reloadIfChanged({}).reloaded);

    const ReloadResult result =
        save(csvLayer("b", "2,2,2,2") + "<group name='g'>" + csvLayer("a", "3,3,3,3") + "</group>");
    EXPECT_TRUE(result.reloaded);
    EXPECT_EQ(result.error, "");
    EXPECT_EQ(map.time(), Duration(150ms));
    EXPECT_EQ(&layer, &map.layer("g/a"));
    EXPECT_EQ(idsOf(layer), "4 ./2 2");
    EXPECT_FALSE(layer.isVisible());
}

TEST_F(MapReload, ABrokenSaveKeepsTheOldMapIsReportedOnceAndCanBeMended) {
    EXPECT_THAT(save(csvLayer("a", "3,3")).error, says("level.tmx", "has 2"));
    EXPECT_EQ(save(csvLayer("a", "3,3")).error, "");
    EXPECT_EQ(idsOf(map.layer("a")), "0 0/0 0");
    EXPECT_TRUE(save(csvLayer("a", "3,3,3,3")).reloaded);

    folder.write("dots.png", png("rgbwk").substr(0, 40));
    EXPECT_THAT(map.reloadIfChanged({}).error, says("dots.png"));
    EXPECT_EQ(cornersOf(map.layer("a")).size(), 4U);
    folder.write("dots.png", png("kwbgr"));
    EXPECT_TRUE(map.reloadIfChanged({}).reloaded);
}

TEST_F(MapReload, ALayerThatTheFileLostIsEmptyUntilItComesBack) {
    const MapLayer& lost = map.layer("b");
    EXPECT_THAT(save(csvLayer("a", "1,1,1,1")).error, says("no longer has the layer \"b\""));
    EXPECT_EQ(idsOf(map.layer("b")), ". ./. .");
    EXPECT_THAT(cornersOf(lost), IsEmpty());
    EXPECT_EQ(map.layers().size(), 1U);
    EXPECT_EQ(save(csvLayer("a", "1,1,1,1") + csvLayer("b", "3,0,0,0")).error, "");
    EXPECT_EQ(idsOf(lost), "2 ./. .");
}

TEST_F(MapReload, ATileThatTheGameSetAndTheTilesetLostIsReported) {
    map.layer("a").setTile({0, 0}, "dots", 4);
    EXPECT_THAT(failure([&] { map.layer("a").setTile({0, 0}, "dots", 5); }), says("no tile 5"));
    EXPECT_THAT(failure([&] { map.layer("a").setTile({2, 0}, "dots", 0); }), says("no cell 2, 0"));
    folder.write("dots.png", png("rg"));
    EXPECT_THAT(map.reloadIfChanged({}).error, says("set in \"a\"", "no tile 4"));
}

TEST_F(MapReload, ATileLayerFollowsItsSheetAndBlanksTheFramesThatWent) {
    Sheet sheet = Sheet::fromGrid(folder.path("dots.png"), {{1, 1}});
    TileLayer layer(sheet, {2, 1}, {1, 1});
    layer.setTile({0, 0}, 4);
    layer.setTile({1, 0}, "default");
    layer.update(fps(12) * 3);
    folder.write("dots.png", png("rg"));
    ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(layer.tile({1, 0})->frame, 1U);
    SpriteBatch batch;
    batch.add(layer);
    EXPECT_EQ(batch.vertices()[0].position, batch.vertices()[5].position);
}

} // namespace
} // namespace flipbook::checking
