// Layers, fills, outlines, cameras and carrying.
#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowds.hpp>

#include <SFML/Graphics/View.hpp>

namespace flipbook::test {
namespace {

const sf::Color halfBlue(0, 0, 255, 128);

/// An L that touches its cell's edges, in the middle cell of three that are otherwise solid.
sf::Image letterArt() {
    sf::Image art = compat::makeImage({9, 3}, sf::Color::Green);
    for (unsigned i = 0; i < 9; ++i)
        compat::setPixel(art, {3 + i % 3, i / 3}, i % 3 == 0 || i == 7 ? halfBlue : sf::Color::Transparent);
    return art;
}

/// "o" for the outline, "b" for the letter and "?" for anything else.
std::string lettersOf(const sf::Drawable& drawable) {
    std::string rows;
    countPixels(capture({6, 5}, drawable, sf::BlendAlpha), [&](sf::Color color, unsigned x, unsigned y) {
        if (x == 0 && y > 0) rows += '/';
        rows += color.a == 0 ? '.' : color == sf::Color::Yellow ? 'o' : color.a == 128 && color.r == 0 ? 'b' : '?';
        return false;
    });
    return rows;
}

/// A dot with no pivot, whose x tells it from others in a batch.
AnimatedSprite dotAt(sf::Vector2f position) {
    Sheet sheet = Sheet::fromStrip(compat::makeImage({1, 1}, sf::Color::Red), 1);
    sheet.addPoint("default", 0, "front", {1, 0});
    sheet.addPoint("default", 0, "back", {-1, 7}, {.behind = true});
    AnimatedSprite sprite(sheet);
    sprite.play("default");
    sprite.setPosition(position);
    return sprite;
}

std::vector<float> leftsOf(const SpriteBatch& batch) {
    std::vector<float> lefts;
    for (std::size_t i = 0; i < batch.vertices().size(); i += 6) lefts.push_back(batch.vertices()[i].position.x);
    return lefts;
}

TEST(Outlines, TheyGoAroundTheInkAloneAlsoPastTheFramesEdgeOnAnyTexture) {
    sf::Texture texture;
    ASSERT_TRUE(texture.loadFromImage(letterArt()));
    for (int variant = 0; variant < 12; ++variant) {
        const bool flip = variant % 2 == 1;
        const bool smooth = variant / 2 % 2 == 1;
        const bool ownTexture = variant >= 8;
        Sheet sheet = ownTexture ? Sheet::fromStrip(texture, 3)
                                 : Sheet::fromGrid(letterArt(), {{3, 3}}, {.repack = variant >= 4});
        sheet.setSmooth(smooth);
        texture.setSmooth(smooth);
        sheet.addClip("letter", {1});
        AnimatedSprite sprite(sheet);
        sprite.play("letter");
        sprite.setPosition({1, 1});
        sprite.setFlipX(flip);
        sprite.setOutline(sf::Color::Yellow);
        Crowd crowd(sheet);
        const CrowdId id = crowd.add("letter", {1, 1});
        crowd.setFlipX(id, flip);
        crowd.setOutline(id, sf::Color::Yellow);
        SpriteBatch batch;
        batch.add(sprite);
        const char* expected = flip ? "...o../..obo./..obo./.obbo./..oo.." : ".o..../obo.../obo.../obbo../.oo...";
        EXPECT_EQ(lettersOf(sprite), expected) << variant;
        EXPECT_EQ(lettersOf(crowd), expected) << variant;
        EXPECT_EQ(lettersOf(batch), expected) << variant;
        sprite.setFill(sf::Color::Red);
        batch.add(sprite);
        EXPECT_EQ(batch.drawCalls(), ownTexture ? 5U : 1U);
    }
}

TEST(Outlines, OneThatAloneReachesIntoViewIsKept) {
    AnimatedSprite sprite = dotAt({-1.5F, 0});
    Crowd crowd(sprite.sheet());
    const CrowdId id = crowd.add("default", sprite.getPosition());
    SpriteBatch batch;
    batch.setVisibleArea({{0, 0}, {9, 9}});
    for (const sf::Color color : {sf::Color::Transparent, sf::Color::Yellow}) {
        sprite.setOutline(color);
        crowd.setOutline(id, color);
        batch.add(sprite);
        batch.add(crowd);
    }
    EXPECT_THAT(leftsOf(batch), testing::ElementsAre(-2.5F, -1.5F, -2.5F, -1.5F));
}

TEST(Fills, AFillLastsAndAFlashGoesOverIt) {
    AnimatedSprite sprite = dotAt({});
    const auto seen = [&] { return compat::getPixel(capture({1, 1}, sprite, sf::BlendAlpha), {0, 0}); };
    sprite.setFill(sf::Color::Green);
    sprite.flash({0, 0, 255, 51}, 1s);
    EXPECT_EQ(seen(), sf::Color(0, 204, 51));
    sprite.update(1h);
    EXPECT_EQ(seen(), sf::Color::Green);
}

TEST(Styles, SnapshotsAndSavedCrowdsHoldThem) {
    AnimatedSprite sprite = dotAt({});
    sprite.setLayer(-3);
    sprite.setFill(halfBlue);
    sprite.setOutline(sf::Color::Yellow);
    AnimatedSprite other(sprite.sheet());
    other.restore(SpriteSnapshot::fromBytes(sprite.snapshot().toBytes(), sprite.sheet()));
    const auto expected = std::tuple(-3, halfBlue, sf::Color::Yellow);
    EXPECT_EQ(std::tuple(other.getLayer(), other.getFill(), other.getOutline()), expected);

    Crowd crowd(sprite.sheet());
    const CrowdId id = crowd.add("default", {});
    crowd.restore(id, sprite.snapshot());
    Crowd loaded(sprite.sheet());
    loaded.loadFromBytes(crowd.toBytes());
    EXPECT_EQ(std::tuple(loaded.getLayer(id), loaded.getFill(id), loaded.getOutline(id)), expected);
}

TEST(Layers, ASortedBatchGoesByLayerAndThenByTheYToSortAt) {
    AnimatedSprite jumper = dotAt({1, -50});
    jumper.setSortY(5.F);
    AnimatedSprite bird = dotAt({2, -99});
    bird.setLayer(1);
    Crowd crowd(bird.sheet());
    crowd.add("default", {3, 0});
    crowd.setLayer(crowd.add("default", {4, 99}), -1);
    sf::Sprite sky(bird.sheet().texture());
    sky.setPosition({5, 999});
    SpriteBatch batch;
    batch.setOrder(DrawOrder::ByY);
    batch.add(bird);
    batch.add(jumper);
    batch.add(crowd);
    batch.add(sky, -2);
    batch.add(dotAt({6, 6}));
    EXPECT_THAT(leftsOf(batch), testing::ElementsAre(5, 4, 3, 1, 6, 2));
}

TEST(Cameras, ABatchKeepsWhatATurnedViewShows) {
    sf::View view({0, 0}, {100, 10});
    sf::Transformable turned;
    compat::setRotation(turned, 90);
    view.setRotation(turned.getRotation());
    SpriteBatch batch;
    batch.setCamera(view);
    for (const sf::Vector2f position : {sf::Vector2f(40, 0), {1, 45}, {2, 55}}) batch.add(dotAt(position));
    EXPECT_THAT(leftsOf(batch), testing::ElementsAre(1));
}

TEST(Carrying, WhatIsCarriedTurnsAndMirrorsAsIfItWereDrawnOnItsOwner) {
    Sheet body = characterSheet();
    body.setPivot({8, 16});
    body.addPoint("idle", 0, "grip", {12, 6}, {.angle = 90});
    body.addPoint("idle", 0, "tip", {12, 11});
    for (unsigned variant = 0; variant < 32; ++variant) {
        const auto has = [&](unsigned bit) { return (variant >> bit & 1U) != 0; };
        Sheet blade = characterSheet();
        if (has(0)) blade.setPivot({2, 1});
        blade.addPoint("default", 0, "tip", has(0) ? sf::Vector2f(7, 1) : sf::Vector2f(5, 0));
        Crowd crowd(body);
        const CrowdId id = crowd.add("idle", {50, 60});
        crowd.setFlipX(id, has(1));
        crowd.setFlipY(id, has(2));
        crowd.setScale(id, {has(3) ? -2.F : 2.F, 2});
        crowd.setRotation(id, 30);
        AnimatedSprite hero(body);
        hero.restore(crowd.snapshot(id));
        hero.setPosition(crowd.getPosition(id));
        hero.setScale(crowd.getScale(id));
        compat::setRotation(hero, 30);
        AnimatedSprite sword(blade);
        ASSERT_TRUE(has(4) ? sword.placeOn(crowd, id, "grip") : sword.placeOn(hero, "grip"));
        const sf::Vector2f error = sword.point("tip").value() - hero.point("tip").value();
        EXPECT_LT(std::hypot(error.x, error.y), 0.001F) << variant;

        const sf::Vector2f before = sword.getPosition();
        EXPECT_FALSE(sword.placeOn(hero, "hand") || sword.placeOn(crowd, id, "hand"));
        EXPECT_EQ(sword.getPosition(), before);
        EXPECT_THAT([&] { return sword.placeOn(hero, "grop"); }, refuses("grop"));
    }
}

TEST(Carrying, ItIsSortedNextToItsOwnerUntilItGetsItsOwnYBack) {
    AnimatedSprite horse = dotAt({10, 0});
    horse.setLayer(2);
    std::vector<AnimatedSprite> carried(3, dotAt({}));
    carried[0].placeOn(horse, "front");
    carried[1].placeOn(carried[0], "back");
    carried[1].setPosition({20, -99});
    carried[2].placeOn(horse, "back");
    const auto order = [&] {
        SpriteBatch batch;
        batch.setOrder(DrawOrder::ByY);
        for (const AnimatedSprite& sprite : carried) batch.add(sprite);
        batch.add(horse);
        return leftsOf(batch);
    };
    EXPECT_THAT(order(), testing::ElementsAre(9, 10, 20, 11));
    carried[0].setSortY({});
    EXPECT_THAT(order(), testing::ElementsAre(11, 9, 10, 20));
}

} // namespace
} // namespace flipbook::test
