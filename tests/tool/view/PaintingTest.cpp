#include "view/Painting.hpp"
#include "view/Workbench.hpp"
#include <support/Graphics.hpp>

#include <gtest/gtest.h>

namespace flipbook::tool::viewer {
namespace {

const sf::Vector2u window(801, 563);

/// Where the pixels of one colour lie in the painted window.
struct Patch {
    sf::Vector2u first;
    unsigned count = 0;
};

Patch findPatch(const Workbench& bench, sf::Color color) {
    sf::RenderTexture target;
    EXPECT_TRUE(compat::resize(target, window));
    paint(target, bench);
    target.display();
    const sf::Image picture = target.getTexture().copyToImage();
    Patch patch;
    for (unsigned y = 0; y < window.y; ++y)
        for (unsigned x = 0; x < window.x; ++x)
            if (compat::getPixel(picture, {x, y}) == color && patch.count++ == 0) patch.first = {x, y};
    return patch;
}

/// Two trimmed frames: one with a red and a blue pixel side by side, and a blank one.
Sheet twoDots() {
    sf::Image image = compat::makeImage({32, 16});
    compat::setPixel(image, {2, 5}, sf::Color::Red);
    compat::setPixel(image, {3, 5}, sf::Color::Blue);
    return Sheet::fromGrid(image, {{16, 16}}, {.repack = true});
}

TEST(Painting, EachPixelIsAWholeSquareAndFlipsInPlace) {
    Workbench bench(twoDots(), "dots", window);
    const auto zoom = static_cast<unsigned>(bench.camera().zoom());
    const Patch red = findPatch(bench, sf::Color::Red);
    EXPECT_EQ(red.count, zoom * zoom);
    EXPECT_EQ(findPatch(bench, sf::Color::Blue).first, red.first + sf::Vector2u(zoom, 0));

    bench.handleEvent(ui::keyPressEvent(ui::Key::X));
    EXPECT_EQ(findPatch(bench, sf::Color::Red).first, red.first + sf::Vector2u(11 * zoom, 0));
}

TEST(Painting, ABlankFrameShowsNothingOfItsTexture) {
    Workbench bench(twoDots(), "dots", window);
    bench.handleEvent(ui::keyPressEvent(ui::Key::Right));
    EXPECT_EQ(findPatch(bench, sf::Color::Red).count, 0U);
}

TEST(Painting, AWindowsBarIsLitWhileItIsOpen) {
    Sheet sheet = twoDots();
    sheet.addWindow("default", 1, 1, "combo");
    Workbench bench(sheet, "dots", window);
    const sf::Color lit = ui::theme::of(EventKind::Open);
    const unsigned whileClosed = findPatch(bench, lit).count;
    bench.handleEvent(ui::keyPressEvent(ui::Key::Right));
    EXPECT_GT(findPatch(bench, lit).count, whileClosed + 2000);
}

TEST(Painting, ABoxShowsUntilBoxesAreSwitchedOff) {
    Sheet sheet = twoDots();
    sheet.addBox("default", 0, "hit", {{8, 8}, {4, 4}});
    Workbench bench(sheet, "dots", window);
    EXPECT_GT(findPatch(bench, ui::theme::red).count, 0U);
    bench.handleEvent(ui::keyPressEvent(ui::Key::B));
    EXPECT_EQ(findPatch(bench, ui::theme::red).count, 0U);
}

} // namespace
} // namespace flipbook::tool::viewer
