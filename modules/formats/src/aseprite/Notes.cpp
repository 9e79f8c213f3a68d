#include "aseprite/Notes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace flipbook::formats::aseprite {
namespace {

void addKey(Load& load, SheetFrame& frame, const std::string& name, const Slice::Key& key, bool isPivot) {
    load.spendItems(key.pivot ? 2 : 1, name);
    frame.boxes.push_back({name, {key.corner, key.size}});
    if (!key.pivot) return;
    frame.points.push_back({name, key.corner + *key.pivot});
    if (isPivot && !frame.pivot) frame.pivot = key.corner + *key.pivot;
}

/// "combo" for the marker "[combo]", and else empty.
std::string_view windowNamedBy(std::string_view marker) {
    if (!marker.starts_with('[') || !marker.ends_with(']')) return {};
    return trimmed(marker.substr(1, marker.size() - 2));
}

std::vector<ClipWindow> windowsOf(Load& load, const SheetClip& clip) {
    constexpr std::size_t mostNames = 64;
    std::vector<ClipWindow> windows;
    std::map<std::string_view, std::size_t> latestNamed;
    for (std::size_t position = 0; position < clip.frameCount(); ++position)
        for (const std::string& marker : clip.markers(position)) {
            const std::string_view name = windowNamedBy(marker);
            if (name.empty()) continue;
            const auto latest = latestNamed.find(name);
            if (latest != latestNamed.end() && windows[latest->second].last + 1 >= position) {
                windows[latest->second].last = position;
            } else if (latest == latestNamed.end() && latestNamed.size() == mostNames) {
                load.warn("the clip ", Quoted{clip.name()}, " has windows of more than ", mostNames,
                          " names: the later ones are left out");
            } else {
                latestNamed[name] = windows.size();
                windows.push_back({std::string(name), position, position});
            }
        }
    return windows;
}

} // namespace

NumberedFrames numberedInOrder(std::size_t count) {
    NumberedFrames frames;
    frames.reserve(count);
    for (std::size_t index = 0; index < count; ++index) frames.push_back({index, index});
    return frames;
}

std::span<const NumberedFrame> between(std::span<const NumberedFrame> frames, std::size_t first, std::size_t end) {
    return {std::ranges::lower_bound(frames, first, {}, &NumberedFrame::number),
            std::ranges::lower_bound(frames, std::max(first, end), {}, &NumberedFrame::number)};
}

void addProperty(Load& load, detail::FrameData& data, std::string_view name,
                 std::optional<detail::NumberOrText> value) {
    const double* number = value ? std::get_if<double>(&*value) : nullptr;
    if (!value || name.empty() || (number && !std::isfinite(*number)))
        return load.warnOfEach("these user properties are left out, being no number, flag or text: ", name);
    load.spendItems(1, name);
    detail::put(data, {std::string(name), std::move(value)});
}

std::uint64_t itemsIn(const detail::FrameData& data) {
    std::uint64_t count = 0;
    for (const detail::Datum& datum : data) {
        const auto& value = std::get<std::optional<detail::NumberOrText>>(datum.value);
        const std::string* words = value ? std::get_if<std::string>(&*value) : nullptr;
        count += 1 + (datum.name.size() + (words ? words->size() : 0)) / 64;
    }
    return count;
}

void addMarkers(Load& load, Frame<std::size_t>& frame, std::string_view userData) {
    constexpr std::size_t mostCompared = 128; // Or the search would take quadratic time.
    load.spendItems(userData.size() / 16);
    while (!userData.empty()) {
        const std::string_view name = takeUntil(userData, ',');
        if (name.empty()) continue;
        load.spendItems(1);
        const auto compared = std::span(frame.markers).first(std::min(frame.markers.size(), mostCompared));
        if (std::ranges::find(compared, name) == compared.end()) frame.markers.emplace_back(name);
    }
}

void addWindows(SheetBuilder& sheet) {
    for (SheetClip& clip : sheet.clips) {
        std::vector<ClipWindow> windows = windowsOf(sheet.load, clip);
        if (windows.empty()) continue;
        ClipFrames frames;
        for (std::size_t position = 0; position < clip.frameCount(); ++position) {
            const std::span<const std::string> markers = clip.markers(position);
            frames.push_back({clip.value(position), clip.duration(position), {markers.begin(), markers.end()}});
            std::erase_if(frames.back().markers, [](const std::string& each) { return !windowNamedBy(each).empty(); });
        }
        const int passes = clip.passes() == clip.mode().animator().passes() ? 0 : clip.passes();
        clip = SheetClip(std::move(frames), {clip.name(), clip.mode(), passes, clip.holdEnds(), std::move(windows)});
    }
}

void addSlices(SheetBuilder& sheet, std::vector<Slice> slices, const NumberedFrames& frames) {
    Load& load = sheet.load;
    UniqueNames names;
    for (Slice& slice : slices) {
        const std::string name = names.take(slice.name);
        if (name != slice.name)
            load.warn("two slices are named ", Quoted{slice.name}, ": the later one is ", Quoted{name});
        const bool isPivot = lowerCase(slice.name) == "pivot" || lowerCase(slice.name) == "origin";
        if (isPivot && std::ranges::none_of(slice.keys, [](const Slice::Key& key) { return key.pivot.has_value(); }))
            load.warn("the slice ", Quoted{name}, " has no pivot: tick Pivot in its properties to set the sprite's");

        std::ranges::sort(slice.keys, {}, &Slice::Key::frame);
        for (auto key = slice.keys.begin(); key != slice.keys.end(); ++key) {
            if (key->size.x <= 0 || key->size.y <= 0) continue;
            const std::size_t end =
                key + 1 == slice.keys.end() ? std::numeric_limits<std::size_t>::max() : key[1].frame;
            for (const NumberedFrame& frame : between(frames, key->frame, end))
                addKey(load, sheet.pictures[frame.index], name, *key, isPivot);
        }
    }
}

} // namespace flipbook::formats::aseprite
