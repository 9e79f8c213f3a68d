// What a batch takes in, and in which order. None of this needs a display.
#include "support/Fighter.hpp"

#include <flipbook/Crowds.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

namespace flipbook::test {
namespace {

using testing::ElementsAre;

class Batches : public testing::Test {
public:
    /// Of each quad's first corner.
    [[nodiscard]] std::vector<float> xs() const {
        std::vector<float> all;
        for (std::size_t i = 0; i < batch.vertices().size(); i += 6) all.push_back(batch.vertices()[i].position.x);
        return all;
    }

    [[nodiscard]] AnimatedSprite spriteAt(sf::Vector2f position) const {
        AnimatedSprite sprite(sheet);
        sprite.setPosition(position);
        return sprite;
    }

    Sheet sheet = fighterSheet();
    Crowd crowd{sheet};
    SpriteBatch batch;
};

TEST_F(Batches, ByYSortsAcrossAllThatIsAddedAndEqualOnesKeepTheirOrder) {
    for (float x = 1; const float y : {5.F, 0.F, -0.F, -1e9F, 1e-40F, -2.5F}) crowd.add("idle", {x++, y});
    batch.add(spriteAt({10, 5}));
    batch.add(crowd);
    batch.add(spriteAt({11, 0}));
    batch.add(AnimatedSprite());
    EXPECT_THAT(xs(), ElementsAre(10, 1, 2, 3, 4, 5, 6, 11));
    batch.setOrder(DrawOrder::ByY);
    EXPECT_THAT(xs(), ElementsAre(4, 6, 2, 3, 11, 5, 10, 1));
    batch.add(spriteAt({12, 0}));
    EXPECT_THAT(xs(), ElementsAre(4, 6, 2, 3, 11, 12, 5, 10, 1));
    EXPECT_EQ(batch.drawCalls(), 1U);
    batch.setOrder(DrawOrder::AsAdded);
    EXPECT_THAT(xs(), ElementsAre(10, 1, 2, 3, 4, 5, 6, 11, 12));
}

TEST_F(Batches, ManyAreSortedAsAStableSortWould) {
    std::mt19937 random(1);
    std::vector<sf::Vector2f> places;
    for (int i = 0; i < 5000; ++i) {
        const float y = static_cast<float>(random() % 2000) / (i % 2 == 0 ? 1.F : 7.F) - 200;
        crowd.add("idle", places.emplace_back(static_cast<float>(i), y));
    }
    batch.setOrder(DrawOrder::ByY);
    batch.add(crowd);
    std::ranges::sort(places, {}, [](sf::Vector2f place) { return std::pair(place.y, place.x); });
    EXPECT_TRUE(std::ranges::equal(xs(), places, {}, {}, [](sf::Vector2f place) { return place.x; }));
}

TEST_F(Batches, MembersAtOneYGoByIndexWhoeverIsRemoved) {
    for (const float x : {1.F, 2.F, 3.F, 4.F, 5.F}) crowd.add("idle", {x, x == 3 ? -1.F : 0.F});
    crowd.flash(crowd.ids().back(), sf::Color::White, 1s);
    crowd.remove(crowd.ids().front());
    batch.add(spriteAt({10, 0}));
    batch.add(crowd);
    batch.add(spriteAt({11, 0}));
    EXPECT_THAT(xs(), ElementsAre(10, 5, 5, 2, 3, 4, 11));
    batch.setOrder(DrawOrder::ByY);
    EXPECT_THAT(xs(), ElementsAre(3, 10, 2, 4, 5, 5, 11));
}

TEST_F(Batches, EachRunOfOneSheetIsOneCallHoweverManySheetsThereAre) {
    std::vector<AnimatedSprite> sprites;
    for (int i = 0; i < 600; ++i) {
        sprites.emplace_back(Sheet::fromStrip(compat::makeImage({1, 1}), 1));
        sprites.back().setPosition(sf::Vector2f(sf::Vector2i(0, i)));
    }
    for (int round = 0; round < 2; ++round)
        for (const AnimatedSprite& sprite : sprites) batch.add(sprite);
    EXPECT_EQ(batch.drawCalls(), 1200U);
    batch.setOrder(DrawOrder::ByY);
    EXPECT_EQ(batch.drawCalls(), 600U);
}

TEST_F(Batches, TheNextLargestMemberIsKeptOnceTheLargestHasShrunkOrGone) {
    batch.setVisibleArea({{0, 0}, {10, 10}});
    for (const float scale : {300.F, 200.F, 100.F}) crowd.setScale(crowd.add("idle", {-7 * scale, 0}), {scale, 1});
    const auto shown = [&] {
        batch.clear();
        batch.add(crowd);
        return xs();
    };
    EXPECT_THAT(shown(), ElementsAre(-2100, -1400, -700));
    crowd.setScale(crowd.ids()[0], {1, 1});
    EXPECT_THAT(shown(), ElementsAre(-1400, -700));
    crowd.remove(crowd.ids()[1]);
    EXPECT_THAT(shown(), ElementsAre(-700));
}

TEST(SharedQuads, SpritesOnOnePictureKeepTheirOwnScaleFlipPivotAndSheetAsItWas) {
    Sheet sheet = characterSheet();
    Sheet other = characterSheet();
    other.setPivot({3, 3});
    std::vector<AnimatedSprite> sprites(7, AnimatedSprite(sheet));
    sprites[1].setScale({2, -1});
    sprites[2].setFlipX(true);
    sprites[3].setPivot({5, 5});
    sprites[4].setOrigin({1, 2});
    sprites[5].setSheet(other);
    SpriteBatch batch;
    std::vector<sf::Vertex> expected;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        if (i == 6) sheet.setPivot({8, 16});
        SpriteBatch alone;
        for (SpriteBatch* each : {&batch, &alone}) each->add(sprites[i]);
        expected.insert(expected.end(), alone.vertices().begin(), alone.vertices().end());
    }
    const auto fields = [](const sf::Vertex& vertex) { return std::pair(vertex.position, vertex.texCoords); };
    EXPECT_TRUE(std::ranges::equal(batch.vertices(), expected, {}, fields, fields));
}

TEST_F(Batches, ClearKeepsTheAreaAndTheOrderAndWhatIsLeftOutPlaysOn) {
    batch.setVisibleArea({{0, 0}, {100, 100}});
    batch.setOrder(DrawOrder::ByY);
    batch.clear();
    for (const sf::Vector2f position :
         {sf::Vector2f(1, 9), {2, 3}, {-8, 0}, {100, 0}, {3, -8}, {4, 100}, {-7.5F, 99.5F}})
        crowd.add("walk", position);
    int steps = 0;
    crowd.onMarker([&] { ++steps; });
    batch.add(crowd);
    crowd.update(100ms);
    EXPECT_THAT(xs(), ElementsAre(2, 1, -7.5F));
    EXPECT_EQ(steps, 7);
    batch.resetVisibleArea();
    batch.clear();
    batch.add(crowd);
    EXPECT_EQ(xs().size(), 7U);
}

TEST_F(Batches, WhateverReachesIntoTheAreaIsKeptWhateverItsScaleAndRotation) {
    sheet.setPivot({-6, 20});
    const sf::FloatRect area({1000, -50}, {40, 30});
    batch.setVisibleArea(area);
    std::mt19937 random(1);
    const auto upTo = [&](float most) { return static_cast<float>(random() % 1000) / 1000 * most; };
    std::vector<float> expected;
    SpriteBatch ofSprites = batch;
    for (int i = 0; i < 4000; ++i) {
        AnimatedSprite sprite = spriteAt({900 + upTo(240), upTo(240) - 150});
        sprite.setScale({upTo(10) - 5, upTo(10) - 5});
        const float degrees = i % 2 == 0 ? upTo(360) : 0;
        compat::setRotation(sprite, degrees);
        const CrowdId id = crowd.add("idle", sprite.getPosition());
        crowd.setScale(id, sprite.getScale());
        crowd.setRotation(id, degrees);
        ofSprites.add(sprite);
        if (compat::overlap(sprite.getGlobalBounds(), area))
            expected.push_back(sprite.getTransform().transformPoint({6, -20}).x);
    }
    ASSERT_GT(expected.size(), 100U);
    batch.add(crowd);
    EXPECT_THAT(xs(), testing::Pointwise(testing::FloatNear(0.01F), expected));
    batch = ofSprites;
    EXPECT_THAT(xs(), testing::Pointwise(testing::FloatNear(0.01F), expected));
}

TEST_F(Batches, WhateverIsAtNoFinitePlaceIsLeftOut) {
    constexpr float endless = std::numeric_limits<float>::infinity();
    batch.setOrder(DrawOrder::ByY);
    for (const bool scaled : {false, true}) {
        batch.clear();
        crowd.clear();
        const CrowdId id = crowd.add("idle", {1, 1});
        for (const float bad : {endless, -endless, std::nanf("")}) {
            for (const sf::Vector2f position : {sf::Vector2f(bad, 0), {0, bad}, {bad, bad}}) {
                crowd.add("idle", position);
                batch.add(spriteAt(position));
            }
            if (scaled) crowd.setScale(crowd.add("idle", {}), {bad, 1});
            if (scaled) crowd.setRotation(crowd.add("idle", {}), bad);
        }
        if (scaled) crowd.setScale(id, {2, 2});
        batch.add(crowd);
        EXPECT_THAT(xs(), ElementsAre(1)) << scaled;
    }
    EXPECT_THAT([&] { batch.setVisibleArea({{0, std::nanf("")}, {1, 1}}); }, refuses("not a number"));
}

TEST_F(Batches, AFlashLastsItsTimeHeldPausedOrNotAndTakesNoMoreCalls) {
    AnimatedSprite hero = spriteAt({9, 1});
    hero.play("run", {.speed = 3});
    const CrowdId id = crowd.add("run", {1, 2});
    crowd.add("run", {2, 0});
    batch.setOrder(DrawOrder::ByY);
    const auto after = [&](Duration time) {
        hero.update(time);
        crowd.update(time);
        batch.clear();
        batch.add(crowd);
        batch.add(hero);
        EXPECT_EQ(batch.drawCalls(), 1U);
        return xs();
    };
    hero.flash(sf::Color::White, 80ms);
    const SpriteSnapshot early = hero.snapshot();
    after(1s);
    crowd.flash(id, sf::Color::White, 80ms);
    hero.restore(early);
    hero.pause();
    crowd.hold(id, 1s);
    EXPECT_THAT(after(79ms), ElementsAre(2, 9, 9, 1, 1));
    EXPECT_THAT(after(1ms), ElementsAre(2, 9, 1));

    hero.resume();
    hero.onBegin([&] { hero.flash(sf::Color::Red, 50ms); });
    hero.hold(30ms);
    crowd.onBegin([&] { crowd.flash(id, sf::Color::Red, 50ms); });
    crowd.restart(id, "run");
    crowd.hold(id, 30ms);
    EXPECT_THAT(after(79ms), ElementsAre(2, 9, 9, 1, 1));
    EXPECT_THAT(after(1ms), ElementsAre(2, 9, 1));
}

} // namespace
} // namespace flipbook::test
