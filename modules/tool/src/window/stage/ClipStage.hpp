#pragma once

#include "window/stage/ItemTools.hpp"
#include "window/stage/Pictures.hpp"

namespace flipbook::tool {

/// The stage while it plays a clip.
class ClipStage {
public:
    void layOut(Session& session, Pictures& pictures, const ImRect& area);

    Camera camera;

private:
    enum class Drag { Idle, Picture, Compass, Item };

    void aimCamera(const Session& session, const ImRect& area, const std::vector<sf::Vector2f>& path);
    void takeMouse(Session& session, const Placement& place, const std::vector<ImVec2>& stops, const ImRect& compass);

    ItemTools m_tools;
    Drag m_drag = Drag::Idle;
    ImRect m_bounds;
    std::string m_boundsAreFor;
};

} // namespace flipbook::tool
