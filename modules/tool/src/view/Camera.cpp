#include "view/Camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace flipbook::tool::viewer {
namespace {

constexpr auto zooms = std::to_array<float>(
    {1.F / 64, 1.F / 32, 1.F / 16, 1.F / 8, 1.F / 4, 1.F / 2, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64});

/// The smallest area that holds the points added.
struct Bounds {
    static constexpr float endless = std::numeric_limits<float>::max();
    sf::Vector2f least{endless, endless};
    sf::Vector2f most{-endless, -endless};

    void add(sf::Vector2f point) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    [[nodiscard]] ui::Area area() const { return {least.x, least.y, most.x - least.x, most.y - least.y}; }
};

} // namespace

void Camera::centreOn(const Sheet& sheet, const std::vector<std::size_t>& frames, bool turns, sf::Vector2f stageSize) {
    Bounds bounds;
    for (const std::size_t index : frames) {
        const SheetFrame& each = sheet.frames()[index];
        for (const bool flipped : {flipX, flipX != turns}) {
            bounds.add(fromPivot(each, {}, flipped));
            bounds.add(fromPivot(each, sf::Vector2f(each.size), flipped));
        }
    }
    const ui::Area all = bounds.area();
    m_stageSize = stageSize;
    m_clipCentre = all.centre();

    const sf::Vector2f room = stageSize * 0.9F;
    m_fittingZoom = zooms.size() - 1;
    while (m_fittingZoom > 0 &&
           (all.width * zooms[m_fittingZoom] > room.x || all.height * zooms[m_fittingZoom] > room.y))
        --m_fittingZoom;
}

void Camera::changeZoom(int steps) {
    const int index = static_cast<int>(m_chosenZoom.value_or(m_fittingZoom)) + steps;
    m_chosenZoom = static_cast<std::size_t>(std::clamp(index, 0, static_cast<int>(zooms.size()) - 1));
}

void Camera::fit() {
    m_chosenZoom.reset();
    m_pan = {};
}

float Camera::zoom() const {
    return zooms[m_chosenZoom.value_or(m_fittingZoom)];
}

sf::Vector2f Camera::fromPivot(const SheetFrame& frame, sf::Vector2f place, bool flipped) const {
    const sf::Vector2f mirror = frame.pivot.value_or(sf::Vector2f(frame.size) / 2.F);
    if (flipped) place.x = 2 * mirror.x - place.x;
    if (flipY) place.y = 2 * mirror.y - place.y;
    return place - frame.pivot.value_or(sf::Vector2f());
}

sf::Vector2f Camera::toStage(const SheetFrame& frame, sf::Vector2f place) const {
    // The frame's corner lies on a whole pixel, so that its own pixels come out even.
    const sf::Vector2f corner = fromPivot(frame, {}, showsFlippedX());
    const sf::Vector2f at = m_stageSize / 2.F + (corner - m_clipCentre + m_pan) * zoom();
    return sf::Vector2f(std::round(at.x), std::round(at.y)) +
           (fromPivot(frame, place, showsFlippedX()) - corner) * zoom();
}

ui::Area Camera::toStage(const SheetFrame& frame, sf::Vector2f corner, sf::Vector2f size) const {
    Bounds bounds;
    bounds.add(toStage(frame, corner));
    bounds.add(toStage(frame, corner + size));
    return bounds.area();
}

} // namespace flipbook::tool::viewer
