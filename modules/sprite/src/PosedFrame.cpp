#include <sprite/PosedFrame.hpp>

#include <support/Rects.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace flipbook::detail {
namespace {

/// A name keeps its colour from frame to frame and from run to run.
sf::Color colorFor(std::string_view name) {
    const std::array colors{sf::Color(80, 220, 255), sf::Color(255, 70, 70), sf::Color(90, 255, 110),
                            sf::Color(255, 110, 255)};
    const auto add = [](std::size_t sum, char letter) { return sum + static_cast<unsigned char>(letter); };
    return colors[std::accumulate(name.begin(), name.end(), std::size_t{0}, add) % colors.size()];
}

} // namespace

PosedFrame posedFrame(const SheetData& sheet, const Timeline& clip, std::size_t frame, Side side, Pose pose) {
    const std::size_t index = pictureOf(clip, sheet.compiled().directionsOf(clip), side, frame);
    pose.flipX = pose.flipX != side.mirrored;
    return {&sheet.frames()[index], index, pose};
}

std::optional<PosedFrame> posedFrame(const SheetData& sheet, const EnteredFrame& entered, const Facing& facing,
                                     const Pose& pose) {
    const SheetClip* found = sheet.compiled().findClip(entered.clip->name);
    if (!found) return std::nullopt;
    const TimelinePtr clip = sheet.timelineOf(Access::core(*found), entered.clip->direction);
    if (entered.frame >= clip->frameCount) return std::nullopt;
    return posedFrame(sheet, *clip, entered.frame, facing, pose);
}

sf::FloatRect boxInWorld(const sf::FloatRect& local, const sf::Transform& toWorld) {
    const sf::FloatRect around = toWorld.transformRect(local);
    const float* matrix = toWorld.getMatrix();
    const bool isFlat = isEmptyBox(local) || matrix[0] * matrix[5] == matrix[1] * matrix[4];
    return isFlat && !isEmptyBox(around) ? sf::FloatRect(compat::corner(around), {}) : around;
}

std::vector<sf::FloatRect> boxesInWorld(const PlacedBoxes& boxes) {
    std::vector<sf::FloatRect> all;
    forEachBox(boxes, [&](const sf::FloatRect& local) { all.push_back(boxInWorld(local, boxes.toWorld)); });
    return all;
}

std::optional<sf::FloatRect> boundsInWorld(const PlacedBoxes& boxes) {
    std::optional<sf::FloatRect> bounds;
    forEachBox(boxes, [&](const sf::FloatRect& local) {
        bounds = unionOf(bounds.value_or(sf::FloatRect()), boxInWorld(local, boxes.toWorld));
    });
    return bounds;
}

std::vector<sf::FloatRect> findPlayedBoxes(const SheetData& sheet, std::span<const EnteredFrame> entered,
                                           const Facing& facing, const Pose& pose, std::string_view name,
                                           const sf::Transform& toWorld) {
    std::vector<sf::FloatRect> boxes;
    for (const EnteredFrame& each : entered) {
        const std::optional<PosedFrame> shown = posedFrame(sheet, each, facing, pose);
        if (!shown || each.midFrame) continue;
        forEachBox({shown->frame, shown->pose, toWorld, name},
                   [&](const sf::FloatRect& local) { boxes.push_back(boxInWorld(local, toWorld)); });
    }
    return boxes;
}

std::optional<sf::Vector2f> findPoint(const PosedFrame& shown, std::string_view name, const sf::Transform& toWorld) {
    const auto point = std::ranges::find(shown.frame->points, name, &Point::name);
    if (point == shown.frame->points.end()) return std::nullopt;
    return toWorld.transformPoint(placePoint(*shown.frame, shown.pose, point->position));
}

void outlineBoxes(const PosedFrame& shown, sf::RenderTarget& target, const sf::Transform& toWorld) {
    const SheetFrame& frame = *shown.frame;
    std::vector<sf::Vertex> lines;
    const auto line = [&](sf::Vector2f from, sf::Vector2f to, sf::Color color) {
        lines.push_back({from, color, {}});
        lines.push_back({to, color, {}});
    };
    const auto cross = [&](sf::Vector2f at, sf::Color color) {
        line(at - sf::Vector2f(2, 0), at + sf::Vector2f(2, 0), color);
        line(at - sf::Vector2f(0, 2), at + sf::Vector2f(0, 2), color);
    };

    for (const Box& box : frame.boxes) {
        const auto [topLeft, bottomLeft, topRight, bottomRight] = cornersOf(placeRect(frame, shown.pose, box.rect));
        const std::array round{topLeft, topRight, bottomRight, bottomLeft, topLeft};
        for (std::size_t i = 1; i < round.size(); ++i) line(round[i - 1], round[i], colorFor(box.name));
    }
    for (const Point& point : frame.points) cross(placePoint(frame, shown.pose, point.position), colorFor(point.name));
    cross({}, sf::Color::Yellow);
    target.draw(lines.data(), lines.size(), sf::PrimitiveType::Lines, sf::RenderStates(toWorld));
}

} // namespace flipbook::detail
