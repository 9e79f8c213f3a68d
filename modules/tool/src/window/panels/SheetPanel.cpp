#include "edit/Spelling.hpp"
#include "window/panels/Panels.hpp"
#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::tool {
namespace {

/// The order that most sheets with so many rows have.
std::vector<Direction> usualDirections(std::size_t count) {
    using enum Direction;
    if (count == 2) return {Left, Right};
    if (count == 3) return {Down, Up, Right};
    if (count == 4) return {Down, Left, Right, Up};
    std::vector<Direction> all{Down, DownRight, Right, UpRight, Up, UpLeft, Left, DownLeft};
    all.resize(count);
    return all;
}

void layOutGrid(Session& session, const Grid& grid, sf::Vector2i imageSize) {
    const detail::Art& art = detail::dataOf(session.preview.sheet()).art();
    const auto field = [&](const char* name, float left, int value, const std::function<void(Grid&, int)>& change) {
        ImGui::SetCursorPosX(px(left));
        caption(name);
        ImGui::SetCursorPosX(px(left + 72));
        if (const auto typed = numberField(name, value, px(56))) {
            Grid changed = grid;
            change(changed, static_cast<int>(*typed));
            session.ask(SetGrid{changed});
        }
        if (left < 100) ImGui::SameLine();
    };
    const auto sideFor = [&](int length, int count) {
        return (length - grid.margin + grid.spacing) / std::max(count, 1) - grid.spacing;
    };
    field("Width", 10, grid.cell.x, [](Grid& into, int pixels) { into.cell.x = pixels; });
    field("Height", 156, grid.cell.y, [](Grid& into, int pixels) { into.cell.y = pixels; });
    if (!art.packed) {
        field("Columns", 10, static_cast<int>(art.columns),
              [&](Grid& into, int count) { into.cell.x = sideFor(imageSize.x, count); });
        field("Rows", 156, static_cast<int>(art.rows),
              [&](Grid& into, int count) { into.cell.y = sideFor(imageSize.y, count); });
    }
    field("Margin", 10, grid.margin, [](Grid& into, int pixels) { into.margin = pixels; });
    field("Spacing", 156, grid.spacing, [](Grid& into, int pixels) { into.spacing = pixels; });
}

} // namespace

void SheetPanel::layOutDirections(const Session& session, const SheetStage& stage, Pictures& pictures) {
    if (m_directions.size() != stage.lines.size()) m_directions = usualDirections(stage.lines.size());
    const auto names = [] {
        std::vector<std::string> all(detail::directionCount);
        for (std::size_t each = 0; each < all.size(); ++each) all[each] = nameOf(static_cast<Direction>(each));
        return all;
    };
    for (std::size_t line = 0; line < stage.lines.size(); ++line) {
        ImGui::Dummy({px(40), px(36)});
        pictures.drawWithin(session.preview.sheet(), stage.lines[line].front(),
                            {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(6));
        if (const auto chosen =
                dropDown(detail::text("Direction ", line).c_str(), nameOf(m_directions[line]), px(140), names)) {
            // The line that had it takes this one's.
            const auto direction = static_cast<Direction>(*chosen);
            std::ranges::replace(m_directions, direction, Direction(m_directions[line]));
            m_directions[line] = direction;
        }
    }
}

void SheetPanel::layOutNewClip(Session& session, SheetStage& stage, Pictures& pictures) {
    std::vector<std::size_t> cells;
    for (const std::vector<std::size_t>& line : stage.lines) cells.insert(cells.end(), line.begin(), line.end());
    const bool mayTurn = stage.lines.size() > 1 && stage.lines.size() <= detail::directionCount;
    // What is typed after choosing cells is the name.
    if (!ImGui::IsAnyItemActive() && std::exchange(m_lines, stage.lines) != stage.lines) {
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    const bool isEntered = liveTextField("New clip", m_name, px(170), "Its name, such as walk");
    ImGui::SameLine();
    const bool isMade = toggle("Make clip", !m_name.empty(), "Or press Enter after the name") || isEntered;
    if (mayTurn)
        checkbox("Each line is a direction", m_makesDirections,
                 "One clip, such as walk, that a game turns with face()");
    const bool turns = mayTurn && m_makesDirections;
    if (turns) layOutDirections(session, stage, pictures);
    else label(detail::text(cells.size(), cells.size() == 1 ? " frame" : " frames"), colors::faint);

    const auto showClip = [this, &session, &stage](const std::string& name) {
        session.preview.jumpTo(name);
        session.preview.restart();
        session.view = View::Clip;
        stage.lines.clear();
        m_name.clear();
    };
    if (isMade) {
        AddClips edit;
        for (std::size_t line = 0; turns && !m_name.empty() && line < stage.lines.size(); ++line)
            edit.clips.push_back({detail::text(m_name, '_', nameOf(m_directions[line])), stage.lines[line]});
        if (edit.clips.empty()) edit.clips.push_back({m_name, cells});
        session.ask(edit, [&session, showClip, name = m_name, first = edit.clips.front().name] {
            showClip(session.preview.sheet().hasClip(name) ? name : first);
        });
    }
    if (button("Clear", "Choose no cells (Esc)")) stage.lines.clear();
    if (!session.shown || session.shown->clip.name() == "default") return;
    ImGui::SameLine();
    if (button("Add to the clip", "Put these cells at the end of " + session.shown->target.clip))
        session.ask(SetFrames{session.shown->target, framesOf({0, session.shown->clip.frameCount() - 1}), cells},
                    [showClip, name = session.shown->clip.name()] { showClip(name); });
}

void SheetPanel::layOut(Session& session, SheetStage& stage, Pictures& pictures, const ImRect& area) {
    beginPanel("Sheet", area);
    const Sheet& sheet = session.preview.sheet();
    const std::optional<Grid> grid = session.canEdit() ? gridOf(session.document->json(), sheet) : std::nullopt;
    heading(grid ? "1. Check the grid" : "Pictures");
    if (grid) {
        paragraph("Each cell should hold one picture. If not, drag the blue dots of the first cell, or type here.");
        layOutGrid(session, *grid, stage.imageSize());
    } else {
        paragraph(detail::text("The art has ", detail::dataOf(sheet).art().pictures.size(),
                               " pictures. Those of the chosen clip are green."));
    }
    if (session.canEdit()) {
        ImGui::Spacing();
        heading(grid ? "2. Make a clip" : "Make a clip");
        if (!stage.lines.empty()) layOutNewClip(session, stage, pictures);
        else
            paragraph("Click the number of a row or a column, or click cells in the order in which they play.\n\n"
                      "For a clip that faces several ways, drag over the numbers of its rows.",
                      colors::ink);
    }
    ImGui::End();
}

} // namespace flipbook::tool
