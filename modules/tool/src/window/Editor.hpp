#pragma once

#include "window/Session.hpp"
#include "window/backend/Screen.hpp"
#include "window/panels/Panels.hpp"
#include "window/stage/ClipStage.hpp"
#include "window/stage/SheetStage.hpp"
#include "window/timeline/Timeline.hpp"

namespace flipbook::tool {

/// The window for a sheet: it puts the panels in their places, and takes the keys.
class Editor : public Content {
public:
    /// Needs no display yet. Throws Error if the file is bad.
    Editor(const std::filesystem::path& path, const LoadOptions& options, Access access)
        : m_session(path, options, access) {}

    bool advance(Duration elapsed) override { return m_session.advance(elapsed); }
    void layOut() override;
    void askToClose() override;
    [[nodiscard]] bool isClosed() const override { return m_closing == Closing::Done; }
    [[nodiscard]] std::string title() const override;

    [[nodiscard]] const Session& session() const { return m_session; }

private:
    [[nodiscard]] Camera& camera() { return m_session.view == View::Clip ? m_clipStage.camera : m_sheetStage.camera; }
    void takeKeys();
    void takeShortcuts();
    void takePlaybackKeys();
    void takeEditingKeys();
    void escape();

    Session m_session;
    Pictures m_pictures;
    ClipPanel m_clipPanel;
    ClipStage m_clipStage;
    SheetStage m_sheetStage;
    SheetPanel m_sheetPanel;
    Inspector m_inspector;
    Timeline m_timeline;
    Closing m_closing = Closing::No;
};

} // namespace flipbook::tool
