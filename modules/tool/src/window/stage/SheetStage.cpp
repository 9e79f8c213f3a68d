#include "window/stage/SheetStage.hpp"

#include "edit/Spelling.hpp"
#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

ImVec2 headerSize() {
    return {px(34), px(22)};
}

} // namespace

void SheetStage::arrange(const Session& session) {
    const Sheet& sheet = session.preview.sheet();
    const detail::Art& art = detail::dataOf(sheet).art();
    if (std::exchange(m_revision, session.revision()) != session.revision()) {
        const std::vector<std::size_t> before = std::exchange(m_numbers, cellNumbersOf(sheet));
        if (before.size() != m_numbers.size()) lines.clear();
        m_isOnImage = art.columns > 0 && !art.packed && art.pages.size() == 1;
        m_isCutHere = m_isOnImage && session.canEdit() && gridOf(session.document->json(), sheet);
        m_grid = {{1, 1}, 0, 2};
        for (const detail::Picture& picture : art.pictures)
            m_grid.cell = {std::max(m_grid.cell.x, picture.size.x), std::max(m_grid.cell.y, picture.size.y)};
        const double wide = std::sqrt(1.5 * static_cast<double>(art.pictures.size()) * m_grid.cell.y / m_grid.cell.x);
        m_count.x = art.columns > 0 ? static_cast<int>(art.columns) : static_cast<int>(std::ceil(wide));
        m_count.y =
            m_isOnImage ? static_cast<int>(art.rows) : (static_cast<int>(art.pictures.size()) - 1) / m_count.x + 1;
        m_imageSize = {m_count.x * (m_grid.cell.x + 2) - 2, m_count.y * (m_grid.cell.y + 2) - 2};
    }
    if (!m_isOnImage) return;
    m_imageSize = sf::Vector2i(art.pages.front()->getSize());
    const auto cornerOf = [&](std::size_t picture) { return compat::corner(art.pictures[picture].rect); };
    const sf::Vector2i cell = art.pictures.front().size;
    const sf::Vector2i gaps = art.columns * art.rows > 1 ? cornerOf(1) - cornerOf(0) - cell : sf::Vector2i();
    m_grid =
        m_isCutHere ? *gridOf(session.document->json(), sheet) : Grid{cell, cornerOf(0).x, std::max(gaps.x, gaps.y)};
    if (const auto* dragged = session.dragged<SetGrid>()) m_grid = dragged->grid;
    const auto fitting = [&](int length, int side) {
        return std::max((length - m_grid.margin + m_grid.spacing) / (side + m_grid.spacing), 1);
    };
    m_count = {fitting(m_imageSize.x, m_grid.cell.x), fitting(m_imageSize.y, m_grid.cell.y)};
}

ImRect SheetStage::areaOf(sf::Vector2i cell) const {
    const sf::Vector2i corner(m_grid.margin + cell.x * (m_grid.cell.x + m_grid.spacing),
                              m_grid.margin + cell.y * (m_grid.cell.y + m_grid.spacing));
    return {ImFloor(camera.toScreen(sf::Vector2f(corner))),
            ImFloor(camera.toScreen(sf::Vector2f(corner + m_grid.cell)))};
}

sf::Vector2i SheetStage::cellAt(ImVec2 onScreen) const {
    const sf::Vector2f at = camera.toPlane(onScreen);
    const auto along = [&](float pixel, int side) {
        const float place = (pixel - static_cast<float>(m_grid.margin)) / static_cast<float>(side + m_grid.spacing);
        return static_cast<int>(std::floor(std::clamp(place, -1.F, 1e6F)));
    };
    return {along(at.x, m_grid.cell.x), along(at.y, m_grid.cell.y)};
}

sf::Vector2i SheetStage::nearestCell(ImVec2 onScreen) const {
    const sf::Vector2i cell = cellAt(onScreen);
    return {std::clamp(cell.x, 0, m_count.x - 1), std::clamp(cell.y, 0, m_count.y - 1)};
}

std::optional<std::size_t> SheetStage::numberOf(sf::Vector2i cell) const {
    const int place = cell.y * m_count.x + cell.x;
    if (cell.x < 0 || cell.y < 0 || cell.x >= m_count.x || cell.y >= m_count.y || place >= std::ssize(m_numbers))
        return {};
    return m_numbers[static_cast<std::size_t>(place)];
}

sf::Vector2i SheetStage::cellOf(std::size_t number) const {
    const auto place = static_cast<int>(std::ranges::lower_bound(m_numbers, number) - m_numbers.begin());
    return {place % m_count.x, place / m_count.x};
}

ImVec2 SheetStage::headersEnd() const {
    return ImMax(camera.toScreen({}) - ImVec2(px(6), px(6)), m_area.Min + headerSize());
}

void SheetStage::paintCells(const Session& session, Pictures& pictures) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Sheet& sheet = session.preview.sheet();
    const ImRect image(camera.toScreen({}), camera.toScreen(sf::Vector2f(m_imageSize)));
    list.AddRectFilled(image.Min, image.Max, IM_COL32(0, 0, 0, 36));
    if (m_isOnImage) pictures.drawPage(detail::dataOf(sheet).art().pages.front(), image);

    const sf::Vector2i first = nearestCell(m_area.Min);
    const sf::Vector2i last = nearestCell(m_area.Max);
    for (int y = first.y; y <= last.y && !m_isOnImage; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (const auto number = numberOf({x, y}))
                pictures.draw(sheet, *number,
                              [&](sf::Vector2f at) { return areaOf({x, y}).Min + toImGui(at) * camera.zoom(); });

    if (std::min(areaOf({}).GetWidth(), areaOf({}).GetHeight()) < 4) return;
    const ImRect all(areaOf({}).Min, areaOf(m_count - sf::Vector2i(1, 1)).Max);
    const ImU32 color = withAlpha(colors::accent, m_isOnImage ? 110 : 40);
    for (int x = first.x; x <= last.x; ++x)
        for (const float edge : {areaOf({x, 0}).Min.x, areaOf({x, 0}).Max.x})
            list.AddRectFilled({edge, all.Min.y}, {edge + 1, all.Max.y}, color);
    for (int y = first.y; y <= last.y; ++y)
        for (const float edge : {areaOf({0, y}).Min.y, areaOf({0, y}).Max.y})
            list.AddRectFilled({all.Min.x, edge}, {all.Max.x, edge + 1}, color);
}

void SheetStage::paintChoice(const Session& session) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto paint = [&](const std::vector<std::size_t>& cells, ImU32 color, unsigned alpha) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const ImRect area = areaOf(cellOf(cells[place]));
            if (!area.Overlaps(m_area)) continue;
            list.AddRectFilled(area.Min, area.Max, withAlpha(color, alpha));
            if (area.GetWidth() >= px(22)) drawText(area.Min + ImVec2(px(3), px(1)), std::to_string(place), color);
        }
    };
    if (session.dragged<SetGrid>()) return;
    if (lines.empty() && session.shown && session.shown->clip.name() != "default")
        paint(cellsOf(session.shown->sheet, session.shown->clip), colors::good, 40);
    for (const std::vector<std::size_t>& line : lines) paint(line, colors::warning, 60);
}

void SheetStage::paintHeaders() const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 end = headersEnd();
    const ImVec2 start = end - headerSize();
    const auto paint = [&](ImRect area, int number, std::string_view kind) {
        notePlace(detail::text(kind, number), area.GetCenter());
        const bool isHovered = ImGui::IsItemHovered() && area.Contains(ImGui::GetMousePos());
        area.Max -= ImVec2(area.GetWidth() > 3 ? 1 : 0, area.GetHeight() > 3 ? 1 : 0);
        list.AddRectFilled(area.Min, area.Max, isHovered ? colors::chosen : colors::panel);
        const ImVec2 size(widthOf(std::to_string(number)), ImGui::GetFontSize());
        if (size.x <= area.GetWidth() && size.y <= area.GetHeight() + 2)
            drawText(area.GetCenter() - size / 2, std::to_string(number), colors::ink);
    };
    for (int x = nearestCell(end).x; x <= nearestCell(m_area.Max).x; ++x)
        paint({std::max(areaOf({x, 0}).Min.x, end.x), start.y, areaOf({x, 0}).Max.x, end.y}, x, "column ");
    for (int y = nearestCell(end).y; y <= nearestCell(m_area.Max).y; ++y)
        paint({start.x, std::max(areaOf({0, y}).Min.y, end.y), end.x, areaOf({0, y}).Max.y}, y, "row ");
    if (!m_isCutHere) return;
    for (const ImVec2 handle : {areaOf({}).Min, areaOf({}).Max}) {
        list.AddCircleFilled(handle, px(6.5F), colors::shadow);
        list.AddCircleFilled(handle, px(5), colors::accent);
    }
    notePlace("cell size", areaOf({}).Max);
}

SheetStage::Drag SheetStage::dragAt(const Session& session, ImVec2 pointer) const {
    if (!session.canEdit()) return Drag::Picture;
    if (m_isCutHere && ImLengthSqr(pointer - areaOf({}).Max) <= px(7) * px(7)) return Drag::CellSize;
    if (m_isCutHere && ImLengthSqr(pointer - areaOf({}).Min) <= px(7) * px(7)) return Drag::Margin;
    const sf::Vector2i cell = cellAt(pointer);
    const ImVec2 within = pointer - headersEnd() + headerSize();
    if (within.x >= 0 && within.x < headerSize().x && numberOf({0, cell.y})) return Drag::Rows;
    if (within.y >= 0 && within.y < headerSize().y && numberOf({cell.x, 0})) return Drag::Columns;
    return numberOf(cell) ? Drag::Cells : Drag::Picture;
}

/// The rectangle from the press to the pointer. A whole row or column leaves out the blank cells at its end.
void SheetStage::chooseCells(const Session& session) {
    const sf::Vector2i cell = nearestCell(ImGui::GetMousePos());
    if (std::exchange(m_lastCell, cell) == cell) return;
    if (m_drag == Drag::Cells && cell == m_cellAtPress) return toggleCell();
    const bool isDownwards = m_drag == Drag::Columns;
    const auto turned = [&](sf::Vector2i at) { return isDownwards ? sf::Vector2i(at.y, at.x) : at; };
    const auto [top, bottom] = std::minmax({turned(cell).y, turned(m_cellAtPress).y});
    const auto [left, right] =
        m_drag == Drag::Cells ? std::minmax({cell.x, m_cellAtPress.x}) : std::pair(0, turned(m_count).x - 1);

    const ImGuiIO& io = ImGui::GetIO();
    lines = io.KeyCtrl || io.KeyShift ? m_linesAtPress : decltype(lines)();
    for (int y = top; y <= bottom; ++y) {
        std::vector<std::size_t> line;
        for (int x = left; x <= right; ++x)
            if (const auto number = numberOf(turned({x, y}))) line.push_back(*number);
        while (m_drag != Drag::Cells && line.size() > 1 && isBlank(session.preview.sheet(), line.back()))
            line.pop_back();
        if (!line.empty() && std::erase(lines, line) == 0) lines.push_back(line);
    }
}

/// Cells that are clicked one by one make one list, in that order.
void SheetStage::toggleCell() {
    lines = m_linesAtPress;
    const std::size_t number = numberOf(m_cellAtPress).value_or(0);
    std::size_t removed = 0;
    for (std::vector<std::size_t>& line : lines) removed += std::erase(line, number);
    if (removed == 0) (lines.empty() ? lines.emplace_back() : lines.back()).push_back(number);
    std::erase(lines, std::vector<std::size_t>());
}

void SheetStage::dragGrid(Session& session) const {
    const sf::Vector2f at = camera.toPlane(ImGui::GetMousePos());
    const auto pixels = [](float length, int least, int most) {
        return std::clamp(static_cast<int>(std::round(length)), least, std::max(least, most));
    };
    Grid grid = m_grid;
    // Within a few pixels of the screen, it snaps to a side that leaves nothing of the image over.
    const auto sideFor = [&](float end, int length) {
        const int side = pixels(end - static_cast<float>(grid.margin), 1, length - grid.margin);
        for (int off = 0; off < side && static_cast<float>(off) * camera.zoom() <= px(3); ++off)
            for (const int other : {side - off, side + off})
                if ((length - grid.margin + grid.spacing) % (other + grid.spacing) == 0) return other;
        return side;
    };
    const sf::Vector2i room = m_imageSize - grid.cell;
    if (m_drag == Drag::Margin) grid.margin = pixels((at.x + at.y) / 2, 0, std::min(room.x, room.y));
    else grid.cell = {sideFor(at.x, m_imageSize.x), sideFor(at.y, m_imageSize.y)};
    session.drag(SetGrid{grid}, true);
    session.hint = detail::text("cells of ", grid.cell.x, " x ", grid.cell.y, ", margin ", grid.margin);
}

void SheetStage::takeMouse(Session& session) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        m_drag = dragAt(session, io.MousePos);
        m_linesAtPress = lines;
        m_cellAtPress = nearestCell(io.MousePos);
        m_lastCell.reset();
    }
    if (!ImGui::IsItemActive()) m_drag = Drag::Idle;
    if (m_drag == Drag::Cells || m_drag == Drag::Rows || m_drag == Drag::Columns) chooseCells(session);
    const bool isOnGrid = m_drag == Drag::CellSize || m_drag == Drag::Margin;
    if (isOnGrid && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) dragGrid(session);
    if (m_drag == Drag::Picture && !ImGui::IsItemActivated()) camera.pan(io.MouseDelta);
    camera.followMouse();
}

void SheetStage::layOut(Session& session, Pictures& pictures, const ImRect& area) {
    m_area = area;
    arrange(session);
    camera.aim({area.Min + headerSize(), area.Max}, {{}, toImGui(sf::Vector2f(m_imageSize))});
    beginStage(area, backdropColor(session.backdrop));
    paintCells(session, pictures);
    paintChoice(session);
    paintHeaders();
    if (ImGui::IsItemHovered()) {
        const Drag drag = dragAt(session, ImGui::GetMousePos());
        if (drag == Drag::CellSize || drag == Drag::Margin)
            tip(drag == Drag::CellSize ? "Drag to change the size of the cells" : "Drag to change the margin");
        const sf::Vector2i cell = cellAt(ImGui::GetMousePos());
        if (const auto number = numberOf(cell)) session.hint = detail::text("cell ", *number);
    }
    takeMouse(session);
    ImGui::End();
}

} // namespace flipbook::tool
