#include "edit/Item.hpp"

#include <set>

namespace flipbook::tool {

ItemValue valueOf(const SheetFrame& frame, const ItemKey& key) {
    Boxes boxes;
    switch (key.kind) {
    case ItemKind::Boxes:
        for (const Box& box : frame.boxes)
            if (box.name == key.name) boxes.push_back(box.rect);
        return boxes.empty() ? ItemValue() : boxes;
    case ItemKind::Point:
        for (const Point& point : frame.points)
            if (point.name == key.name) return Point{{}, point.position, point.angle, point.behind};
        break;
    case ItemKind::Pivot: return frame.pivot ? *frame.pivot : ItemValue();
    case ItemKind::Move: return frame.move != sf::Vector2f() ? frame.move : ItemValue();
    case ItemKind::Data:
        for (const FrameValue& datum : frame.data)
            if (datum.name == key.name)
                return std::visit([](const auto& each) { return ItemValue(each); }, datum.value);
        break;
    }
    return {};
}

std::vector<ItemKey> itemsOf(const SheetFrame& frame) {
    std::set<ItemKey> keys;
    for (const Box& box : frame.boxes) keys.insert({ItemKind::Boxes, box.name});
    for (const Point& point : frame.points) keys.insert({ItemKind::Point, point.name});
    for (const FrameValue& datum : frame.data) keys.insert({ItemKind::Data, datum.name});
    if (frame.pivot) keys.insert({ItemKind::Pivot});
    if (frame.move != sf::Vector2f()) keys.insert({ItemKind::Move});
    return {keys.begin(), keys.end()};
}

} // namespace flipbook::tool
