#pragma once

#include <flipbook/TileMap.hpp>

#include "window/backend/Screen.hpp"
#include "window/stage/Camera.hpp"

namespace flipbook::tool {

/// The window for a tile map: it plays, pans and zooms, and switches layers.
class MapViewer : public Content {
public:
    /// Needs no display yet. Throws Error if the file is bad.
    MapViewer(const std::filesystem::path& path, const LoadLimits& limits);

    bool advance(Duration elapsed) override;
    void layOut() override;
    void drawBehind(sf::RenderTarget& target) override;
    void askToClose() override { m_isClosed = true; }
    [[nodiscard]] bool isClosed() const override { return m_isClosed; }
    [[nodiscard]] std::string title() const override { return titleOf(m_path); }

private:
    void takeKeys();
    void layOutSide(const ImRect& area);
    void layOutStage();
    void paintObject(const MapObject& object);

    std::filesystem::path m_path;
    TileMap m_map;
    std::string m_error;
    Camera m_camera;
    ImRect m_stage;
    std::string m_hint;
    std::size_t m_backdrop = 0;
    bool m_isPlaying = true;
    bool m_showsObjects = true;
    bool m_isClosed = false;
};

} // namespace flipbook::tool
