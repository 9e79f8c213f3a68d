#include "window/panels/Panels.hpp"
#include <formats/Strings.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::tool {
namespace {

void layOutLog(Session& session) {
    heading("Events");
    if (ImGui::IsItemClicked()) session.preview.logsFrames = !session.preview.logsFrames;
    tip("What a game would be told. Click here to log Frame events too (E)");
    for (const LogEntry& entry : session.preview.log()) {
        if (ImGui::GetContentRegionAvail().y < ImGui::GetFontSize()) break;
        const bool isNamed =
            entry.kind == EventKind::Marker || entry.kind == EventKind::Open || entry.kind == EventKind::Close;
        label(toString(entry.kind), colors::faint);
        tip(shortNumber(entry.time.asSeconds(), 3) + " s");
        ImGui::SameLine(px(80));
        label(entry.text, isNamed ? colorOfName(entry.text) : colors::faint);
    }
}

} // namespace

std::vector<const ListedClip*> ClipPanel::rowsOf(const Session& session) const {
    const std::string wanted = formats::lowerCase(m_filter);
    std::vector<const ListedClip*> rows;
    for (const ListedClip& row : session.preview.clips()) {
        const bool isOpen =
            row.parent.empty() || m_unfolded.contains(row.parent) || row.name == session.preview.selected();
        if (wanted.empty() ? isOpen : formats::lowerCase(row.name).find(wanted) != std::string::npos)
            rows.push_back(&row);
    }
    return rows;
}

void ClipPanel::moveSelection(Session& session, int rows) const {
    const std::vector<const ListedClip*> all = rowsOf(session);
    if (all.empty()) return;
    const std::ptrdiff_t place = std::ranges::find(all, session.preview.selected(), &ListedClip::name) - all.begin();
    session.preview.select(
        all[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place + rows, 0, std::ssize(all) - 1))]->name);
}

void ClipPanel::layOutRow(Session& session, const ListedClip& row) {
    Preview& preview = session.preview;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string note = row.directions.empty() ? std::to_string(preview.sheet().clip(row.name).frameCount())
                                                    : detail::text(row.directions.size(), " ways");
    if (listRow(row.name, row.name == preview.selected(), note, px(row.parent.empty() ? 18 : 30))) {
        const bool isOnArrow = !row.directions.empty() && ImGui::GetMousePos().x < corner.x + px(18);
        if (isOnArrow && m_unfolded.erase(row.name) == 0) m_unfolded.insert(row.name);
        if (!isOnArrow && row.name != preview.selected()) preview.select(row.name);
        else if (!isOnArrow && preview.isMoving()) preview.playOnce();
        if (session.tool == Tool::Select) session.choose({});
        m_scrolledTo = preview.selected();
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (!row.directions.empty())
        ImGui::RenderArrow(&list, corner + ImVec2(px(2), px(3)), colors::faint,
                           m_unfolded.contains(row.name) ? ImGuiDir_Down : ImGuiDir_Right, 0.7F);
    if (row.name == session.shown->clip.name())
        list.AddRectFilled(ImGui::GetItemRectMin(), {corner.x + px(2), ImGui::GetItemRectMax().y}, colors::good);
}

void ClipPanel::layOutList(Session& session) {
    const std::vector<const ListedClip*> rows = rowsOf(session);
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing() + px(2);
    if (std::exchange(m_scrolledTo, session.preview.selected()) != session.preview.selected()) {
        const auto place = std::ranges::find(rows, m_scrolledTo, &ListedClip::name) - rows.begin();
        const float top = std::floor(rowHeight) * static_cast<float>(place);
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + rowHeight - ImGui::GetWindowHeight()), top));
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(rows.size())); clipper.Step();) {
        for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
            ImGui::PushID(place);
            layOutRow(session, *rows[static_cast<std::size_t>(place)]);
            ImGui::PopID();
        }
    }
}

void ClipPanel::layOut(Session& session, const ImRect& area) {
    beginPanel("Clips", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    liveTextField("Find", m_filter, session.canEdit() ? px(112) : -FLT_MIN, "Find a clip");
    if (session.canEdit()) {
        ImGui::SameLine();
        if (button("+ Clip", "Make a clip of cells of the sheet (2)")) session.view = View::Sheet;
    }
    const float logHeight = session.view == View::Clip ? std::floor(area.GetHeight() * 0.26F) : 0;
    if (ImGui::BeginChild("list", {0, -logHeight}) && session.shown) layOutList(session);
    ImGui::EndChild();
    if (logHeight > 0) layOutLog(session);
    ImGui::End();
}

} // namespace flipbook::tool
