#include "window/panels/Panels.hpp"
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

void layOutTools(Session& session) {
    const auto offer = [&](const char* name, Tool tool, std::string_view help) {
        if (toggle(name, session.view == View::Clip && session.tool == tool, help)) session.useTool(tool);
        ImGui::SameLine(0, px(2));
    };
    offer("Select", Tool::Select, "Choose, move and resize boxes and points (V)");
    offer("Box", Tool::Box, "Draw a box, such as a hitbox (R)");
    offer("Point", Tool::Point, "Place a point, such as a hand that carries (P)");
    offer("Pivot", Tool::Pivot, "Place the pixel that lies at the sprite's position (T)");
    offer("Move", Tool::Move, "Drag how far each frame carries the sprite (G)");
}

void layOutReach(Session& session) {
    const ChosenItem* item = session.chosenItem();
    Reach& reach = session.reachOf(item ? item->key.kind : ItemKind::Boxes);
    const auto offer = [&](const std::string& name, Scope scope, std::string_view help) {
        if (toggle(name.c_str(), reach.scope == scope, help)) reach.scope = scope;
        ImGui::SameLine(0, px(2));
    };
    caption("Changes go to");
    offer(session.range ? "the chosen frames" : "this frame", Scope::Frames,
          "Shift+click on the timeline chooses a range");
    offer("the clip", Scope::Clip, "Every frame of this clip");
    offer("the sheet", Scope::Sheet, "Every frame of every clip that has none of its own");
    if (session.shown->target.directional.empty() || reach.scope == Scope::Sheet) return;
    ImGui::SameLine();
    checkbox("in all directions", reach.allDirections, "Otherwise, only in the direction that shows");
}

std::string_view adviceOf(const Session& session) {
    if (!session.canEdit()) return "Editing is off. Drag to pan, and turn the wheel to zoom. Esc closes the window";
    if (session.view == View::Sheet)
        return "Click or drag over the numbers of rows or columns, or click cells in their order. The wheel zooms, and "
               "the right button pans";
    switch (session.tool) {
    case Tool::Box: return "Drag over the picture to draw a box";
    case Tool::Point: return "Click the picture to place a point";
    case Tool::Pivot: return "Click the pixel that is to lie at the sprite's position, such as between the feet";
    case Tool::Move:
        return "Drag to set how far this frame carries the sprite; Shift keeps it straight. Space plays the travel";
    case Tool::Select: break;
    }
    return session.chosenItem()
               ? "Drag it, or nudge it with the arrow keys; with Shift they resize a box. Esc lets go of it"
               : "Choose a frame on the timeline, and draw a box on it with R. The wheel zooms";
}

} // namespace

void layOutToolBar(Session& session, const ImRect& area) {
    beginPanel("Tools", area, ImGuiWindowFlags_NoScrollbar);
    if (const std::optional<Document>& document = session.document) {
        if (toggle("Save", document->hasUnsavedWork(), "Save the sheet file; a running game reloads it (Ctrl+S)"))
            session.save();
        ImGui::SameLine();
        if (button("Undo", "Ctrl+Z", document->canUndo())) session.undo();
        ImGui::SameLine(0, px(2));
        if (button("Redo", "Ctrl+Y", document->canRedo())) session.redo();
        ImGui::SameLine(std::floor(px(211)));
    }
    if (toggle("Clip", session.view == View::Clip, "Play the clip (1)", session.shown.has_value()))
        session.view = View::Clip;
    ImGui::SameLine(0, px(2));
    if (toggle("Sheet", session.view == View::Sheet, "All the pictures, and their grid (2)"))
        session.view = View::Sheet;
    if (session.shown && session.view == View::Clip) {
        divider();
        if (session.canEdit()) {
            layOutTools(session);
            divider();
            layOutReach(session);
        } else if (toggle("Travel", session.tool == Tool::Move, "Let the frames' moves carry the sprite (G)")) {
            session.useTool(session.tool == Tool::Move ? Tool::Select : Tool::Move);
        }
    }
    ImGui::End();
}

void layOutStageBar(Session& session, Camera& camera, const ImRect& area) {
    beginPanel("Looks", area, ImGuiWindowFlags_NoScrollbar);
    const auto offer = [](const char* name, bool& flag, std::string_view help) {
        if (toggle(name, flag, help)) flag = !flag;
        ImGui::SameLine(0, px(2));
    };
    layOutZoom(camera, session.backdrop);
    if (session.view == View::Clip) {
        divider();
        offer("Boxes", session.showsItems, "Show boxes, points and the pivot (B)");
        offer("Onion skin", session.showsOnionSkin, "Show the frame before in red, and the next in green (N)");
        offer("Flip X", session.flipX, "Mirror the preview, as setFlipX does (X)");
        offer("Flip Y", session.flipY, "Turn the preview upside down (Y)");
    }
    if (!session.warnings.empty()) {
        divider();
        ImGui::PushStyleColor(ImGuiCol_Text, colors::warning);
        offer(detail::text(session.warnings.size(), session.warnings.size() == 1 ? " warning" : " warnings").c_str(),
              session.showsWarnings, "What loading had to guess or leave out (W)");
        ImGui::PopStyleColor();
    }
    ImGui::End();
}

void layOutStatusBar(const Session& session, const ImRect& area) {
    beginPanel("Status", area, ImGuiWindowFlags_NoScrollbar, false);
    const ImVec2 start = area.Min + ImVec2(px(10), px(5));
    const float right = area.Max.x - px(10) - widthOf(session.hint);
    const std::string waits = session.shown ? session.preview.whatWaits() : "";
    if (!waits.empty()) drawText(start, waits, colors::warning, right);
    else if (session.notice && !session.notice->isError) drawText(start, session.notice->text, colors::good, right);
    else drawText(start, adviceOf(session), colors::faint, right - px(10));
    drawText({right, start.y}, session.hint, colors::ink);
    ImGui::End();
}

} // namespace flipbook::tool
