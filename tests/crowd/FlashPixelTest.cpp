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

TEST(FlipPixels, AFlippedCellAtHalfAPixelShowsNothingOfItsNeighbours) {
    sf::Image image = compat::makeImage({48, 48}, sf::Color::Green);
    for (unsigned i = 0; i < 256; ++i) compat::setPixel(image, {16 + i % 16, 16 + i / 16}, sf::Color::Red);
    Sheet sheet = Sheet::fromGrid(image, {.cell = {16, 16}});
    sheet.addClip("red", {4});
    for (const bool upsideDown : {false, true}) {
        AnimatedSprite sprite(sheet);
        sprite.play("red");
        sprite.setPosition({10.5F, upsideDown ? 10.5F : 10});
        sprite.setFlipX(true);
        sprite.setFlipY(upsideDown);
        Crowd crowd(sheet);
        addLookalike(crowd, sprite);
        SpriteBatch batch;
        batch.add(sprite);
        for (const sf::Image& picture : {shot(sprite), shot(crowd), shot(batch)})
            EXPECT_EQ(countPixels(picture, [](sf::Color color, unsigned, unsigned) { return color == sf::Color::Red; }),
                      256)
                << upsideDown;
    }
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
    std::vector<sf::Sprite> props(10, sf::Sprite(sheet.texture(), {{0, 0}, {20, 30}}));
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
