#include <sheet/FrameData.hpp>

#include <sheet/Names.hpp>
#include <support/Graphics.hpp>

namespace flipbook::detail {
namespace {

void append(SheetFrame& frame, const std::string& /*name*/, const Pivot& pivot) {
    const sf::Vector2f size(frame.size);
    frame.pivot = pivot.pixels + sf::Vector2f(pivot.fraction.x * size.x, pivot.fraction.y * size.y);
}

void append(SheetFrame& frame, const std::string& name, const Boxes& boxes) {
    for (const sf::FloatRect& box : boxes) frame.boxes.push_back({name, box});
}

void append(SheetFrame& frame, const std::string& name, const std::optional<Point>& point) {
    if (point) frame.points.push_back({name, point->position, point->angle, point->behind});
}

void append(SheetFrame& frame, const std::string& name, const std::optional<NumberOrText>& value) {
    if (value) frame.data.push_back({name, *value});
}

void append(SheetFrame& frame, const std::string& /*name*/, const Move& move) {
    frame.move = move.pixels;
}

} // namespace

bool Datum::isNothing() const {
    SheetFrame frame;
    std::visit([&](const auto& each) { append(frame, name, each); }, value);
    return frame == SheetFrame();
}

void put(FrameData& data, const Datum& datum) {
    const auto [old, isNew] = data.insert(datum);
    if (!isNew && (datum.clipOnly || !old->clipOnly || old->isNothing())) data.insert(data.erase(old), datum);
}

void putOn(SheetFrame& frame, const FrameData& data) {
    if (data.empty()) return;
    FrameData all = data;
    all.merge(carriedBy(frame));
    frame = withoutData(frame);
    for (const Datum& datum : all)
        std::visit([&](const auto& value) { append(frame, datum.name, value); }, datum.value);
}

SheetFrame withoutData(const SheetFrame& frame) {
    return {.page = frame.page, .rect = frame.rect, .offset = frame.offset, .size = frame.size, .name = frame.name};
}

FrameData carriedBy(const SheetFrame& frame, sf::Vector2f corner) {
    FrameData data;
    if (frame.pivot) data.insert({{}, Pivot{*frame.pivot + corner}});
    ByName<Boxes> boxes;
    for (const auto& [name, rect] : frame.boxes)
        boxes[name].emplace_back(compat::corner(rect) + corner, compat::extent(rect));
    for (auto& [name, rects] : boxes) data.insert({name, std::move(rects)});
    for (const auto& [name, position, angle, behind] : frame.points)
        data.insert({name, std::optional(Point{{}, position + corner, angle, behind})});
    for (const auto& [name, value] : frame.data) data.insert({name, std::optional(value)});
    if (frame.move != sf::Vector2f()) data.insert({{}, Move{frame.move}});
    return data;
}

} // namespace flipbook::detail
