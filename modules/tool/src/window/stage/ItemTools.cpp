#include "window/stage/ItemTools.hpp"

#include "window/Actions.hpp"
#include <support/Graphics.hpp>

#include <cmath>
#include <numbers>

namespace flipbook::tool {
namespace {

sf::Vector2f wholePixels(sf::Vector2f pixels) {
    return {std::round(pixels.x), std::round(pixels.y)};
}

bool isNear(ImVec2 a, ImVec2 b) {
    return ImLengthSqr(a - b) <= px(8) * px(8);
}

/// Nothing if the pointer is not on the box.
std::optional<sf::Vector2i> sidesAt(ImRect box, ImVec2 pointer) {
    const auto sideAt = [](float at, float first, float last) {
        const float within = std::min(px(5), (last - first) / 4);
        return at <= first + within ? -1 : at >= last - within ? 1 : 0;
    };
    const sf::Vector2i sides(sideAt(pointer.x, box.Min.x, box.Max.x), sideAt(pointer.y, box.Min.y, box.Max.y));
    box.Expand(px(5));
    return box.Contains(pointer) ? std::optional(sides) : std::nullopt;
}

sf::FloatRect draggedBox(const sf::FloatRect& box, sf::Vector2i sides, sf::Vector2f by) {
    if (sides == sf::Vector2i()) return {wholePixels(compat::corner(box) + by), compat::extent(box)};
    sf::Vector2f first = compat::corner(box);
    sf::Vector2f last = first + compat::extent(box);
    if (sides.x < 0) first.x = std::min(std::round(first.x + by.x), last.x - 1);
    if (sides.y < 0) first.y = std::min(std::round(first.y + by.y), last.y - 1);
    if (sides.x > 0) last.x = std::max(std::round(last.x + by.x), first.x + 1);
    if (sides.y > 0) last.y = std::max(std::round(last.y + by.y), first.y + 1);
    return {first, last - first};
}

} // namespace

/// Points come before boxes. Of those, the chosen one's edge comes first, and then the smallest.
std::optional<ItemTools::Grip> ItemTools::gripAt(const Session& session, const Placement& place, ImVec2 pointer) {
    const ChosenItem* chosen = session.chosenItem();
    std::optional<Grip> best;
    float bestRank = FLT_MAX;
    const auto offer = [&](bool isHit, float rank, const Grip& grip) {
        if (!isHit || rank >= bestRank) return;
        best = grip;
        bestRank = rank;
    };
    for (const ItemKey& key : itemsOf(place.frame)) {
        const ItemValue value = valueOf(place.frame, key);
        const bool isChosen = chosen && chosen->key == key;
        if (const auto* point = std::get_if<Point>(&value)) {
            offer(isChosen && isNear(place.angleHandleOf(*point), pointer), -4, {{key}, {}, true});
            offer(isNear(place(point->position), pointer), isChosen ? -3 : -2, {{key}});
        }
        if (key.kind == ItemKind::Pivot) offer(isNear(place(*place.frame.pivot), pointer), isChosen ? -3 : 0, {{key}});
        const auto* boxes = std::get_if<Boxes>(&value);
        for (std::size_t box = 0; boxes && box < boxes->size(); ++box) {
            const ImRect area = place((*boxes)[box]);
            const sf::Vector2i sides = sidesAt(area, pointer).value_or(sf::Vector2i());
            const bool isHandle = isChosen && chosen->box == box && sides != sf::Vector2i();
            offer(sidesAt(area, pointer).has_value(), isHandle ? -1 : 1 + area.GetArea(),
                  {{key, box}, sf::Vector2i(place.mirrored(sf::Vector2f(sides)))});
        }
    }
    return best;
}

bool ItemTools::press(Session& session, const Placement& place, const std::vector<ImVec2>& stops) {
    const ImVec2 pointer = ImGui::GetMousePos();
    m_pixelAtPress = place.pixelAt(pointer);
    m_hasMoved = false;
    m_valueAtPress = valueOf(place.frame, {ItemKind::Move});
    if (session.tool == Tool::Select) {
        const std::optional<Grip> grip = session.showsItems ? gripAt(session, place, pointer) : std::nullopt;
        if (!grip) return false;
        m_grip = *grip;
        m_valueAtPress = valueOf(place.frame, grip->item.key);
        session.choose(grip->item);
    } else if (session.tool == Tool::Move) {
        m_grip = {{{ItemKind::Move}}};
        std::size_t frame = session.shown->index;
        for (std::size_t each = stops.size() - 1; each-- > 0 && !isNear(stops[session.shown->index + 1], pointer);)
            if (isNear(stops[each + 1], pointer)) frame = each;
        session.preview.scrub(frame);
        m_valueAtPress = session.shown->frameAt(frame).move;
    } else if (session.tool == Tool::Pivot) {
        m_grip = {{{ItemKind::Pivot}}};
        m_valueAtPress = m_pixelAtPress;
        m_hasMoved = true;
    }
    session.preview.pause();
    return true;
}

ItemValue ItemTools::draggedValue(const Placement& place) const {
    const ImGuiIO& io = ImGui::GetIO();
    sf::Vector2f by = place.mirrored(toSfml(io.MousePos - io.MouseClickedPos[0]) / place.camera.zoom());
    if (io.KeyShift) (std::abs(by.x) > std::abs(by.y) ? by.y : by.x) = 0;
    ItemValue value = m_valueAtPress;
    if (auto* boxes = std::get_if<Boxes>(&value)) {
        boxes->at(m_grip.item.box) = draggedBox(boxes->at(m_grip.item.box), m_grip.sides, by);
    } else if (auto* vector = std::get_if<sf::Vector2f>(&value)) {
        *vector = wholePixels(*vector + by);
    } else if (auto& point = std::get<Point>(value); m_grip.turns) {
        const sf::Vector2f arm = place.pixelAt(io.MousePos) - point.position;
        const float step = io.KeyShift ? 15.F : 1.F;
        point.angle = std::round(std::atan2(arm.y, arm.x) * 180 / std::numbers::pi_v<float> / step) * step;
    } else {
        point.position = wholePixels(point.position + by);
    }
    return value;
}

sf::FloatRect ItemTools::newBox(const Placement& place) const {
    const ImVec2 one = toImGui(wholePixels(m_pixelAtPress));
    const ImVec2 other = toImGui(wholePixels(place.pixelAt(ImGui::GetMousePos())));
    return {toSfml(ImMin(one, other)), toSfml(ImMax(ImMax(one, other) - ImMin(one, other), {1, 1}))};
}

void ItemTools::drag(Session& session, const Placement& place) {
    m_hasMoved = m_hasMoved || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
    if (session.tool == Tool::Point) return paintNewBox({wholePixels(place.pixelAt(ImGui::GetMousePos())), {}}, place);
    if (!m_hasMoved) return;
    if (session.tool == Tool::Box) return paintNewBox(newBox(place), place);
    const ItemValue value = draggedValue(place);
    session.drag(session.setItem(m_grip.item.key, value), value != session.itemValue(m_grip.item.key));
}

void ItemTools::release(Session& session, const Placement& place) {
    if (session.tool == Tool::Box && m_hasMoved) addBox(session, newBox(place));
    if (session.tool == Tool::Point) addPoint(session, wholePixels(place.pixelAt(ImGui::GetMousePos())));
}

} // namespace flipbook::tool
