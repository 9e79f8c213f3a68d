#include "window/stage/Placement.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <cmath>
#include <numbers>

namespace flipbook::tool {
namespace {

void paintTag(ImVec2 bottomLeft, std::string_view name, ImU32 color) {
    const ImVec2 size(widthOf(name) + px(6), ImGui::GetFontSize() + px(1));
    const ImVec2 corner = bottomLeft - ImVec2(0, size.y);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, colors::shadow);
    drawText(corner + ImVec2(px(3), 0), name, color);
}

void paintHandle(ImVec2 at, ImU32 color) {
    const ImVec2 half(std::round(px(3)), std::round(px(3)));
    ImGui::GetWindowDrawList()->AddRectFilled(at - half - ImVec2(1, 1), at + half + ImVec2(1, 1), colors::shadow);
    ImGui::GetWindowDrawList()->AddRectFilled(at - half, at + half, color);
}

void paintBox(const ImRect& box, ImU32 color, bool isChosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, withAlpha(color, isChosen ? 64 : 26));
    list.AddRect(box.Min, box.Max, color, 0, 0, std::round(px(isChosen ? 2 : 1)));
    for (const float x : {box.Min.x, box.GetCenter().x, box.Max.x})
        for (const float y : {box.Min.y, box.GetCenter().y, box.Max.y})
            if (isChosen && (x != box.GetCenter().x || y != box.GetCenter().y)) paintHandle({x, y}, colors::ink);
}

void paintCross(ImVec2 at, float reach, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [ink, half] : {std::pair(colors::shadow, px(2)), {color, px(1)}}) {
        list.AddRectFilled(at - ImVec2(reach + half, half), at + ImVec2(reach + half, half), ink);
        list.AddRectFilled(at - ImVec2(half, reach + half), at + ImVec2(half, reach + half), ink);
    }
}

void paintPoint(const Point& point, const Placement& place, ImU32 color, bool isChosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 at = place(point.position);
    const ImVec2 handle = place.angleHandleOf(point);
    if (isChosen || point.angle != 0) list.AddLine(at, isChosen ? handle : (at + handle) / 2, color, px(1.5F));
    if (isChosen) {
        list.AddCircleFilled(handle, px(6), colors::shadow);
        list.AddCircleFilled(handle, px(4.5F), colors::ink);
        notePlace("angle", handle);
    }
    list.AddCircleFilled(at, px(6), colors::shadow);
    if (point.behind) list.AddCircle(at, px(4), color, 0, px(1.5F));
    else list.AddCircleFilled(at, px(4.5F), color);
}

} // namespace

ImRect Placement::operator()(const sf::FloatRect& box) const {
    const ImVec2 one = (*this)(compat::corner(box));
    const ImVec2 other = (*this)(compat::corner(box) + compat::extent(box));
    return {ImMin(one, other), ImMax(one, other)};
}

ImVec2 Placement::angleHandleOf(const Point& point) const {
    return (*this)(point.position) + toImGui(mirrored(rotated({px(46), 0}, point.angle)));
}

sf::Vector2f rotated(sf::Vector2f step, float degrees) {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    return {step.x * std::cos(angle) - step.y * std::sin(angle), step.x * std::sin(angle) + step.y * std::cos(angle)};
}

ImU32 colorOf(const ItemKey& key) {
    return key.kind == ItemKind::Pivot  ? colors::ink
           : key.kind == ItemKind::Move ? colors::warning
                                        : colorOfName(key.name);
}

std::string titleOf(const ItemKey& key) {
    return key.kind == ItemKind::Pivot ? "pivot" : key.kind == ItemKind::Move ? "move" : key.name;
}

void paintItems(const Session& session, const Placement& place) {
    const ChosenItem* chosen = session.canEdit() ? session.chosenItem() : nullptr;
    std::vector<ItemKey> keys = itemsOf(place.frame);
    // The chosen one goes on top, and may be one that a drag is adding.
    if (chosen) {
        std::erase(keys, chosen->key);
        keys.push_back(chosen->key);
    }
    for (const ItemKey& key : keys) {
        const ItemValue value = session.itemValue(key);
        const bool isChosen = chosen && chosen->key == key;
        if (const auto* boxes = std::get_if<Boxes>(&value)) {
            for (std::size_t box = 0; box < boxes->size(); ++box)
                paintBox(place((*boxes)[box]), colorOf(key), isChosen && box == chosen->box);
            paintTag(place(boxes->front()).Min - ImVec2(0, px(isChosen ? 4 : 0)), key.name, colorOf(key));
        } else if (const auto* point = std::get_if<Point>(&value)) {
            paintPoint(*point, place, colorOf(key), isChosen);
            paintTag(place(point->position) + ImVec2(px(7), px(-5)), key.name, colorOf(key));
        } else if (key.kind == ItemKind::Pivot && !isNothing(value)) {
            paintCross(place(std::get<sf::Vector2f>(value)), px(isChosen ? 10 : 6), colorOf(key));
        }
    }
}

void paintNewBox(const sf::FloatRect& box, const Placement& place) {
    const sf::Vector2f size = compat::extent(box);
    if (size == sf::Vector2f()) return paintCross(place(compat::corner(box)), px(5), colors::accent);
    paintBox(place(box), colors::accent, false);
    paintTag(place(box).Min, detail::text(size.x, " x ", size.y), colors::accent);
}

void paintPath(const std::vector<ImVec2>& stops, std::size_t shownFrame) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t frame = 0; frame + 1 < stops.size(); ++frame) {
        if (frame == shownFrame || ImLengthSqr(stops[frame + 1] - stops[frame]) == 0) continue;
        list.AddLine(stops[frame], stops[frame + 1], withAlpha(colors::warning, 150), px(1.5F));
        paintHandle(stops[frame + 1], withAlpha(colors::warning, 200));
        paintTag(stops[frame + 1] + ImVec2(px(-7), px(24)), std::to_string(frame), colors::faint);
    }
    list.AddLine(stops[shownFrame], stops[shownFrame + 1], colors::warning, px(3));
    paintHandle(stops[shownFrame + 1], colors::ink);
    paintTag(stops[shownFrame + 1] + ImVec2(px(-7), px(24)), std::to_string(shownFrame), colors::warning);
}

} // namespace flipbook::tool
