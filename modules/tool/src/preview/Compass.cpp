#include "preview/Compass.hpp"

#include <sheet/Facing.hpp>
#include <sheet/SheetData.hpp>

namespace flipbook::tool {
namespace {

using detail::directionCount;

const detail::Directions* directionsOf(const AnimatedSprite& sprite) {
    const SheetClip clip = sprite.clip();
    return detail::dataOf(sprite.sheet()).compiled().directionsOf(*detail::Access::core(clip));
}

} // namespace

sf::Vector2f stepOf(Direction direction) {
    constexpr std::array<float, directionCount> across{1, 1, 0, -1, -1, -1, 0, 1};
    constexpr std::array<float, directionCount> down{0, 1, 1, 1, 0, -1, -1, -1};
    return {across.at(static_cast<std::size_t>(direction)), down.at(static_cast<std::size_t>(direction))};
}

std::vector<std::size_t> picturesOf(const AnimatedSprite& sprite) {
    const SheetClip clip = sprite.clip();
    std::vector<std::size_t> pictures(clip.frameCount());
    for (std::size_t frame = 0; frame < pictures.size(); ++frame) pictures[frame] = clip.value(frame);
    if (const detail::Directions* directions = directionsOf(sprite))
        for (const std::vector<std::size_t>& side : directions->pictures)
            pictures.insert(pictures.end(), side.begin(), side.end());
    return pictures;
}

std::optional<Compass> Compass::of(const AnimatedSprite& sprite) {
    const detail::Directions* directions = directionsOf(sprite);
    if (!directions) return {};

    const auto points = [](detail::Side side, Direction direction) {
        const sf::Vector2f step = stepOf(side.drawn);
        return stepOf(direction) == sf::Vector2f(side.mirrored ? -step.x : step.x, step.y);
    };
    const ShownDirection showing = sprite.shownDirection().value();
    const sf::Vector2f towards(showing.towards);
    Compass compass;
    for (std::size_t index = 0; index < directionCount; ++index) {
        const auto direction = static_cast<Direction>(index);
        const detail::Side side = sideOf(detail::Facing{.towards = stepOf(direction)}, directions);
        if (points(side, direction)) compass.looks.at(index) = side.mirrored ? Look::Mirrored : Look::Drawn;
        if (stepOf(direction) == towards) compass.shown = direction;
        if (stepOf(direction) == sf::Vector2f(showing.mirrored ? -towards.x : towards.x, towards.y))
            compass.drawn = direction;
    }
    return compass;
}

Direction Compass::next(bool clockwise) const {
    auto index = static_cast<std::size_t>(shown);
    do {
        index = (index + (clockwise ? 1 : directionCount - 1)) % directionCount;
    } while (looks.at(index) == Look::Missing);
    return static_cast<Direction>(index);
}

} // namespace flipbook::tool
