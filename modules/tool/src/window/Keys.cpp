// What each key does. The tooltips of the buttons name the same keys.
#include "window/Actions.hpp"
#include "window/Editor.hpp"

namespace flipbook::tool {

void Editor::takeKeys() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        if (isTapped(ImGuiKey_Escape)) ImGui::ClosePopupsExceptModals();
        return;
    }
    const bool isCommand = (io.KeyCtrl || io.KeySuper) && !io.KeyAlt;
    if (isCommand && isTapped(ImGuiKey_S) && !ImGui::IsAnyMouseDown()) {
        ImGui::ClearActiveID(); // What is being typed is saved too.
        m_session.save();
    }
    if (io.WantTextInput) return;
    if (isTapped(ImGuiKey_Escape)) escape();
    if (ImGui::IsAnyItemActive()) return;
    if (isCommand) return takeShortcuts();

    camera().takeKeys();
    if (isTapped(ImGuiKey_C)) ++m_session.backdrop;
    toggleOn(ImGuiKey_W, m_session.showsWarnings);
    if (!m_session.shown) return;
    if (isTapped(ImGuiKey_1)) m_session.view = View::Clip;
    if (isTapped(ImGuiKey_2)) m_session.view = View::Sheet;
    takePlaybackKeys();
    if (m_session.canEdit()) takeEditingKeys();
}

void Editor::escape() {
    if (ImGui::IsAnyItemActive()) {
        ImGui::ClearActiveID();
        m_session.cancelDrag();
    } else if (!m_session.canEdit()) {
        askToClose();
    } else {
        m_session.choose({});
        m_session.range.reset();
        m_session.notice.reset();
        m_sheetStage.lines.clear();
    }
}

void Editor::takeShortcuts() {
    const bool isShifted = ImGui::GetIO().KeyShift;
    if (ImGui::IsKeyPressed(ImGuiKey_Z) && !isShifted) m_session.undo();
    if (ImGui::IsKeyPressed(ImGuiKey_Y) || (ImGui::IsKeyPressed(ImGuiKey_Z) && isShifted)) m_session.redo();
    if (isTapped(ImGuiKey_Q)) askToClose();
    if (const int steps = stepsOf(ImGuiKey_Minus, ImGuiKey_Equal)) Screen::current().magnify(steps);
    if (!m_session.shown || !m_session.canEdit() || m_session.view != View::Clip) return;
    if (isTapped(ImGuiKey_A)) chooseAllFrames(m_session);
    if (isTapped(ImGuiKey_C)) copyItem(m_session);
    if (isTapped(ImGuiKey_V)) pasteItem(m_session);
    if (isTapped(ImGuiKey_D)) repeatFrames(m_session);
}

void Editor::takePlaybackKeys() {
    Preview& preview = m_session.preview;
    sf::Vector2i arrows(stepsOf(ImGuiKey_LeftArrow, ImGuiKey_RightArrow),
                        stepsOf(ImGuiKey_UpArrow, ImGuiKey_DownArrow));
    if (arrows != sf::Vector2i() && nudge(m_session, sf::Vector2f(arrows), ImGui::GetIO().KeyShift)) arrows = {};
    if (const int steps = arrows.x + stepsOf(ImGuiKey_Comma, ImGuiKey_Period)) preview.step(steps);
    if (const int steps = arrows.y + 10 * stepsOf(ImGuiKey_PageUp, ImGuiKey_PageDown))
        m_clipPanel.moveSelection(m_session, steps);
    if (const int steps = stepsOf(ImGuiKey_A, ImGuiKey_D)) preview.turn(steps > 0);
    if (const int steps = stepsOf(ImGuiKey_S, ImGuiKey_F)) preview.changeSpeed(steps);
    if (isTapped(ImGuiKey_Space)) preview.togglePause();
    if (isTapped(ImGuiKey_Enter)) preview.restart();
    if (isTapped(ImGuiKey_O)) preview.playOnce();
    if (isTapped(ImGuiKey_M)) preview.nextMode();
    if (isTapped(ImGuiKey_G)) m_session.useTool(m_session.tool == Tool::Move ? Tool::Select : Tool::Move);
    toggleOn(ImGuiKey_X, m_session.flipX);
    toggleOn(ImGuiKey_Y, m_session.flipY);
    toggleOn(ImGuiKey_B, m_session.showsItems);
    toggleOn(ImGuiKey_N, m_session.showsOnionSkin);
    toggleOn(ImGuiKey_U, m_session.showsRules);
    toggleOn(ImGuiKey_E, preview.logsFrames);
}

void Editor::takeEditingKeys() {
    if (isTapped(ImGuiKey_V)) m_session.useTool(Tool::Select);
    if (isTapped(ImGuiKey_R)) m_session.useTool(Tool::Box);
    if (isTapped(ImGuiKey_P)) m_session.useTool(Tool::Point);
    if (isTapped(ImGuiKey_T)) m_session.useTool(Tool::Pivot);
    if (m_session.view != View::Clip) return;
    if (isTapped(ImGuiKey_K)) addSpan(m_session, SpanKind::Marker);
    if (isTapped(ImGuiKey_L)) addSpan(m_session, SpanKind::Window);
    if (isTapped(ImGuiKey_Delete) || isTapped(ImGuiKey_Backspace)) removeChosen(m_session);
}

} // namespace flipbook::tool
