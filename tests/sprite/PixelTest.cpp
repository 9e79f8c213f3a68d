#include "support/Screen.hpp"
#include "support/Sheets.hpp"

#include <SFML/Graphics/Shader.hpp>

namespace flipbook::test {
namespace {

const sf::Vector2u stage(96, 64);

sf::Image pictureOf(const sf::Drawable& drawable, const sf::RenderStates& states = sf::RenderStates::Default) {
    return capture(stage, drawable, states);
}

/// The first column that anything covers, and the one after the last.
std::pair<unsigned, unsigned> columnsOf(const sf::Image& image) {
    std::pair<unsigned, unsigned> columns(stage.x, 0);
    countPixels(image, [&](sf::Color color, unsigned x, unsigned) {
        if (color.a > 0) columns = {std::min(columns.first, x), std::max(columns.second, x + 1)};
        return false;
    });
    return columns;
}

TEST(Pixels, EachFrameOfAClipIsDrawnExactly) {
    AnimatedSprite hero(characterSheet());
    hero.play("run");
    for (unsigned frame = 0; frame < 8; ++frame) {
        const auto isRight = [&](sf::Color color, unsigned x, unsigned y) {
            return color == (x < 16 && y < 16 ? colorAt(16 * frame + x, 16 + y) : sf::Color::Transparent);
        };
        EXPECT_EQ(countPixels(pictureOf(hero), isRight), 96 * 64);
        hero.update(100ms);
    }
}

TEST(Pixels, ATrimmedFrameFlipsAboutItsPivot) {
    Sheet sheet = detail::makeSheet(trimmedArt(1));
    sheet.setPivot({8, 0});
    AnimatedSprite sprite(sheet);
    sprite.setPosition({40, 0});
    EXPECT_EQ(columnsOf(pictureOf(sprite)), std::pair(40U - 4, 40U + 6));
    sprite.setFlipX(true);
    const sf::Image flipped = pictureOf(sprite);
    EXPECT_EQ(columnsOf(flipped), std::pair(40U - 6, 40U + 4));
    EXPECT_EQ(compat::getPixel(flipped, {43, 2}), colorAt(0, 2));
}

TEST(Pixels, AnAnimatedSpriteLooksLikeTheSfSpriteThatAnAnimationDrives) {
    const Sheet sheet = detail::makeSheet(trimmedArt(6, 2));
    AnimatedSprite ours(sheet);
    SpriteAnimation animation(sheet);
    sf::Sprite theirs(sheet.texture());
    ours.play("all");
    animation.play("all");
    for (sf::Transformable* each : std::initializer_list<sf::Transformable*>{&ours, &theirs}) {
        each->setPosition({30, 10});
        each->setScale({2, 2});
    }
    ours.setColor({255, 128, 64, 200});
    theirs.setColor(ours.getColor());
    sf::Shader swapChannels;
    ASSERT_TRUE(swapChannels.loadFromMemory(
        "uniform sampler2D t; void main() { gl_FragColor = gl_Color * texture2D(t, gl_TexCoord[0].xy).bgra; }",
        sf::Shader::Type::Fragment));
    sf::RenderStates states(sf::BlendAdd);

    for (unsigned tick = 0; tick < 16; ++tick) {
        const auto pose = [&](auto& each) {
            each.setFlipX((tick & 1U) != 0);
            each.setFlipY((tick & 2U) != 0);
            if (tick == 8) each.setPivot({10, 5});
        };
        pose(ours);
        pose(animation);
        ours.update(70ms);
        animation.update(70ms, theirs);
        states.shader = (tick & 4U) != 0 ? &swapChannels : nullptr;
        EXPECT_TRUE(samePicture(pictureOf(ours, states), pictureOf(theirs, states))) << tick;
    }
}

TEST(Pixels, APlainSheetLeavesTheUsersOriginAloneAndSlotsSeeTheSpriteUpToDate) {
    const Sheet sheet = characterSheet();
    SpriteAnimation animation(sheet);
    sf::Sprite sprite(sheet.texture());
    sprite.setOrigin({8, 8});
    sf::IntRect atEnd;
    animation.onEnd([&] { atEnd = sprite.getTextureRect(); });
    animation.play("die");
    animation.update(1s, sprite);
    EXPECT_EQ(atEnd, sheet.frames()[27].rect);
    EXPECT_EQ(sprite.getOrigin(), sf::Vector2f(8, 8));

    sf::Sprite twin(sheet.texture());
    animation.applyTo(twin);
    EXPECT_EQ(twin.getTextureRect(), atEnd);
}

TEST(Pixels, TheSpriteIsSetOnlyWhenItHasFallenBehind) {
    Sheet sheet = characterSheet();
    SpriteAnimation animation(sheet);
    sf::Sprite sprite(sheet.texture());
    const auto rectAfter = [&](Duration elapsed) {
        sprite.setTextureRect({});
        animation.update(elapsed, sprite);
        return sprite.getTextureRect();
    };
    animation.play("run");
    EXPECT_EQ(rectAfter(1ms), sheet.frames()[8].rect);
    EXPECT_EQ(rectAfter(1ms), sf::IntRect());
    EXPECT_EQ(rectAfter(100ms), sheet.frames()[9].rect);
    animation.update(100ms);
    EXPECT_EQ(rectAfter(1ms), sheet.frames()[10].rect);
    animation.setFlipX(true);
    const auto mirrored = [&](std::size_t frame) {
        return sf::IntRect(compat::corner(sheet.frames()[frame].rect) + sf::Vector2i(16, 0), {-16, 16});
    };
    EXPECT_EQ(rectAfter(1ms), mirrored(10));
    EXPECT_EQ(rectAfter(100ms), mirrored(11));
    sheet.setPivot({4, 16});
    rectAfter(1ms);
    EXPECT_EQ(sprite.getOrigin(), sf::Vector2f(12, 16));
}

TEST(Pixels, ASlotMayDestroyBothTheAnimationAndItsSprite) {
    const Sheet sheet = characterSheet();
    auto both = std::make_unique<std::pair<SpriteAnimation, sf::Sprite>>(sheet, sheet.texture());
    both->first.onMarker([&] { both.reset(); });
    both->first.play("run");
    both->first.update(1s, both->second);
    EXPECT_EQ(both, nullptr);
}

TEST(Pixels, ASheetCanUseTheGamesOwnTexture) {
    sf::Texture texture;
    ASSERT_TRUE(texture.loadFromImage(patternImage({32, 16})));
    AnimatedSprite sprite(Sheet::fromTexture(texture, {{{0, 0}, {8, 8}}, {{20, 3}, {8, 8}}}));
    sprite.play("default", {.offset = fps(12)});
    EXPECT_EQ(&sprite.sheet().texture(), &texture);
    EXPECT_EQ(compat::getPixel(pictureOf(sprite), {1, 1}), colorAt(21, 4));
    EXPECT_THAT([&] { return Sheet::fromTexture(texture, {{{30, 0}, {8, 8}}}); }, refuses("frame 0", "32 x 16"));
}

TEST(Pixels, AThousandSpritesInAGrowingVectorOutliveTheirSheetsHandle) {
    std::vector<AnimatedSprite> sprites;
    std::vector<const AnimatedSprite*> heard;
    {
        const Sheet sheet = characterSheet();
        for (int i = 0; i < 1000; ++i) {
            AnimatedSprite& sprite = sprites.emplace_back(sheet);
            sprite.onEnd([&](AnimatedSprite& self, const Event&) { heard.push_back(&self); });
            sprite.setScale({1.F / 16, 1.F / 16});
            sprite.setPosition(sf::Vector2f(sf::Vector2i(i % 50, i / 50)));
            sprite.play("die");
        }
    }
    for (AnimatedSprite& sprite : sprites) {
        sprite.update(1s);
        ASSERT_EQ(heard.back(), &sprite);
    }
    const sf::Image image = capture(stage, [&](sf::RenderTarget& target) {
        for (const AnimatedSprite& sprite : sprites) target.draw(sprite);
    });
    EXPECT_EQ(countPixels(image, [](sf::Color c, unsigned, unsigned) { return c.r / 16 == 3 && c.g / 16 == 3; }), 1000);
}

TEST(Pixels, AReloadShowsTheNewArtAtTheSameTextureAddress) {
    Studio studio(trimmedArt(3));
    Sheet sheet = studio.load();
    SpriteAnimation animation(sheet);
    sf::Sprite sprite(sheet.texture());
    animation.play("all");
    animation.update(10ms, sprite);

    detail::SheetDescription art = trimmedArt(3);
    art.pages[0] = std::make_shared<const sf::Image>(compat::makeImage({64, 64}, sf::Color::Blue));
    art.pictures[0].rect = {{40, 40}, {3, 2}};
    studio.save(art);
    ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(compat::textureOf(sprite), &sheet.texture());
    animation.update(10ms, sprite);
    EXPECT_EQ(countPixels(pictureOf(sprite), [](sf::Color c, unsigned, unsigned) { return c == sf::Color::Blue; }), 6);
}

TEST(Pixels, DrawBoxesOutlinesTheBoxWhereItIs) {
    AnimatedSprite hero(characterSheet());
    hero.play("attack", {.offset = 100ms});
    hero.setPosition({10.5F, 10.5F});
    hero.setScale({3, 3});
    const sf::Image image = capture(stage, [&](sf::RenderTarget& target) { hero.drawBoxes(target); });
    EXPECT_GT(compat::getPixel(image, {55, 22}).a, 0);
    EXPECT_GT(compat::getPixel(image, {55, 31}).a, 0);
    EXPECT_EQ(compat::getPixel(image, {55, 28}).a, 0);
}

} // namespace
} // namespace flipbook::test
