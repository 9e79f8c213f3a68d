#include "godot/Tracks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace flipbook::formats::godot {
namespace {

std::vector<Track::Key> keysOf(const Value& keys, double length) {
    const std::span<const Value> times = keys.items("times");
    const std::span<const Value> values = keys.items("values");
    if (times.size() != values.size()) keys.refuseAs("as many values as times");
    std::vector<Track::Key> all;
    for (std::size_t index = 0; index < times.size(); ++index)
        if (times[index].number() <= length) all.push_back({times[index].number(), values[index]});
    std::ranges::sort(all, {}, &Track::Key::seconds);
    return all;
}

/// A blend from frame 0 to frame 5 shows each of those between, for an equal time.
std::vector<Track::Key> withEveryStep(Load& load, const std::vector<Track::Key>& keys) {
    std::vector<Track::Key> all{keys.front()};
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const Track::Key& from = keys[index - 1];
        const double change = keys[index].value.number() - from.value.number();
        const int steps = static_cast<int>(std::abs(change));
        load.spendItems(static_cast<std::uint64_t>(steps));
        for (int step = 1; step < steps; ++step)
            all.push_back({std::lerp(from.seconds, keys[index].seconds, step / std::abs(change)),
                           {.kind = Value::Kind::Number,
                            .line = from.value.line,
                            .scalar = from.value.number() + std::copysign(step, change)}});
        all.push_back(keys[index]);
    }
    return all;
}

/// The name of the method, or of the signal if it only emits one.
Value markerOf(const Value& call) {
    const std::span<const Value> arguments = call.items("args");
    return call["method"].string() == "emit_signal" && !arguments.empty() ? arguments.front() : call["method"];
}

} // namespace

const Value& Track::valueAt(double seconds, bool loops) const {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Key::seconds);
    return (next != keys.begin() ? next[-1] : loops && wraps ? keys.back() : keys.front()).value;
}

std::vector<Track> tracksOf(Load& load, const Value& animation, double length) {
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
        if (record.string("type") == "method") {
            track.keys = keysOf(record["keys"], length);
            for (Track::Key& key : track.keys) key.value = markerOf(key.value);
        } else if (track.property.empty()) {
            continue;
        } else if (record.string("type") == "value") {
            const Value& keys = record["keys"];
            track.keys = keysOf(keys, length);
            if (track.keys.empty()) continue;
            track.wraps = record.flag("loop_wrap", true);
            track.blends = track.keys.size() > 1 && keys.integer("update", 1) == 0 && record.integer("interp", 1) != 0;
            if (track.blends && isOneOf(property, {"frame", "frame_coords:x", "frame_coords:y"}))
                track.keys = withEveryStep(load, track.keys);
        }
        tracks.push_back(std::move(track));
    }
    for (const Value& marker : animation.items("markers"))
        if (marker["time"].number() <= length) tracks.push_back({{}, {}, {{marker["time"].number(), marker["name"]}}});
    return tracks;
}

} // namespace flipbook::formats::godot
