#pragma once

#include "window/Session.hpp"
#include "window/stage/Camera.hpp"

namespace flipbook::tool {

/// Where a frame lies on the stage. As for a sprite, its pivot is at `position`, and it mirrors about that or else in
/// place.
struct Placement {
    const Camera& camera;
    const SheetFrame& frame;
    sf::Vector2f mirroring{1, 1};
    sf::Vector2f position{};

    [[nodiscard]] sf::Vector2f mirrored(sf::Vector2f step) const {
        return {step.x * mirroring.x, step.y * mirroring.y};
    }
    /// The pixel of the frame that lies at the position.
    [[nodiscard]] sf::Vector2f anchor() const {
        const sf::Vector2f size(frame.size);
        return frame.pivot.value_or(sf::Vector2f(mirroring.x < 0 ? size.x : 0, mirroring.y < 0 ? size.y : 0));
    }
    [[nodiscard]] sf::Vector2f toPlane(sf::Vector2f pixel) const { return position + mirrored(pixel - anchor()); }
    [[nodiscard]] ImVec2 operator()(sf::Vector2f pixel) const { return camera.toScreen(toPlane(pixel)); }
    [[nodiscard]] ImRect operator()(const sf::FloatRect& box) const;
    [[nodiscard]] sf::Vector2f pixelAt(ImVec2 onScreen) const {
        return mirrored(camera.toPlane(onScreen) - position) + anchor();
    }
    /// Where the handle that turns a point lies.
    [[nodiscard]] ImVec2 angleHandleOf(const Point& point) const;
};

/// Turned clockwise.
sf::Vector2f rotated(sf::Vector2f step, float degrees);

/// The boxes, points and pivot of the frame that shows, with handles on the chosen one.
void paintItems(const Session& session, const Placement& place);
void paintNewBox(const sf::FloatRect& box, const Placement& place);
/// The moves of all the clip's frames, as arrows from one of these places to the next.
void paintPath(const std::vector<ImVec2>& stops, std::size_t shownFrame);

ImU32 colorOf(const ItemKey& key);
/// Its name, or "pivot" or "move".
std::string titleOf(const ItemKey& key);

} // namespace flipbook::tool
