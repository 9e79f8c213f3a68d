#include <sprite/SpriteGeometry.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace flipbook::detail {
namespace {

std::optional<sf::FloatRect> boxOn(const SheetFrame& frame, const SpriteCore& sprite, std::string_view name,
                                   const sf::Transform& toWorld) {
    const auto box = std::ranges::find(frame.boxes, name, &Box::name);
    if (box == frame.boxes.end()) return std::nullopt;
    return toWorld.transformRect(placeRect(frame, stanceOf(sprite), box->rect));
}

/// A name keeps its colour from frame to frame and from run to run.
sf::Color colorFor(std::string_view name) {
    const std::array colors{sf::Color(80, 220, 255), sf::Color(255, 70, 70), sf::Color(90, 255, 110),
                            sf::Color(255, 110, 255)};
    const auto add = [](std::size_t sum, char letter) { return sum + static_cast<unsigned char>(letter); };
    return colors[std::accumulate(name.begin(), name.end(), std::size_t{0}, add) % colors.size()];
}

} // namespace

std::optional<sf::FloatRect> findBox(const SpriteCore& sprite, std::string_view name, const sf::Transform& toWorld) {
    return boxOn(frameOf(sprite), sprite, name, toWorld);
}

std::vector<sf::FloatRect> findPlayedBoxes(const SpriteCore& sprite, std::string_view name,
                                           const sf::Transform& toWorld) {
    std::vector<sf::FloatRect> boxes;
    for (const Entered& each : sprite.synced().entered()) {
        const SheetFrame& frame = dataOf(sprite.sheet).frames()[valueOf<std::size_t>(*each.clip, each.frame)];
        if (const auto box = boxOn(frame, sprite, name, toWorld)) boxes.push_back(*box);
    }
    return boxes;
}

std::optional<sf::Vector2f> findPoint(const SpriteCore& sprite, std::string_view name, const sf::Transform& toWorld) {
    const SheetFrame& frame = frameOf(sprite);
    const auto point = std::ranges::find(frame.points, name, &Point::name);
    if (point == frame.points.end()) return std::nullopt;
    return toWorld.transformPoint(placePoint(frame, stanceOf(sprite), point->position));
}

void outlineBoxes(const SpriteCore& sprite, sf::RenderTarget& target, const sf::Transform& toWorld) {
    const SheetFrame& frame = frameOf(sprite);
    const Stance stance = stanceOf(sprite);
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
        const sf::FloatRect rect = placeRect(frame, stance, box.rect);
        const sf::Vector2f from = compat::corner(rect);
        const sf::Vector2f to = from + compat::extent(rect);
        const std::array<sf::Vector2f, 4> corners{{from, {to.x, from.y}, to, {from.x, to.y}}};
        for (std::size_t i = 0; i < corners.size(); ++i) line(corners[i], corners[(i + 1) % 4], colorFor(box.name));
    }
    for (const Point& point : frame.points) cross(placePoint(frame, stance, point.position), colorFor(point.name));
    cross({}, sf::Color::Yellow);
    target.draw(lines.data(), lines.size(), sf::PrimitiveType::Lines, sf::RenderStates(toWorld));
}

} // namespace flipbook::detail
