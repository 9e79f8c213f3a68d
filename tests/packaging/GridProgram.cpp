// A game that needs only grids, and so only SFML and Boost.
#include <flipbook/Crowds.hpp>
#include <flipbook/Sprite.hpp>

#include <SFML/Graphics/Image.hpp>

#include <string_view>

int main() {
    constexpr std::string_view fourPixels = "P5 4 1 255 abcd";
    sf::Image image;
    if (!image.loadFromMemory(fourPixels.data(), fourPixels.size())) return 1;
    flipbook::Sheet sheet = flipbook::Sheet::fromGrid(image, {.cell = {1, 1}});
    sheet.addClip("run", sheet.row(0), {.fps = 10});

    flipbook::Crowd crowd(sheet);
    const flipbook::CrowdId runner = crowd.add("run", {0, 0});
    crowd.update(sf::milliseconds(250));
    return crowd.frameIndex(runner) == 2 ? 0 : 1;
}
