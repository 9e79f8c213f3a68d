#include "godot/Tracks.hpp"

#include <algorithm>
#include <map>

namespace flipbook::formats::godot {
namespace {

std::vector<Track::Key> keysOf(const Value& keys, double length) {
    const std::span<const Value> times = keys.items("times");
    const std::span<const Value> values = keys.items("values");
    if (times.size() != values.size()) keys.refuseAs("as many values as times");
    std::vector<Track::Key> all;
    for (std::size_t index = 0; index < times.size(); ++index)
        if (times[index].number() <= length) all.push_back({times[index].number(), &values[index]});
    std::ranges::sort(all, {}, [](const Track::Key& key) { return std::pair(key.seconds, key.value); });
    return all;
}

} // namespace

const Value& Track::valueAt(double seconds, bool loops) const {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Key::seconds);
    return *(next != keys.begin() ? next[-1] : loops ? keys.back() : keys.front()).value;
}

std::vector<Track> tracksOf(const Value& animation, double length) {
    constexpr std::string_view prefix = "tracks/";
    std::map<std::string_view, std::vector<Value>> fieldsByNumber;
    for (Value field : animation.children) {
        if (!field.key.starts_with(prefix)) continue;
        field.key.remove_prefix(prefix.size());
        const std::string_view number = takeUntil(field.key, '/');
        fieldsByNumber[number].push_back(field);
    }

    std::vector<Track> tracks;
    for (const auto& [number, fields] : fieldsByNumber) {
        const Value record{.kind = Value::Kind::Record, .line = fields.front().line, .children = fields};
        const std::span<const Value> path = record.items("path");
        if (path.empty() || !record.flag("enabled", true)) continue;
        std::string_view property = path.front().string();
        Track track{takeUntil(property, ':'), property};
        if (track.property.empty()) continue;
        if (record.string("type") == "value") {
            const Value& keys = record["keys"];
            track.keys = keysOf(keys, length);
            track.blends = track.keys.size() > 1 && keys.integer("update", 1) == 0 && record.integer("interp", 1) != 0;
            if (track.keys.empty()) continue;
        }
        tracks.push_back(std::move(track));
    }
    return tracks;
}

} // namespace flipbook::formats::godot
