#include "window/stage/Camera.hpp"

#include <algorithm>
#include <array>

namespace flipbook::tool {
namespace {

/// From 1 on they are whole, so that every pixel is a square of one size.
constexpr std::array zooms{1 / 64.F, 1 / 32.F, 1 / 16.F, 3 / 32.F, 0.125F, 0.1875F, 0.25F, 0.375F,
                           0.5F,     0.75F,    1.F,      2.F,      3.F,    4.F,     5.F,   6.F,
                           8.F,      10.F,     12.F,     16.F,     24.F,   32.F,    48.F,  64.F};

} // namespace

void Camera::aim(const ImRect& stage, const ImRect& bounds) {
    m_stage = stage;
    m_middle = bounds.GetCenter();
    if (!m_isFitted) return;
    const ImVec2 times = (stage.GetSize() - ImVec2(px(16), px(16))) / ImMax(bounds.GetSize(), {1, 1});
    const float most = std::min({times.x, times.y, 32.F});
    m_zoom = most >= 1 ? std::floor(most) : std::max(most, zooms.front());
}

void Camera::fit() {
    m_isFitted = true;
    m_pan = {};
}

void Camera::changeZoom(int steps, std::optional<ImVec2> about) {
    const ImVec2 offset = about.value_or(m_stage.GetCenter()) - m_stage.GetCenter();
    const std::ptrdiff_t next = steps > 0 ? std::ranges::upper_bound(zooms, m_zoom) - zooms.begin() + steps - 1
                                          : std::ranges::lower_bound(zooms, m_zoom) - zooms.begin() + steps;
    pan(-offset);
    m_zoom = zooms.at(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(zooms) - 1)));
    pan(offset);
    m_isFitted = false;
}

void Camera::followMouse() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsItemActivated())
        pan(io.MouseDelta);
    if (!ImGui::IsItemHovered()) return;
    // A touchpad sends fractions of a notch.
    m_wheelRest += io.MouseWheel;
    const auto steps = static_cast<int>(m_wheelRest);
    m_wheelRest -= static_cast<float>(steps);
    if (steps != 0) changeZoom(steps, io.MousePos);
}

void Camera::takeKeys() {
    if (const int steps = stepsOf(ImGuiKey_Minus, ImGuiKey_Equal)) changeZoom(steps);
    if (isTapped(ImGuiKey_Z)) fit();
}

void layOutZoom(Camera& camera, std::size_t& backdrop) {
    const float start = ImGui::GetCursorPosX();
    if (button("-", "Zoom out (- or the wheel)")) camera.changeZoom(-1);
    ImGui::SameLine(0, px(2));
    if (toggle("Fit", camera.isFitted(), "Fit the picture to the stage (Z)")) camera.fit();
    ImGui::SameLine(0, px(2));
    if (button("+", "Zoom in (+ or the wheel)")) camera.changeZoom(1);
    ImGui::SameLine();
    caption(shortNumber(camera.zoom() * 100, 0) + '%');
    ImGui::SameLine(start + px(150));
    if (button("Backdrop", "Another colour behind the picture (C)")) ++backdrop;
}

ImU32 backdropColor(std::size_t number) {
    constexpr std::array backdrops{IM_COL32(62, 65, 78, 255), IM_COL32(16, 16, 20, 255), IM_COL32(214, 216, 222, 255),
                                   IM_COL32(92, 140, 104, 255)};
    return backdrops.at(number % backdrops.size());
}

void beginStage(const ImRect& area, ImU32 backdrop) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, backdrop);
    beginPanel("Stage", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse, false);
    ImGui::PopStyleColor();
    notePlace("stage", area.GetCenter());
    ImGui::InvisibleButton("stage", ImMax(area.GetSize(), {1, 1}), ImGuiButtonFlags_MouseButtonMask_);
}

} // namespace flipbook::tool
