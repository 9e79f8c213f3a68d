#include <sprite/SheetPlayback.hpp>

#include <sheet/Facing.hpp>

#include <array>
#include <string>

namespace flipbook::detail {

const TimelinePtr& clipForCommand(const SheetData& sheet, std::string_view name, const Timeline* showing) {
    const CompiledSheet& compiled = sheet.compiled();
    if (const SheetClip* clip = compiled.findClip(name)) return Access::core(*clip);
    if (showing && name.find('/') == std::string_view::npos) {
        thread_local std::string path; // Keeps its memory, since a game may ask on every tick.
        path = showing->name;
        // From the nearest folder outwards.
        for (std::size_t slash = 0; (slash = path.rfind('/')) != std::string::npos; path.resize(slash))
            if (const SheetClip* clip = compiled.findClip(path.erase(slash + 1).append(name)))
                return Access::core(*clip);
    }
    return sheet.clipNamed(name);
}

bool isShortNameOf(const SheetData& sheet, std::string_view name, const Timeline& showing) {
    const std::string_view whole = showing.name;
    return whole.substr(whole.rfind('/') + 1) == name && !sheet.compiled().findClip(name);
}

std::optional<ShownDirection> shownDirectionOf(const SheetData& sheet, const Timeline& clip, const Facing& facing) {
    const Directions* directions = sheet.compiled().directionsOf(clip);
    if (!directions) return std::nullopt;
    const Side side = sideOf(facing, directions);
    constexpr std::array<int, directionCount> across{1, 1, 0, -1, -1, -1, 0, 1};
    const auto shown = static_cast<std::size_t>(side.mirrored ? twinOf(side.drawn) : side.drawn);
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
