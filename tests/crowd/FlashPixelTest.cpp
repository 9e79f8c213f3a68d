// Flashes, flips and the order of drawing, pixel by pixel, for sprites, batches and crowds alike.
#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowds.hpp>

#include <map>
#include <random>

namespace flipbook::test {
namespace {

const sf::Vector2u field(120, 90);

sf::Image shot(const sf::Drawable& drawable) {
    return capture(field, drawable, sf::RenderStates::Default);
}

/// Trimmed frames with a lopsided shape and holes.
Sheet raggedSheet() {
    detail::SheetDescription art = trimmedArt(4);
    sf::Image page = *art.pages[0];
    for (unsigned y = 0; y < page.getSize().y; ++y)
        for (unsigned x = 0; x < page.getSize().x; ++x)
            if (x % 20 > y + 2 || (x % 5 == 2 && y % 4 == 3)) compat::setPixel(page, {x, y}, sf::Color::Transparent);
    art.pages[0] = std::make_shared<const sf::Image>(page);
    Sheet sheet = detail::makeSheet(art);
    sheet.setPivot({10, 10});
    return sheet;
}

/// Gives the crowd a member that looks like the sprite.
CrowdId addLookalike(Crowd& crowd, const AnimatedSprite& sprite) {
    const CrowdId id = crowd.add(sprite.clip().name(), sprite.getPosition(), {.offset = sprite.position()});
    crowd.setFlipX(id, sprite.isFlippedX());
    crowd.setFlipY(id, sprite.isFlippedY());
    if (sprite.getScale() != sf::Vector2f(1, 1)) crowd.setScale(id, sprite.getScale());
    return id;
}

TEST(FlashPixels, AFlashFillsJustThePicturesShapeAloneBatchedAndInACrowd) {
    const Sheet sheet = raggedSheet();
    for (int variant = 0; variant < 4; ++variant) {
        AnimatedSprite sprite(sheet);
        sprite.play("all", {.offset = 100ms * variant});
        sprite.setPosition({60, 40});
        sprite.setFlipX(variant % 2 == 1);
        sprite.setFlipY(variant == 3);
        if (variant > 0) sprite.setScale({3, 3});
        const sf::Image plain = shot(sprite);
        Crowd crowd(sheet);
        crowd.flash(addLookalike(crowd, sprite), sf::Color::Yellow, 80ms);
        sprite.flash(sf::Color::Yellow, 80ms);

        const sf::Image flashing = shot(sprite);
        const auto isWrong = [&](sf::Color color, unsigned x, unsigned y) {
            return color != (compat::getPixel(plain, {x, y}).a > 0 ? sf::Color::Yellow : sf::Color::Transparent);
        };
        EXPECT_EQ(countPixels(flashing, isWrong), 0) << variant;
        SpriteBatch batch;
        batch.add(sprite);
        EXPECT_TRUE(samePicture(flashing, shot(batch))) << variant;
        EXPECT_TRUE(samePicture(flashing, shot(crowd))) << variant;
        sprite.update(80ms);
        crowd.update(80ms);
        EXPECT_TRUE(samePicture(plain, shot(sprite))) << variant;
        EXPECT_TRUE(samePicture(plain, shot(crowd))) << variant;
    }
}

TEST(FlashPixels, TheColoursAlphaIsItsStrength) {
    AnimatedSprite sprite(Sheet::fromGrid(compat::makeImage({8, 8}, sf::Color::Blue), {.cell = {8, 8}}));
    sprite.flash({255, 0, 0, 51}, 1s);
    const sf::Color color = compat::getPixel(shot(sprite), {4, 4});
    EXPECT_NEAR(color.r, 51, 1);
    EXPECT_NEAR(color.b, 204, 1);
    EXPECT_EQ(color.a, 255);
}

TEST(FlashPixels, OnAGamesOwnTextureAFlashAndTheOthersFollowWhatTheGamePutsThere) {
    sf::Texture texture;
    sf::Image art = compat::makeImage({16, 8}, sf::Color::Red);
    ASSERT_TRUE(texture.loadFromImage(art));
    Crowd crowd(Sheet::fromGrid(texture, {{8, 8}}));
    crowd.flash(crowd.add("default", {}), sf::Color::White, 1s);
    crowd.add("default", {16, 0});
    EXPECT_EQ(compat::getPixel(shot(crowd), {1, 2}), sf::Color::White);
    compat::setPixel(art, {1, 2}, sf::Color::Transparent);
    compat::setPixel(art, {2, 2}, sf::Color::Blue);
    texture.update(art);
    const sf::Image seen = shot(crowd);
    EXPECT_EQ(compat::getPixel(seen, {1, 2}).a, 0);
    EXPECT_EQ(compat::getPixel(seen, {2, 2}), sf::Color::White);
    EXPECT_EQ(compat::getPixel(seen, {18, 2}), sf::Color::Blue);
}

TEST(FlashPixels, AFlashInABatchLeavesASpriteThatOverhangsThePageAsItWas) {
    const Sheet sheet = characterSheet();
    AnimatedSprite flashing(sheet);
    flashing.setPosition({100, 0});
    flashing.flash(sf::Color::White, 1s);
    const sf::Sprite overhanging(sheet.texture(), {{0, static_cast<int>(sheet.texture().getSize().y) - 8}, {16, 16}});
    SpriteBatch batch;
    const sf::Image expected = capture(field, [&](sf::RenderTarget& target) {
        [&](const auto&... each) { ((target.draw(each), batch.add(each)), ...); }(overhanging, flashing, overhanging);
    });
    EXPECT_TRUE(samePicture(expected, shot(batch)));
}

TEST(BatchPixels, AfterAReloadThatMovesThePicturesABatchShowsThoseThatItWasGiven) {
    Studio studio(trimmedArt(4, 2));
    Sheet sheet = studio.load();
    std::vector<AnimatedSprite> sprites(2, AnimatedSprite(sheet));
    sprites[1].play("all", {.offset = 100ms});
    sprites[1].setPosition({30, 0});
    sprites[0].flash({255, 255, 255, 100}, 1s);
    SpriteBatch batch;
    for (const AnimatedSprite& sprite : sprites) batch.add(sprite);
    const sf::Image before = shot(batch);
    studio.save(trimmedArt(7));
    ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(sheet.pageCount(), 1U);
    EXPECT_TRUE(samePicture(before, shot(batch)));
}

TEST(BatchPixels, ACulledAndSortedBatchLooksLikeSortingAndDrawingOneByOne) {
    const Sheet sheet = raggedSheet();
    std::mt19937 random(1);
    const auto anywhere = [&] {
        const auto x = static_cast<int>(random() % 200);
        return sf::Vector2f(sf::Vector2i(x - 40, static_cast<int>(random() % 40) * 4 - 35));
    };
    Crowd crowd(sheet);
    std::vector<AnimatedSprite> sprites(150, AnimatedSprite(sheet));
    for (int i = 0; AnimatedSprite & sprite : sprites) {
        sprite.play("all", {.offset = 50ms * ++i});
        sprite.setPosition(anywhere());
        sprite.setFlipX(i % 2 == 0);
        if (i % 5 == 0) sprite.setScale({2, 3});
        const sf::Color flash = i % 2 == 0 ? sf::Color::White : sf::Color(255, 0, 0, 128);
        if (i % 7 == 0) sprite.flash(flash, 1s);
        if (i <= 120) crowd.flash(addLookalike(crowd, sprite), flash, i % 7 == 0 ? 1s : 0s);
    }
    std::vector<sf::Sprite> props(10, sf::Sprite(sheet.texture(), sheet.frames()[0].rect));
    for (sf::Sprite& prop : props) prop.setPosition(anywhere());

    SpriteBatch batch;
    batch.setVisibleArea({{0, 0}, sf::Vector2f(field)});
    batch.setOrder(DrawOrder::ByY);
    batch.add(crowd);
    std::multimap<float, const sf::Drawable*> all;
    for (const AnimatedSprite& sprite : sprites) {
        if (all.size() >= crowd.size()) batch.add(sprite);
        all.emplace(sprite.getPosition().y, &sprite);
    }
    for (const sf::Sprite& prop : props) {
        batch.add(prop);
        all.emplace(prop.getPosition().y, &prop);
    }
    const sf::Image expected = capture(field, [&](sf::RenderTarget& target) {
        for (const auto& each : all) target.draw(*each.second);
    });
    EXPECT_TRUE(samePicture(expected, shot(batch)));
    EXPECT_LT(batch.vertices().size(), 6 * all.size());
    EXPECT_EQ(batch.drawCalls(), 1U);
}

} // namespace
} // namespace flipbook::test
