#include <sheet/FrameData.hpp>

#include <support/Graphics.hpp>

namespace flipbook::detail {
namespace {

void append(SheetFrame& frame, const std::string& /*name*/, const Pivot& pivot) {
    const sf::Vector2f size(frame.size);
    frame.pivot = pivot.pixels + sf::Vector2f(pivot.fraction.x * size.x, pivot.fraction.y * size.y);
}

void append(SheetFrame& frame, const std::string& name, const sf::FloatRect& box) {
    frame.boxes.push_back({name, box});
}

void append(SheetFrame& frame, const std::string& name, sf::Vector2f point) {
    frame.points.push_back({name, point});
}

} // namespace

void put(FrameData& data, const Datum& datum) {
    const auto [old, isNew] = data.insert(datum);
    if (!isNew && (datum.clipOnly || !old->clipOnly)) data.insert(data.erase(old), datum);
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
    for (const auto& [name, rect] : frame.boxes)
        data.insert({name, sf::FloatRect(compat::corner(rect) + corner, compat::extent(rect))});
    for (const auto& [name, position] : frame.points) data.insert({name, position + corner});
    return data;
}

} // namespace flipbook::detail
