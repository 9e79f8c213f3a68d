#include <flipbook/TileMap.hpp>

#include "Commands.hpp"
#include "Wording.hpp"
#include "common/DirectionalClip.hpp"
#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace flipbook::tool {
namespace {

using Json = nlohmann::ordered_json;

/// To three decimals, and with none if it is whole.
Json number(double value) {
    const double rounded = std::round(value * 1000) / 1000;
    return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
}

Json pair(sf::Vector2f vector) {
    return Json::array({number(vector.x), number(vector.y)});
}

Json toJson(const SheetFrame& frame) {
    std::map<std::string, Json> boxes;
    std::map<std::string, Json> allBoxes;
    for (const Box& box : frame.boxes) {
        const sf::Vector2f corner = compat::corner(box.rect);
        const sf::Vector2f size = compat::extent(box.rect);
        const Json rect = Json::array({number(corner.x), number(corner.y), number(size.x), number(size.y)});
        boxes.try_emplace(box.name, rect);
        allBoxes[box.name].push_back(rect);
    }
    // The names differ already, so emplace_back can skip the search that makes other insertions slow.
    Json::object_t points;
    Json::object_t poses;
    for (const Point& point : frame.points) {
        points.emplace_back(point.name, pair(point.position));
        poses.emplace_back(point.name, Json{{"angle", number(point.angle)}, {"behind", point.behind}});
    }
    Json::object_t data;
    for (const FrameValue& each : frame.data)
        data.emplace_back(each.name, std::visit([](const auto& value) { return Json(value); }, each.value));
    return {{"name", frame.name},
            {"size", Json::array({frame.size.x, frame.size.y})},
            {"pivot", frame.pivot ? pair(*frame.pivot) : Json()},
            {"boxes", Json::object_t(boxes.begin(), boxes.end())},
            {"points", std::move(points)},
            {"all_boxes", Json::object_t(allBoxes.begin(), allBoxes.end())},
            {"point_poses", std::move(poses)},
            {"move", pair(frame.move)},
            {"data", std::move(data)}};
}

Json toJson(const SheetClip& clip) {
    Json::array_t frames;
    Json::array_t durations;
    Json::array_t markers;
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
        frames.emplace_back(clip.value(frame));
        durations.push_back(number(clip.duration(frame).asSeconds() * 1000));
        markers.emplace_back(Json::array_t(clip.markers(frame).begin(), clip.markers(frame).end()));
    }
    Json::array_t windows;
    for (const ClipWindow& window : clip.windows())
        windows.push_back({{"name", window.name}, {"first", window.first}, {"last", window.last}});
    return {{"name", clip.name()},
            {"frames", std::move(frames)},
            {"durations_ms", std::move(durations)},
            {"markers", std::move(markers)},
            {"mode", std::string(clip.mode().name())},
            {"passes", clip.passes()},
            {"windows", std::move(windows)}};
}

Json toJson(const DirectionalClip& clip) {
    Json::object_t directions;
    for (const DirectionalClip::Member& member : clip.members)
        directions.emplace_back(std::string(nameOf(member.direction)), member.clip);
    return {{"name", clip.name}, {"directions", std::move(directions)}};
}

Json toJson(const Transition& rule) {
    const auto orNull = [](const std::string& name) { return name.empty() ? Json() : Json(name); };
    return {{"from", rule.from},
            {"to", rule.to},
            {"via", orNull(rule.via)},
            {"window", orNull(rule.window)},
            {"finish_pass", rule.finishPass},
            {"keep_phase", rule.keepPhase},
            {"at_once", rule.atOnce}};
}

Json toJson(const detail::SourceLayer& layer) {
    return {{"name", layer.name},
            {"path", layer.path},
            {"group", layer.isGroup},
            {"visible", layer.visible},
            {"drawn", layer.drawn}};
}

Json toJson(const Properties& properties) {
    Json::object_t values;
    for (const auto& [name, value] : properties.all())
        values.emplace_back(name, std::visit([](const auto& held) { return Json(held); }, value));
    return values;
}

Json toJson(const MapObject& object) {
    Json::array_t points;
    for (const sf::Vector2f point : object.points) points.push_back(pair(point));
    return {{"id", object.id},
            {"name", object.name},
            {"class", object.className},
            {"shape", nameOf(object.shape)},
            {"position", pair(object.position)},
            {"size", pair(object.size)},
            {"points", std::move(points)},
            {"visible", object.visible},
            {"tile", object.tile ? Json{{"tileset", object.tile->tileset}, {"id", object.tile->id}} : Json()},
            {"properties", toJson(object.properties)}};
}

Json toJson(const MapLayer* layer) {
    Json::array_t objects;
    for (const MapObject& object : layer->objects()) objects.push_back(toJson(object));
    return {{"path", layer->path()},
            {"kind", nameOf(layer->kind())},
            {"class", layer->className()},
            {"visible", layer->isVisible()},
            {"offset", pair(layer->offset())},
            {"parallax", pair(layer->parallax())},
            {"properties", toJson(layer->properties())},
            {"objects", std::move(objects)}};
}

Json toJson(const std::string& warning) {
    return warning;
}

std::string asAscii(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

template <class List> void writeList(std::string_view key, const List& items, std::ostream& out) {
    out << " \"" << key << "\": [";
    for (const auto& item : items) out << (&item == items.data() ? "\n  " : ",\n  ") << asAscii(toJson(item));
    out << (items.empty() ? "]" : "\n ]");
}

} // namespace

void describeAsJson(const Sheet& sheet, std::ostream& out) {
    writeList("frames", sheet.frames(), out << "{\n");
    writeList("clips", sheet.clips(), out << ",\n");
    writeList("directional_clips", directionalClipsOf(sheet), out << ",\n");
    writeList("transitions", sheet.transitions(), out << ",\n");
    writeList("layers", detail::dataOf(sheet).art().layers, out << ",\n");
    writeList("warnings", sheet.warnings(), out << ",\n");
    out << "\n}\n";
}

void describeMapAsJson(const TileMap& map, std::ostream& out) {
    const sf::Vector2i first = compat::corner(map.cells());
    const sf::Vector2i count = compat::extent(map.cells());
    const Json facts{{"orientation", nameOf(map.layout().orientation)},
                     {"infinite", map.isInfinite()},
                     {"cells", Json::array({first.x, first.y, count.x, count.y})},
                     {"cell_size", Json::array({map.cellSize().x, map.cellSize().y})},
                     {"class", map.className()},
                     {"properties", toJson(map.properties())}};
    out << "{\n \"map\": " << asAscii(facts);
    writeList("layers", map.layers(), out << ",\n");
    writeList("warnings", map.warnings(), out << ",\n");
    out << "\n}\n";
}

} // namespace flipbook::tool
