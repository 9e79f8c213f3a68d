#pragma once

#include "window/stage/Placement.hpp"

namespace flipbook::tool {

/// What the left button does to the boxes, points, pivot and move on the stage.
class ItemTools {
public:
    /// False if there is nothing for it to do there. `stops` are those of paintPath().
    bool press(Session& session, const Placement& place, const std::vector<ImVec2>& stops);
    void drag(Session& session, const Placement& place);
    void release(Session& session, const Placement& place);

private:
    /// What is under the pointer.
    struct Grip {
        ChosenItem item;
        sf::Vector2i sides{}; ///< Of a box: -1 for its left or top, 1 for its right or bottom, and none to move it.
        bool turns = false;
    };

    static std::optional<Grip> gripAt(const Session& session, const Placement& place, ImVec2 pointer);
    [[nodiscard]] ItemValue draggedValue(const Placement& place) const;
    [[nodiscard]] sf::FloatRect newBox(const Placement& place) const;

    Grip m_grip;
    ItemValue m_valueAtPress;
    sf::Vector2f m_pixelAtPress;
    bool m_hasMoved = false;
};

} // namespace flipbook::tool
