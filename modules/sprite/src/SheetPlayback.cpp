#include <sprite/SheetPlayback.hpp>

#include <sheet/Facing.hpp>

#include <array>

namespace flipbook::detail {

std::optional<ShownDirection> shownDirectionOf(const SheetData& sheet, const Timeline& clip, const Facing& facing) {
    const Directions* directions = sheet.compiled().directionsOf(clip);
    if (!directions) return std::nullopt;
    const Side side = sideOf(facing, directions);
    constexpr std::array<int, directionCount> across{1, 1, 0, -1, -1, -1, 0, 1};
    const auto shown = static_cast<std::size_t>(*directionShown(side, directions));
    const std::size_t quarterTurnBack = (shown + directionCount - 2) % directionCount;
    return ShownDirection{{across.at(shown), across.at(quarterTurnBack)}, side.mirrored};
}

sf::Vector2f motionInWorld(Motion motion, const Pose& pose, const sf::Transform& toWorld) {
    const double x = pose.flipX ? -motion.x : motion.x;
    const double y = pose.flipY ? -motion.y : motion.y;
    const float* matrix = toWorld.getMatrix();
    return sf::Vector2f(Motion(matrix[0] * x + matrix[4] * y, matrix[1] * x + matrix[5] * y));
}

} // namespace flipbook::detail
