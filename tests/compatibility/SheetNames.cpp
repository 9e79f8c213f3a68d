// The names that the second release added to Sheet and SpriteModule. It only has to compile and link.
#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <type_traits>

using namespace flipbook;

namespace {

template <class Texture>
constexpr bool cutsTexture = requires { Sheet::fromGrid(std::declval<Texture>(), Grid{}); } ||
                             requires { Sheet::fromStrip(std::declval<Texture>(), 1); };
static_assert(cutsTexture<sf::Texture&> && !cutsTexture<sf::Texture>, "a temporary texture would dangle");

} // namespace

Sheet useSheetNames(const sf::Image& image, const sf::Texture& texture, SpriteModule& sprites) {
    Sheet sheet = Sheet::fromGrid(texture, {{4, 4}});
    sheet = Sheet::fromStrip("walk.png", 3);
    sheet = Sheet::fromStrip(std::filesystem::path("walk.png"), 3, 2);
    sheet = Sheet::fromStrip(image, 3);
    sheet = Sheet::fromStrip(texture, 3, 2);

    sheet.addClip("a", {3});
    sheet.addClipFromRects("b", {{{0, 0}, {4, 4}}});
    sheet.addClipFromRects("c", {sf::IntRect({0, 0}, {4, 4})}, {.fps = 10});
    sheet.addBoxForClip("a", 0, "hit", {{0, 0}, {1, 1}});
    sheet.addWindow("a", 0, 0, "combo");
    sheet.addTransition(
        {.from = "a", .to = "b", .via = "c", .window = "combo", .finishPass = false, .keepPhase = true});
    sheet.setAnchor({0.5f, 1.f});
    sheet.setFramePivot("a", 0, {1, 2});
    static_assert(std::is_same_v<decltype(sheet.transitions()), std::span<const Transition>>);
    static_assert(std::is_same_v<decltype(sprites.releaseSheet("walk.png")), bool>);
    sprites.releaseSheet("walk.png");

    const SheetPart part{.name = "a", .sheet = sheet};
    const SheetLayer layer{.sheet = sheet, .behind = {"up", "left"}};
    const ColorSwap swap{.from = sf::Color::Red, .to = sf::Color::Blue};
    sheet = Sheet::combine({{"a", sheet}});
    sheet = Sheet::combine({part, {"b", sheet}});
    sheet = Sheet::stack({{sheet}});
    sheet = Sheet::stack({{sheet}, {sheet, {"up"}}, layer});
    return sheet.recolored({{sf::Color::Red, sf::Color::Blue}}).recolored({swap});
}
