#include "edit/Spelling.hpp"
#include "window/Actions.hpp"
#include "window/stage/Placement.hpp"
#include "window/timeline/Timeline.hpp"
#include <support/Text.hpp>

#include <algorithm>
#include <set>

namespace flipbook::tool {
namespace {

/// Adds the lane as a widget, with its name in the gutter. False if it is out of sight.
bool beginLane(const Cells& cells, const ImRect& gutter, std::string_view name, ImU32 color) {
    ImGui::InvisibleButton("lane", {cells.edges.back() - cells.edges.front(), std::floor(ImGui::GetFontSize() + px(4))},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    if (!ImGui::IsItemVisible()) return false;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(gutter.Min, gutter.Max);
    drawText({gutter.Min.x + px(10), ImGui::GetItemRectMin().y + px(2)}, name, color, gutter.Max.x - px(4));
    list.PopClipRect();
    list.AddRectFilled(ImGui::GetItemRectMin() + ImVec2(0, 1), ImGui::GetItemRectMax() - ImVec2(px(2), 1),
                       withAlpha(colors::ink, ImGui::IsItemHovered() ? 18 : 8));
    return true;
}

ImRect areaInLane(const Cells& cells, Span span) {
    ImRect area = cells.areaOf(span, ImGui::GetItemRectMin().y + px(2), ImGui::GetItemRectMax().y - px(2));
    area.Max.x -= px(2);
    return area;
}

void paintSpan(const ImRect& area, const ChosenSpan& span, bool isLit, bool isChosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = colorOfName(span.name);
    if (span.kind == SpanKind::Window) {
        list.AddRectFilled(area.Min, area.Max, withAlpha(color, isLit ? 235 : 130), px(4));
    } else {
        const float half = area.GetHeight() / 2;
        const ImVec2 at(area.Min.x + half + px(1), area.Min.y + half);
        list.AddRectFilled(area.Min, area.Max, withAlpha(color, 30), px(4));
        list.AddQuadFilled(at - ImVec2(0, half), at + ImVec2(half, 0), at + ImVec2(0, half), at - ImVec2(half, 0),
                           color);
    }
    if (isChosen) list.AddRect(area.Min, area.Max, colors::ink, px(4), 0, px(1.5F));
    notePlace(detail::text(span.name, " at ", span.span.first), area.GetCenter());
    notePlace(detail::text("end of ", span.name), {area.Max.x - px(2), area.GetCenter().y});
}

/// Each run of frames on which the item stays the same is a bar.
void layOutItem(Session& session, const Cells& cells, const ItemKey& key) {
    const Shown& shown = *session.shown;
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::size_t last = cells.frameAt(list.GetClipRectMax().x);
    for (std::size_t first = cells.frameAt(list.GetClipRectMin().x), next = first; first <= last; first = next) {
        const ItemValue value = valueOf(shown.frameAt(first), key);
        while (next <= last && valueOf(shown.frameAt(next), key) == value) ++next;
        ImRect area = areaInLane(cells, {first, next - 1});
        area.Expand({0, px(-4)});
        if (!isNothing(value))
            ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, withAlpha(colorOf(key), 190));
    }
    if (!ImGui::IsItemClicked()) return;
    session.preview.scrub(cells.frameAt(ImGui::GetMousePos().x));
    if (key.kind != ItemKind::Data) session.choose(ChosenItem{key});
}

std::vector<ItemKey> itemsThatVary(const Shown& shown) {
    std::set<ItemKey> keys;
    for (std::size_t frame = 1; frame < shown.clip.frameCount(); ++frame)
        for (const std::size_t each : {std::size_t{0}, frame})
            for (const ItemKey& key : itemsOf(shown.frameAt(each)))
                if (valueOf(shown.frameAt(0), key) != valueOf(shown.frameAt(frame), key)) keys.insert(key);
    return {keys.begin(), keys.end()};
}

} // namespace

void Lanes::dragSpan(Session& session, const Cells& cells) {
    const std::size_t frame = cells.frameAt(ImGui::GetMousePos().x);
    Span span = m_pressed->span;
    if (m_side < 0) span.first = std::min(frame, span.last);
    if (m_side > 0) span.last = std::max(frame, span.first);
    if (m_side == 0) {
        const std::size_t length = span.last - span.first;
        span.first =
            std::min(std::max(span.first + frame, m_frameAtPress) - m_frameAtPress, cells.count() - 1 - length);
        span.last = span.first + length;
    }
    if (span == m_pressed->span && !session.dragged<SetSpans>()) return;
    session.drag(withSpan(*session.shown, m_pressed->kind, m_pressed->name, m_pressed->span, span), true);
    session.choose(ChosenSpan{m_pressed->kind, m_pressed->name, span});
}

void Lanes::layOutSpans(Session& session, const Cells& cells, SpanKind kind, const std::string& name) {
    const Shown& shown = *session.shown;
    const auto* dragged = session.dragged<SetSpans>();
    const bool isDragged = dragged && dragged->kind == kind && dragged->name == name;
    const ChosenSpan* chosen = session.chosenSpan();
    const float x = ImGui::GetMousePos().x;
    const std::size_t frame = cells.frameAt(x);
    std::optional<Span> hovered;
    for (const Span span : isDragged ? dragged->spans : spansOf(shown.clip, kind, name)) {
        const bool isChosen = chosen && chosen->kind == kind && chosen->name == name && chosen->span == span;
        paintSpan(areaInLane(cells, span), {kind, name, span}, span.first <= shown.index && shown.index <= span.last,
                  isChosen);
        if (span.first <= frame && frame <= span.last) hovered = span;
    }
    if (!session.canEdit()) return;
    if (ImGui::IsItemHovered())
        session.hint = hovered ? "Drag to move it. Right-click removes it" : "Double-click to add another here";
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && hovered) session.ask(withSpan(shown, kind, name, hovered, {}));
    if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(0) && !hovered)
        session.ask(withSpan(shown, kind, name, {}, Span{frame, frame}));
    if (ImGui::IsItemActivated()) m_pressed.reset();
    if (ImGui::IsItemClicked() && hovered) {
        const ImRect area = areaInLane(cells, *hovered);
        const float grip = kind == SpanKind::Window ? std::min(px(12), area.GetWidth() / 3) : -FLT_MAX;
        m_pressed = {kind, name, *hovered};
        m_side = x < area.Min.x + grip ? -1 : static_cast<int>(x > area.Max.x - grip);
        m_frameAtPress = frame;
        session.choose(*m_pressed);
    }
    if (ImGui::IsItemActive() && m_pressed) dragSpan(session, cells);
}

void Lanes::layOut(Session& session, const Cells& cells, const ImRect& gutter) {
    const Shown& shown = *session.shown;
    int lane = 0;
    for (const SpanKind kind : {SpanKind::Marker, SpanKind::Window}) {
        for (const std::string& name : spanNamesOf(shown.clip, kind)) {
            ImGui::PushID(lane++);
            if (beginLane(cells, gutter, name, colorOfName(name))) layOutSpans(session, cells, kind, name);
            ImGui::PopID();
        }
    }
    const std::string itemsAreFor = detail::text(session.revision(), ' ', shown.target.clip);
    if (std::exchange(m_itemsAreFor, itemsAreFor) != itemsAreFor) m_items = itemsThatVary(shown);
    for (const ItemKey& key : m_items) {
        ImGui::PushID(lane++);
        if (beginLane(cells, gutter, titleOf(key), colors::faint)) layOutItem(session, cells, key);
        ImGui::PopID();
    }
}

} // namespace flipbook::tool
