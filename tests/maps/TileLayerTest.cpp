#include <flipbook/AnimatedSprite.hpp>

#include "Maps.hpp"

namespace flipbook::checking {
namespace {

class Tiles : public testing::Test {
protected:
    static Sheet makeSheet() {
        Sheet made = Sheet::fromGrid(Picture({64, 8}, sf::Color::Red).image(), {{16, 8}});
        made.addClip("water", {1, 2, 3}, {.fps = 10});
        return made;
    }

    [[nodiscard]] TileLayer filled(sf::Vector2i size, const TileLayout& layout) const {
        TileLayer full(sheet, sf::Vector2u(size), {16, 8}, layout);
        for (int i = 0; i < size.x * size.y; ++i) full.setTile({i % size.x, i / size.x}, 0);
        return full;
    }

    Sheet sheet = makeSheet();
    TileLayer layer{sheet, {100, 50}, {16, 8}};
};

TEST_F(Tiles, ACellCanBeSetReadFlippedAndCleared) {
    EXPECT_FALSE(layer.tile({3, 4}));
    layer.setTile({3, 4}, 2);
    layer.setFlip({3, 4}, {.y = true, .diagonal = true});
    EXPECT_EQ(layer.tile({3, 4})->frame, 2U);
    EXPECT_EQ(layer.tile({3, 4})->flip, (TileFlip{.y = true, .diagonal = true}));
    layer.setTile({3, 4}, "water");
    EXPECT_EQ(layer.tile({3, 4})->clip, "water");
    EXPECT_EQ(layer.tile({3, 4})->flip, TileFlip());
    layer.clearTile({3, 4});
    layer.setFlip({3, 4}, {.x = true});
    EXPECT_FALSE(layer.tile({3, 4}));
    EXPECT_FALSE(layer.tile({-1, 1 << 30}));
    EXPECT_THAT(cornersOf(layer), IsEmpty());
}

TEST_F(Tiles, WhatIsNotThereIsAnErrorAndChangesNothing) {
    layer.setTile({0, 0}, 1);
    EXPECT_THAT(failure([&] { layer.setTile({100, 0}, 1); }), says("no cell 100, 0", "100 x 50"));
    EXPECT_THAT(failure([&] { layer.setTile({0, 0}, 4); }), says("no frame 4", "0 to 3"));
    EXPECT_THAT(failure([&] { layer.setTile({0, 0}, "lava"); }), says("lava", "water"));
    EXPECT_THAT(failure([&] { layer.update(-1ms); }), says("negative"));
    EXPECT_THAT(failure([&] { return TileLayer(sheet, {1, 1}, {0, 8}); }), says("0 x 8"));
    EXPECT_THAT(failure([&] { return TileLayer(sheet, {~0U, 1}, {8, 8}); }), says("too large"));
    EXPECT_EQ(layer.tile({0, 0})->frame, 1U);
}

TEST_F(Tiles, ATileShowsWhatItsClipSaysOfTheTimeInAnyModeAndAfterTheClipChanges) {
    layer.setTile({0, 0}, "water");
    for (const Mode mode : {Mode::ForwardLoop, Mode::PingPong, Mode::ReverseOnce}) {
        sheet.changeClip("water", {.mode = mode});
        layer.setTime({});
        for (int step = 0; step < 40; ++step) {
            layer.update(step == 30 ? Duration(24h) : fps(30));
            ASSERT_EQ(layer.tile({0, 0})->frame, sheet.clip("water").at(layer.time())) << mode.name() << step;
        }
    }
}

TEST_F(Tiles, ACopyIsSeparateAndAMovedFromLayerSaysSo) {
    layer.setTile({0, 0}, 1);
    TileLayer copy = layer;
    copy.setTile({0, 0}, 2);
    EXPECT_EQ(layer.tile({0, 0})->frame, 1U);
    layer = std::move(copy);
    EXPECT_EQ(layer.tile({0, 0})->frame, 2U);
    EXPECT_THAT(failure([&] { return copy.size(); }), says("moved from")); // NOLINT(bugprone-use-after-move)
}

TEST_F(Tiles, CellsLieAndAreOrderedAsInTiled) {
    using Places = std::vector<Place>;
    const auto corners = [&](const TileLayout& layout) { return cornersOf(filled({2, 2}, layout)); };
    EXPECT_EQ(corners({}), (Places{{0, 0}, {16, 0}, {0, 8}, {16, 8}}));
    EXPECT_EQ(corners({.order = RenderOrder::RightUp}), (Places{{0, 8}, {16, 8}, {0, 0}, {16, 0}}));
    EXPECT_EQ(corners({.order = RenderOrder::LeftDown}), (Places{{16, 0}, {0, 0}, {16, 8}, {0, 8}}));
    EXPECT_EQ(corners({Orientation::Isometric}), (Places{{8, 0}, {0, 4}, {16, 4}, {8, 8}}));
    EXPECT_EQ(corners({Orientation::Staggered}), (Places{{0, 0}, {16, 0}, {8, 4}, {24, 4}}));
    EXPECT_EQ(corners({Orientation::Hexagonal, {}, Stagger::EvenRows, 4}), (Places{{8, 0}, {24, 0}, {0, 6}, {16, 6}}));
    EXPECT_EQ(corners({Orientation::Hexagonal, {}, Stagger::EvenColumns, 4}),
              (Places{{10, 0}, {0, 4}, {10, 8}, {0, 12}}));
    EXPECT_EQ(filled({3, 3}, {Orientation::Staggered}).getLocalBounds(), sf::FloatRect({0, 0}, {56, 16}));
}

TEST_F(Tiles, TheCellAtAPlaceIsTheOneWhoseShapeHoldsIt) {
    std::vector<TileLayout> layouts = slantedLayouts();
    layouts.push_back({.order = RenderOrder::LeftUp});
    for (const TileLayout& layout : layouts) {
        TileLayer shaped(sheet, {4, 4}, {16, 8}, layout);
        shaped.setPosition({100, -30});
        for (int i = 0; i < 36; ++i) {
            const sf::Vector2i cell(i % 6 - 2, i / 6 - 2);
            const Place corner = compat::corner(shaped.cellBounds(cell));
            for (const Place inside : {Place(8, 4), Place(8, 0.3F), Place(8, 7.7F), Place(0.5F, 4), Place(15.5F, 4)})
                ASSERT_EQ(shaped.cellAt(corner + inside), cell);
            EXPECT_EQ(shaped.cellAt(corner + Place(0.5F, 0.5F)) == cell, layout.orientation == Orientation::Orthogonal);
        }
    }
}

TEST_F(Tiles, ABatchTakesJustTheTilesThatReachIntoItsAreaHoweverLargeTheLayer) {
    TileLayer vast(sheet, {1 << 28, 1 << 28}, {4, 4});
    for (const int x : {0, 7, 13, 1 << 27}) vast.setTile({x, 11}, 0);
    SpriteBatch batch;
    batch.setVisibleArea({{40, 30}, {11, 11}});
    batch.add(vast);
    EXPECT_THAT(cornersIn(batch), ElementsAre(Place(28, 40)));
    EXPECT_EQ(cornersOf(vast).size(), 4U);
}

TEST_F(Tiles, InASortedBatchATileSortsAtTheBottomOfItsCell) {
    layer.setTile({0, 1}, 0);
    layer.setPosition({0, 100});
    AnimatedSprite sprite(sheet);
    const auto isTileFirst = [&](float y, int tilesLayer) {
        sprite.setPosition({50, y});
        SpriteBatch batch;
        batch.setOrder(DrawOrder::ByY);
        batch.add(layer, tilesLayer);
        batch.add(sprite);
        EXPECT_EQ(batch.drawCalls(), 1U);
        return cornersIn(batch).front() == Place(0, 108);
    };
    EXPECT_FALSE(isTileFirst(115.5F, 0));
    EXPECT_TRUE(isTileFirst(116.5F, 0));
    EXPECT_FALSE(isTileFirst(500, 1));
}

} // namespace
} // namespace flipbook::checking
