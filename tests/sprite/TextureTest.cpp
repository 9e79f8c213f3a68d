// The textures of a sheet. Needs a display.
#include "Art.hpp"

namespace flipbook::test {
namespace {

sf::Texture textureOf(std::string_view rows) {
    sf::Texture texture;
    EXPECT_TRUE(texture.loadFromImage(imageOf(rows)));
    return texture;
}

TEST(SheetTextures, AGridOrAStripLiesOnTheGamesOwnTexture) {
    const sf::Texture texture = textureOf("rrgg/bb.r");
    for (Sheet sheet : {Sheet::fromGrid(texture, {{2, 1}}), Sheet::fromStrip(texture, 2, 2)}) {
        EXPECT_EQ(&sheet.texture(), &texture);
        sheet.addClip("low", sheet.row(1));
        sheet.addClipFromRects("tall", {{{3, 0}, {1, 2}}});
        EXPECT_EQ(picturesOf(sheet, "low"), "bb .r");
        EXPECT_EQ(picturesOf(sheet, "tall"), "g/r");
        EXPECT_THAT([&] { sheet.addClipFromRects("x", {{{3, 0}, {2, 2}}}); }, refuses("4 x 2"));
        EXPECT_EQ(picturesOf(Sheet::combine({{"own", sheet}}), "own/tall"), "g/r");
    }
}

TEST(SheetTextures, ASheetMadeFromSheetsStartsAsSmoothAsTheyAre) {
    Sheet smooth = stripOf("r", 1);
    smooth.setSmooth(true);
    const Sheet sharp = stripOf("g", 1);
    EXPECT_TRUE(smooth.recolored({}).texture().isSmooth());
    EXPECT_TRUE(Sheet::stack({{smooth}, {sharp}}).texture().isSmooth());
    EXPECT_TRUE(Sheet::combine({{"a", smooth}, {"b", smooth}}).texture().isSmooth());
    EXPECT_FALSE(Sheet::combine({{"a", smooth}, {"b", sharp}}).texture().isSmooth());
}

} // namespace
} // namespace flipbook::test
