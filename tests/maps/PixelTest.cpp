#include "Maps.hpp"
#include "support/Screen.hpp"

#include <SFML/Graphics/View.hpp>

#include <random>

namespace flipbook::checking {
namespace {

using test::capture;

sf::Image seen(const sf::Drawable& drawable, const sf::View& view, sf::Vector2u size = {96, 64}) {
    return capture(size, [&](sf::RenderTarget& target) {
        target.setView(view);
        target.draw(drawable);
    });
}

std::string pictureOf(const sf::Drawable& drawable, sf::Vector2i size, Place corner = {}) {
    return spell(seen(drawable, sf::View(sf::FloatRect(corner, Place(size))), sf::Vector2u(size)));
}

sf::View turnedView(Place middle, float zoom, float degrees) {
    sf::View view(middle, Place(96, 64) / zoom);
#if SFML_VERSION_MAJOR >= 3
    view.setRotation(sf::degrees(degrees));
#else
    view.setRotation(degrees);
#endif
    return view;
}

TEST(MapPictures, LayersAnimateAndATileThatTheMapDidNotShowCanBeSet) {
    TileMap map = mapOf(xmlMap(dots + csvLayer("a", "1,1,4,0") + csvLayer("b", "0,2,0,0") +
                               csvLayer("hidden", "2,2,2,2", "visible='0'")));
    EXPECT_EQ(pictureOf(map, {2, 2}), "rg/w.");
    map.update(100ms);
    map.layer("a").setTile({1, 1}, "dots", 2);
    EXPECT_EQ(pictureOf(map, {2, 2}), "rg/kb");
    EXPECT_EQ(pictureOf(map.layer("b"), {2, 2}), ".g/..");
}

TEST(MapPictures, TheFlipBitsMeanWhatTheyDoInTiled) {
    const auto flipped = [](std::uint32_t bits, std::string_view orientation = "orthogonal") {
        const std::string body =
            R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="four.png"/></tileset>)" +
            csvLayer("a", text(bits << 28U | 1U, ",0,0,0"));
        return pictureOf(mapOf(xmlMap(body, text("width='2' height='2' tilewidth='2' tileheight='2' orientation='",
                                                 orientation, "'"))),
                         {2, 2});
    };
    EXPECT_EQ(flipped(0), "rg/bw");
    EXPECT_EQ(flipped(8), "gr/wb");
    EXPECT_EQ(flipped(4), "bw/rg");
    EXPECT_EQ(flipped(2), "rb/gw");
    EXPECT_EQ(flipped(8 | 2), "br/wg");
    EXPECT_EQ(flipped(2 | 1, "hexagonal"), "wb/gr");
}

TEST(MapPictures, ATilesetMayHaveItsTilesStretchedOrFittedToTheGrid) {
    const auto drawn = [](std::string_view fill) {
        const std::string tileset =
            text("<tileset firstgid='1' tilewidth='2' tileheight='2' tilerendersize='grid' fillmode='", fill,
                 "'><image source='four.png'/></tileset>");
        return pictureOf(
            mapOf(xmlMap(tileset + csvLayer("a", "1,0,0,0"), "width='2' height='2' tilewidth='4' tileheight='2'")),
            {4, 2});
    };
    EXPECT_EQ(drawn("stretch"), "rrgg/bbww");
    EXPECT_EQ(drawn("preserve-aspect-fit"), ".rg./.bw.");
}

TEST(MapPictures, AnImageRepeatsAndScrollsAtItsOwnSpeed) {
    const TileMap map =
        mapOf(xmlMap(R"(<imagelayer repeatx="1" offsety="1" parallaxx="0.5"><image source="dots.png"/></imagelayer>)"));
    EXPECT_EQ(pictureOf(map, {4, 2}, {-2, 0}), "..../wkrg");
    EXPECT_EQ(pictureOf(map, {4, 2}, {0, 0}), "..../krgb");
    EXPECT_EQ(pictureOf(map, {4, 2}, {-10'000, 0}), "..../krgb");
}

/// A batch works every tile out afresh, so it shows what the kept vertices should.
TEST(TilePictures, ALayerShowsWhatABatchOfItDoesWhateverHappensBetweenDraws) {
    sf::Image art = compat::makeImage({96, 12});
    std::minstd_rand random;
    for (unsigned i = 0; i < 96 * 12; ++i)
        if (random() % 4 != 0 && i % 16 > i % 96 / 16)
            compat::setPixel(art, {i % 96, i / 96}, sf::Color(static_cast<std::uint32_t>(random()) | 0xFFU));
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };

    for (const auto& [cell, layout] : {std::pair<sf::Vector2i, TileLayout>{{16, 16}, {}},
                                       {{5, 3}, {.order = RenderOrder::LeftUp}},
                                       {{8, 4}, {Orientation::Isometric}},
                                       {{8, 4}, {Orientation::Staggered, {}, Stagger::EvenColumns}}}) {
        Sheet sheet = Sheet::fromGrid(art, {{16, 12}}, {.repack = cell.x != 16});
        sheet.addClip("a", {0, 3, 5}, {.fps = 10});
        TileLayer layer(sheet, {50, 50}, cell, layout);
        const auto change = [&](sf::Vector2i at) {
            const TileFlip flip{below(2) == 0, below(2) == 0, below(4) == 0};
            if (below(3) == 0) layer.setTile(at, "a", flip);
            else layer.setTile(at, random() % 6, flip);
        };
        for (int i = 0; i < 50 * 50; ++i) change({i % 50, i / 50});

        sf::RenderTexture kept;
        ASSERT_TRUE(compat::resize(kept, {96, 64}));
        Place middle = compat::extent(layer.getLocalBounds()) / 2.F;
        for (int step = 0; step < 16; ++step) {
            middle += Place(sf::Vector2i(below(41) - 20, below(21) - 10));
            layer.update(70ms);
            const sf::Vector2i inView = layer.cellAt(middle);
            if (step % 4 == 1) change({std::clamp(inView.x, 0, 49), std::clamp(inView.y, 0, 49)});
            if (step == 7) sheet.addClip("a", {1, 2}, {.fps = 7});
            if (step == 11) layer.setColor(sf::Color::Yellow);
            const sf::View view = turnedView(middle, step == 14 ? 2.F : 1.F, 0);
            SpriteBatch batch;
            batch.setCamera(view);
            batch.add(layer);
            kept.setView(view);
            kept.clear(sf::Color::Transparent);
            kept.draw(layer);
            kept.display();
            ASSERT_TRUE(test::samePicture(kept.getTexture().copyToImage(), seen(batch, view))) << cell.x << ' ' << step;
        }
    }
}

void expectNoSeams(Sheet sheet, const TileLayout& layout, sf::Texture* own = nullptr) {
    TileLayer layer(sheet, {40, 40}, {16, 8}, layout);
    for (int i = 0; i < 40 * 40; ++i) layer.setTile({i % 40, i / 40}, 1);
    const Place middle = compat::extent(layer.getLocalBounds()) / 2.F;
    for (const bool smooth : {false, true}) {
        sheet.setSmooth(smooth);
        if (own) own->setSmooth(smooth);
        for (const sf::View& view : {turnedView(middle + Place(0.5F, 0.5F), 1, 0), turnedView(middle, 1.37F, 0),
                                     turnedView(middle, 0.9F, 33), turnedView(middle, 2.5F, 45)})
            ASSERT_EQ(test::countPixels(seen(layer, view), [](sf::Color color, unsigned,
                                                              unsigned) { return color.g < 253 || color.r > 2; }),
                      0)
                << static_cast<int>(layout.orientation) << static_cast<int>(layout.stagger) << smooth;
    }
}

/// A green tile that fills just its cell, between red ones.
sf::Image floorFor(const TileLayout& layout) {
    const TileLayer grid(Sheet::fromGrid(Picture("r").image(), {{1, 1}}), {1, 1}, {16, 8}, layout);
    const Place corner = compat::corner(grid.cellBounds({0, 0}));
    sf::Image image = compat::makeImage({48, 8}, sf::Color::Red);
    for (unsigned i = 0; i < 16 * 8; ++i) {
        const sf::Vector2u pixel(i % 16, i / 16);
        const bool isInside = grid.cellAt(corner + Place(pixel) + Place(0.5F, 0.51F)) == sf::Vector2i();
        compat::setPixel(image, pixel + sf::Vector2u(16, 0), isInside ? sf::Color::Green : sf::Color::Transparent);
    }
    return image;
}

TEST(TilePictures, NoSeamShowsAtAnyPlaceZoomOrTurnSmoothedOrNot) {
    expectNoSeams(Sheet::fromGrid(floorFor({}), {{16, 8}}), {});
    for (const TileLayout& layout : slantedLayouts())
        expectNoSeams(Sheet::fromGrid(floorFor(layout), {{16, 8}}), layout);

    sf::Texture own;
    ASSERT_TRUE(own.loadFromImage(floorFor({})));
    expectNoSeams(Sheet::fromGrid(own, {{16, 8}}), {}, &own);
}

} // namespace
} // namespace flipbook::checking
