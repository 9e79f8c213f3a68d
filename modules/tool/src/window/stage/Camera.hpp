#pragma once

#include "window/widgets/Widgets.hpp"

namespace flipbook::tool {

/// Shows a part of a plane of the art's pixels on the stage. It fits all of it until the user zooms.
class Camera {
public:
    /// Call it in each frame.
    void aim(const ImRect& stage, const ImRect& bounds);
    /// Takes the wheel, and drags with the right or middle button, for the last widget.
    void followMouse();
    void takeKeys();
    void fit();
    /// Keeps what lies at `about` there, or else the middle.
    void changeZoom(int steps, std::optional<ImVec2> about = {});
    void pan(ImVec2 onScreen) { m_pan -= onScreen / m_zoom; }

    [[nodiscard]] float zoom() const { return m_zoom; }
    [[nodiscard]] bool isFitted() const { return m_isFitted && m_pan == ImVec2(); }
    [[nodiscard]] ImVec2 toScreen(sf::Vector2f at) const { return origin() + toImGui(at) * m_zoom; }
    [[nodiscard]] sf::Vector2f toPlane(ImVec2 onScreen) const { return toSfml((onScreen - origin()) / m_zoom); }

private:
    [[nodiscard]] ImVec2 origin() const { return ImFloor(m_stage.GetCenter() - (m_middle + m_pan) * m_zoom); }

    ImRect m_stage;
    ImVec2 m_middle;
    ImVec2 m_pan;
    float m_zoom = 1;
    bool m_isFitted = true;
    float m_wheelRest = 0;
};

/// Starts the stage's panel with its backdrop, and one widget that takes the mouse for all of it.
void beginStage(const ImRect& area, ImU32 backdrop);
/// They come round again as the number grows.
ImU32 backdropColor(std::size_t number);
/// The buttons for the zoom and the backdrop.
void layOutZoom(Camera& camera, std::size_t& backdrop);

} // namespace flipbook::tool
