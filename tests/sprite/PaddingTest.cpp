// How a sheet lays its pictures out on textures.
#include "Art.hpp"
#include "support/Screen.hpp"

#include <SFML/Window/Context.hpp>

namespace flipbook::test {
namespace {

/// What the texture has at the frame's rect and one texel around it.
sf::Image withBorder(const sf::Texture& texture, const SheetFrame& frame) {
    const sf::Vector2i size = compat::extent(frame.rect) + sf::Vector2i(2, 2);
    const sf::Sprite part(texture, {compat::corner(frame.rect) - sf::Vector2i(1, 1), size});
    return capture(sf::Vector2u(size), part, sf::BlendNone);
}

sf::Image drawnFrame(const Sheet& sheet, std::string_view clip, std::size_t frame) {
    AnimatedSprite sprite(sheet);
    sprite.play(clip);
    sprite.seekFrame(frame);
    return capture(sf::Vector2u(frameIn(sheet, clip, frame).size), sprite, sf::BlendNone);
}

TEST(Padding, EachCellsEdgeIsRepeatedAllRound) {
    const Sheet sheet = stripOf("rgbb/hrbb", 2);
    EXPECT_EQ(spelled(withBorder(sheet.texture(), sheet.frames()[0])), "rrgg/rrgg/hhrr/hhrr");
    EXPECT_EQ(picturesOf(sheet, "default"), "rg/hr bb/bb");
}

TEST(Padding, AClearTexelTakesTheColourOfTheInkBesideItInItsOwnFrameAlone) {
    const Sheet sheet = stripOf("r.b..gggg", 1);
    const sf::Image row = withBorder(sheet.texture(), sheet.frames()[0]);
    EXPECT_EQ(compat::getPixel(row, {2, 1}), sf::Color(128, 0, 128, 0));
    EXPECT_EQ(compat::getPixel(row, {4, 0}), sf::Color(0, 0, 255, 0));
    const Sheet cells = stripOf("r.gg", 2);
    EXPECT_EQ(compat::getPixel(withBorder(cells.texture(), cells.frames()[0]), {3, 1}), sf::Color(255, 0, 0, 0));
}

TEST(Padding, TrimmingKeepsOneClearTexelOnEachSideThatItCut) {
    const Sheet sheet = Sheet::fromGrid(imageOf("...../...../r..../...../....."), {{5, 5}}, {.repack = true});
    EXPECT_EQ(sheet.frames()[0].offset, sf::Vector2i(0, 1));
    EXPECT_EQ(spelled(withBorder(sheet.texture(), sheet.frames()[0])), "..../..../rr../..../....");
}

TEST(Padding, RectsCountInTheImageAsDrawnAndReachATextureThatIsInUse) {
    Sheet sheet = Sheet::fromGrid(patternImage({64, 64}), {{32, 32}});
    const sf::Texture& texture = sheet.texture();
    const sf::IntRect first = sheet.frames()[0].rect;
    for (int i = 0; i < 60; ++i) {
        sheet.addClipFromRects(std::to_string(i), {{{i / 2, i / 3}, {5 + i % 20, 30 - i % 7}}});
        if (i % 6 != 0) continue;
        const sf::Image seen = withBorder(texture, frameIn(sheet, std::to_string(i), 0));
        EXPECT_EQ(compat::getPixel(seen, {0, 0}), colorAt(static_cast<unsigned>(i / 2), static_cast<unsigned>(i / 3)));
    }
    EXPECT_EQ(sheet.pageCount(), 1U);
    EXPECT_EQ(&sheet.texture(), &texture);
    EXPECT_EQ(sheet.frames()[0].rect, first);
    for (const char* clip : {"default", "0", "31", "59"})
        EXPECT_TRUE(samePicture(drawnFrame(sheet, clip, 0), sheet.frameImage(sheet.clip(clip).value(0)))) << clip;
}

TEST(Padding, AStripAsLongAsTheCardAllowsStaysOnePageAndAFrameAsLongCanFlash) {
    const sf::Context context;
    const unsigned longest = sf::Texture::getMaximumSize();
    const Sheet strip = Sheet::fromGrid(patternImage({longest, 4}), {{4, 4}});
    EXPECT_EQ(strip.pageCount(), 1U);
    EXPECT_TRUE(samePicture(drawnFrame(strip, "default", 999), strip.frameImage(999)));

    AnimatedSprite pole(Sheet::fromStrip(compat::makeImage({2, longest}, sf::Color::Red), 1));
    pole.flash(sf::Color::Yellow, 1s);
    EXPECT_TRUE(samePicture(capture({2, 8}, pole, sf::BlendAlpha), compat::makeImage({2, 8}, sf::Color::Yellow)));
}

TEST(Padding, SrgbReachesTexturesInUseAndSheetsMadeFromTheSheet) {
    Sheet sheet = Sheet::fromStrip(compat::makeImage({1, 1}, {128, 128, 128}), 1);
    const sf::Texture& texture = sheet.texture();
    sheet.setSrgb(true);
    EXPECT_EQ(&sheet.texture(), &texture);
    EXPECT_TRUE(texture.isSrgb());
    EXPECT_NEAR(compat::getPixel(drawnFrame(sheet, "default", 0), {0, 0}).r, 55, 1);
    EXPECT_TRUE(sheet.recolored({}).texture().isSrgb());
    sheet.setSrgb(false);
    EXPECT_EQ(compat::getPixel(drawnFrame(sheet, "default", 0), {0, 0}).r, 128);
}

} // namespace
} // namespace flipbook::test
