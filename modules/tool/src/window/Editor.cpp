#include "window/Editor.hpp"

namespace flipbook::tool {

std::string Editor::title() const {
    return titleOf(m_session.path(), m_session.document && m_session.document->hasUnsavedWork());
}

void Editor::askToClose() {
    m_closing = m_session.document && m_session.document->hasUnsavedWork() ? Closing::Asking : Closing::Done;
}

void Editor::layOut() {
    m_session.lookAtPreview();
    takeKeys();
    m_session.lookAtPreview();
    m_session.hint.clear();

    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const bool showsClip = m_session.view == View::Clip;
    const float bar = barHeight();
    const float status = size.y - std::floor(ImGui::GetFontSize() + px(10));
    // The stage covers the 200 pixels around the window's middle.
    const float lowerHeight = std::clamp(std::min(size.y * 0.3F, status - size.y / 2 - 102), px(150), px(270));
    const float bottom = showsClip ? std::floor(status - lowerHeight) : status;
    const float left = std::floor(px(200));
    const float right = std::floor(size.x - px(300));
    const ImRect stage(left + 1, 2 * bar, right - 1, bottom - 1);

    // The fields come first: a click on the stage or the timeline ends the typing, which was for the old choice.
    const ImRect side(right, bar + 1, size.x, status - 1);
    if (showsClip) m_inspector.layOut(m_session, side);
    else m_sheetPanel.layOut(m_session, m_sheetStage, m_pictures, side);
    if (showsClip) {
        layOutTransport(m_session, {0, bottom, right - 1, bottom + bar});
        const ImRect lower(0, bottom + bar, right - 1, status - 1);
        if (m_session.showsRules) layOutRules(m_session, lower);
        else m_timeline.layOut(m_session, m_pictures, lower);
        m_clipStage.layOut(m_session, m_pictures, stage);
    } else {
        m_sheetStage.layOut(m_session, m_pictures, stage);
    }
    m_clipPanel.layOut(m_session, {0, bar + 1, left, bottom - 1});
    layOutStageBar(m_session, camera(), {left + 1, bar + 1, right - 1, 2 * bar});
    layOutToolBar(m_session, {0, 0, size.x, bar});
    layOutStatusBar(m_session, {0, status, size.x, size.y});
    layOutNews(m_session, stage);
    layOutQuestion(m_session, stage);
    layOutClosing(m_session, m_closing);
    m_session.endFrame();
}

} // namespace flipbook::tool
