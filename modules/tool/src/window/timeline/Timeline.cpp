#include "window/timeline/Timeline.hpp"

#include "edit/Spelling.hpp"
#include "window/Actions.hpp"
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

constexpr float narrowestCell = 22;

/// The frame whose right edge is under the pointer.
std::optional<std::size_t> edgeAt(const Cells& cells, float x) {
    const std::size_t edge = cells.edgeNearest(x);
    return edge > 0 && std::abs(cells.edges[edge] - x) <= px(5) ? std::optional(edge - 1) : std::nullopt;
}

std::string lengthOf(const Session& session, Duration time, TimeUnit unit) {
    if (unit == TimeUnit::Milliseconds) return shortNumber(time.asSeconds() * 1000, 1) + " ms";
    return shortNumber(time.asSeconds() / tickOf(session).asSeconds(), 1) + " t";
}

void paintFrames(const Session& session, Pictures& pictures, const Cells& cells, const std::vector<Duration>& durations,
                 const ImRect& strip) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Shown& shown = *session.shown;
    const TimeUnit unit = unitOf(session);
    const float line = ImGui::GetFontSize() + px(3);
    const Span chosen = session.frames();
    for (std::size_t frame = cells.frameAt(list.GetClipRectMin().x); frame <= cells.frameAt(list.GetClipRectMax().x);
         ++frame) {
        ImRect cell = cells.areaOf({frame, frame}, strip.Min.y + line, strip.Max.y - px(2));
        notePlace(detail::text("frame ", frame), cell.GetCenter());
        notePlace(detail::text("end of frame ", frame), {cell.Max.x, cell.GetCenter().y});
        cell.Max.x -= px(2);
        const bool isChosen =
            (session.range || !session.preview.isMoving()) && chosen.first <= frame && frame <= chosen.last;
        list.AddRectFilled(cell.Min, cell.Max,
                           isChosen               ? colors::chosen
                           : frame == shown.index ? IM_COL32(74, 79, 97, 255)
                                                  : colors::control,
                           px(3));
        pictures.drawWithin(shown.sheet, shown.clip.value(frame), cell);
        const ImVec2 top(cell.Min.x + px(4), strip.Min.y + px(1));
        const float used =
            drawText(top, std::to_string(frame), frame == shown.index ? colors::accent : colors::ink, cell.Max.x);
        const std::string length = lengthOf(session, durations[frame], unit);
        if (const float left = std::max(cell.GetCenter().x - widthOf(length) / 2, top.x + used + px(8));
            left + widthOf(length) < cell.Max.x - px(4))
            drawText({left, top.y}, length, colors::faint);
    }
    const ImVec2 after(cells.edges.back() + px(10), strip.Min.y + line + px(10));
    drawText(after, lengthOf(session, shown.clip.length(), TimeUnit::Milliseconds), colors::faint);
    drawText(after + ImVec2(0, line),
             shortNumber(shown.clip.length().asSeconds() / tickOf(session).asSeconds(), 1) + " ticks", colors::faint);
}

} // namespace

std::size_t Cells::frameAt(float x) const {
    return static_cast<std::size_t>(std::upper_bound(edges.begin() + 1, edges.end() - 1, x) - edges.begin() - 1);
}

std::size_t Cells::edgeNearest(float x) const {
    const std::size_t frame = frameAt(x);
    return x - edges[frame] < edges[frame + 1] - x ? frame : frame + 1;
}

Duration tickOf(const Session& session) {
    return session.document ? tickOf(session.document->json()) : fps(60);
}

TimeUnit unitOf(const Session& session) {
    const Shown& shown = *session.shown;
    const Json* entry = nullptr;
    for (const std::string& name : {shown.target.clip, session.preview.listed().parent, shown.target.directional})
        if (const Json* each = session.document ? entryOf(session.document->json(), name) : nullptr;
            timingPart.in(each))
            entry = each;
    return unitOf(entry, durationsOf(shown.clip), tickOf(session));
}

/// The scale stays while the clip fills a fair share of the width, so that a frame does not jump after a drag.
Cells Timeline::arrange(const Session& session, const std::vector<Duration>& durations, float width) {
    double seconds = 0;
    for (const Duration each : durations) seconds += each.asSeconds();
    const double share = seconds * m_pixelsPerSecond / width;
    const std::string scaleIsFor = detail::text(width, session.shown->clip.name());
    const double fitting = std::min<double>(0.8 * width, px(170) * static_cast<double>(durations.size())) / seconds;
    const bool isOff = share > 1 || m_pixelsPerSecond < fitting / 2;
    if (m_drag != Drag::Edge && (std::exchange(m_scaleIsFor, scaleIsFor) != scaleIsFor || isOff))
        m_pixelsPerSecond = fitting;
    Cells cells{{ImGui::GetCursorScreenPos().x}};
    for (const Duration each : durations)
        cells.edges.push_back(
            cells.edges.back() +
            std::round(std::max(static_cast<float>(each.asSeconds() * m_pixelsPerSecond), px(narrowestCell))));
    return cells;
}

void Timeline::press(Session& session, const Cells& cells, float rulerEnd) {
    const ImGuiIO& io = ImGui::GetIO();
    const std::optional<std::size_t> edge = edgeAt(cells, io.MousePos.x);
    m_drag = !session.canEdit() || io.MousePos.y < rulerEnd ? Drag::Playhead : edge ? Drag::Edge : Drag::Frames;
    m_pressedFrame = m_drag == Drag::Edge ? *edge : cells.frameAt(io.MousePos.x);
    m_durationsAtPress = durationsOf(session.shown->clip);
    if (m_drag != Drag::Frames) return;
    if (io.KeyShift) {
        const Span old = session.frames();
        session.range = {std::min(old.first, m_pressedFrame), std::max(old.last, m_pressedFrame)};
        session.preview.pause();
        m_drag = Drag::Idle;
    } else {
        session.preview.scrub(m_pressedFrame);
    }
    // An item stays chosen from frame to frame for as long as they have it.
    const ChosenItem* item = session.chosenItem();
    const bool keepsItem =
        item && (io.KeyShift || !isNothing(valueOf(session.shown->frameAt(m_pressedFrame), item->key)));
    if (session.tool == Tool::Select && !keepsItem) session.choose(ChosenFrames());
}

/// In whole ticks, or in steps of five milliseconds. Within the chosen range, all its frames get that length.
void Timeline::dragEdge(Session& session) const {
    const TimeUnit unit = unitOf(session) == TimeUnit::Milliseconds ? TimeUnit::Milliseconds : TimeUnit::Ticks;
    const Duration step = unit == TimeUnit::Ticks ? tickOf(session) : std::chrono::milliseconds(5);
    const double seconds =
        m_durationsAtPress[m_pressedFrame].asSeconds() + ImGui::GetMouseDragDelta(0, 0).x / m_pixelsPerSecond;
    const Duration length = step * std::max(std::llround(seconds / step.asSeconds()), 1LL);
    const bool isInRange =
        session.range && session.range->first <= m_pressedFrame && m_pressedFrame <= session.range->last;
    std::vector<Duration> durations = m_durationsAtPress;
    for (const std::size_t frame : framesOf(isInRange ? *session.range : Span{m_pressedFrame, m_pressedFrame}))
        durations[frame] = length;
    const auto* last = session.dragged<SetTiming>();
    session.drag(SetTiming{session.shown->target, durations, unit}, !last || last->durations != durations);
    ImGui::SetTooltip("%s", lengthOf(session, length, unit).c_str());
}

void Timeline::takeMouse(Session& session, const Cells& cells, float rulerEnd) {
    const ImVec2 pointer = ImGui::GetMousePos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto mark = [&](std::size_t edge, ImU32 color) {
        list.AddRectFilled({cells.edges[edge] - px(3), rulerEnd},
                           {cells.edges[edge] + px(1), ImGui::GetItemRectMax().y - px(2)}, color);
    };
    if (ImGui::IsItemActivated()) press(session, cells, rulerEnd);
    const bool hasMoved = ImGui::GetIO().MouseDragMaxDistanceSqr[0] > px(3) * px(3);
    if (!ImGui::IsItemActive()) {
        if (std::exchange(m_drag, Drag::Idle) == Drag::Frames && ImGui::IsMouseReleased(0)) {
            if (hasMoved) moveFrames(session, cells.edgeNearest(pointer.x));
            else session.range.reset();
        }
        if (!ImGui::IsItemHovered() || !session.canEdit() || pointer.y < rulerEnd) return;
        const std::optional<std::size_t> edge = edgeAt(cells, pointer.x);
        if (edge) mark(*edge + 1, colors::accent);
        session.hint = edge ? "Drag the edge to change the frame's length"
                            : "Shift+click chooses a range. Drag a frame to move it";
    } else if (m_drag == Drag::Playhead) {
        const std::size_t frame = cells.frameAt(pointer.x);
        session.preview.scrub(frame, (pointer.x - cells.edges[frame]) / (cells.edges[frame + 1] - cells.edges[frame]));
    } else if (m_drag == Drag::Edge && hasMoved && m_durationsAtPress.size() == cells.count()) {
        mark(m_pressedFrame + 1, colors::accent);
        dragEdge(session);
    } else if (m_drag == Drag::Frames && hasMoved) {
        mark(cells.edgeNearest(pointer.x), colors::warning);
    }
}

void Timeline::layOut(Session& session, Pictures& pictures, const ImRect& area) {
    const Shown& shown = *session.shown;
    const auto* dragged = session.dragged<SetTiming>();
    const bool fits = dragged && dragged->durations.size() == shown.clip.frameCount();
    const std::vector<Duration> durations = fits ? dragged->durations : durationsOf(shown.clip);

    const ImRect gutter(area.Min, {std::floor(area.Min.x + px(120)), area.Max.y});
    beginPanel("Lanes", gutter, ImGuiWindowFlags_NoBackground);
    if (session.canEdit()) {
        if (button("+ Marker", "An event for the game, on this frame (K)")) addSpan(session, SpanKind::Marker);
        if (button("+ Window", "A named stretch, such as a combo's, over the chosen frames (L)"))
            addSpan(session, SpanKind::Window);
    }
    ImGui::End();

    ImGui::PushStyleColor(ImGuiCol_WindowBg, colors::well);
    beginPanel("Timeline", {gutter.GetTR(), area.Max}, ImGuiWindowFlags_HorizontalScrollbar, false);
    ImGui::PopStyleColor();
    // The lanes write their names there.
    ImGui::GetBackgroundDrawList()->AddRectFilled(gutter.Min, gutter.Max, colors::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
    ImGui::Indent(px(8));
    const float width = area.Max.x - gutter.Max.x - px(24);
    const Cells cells = arrange(session, durations, width);
    const float height = std::floor(std::clamp(area.GetHeight() * 0.46F, px(50), px(110)));
    ImGui::InvisibleButton("frames", {cells.edges.back() - cells.edges.front() + px(16), height});
    const ImRect strip(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    paintFrames(session, pictures, cells, durations, strip);
    takeMouse(session, cells, strip.Min.y + ImGui::GetFontSize() + px(3));
    m_lanes.layOut(session, cells, {{gutter.Min.x, gutter.Min.y + px(66)}, gutter.Max});

    const float playhead =
        std::floor(ImLerp(cells.edges[shown.index], cells.edges[shown.index + 1], static_cast<float>(shown.fraction)));
    ImGui::GetWindowDrawList()->AddRectFilled({playhead - px(1), area.Min.y}, {playhead + px(1), area.Max.y},
                                              withAlpha(colors::accent, 220));
    const bool isOutOfSight = playhead < gutter.Max.x || playhead > area.Max.x - px(narrowestCell);
    if (std::exchange(m_followedFrame, shown.index) != shown.index && isOutOfSight && m_drag == Drag::Idle)
        ImGui::SetScrollX(playhead - cells.edges.front() - width / 8);
    ImGui::PopStyleVar();
    ImGui::End();
}

} // namespace flipbook::tool
