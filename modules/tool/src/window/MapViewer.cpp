#include "window/MapViewer.hpp"

#include <flipbook/LoadMap.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::tool {

MapViewer::MapViewer(const std::filesystem::path& path, const LoadLimits& limits)
    : m_path(path), m_map(loadMap(path, limits)) {}

bool MapViewer::advance(Duration elapsed) {
    const ReloadResult result = m_map.reloadIfChanged(std::chrono::milliseconds(100));
    const bool hasNews = result.reloaded || !result.error.empty();
    if (hasNews) m_error = result.error;
    if (m_isPlaying) m_map.update(elapsed);
    return m_isPlaying || hasNews;
}

void MapViewer::takeKeys() {
    if (isTapped(ImGuiKey_Escape)) askToClose();
    if (isTapped(ImGuiKey_Enter)) m_map.setTime({});
    if (isTapped(ImGuiKey_C)) ++m_backdrop;
    toggleOn(ImGuiKey_Space, m_isPlaying);
    toggleOn(ImGuiKey_B, m_showsObjects);
    m_camera.takeKeys();
    const sf::Vector2i arrows(stepsOf(ImGuiKey_RightArrow, ImGuiKey_LeftArrow),
                              stepsOf(ImGuiKey_DownArrow, ImGuiKey_UpArrow));
    m_camera.pan(toImGui(sf::Vector2f(arrows)) * px(32));
}

void MapViewer::layOutSide(const ImRect& area) {
    beginPanel("Layers", area);
    label(detail::text(compat::extent(m_map.cells()).x, " x ", compat::extent(m_map.cells()).y, " cells of ",
                       m_map.cellSize().x, " x ", m_map.cellSize().y));
    if (!m_error.empty()) paragraph(m_error, colors::error);
    heading("Layers");
    std::vector<MapLayer*> layers = m_map.layers();
    std::ranges::reverse(layers); // The top one first, as in Tiled.
    for (MapLayer* layer : layers) {
        ImGui::PushID(layer);
        if (bool isVisible = layer->isVisible(); checkbox("##visible", isVisible, "")) layer->setVisible(isVisible);
        notePlace(layer->path(), (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2);
        ImGui::SameLine();
        label(layer->path());
        ImGui::PopID();
    }
    if (!m_map.warnings().empty()) heading("Warnings");
    for (const std::string& warning : m_map.warnings()) paragraph(warning, colors::warning);
    ImGui::End();
}

/// A tile object is outlined only under the pointer.
void MapViewer::paintObject(const MapObject& object) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const sf::FloatRect bounds = object.bounds;
    ImRect area(m_camera.toScreen(compat::corner(bounds)),
                m_camera.toScreen(compat::corner(bounds) + compat::extent(bounds)));
    if (area.GetArea() == 0) area.Expand(px(3));
    if (!area.Overlaps(m_stage)) return;
    const bool isHovered = ImGui::IsItemHovered() && area.Contains(ImGui::GetMousePos());
    if (isHovered) m_hint = detail::text("object ", object.id, "  ", object.name, "  ", object.className);
    if (!isHovered && object.shape == ObjectShape::Tile) return;
    if (object.points.size() == 1) list.PathRect(area.Min, area.Max);
    else
        for (const sf::Vector2f corner : object.points) list.PathLineTo(m_camera.toScreen(corner));
    list.PathStroke(withAlpha(colorOfName(object.className), isHovered ? 255 : 170),
                    object.shape == ObjectShape::Polyline ? 0 : ImDrawFlags_Closed, px(1));
}

void MapViewer::layOutStage() {
    const sf::Vector2f corner = compat::corner(m_map.bounds());
    m_camera.aim(m_stage, {toImGui(corner), toImGui(corner + compat::extent(m_map.bounds()))});
    beginStage(m_stage, 0);
    m_hint.clear();
    if (ImGui::IsItemHovered()) {
        const sf::Vector2i cell = m_map.cellAt(m_camera.toPlane(ImGui::GetMousePos()));
        m_hint = detail::text("cell ", cell.x, ", ", cell.y);
    }
    for (const MapLayer* layer : m_map.layers())
        if (m_showsObjects && layer->isVisible())
            for (const MapObject& object : layer->objects()) paintObject(object);
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left))
        m_camera.pan(ImGui::GetIO().MouseDelta);
    m_camera.followMouse();
    ImGui::End();
}

void MapViewer::layOut() {
    takeKeys();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    m_stage = {std::floor(px(240)), barHeight(), size.x, size.y};
    layOutStage();
    layOutSide({0, m_stage.Min.y, m_stage.Min.x, size.y});

    beginPanel("Tools", {0, 0, size.x, m_stage.Min.y}, ImGuiWindowFlags_NoScrollbar);
    if (iconButton("Restart", Icon::Restart, "Back to the time 0 (Enter)")) m_map.setTime({});
    ImGui::SameLine(0, px(2));
    if (iconButton("Play", m_isPlaying ? Icon::Pause : Icon::Play, "Play or pause (Space)")) m_isPlaying = !m_isPlaying;
    ImGui::SameLine(m_stage.Min.x);
    layOutZoom(m_camera, m_backdrop);
    ImGui::SameLine();
    if (toggle("Objects", m_showsObjects, "Outline the objects (B)")) m_showsObjects = !m_showsObjects;
    divider();
    caption(m_hint.empty() ? "Drag to pan, and turn the wheel to zoom" : m_hint);
    ImGui::End();
}

void MapViewer::drawBehind(sf::RenderTarget& target) {
    const bool hasItsOwn = m_backdrop == 0 && m_map.backgroundColor().a > 0;
    target.clear(hasItsOwn ? m_map.backgroundColor() : colorOf(backdropColor(m_backdrop)));
    if (m_stage.GetWidth() <= 0 || m_stage.GetHeight() <= 0) return;
    const ImVec2 whole = toImGui(sf::Vector2f(target.getSize()));
    sf::View view(sf::FloatRect(m_camera.toPlane(m_stage.Min), toSfml(m_stage.GetSize() / m_camera.zoom())));
    view.setViewport({toSfml(m_stage.Min / whole), toSfml(m_stage.GetSize() / whole)});
    target.setView(view);
    target.draw(m_map);
}

} // namespace flipbook::tool
