#include "edit/Spelling.hpp"

#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace flipbook::tool {
namespace {

Span spanOfKey(const std::string& key) {
    return {std::stoull(key), std::stoull(key.substr(key.find('-') + 1))};
}

bool saySame(const std::optional<Json>& a, const std::optional<Json>& b) {
    return a && b ? a->means(*b) : !a && !b;
}

/// With the fewest decimals that give the same float, so that 0.1 stays 0.1.
Json spellFloat(float value) {
    for (const double scale : {1., 1e1, 1e2, 1e3, 1e4, 1e5, 1e6})
        if (const double rounded = std::round(value * scale) / scale; static_cast<float>(rounded) == value)
            return Json::number(rounded);
    return Json::number(value);
}

Json spellVector(sf::Vector2f vector) {
    return Json::list({spellFloat(vector.x), spellFloat(vector.y)});
}

Json spellBoxes(const Boxes& boxes) {
    std::vector<Json> each;
    for (const sf::FloatRect& box : boxes)
        each.push_back(Json::list({spellFloat(compat::corner(box).x), spellFloat(compat::corner(box).y),
                                   spellFloat(compat::extent(box).x), spellFloat(compat::extent(box).y)}));
    return each.size() == 1 ? each.front() : Json::list(each);
}

Json spellPoint(const Point& point) {
    if (point.angle == 0 && !point.behind) return spellVector(point.position);
    Json pose = Json::object({{"at", spellVector(point.position)}});
    if (point.angle != 0) pose.set("angle", spellFloat(point.angle));
    if (point.behind) pose.set("behind", Json::flag(true));
    return pose;
}

bool areWhole(const std::vector<Duration>& durations, Duration unit) {
    return std::ranges::all_of(durations, [&](Duration each) { return each % unit == Duration(); });
}

/// Rounded down, as a frame that is a little too long would show for one more step of the game.
Json spellMilliseconds(Duration time, const Json* old) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    if (old && old->kind() == Json::Kind::Number && Duration(Milliseconds(old->asNumber())) == time) return *old;
    return Json::number(std::floor(time.asSeconds() * 1e6 + 0.001) / 1000);
}

} // namespace

bool isByFrame(const Json& value) {
    return value.isObject() && !value.find("at");
}

const Json* saidOf(const Json* value, std::size_t frame) {
    if (!value || !isByFrame(*value)) return value;
    for (std::size_t place = 0; place < value->size(); ++place)
        if (const Span span = spanOfKey(value->keyAt(place)); span.first <= frame && frame <= span.last)
            return &value->at(place);
    return nullptr;
}

ByFrame readByFrame(const Json* value, std::size_t frameCount) {
    ByFrame frames(frameCount, value && !isByFrame(*value) ? std::optional(*value) : std::nullopt);
    for (std::size_t place = 0; value && isByFrame(*value) && place < value->size(); ++place) {
        const Span span = spanOfKey(value->keyAt(place));
        for (std::size_t frame = span.first; frame <= span.last && frame < frameCount; ++frame)
            frames[frame] = value->at(place);
    }
    return frames;
}

std::optional<Json> spellByFrame(const ByFrame& frames, const Json* old) {
    std::map<std::size_t, std::string> keptKeys;
    for (std::size_t place = 0; old && isByFrame(*old) && place < old->size(); ++place) {
        const Span span = spanOfKey(old->keyAt(place));
        bool isKept = span.last < frames.size();
        for (std::size_t frame = span.first; isKept && frame <= span.last; ++frame)
            isKept = saySame(frames[frame], old->at(place));
        if (isKept) keptKeys[span.first] = old->keyAt(place);
    }

    Json::Fields fields;
    bool endsKept = false;
    for (std::size_t first = 0, next = 0; first < frames.size(); first = next) {
        const auto kept = keptKeys.find(first);
        const bool isKept = kept != keptKeys.end();
        next = isKept ? spanOfKey(kept->second).last + 1 : first + 1;
        while (!isKept && next < frames.size() && !keptKeys.contains(next) && saySame(frames[next], frames[first]))
            ++next;
        if (!frames[first]) continue;
        if (!isKept && next - first == frames.size()) return frames[first];
        // A new range joins a neighbour that says the same.
        std::size_t start = first;
        if (first > 0 && !(isKept && endsKept) && saySame(frames[first - 1], frames[first])) {
            start = spanOfKey(fields.back().first).first;
            fields.pop_back();
        }
        const std::string key = next - start == 1 ? std::to_string(start) : detail::text(start, '-', next - 1);
        fields.emplace_back(isKept && start == first ? kept->second : key, *frames[first]);
        endsKept = isKept;
    }
    return fields.empty() ? std::nullopt : std::optional(Json::object(fields));
}

Json spellItem(ItemKind kind, const ItemValue& value) {
    if (const auto* boxes = std::get_if<Boxes>(&value)) return spellBoxes(*boxes);
    if (const auto* point = std::get_if<Point>(&value)) return spellPoint(*point);
    if (const auto* vector = std::get_if<sf::Vector2f>(&value)) return spellVector(*vector);
    if (const auto* number = std::get_if<double>(&value)) return Json::number(*number);
    if (const auto* words = std::get_if<std::string>(&value)) return Json::text(*words);
    return kind == ItemKind::Move || kind == ItemKind::Pivot ? spellVector({}) : Json();
}

std::vector<Span> runsOf(const std::vector<std::size_t>& frames) {
    std::vector<Span> runs;
    for (const std::size_t frame : frames) {
        if (!runs.empty() && runs.back().last + 1 == frame) runs.back().last = frame;
        else runs.push_back({frame, frame});
    }
    return runs;
}

std::vector<Span> spansOf(const SheetClip& clip, SpanKind kind, std::string_view name) {
    std::set<Span> spans;
    for (std::size_t frame = 0; kind == SpanKind::Marker && frame < clip.frameCount(); ++frame)
        if (std::ranges::count(clip.markers(frame), name) > 0) spans.insert({frame, frame});
    for (const ClipWindow& window : clip.windows())
        if (kind == SpanKind::Window && window.name == name) spans.insert({window.first, window.last});
    return {spans.begin(), spans.end()};
}

std::vector<std::string> spanNamesOf(const SheetClip& clip, SpanKind kind) {
    std::set<std::string> names;
    for (std::size_t frame = 0; kind == SpanKind::Marker && frame < clip.frameCount(); ++frame)
        names.insert(clip.markers(frame).begin(), clip.markers(frame).end());
    for (const ClipWindow& window : clip.windows())
        if (kind == SpanKind::Window) names.insert(window.name);
    return {names.begin(), names.end()};
}

std::vector<Span> readSpans(const Json& value, SpanKind kind) {
    const auto spanOf = [&](const Json& one) {
        return one.isList() ? Span{one.at(0).asIndex(), one.at(1).asIndex()} : Span{one.asIndex(), one.asIndex()};
    };
    if (!value.isList() || (kind == SpanKind::Window && !value.at(0).isList())) return {spanOf(value)};
    std::vector<Span> spans;
    spans.reserve(value.size());
    for (std::size_t place = 0; place < value.size(); ++place) spans.push_back(spanOf(value.at(place)));
    return spans;
}

void writeSpans(Draft& draft, const std::string& entry, const Part& part, std::vector<Span> spans) {
    const SpanKind kind = spanKindOf(part).value();
    const std::set<Span> ordered(spans.begin(), spans.end());
    if (const Json* old = part.in(draft.findEntry(entry))) {
        spans = readSpans(*old, kind);
        if (std::set(spans.begin(), spans.end()) == ordered) return;
    }
    std::vector<Json> each;
    each.reserve(ordered.size());
    for (const auto& [first, last] : ordered)
        each.push_back(kind == SpanKind::Marker ? Json::index(first)
                                                : Json::list({Json::index(first), Json::index(last)}));
    const Json value = each.size() == 1 ? each.front() : Json::list(each);
    draft.write(entry, part, each.empty() ? nullptr : &value);
}

std::vector<Duration> durationsOf(const SheetClip& clip) {
    std::vector<Duration> durations(clip.frameCount());
    for (std::size_t frame = 0; frame < durations.size(); ++frame) durations[frame] = clip.duration(frame);
    return durations;
}

Duration tickOf(const Json& file) {
    const Json* rate = file.find("tickRate");
    return fps(rate ? rate->asNumber() : 60);
}

TimeUnit unitOf(const Json* entry, const std::vector<Duration>& durations, Duration tick) {
    if (entry && entry->find("ticks")) return TimeUnit::Ticks;
    if (entry && entry->find("ms")) return TimeUnit::Milliseconds;
    if (entry && entry->find("fps")) return TimeUnit::Rate;
    const bool suitsTicks = areWhole(durations, tick) && !areWhole(durations, std::chrono::milliseconds(1));
    return suitsTicks ? TimeUnit::Ticks : TimeUnit::Milliseconds;
}

void writeTiming(Draft& draft, const std::string& entry, const std::vector<Duration>& durations, TimeUnit unit) {
    Json& into = draft.entry(entry);
    const Duration tick = tickOf(draft.file.root);
    const bool isEven = std::ranges::count(durations, durations.front()) == std::ssize(durations);
    const double rate = durations.front() > Duration() ? std::round(1000 / durations.front().asSeconds()) / 1000 : 0;
    const bool inRate = unit == TimeUnit::Rate && isEven && rate > 0 && fps(rate) == durations.front();
    const bool inTicks = !inRate && areWhole(durations, tick) &&
                         (unit != TimeUnit::Milliseconds || !areWhole(durations, std::chrono::milliseconds(1)));

    const Json* old = into.find("ms");
    std::vector<Json> each;
    for (std::size_t frame = 0; frame < (isEven ? 1 : durations.size()); ++frame) {
        const Json* before = old && frame < old->size() ? &old->at(frame) : old;
        each.push_back(inRate    ? Json::number(rate)
                       : inTicks ? Json::number(static_cast<double>(durations[frame] / tick))
                                 : spellMilliseconds(durations[frame], before));
    }
    const std::string_view key = inRate ? "fps" : inTicks ? "ticks" : "ms";
    for (const std::string_view other : {"fps", "ticks", "ms"}) into.rename(other, key);
    into.set(key, isEven ? each.front() : Json::list(each));
}

int ownPassesOf(const SheetClip& clip) {
    return detail::Access::core(clip)->passes;
}

void writeMode(Draft& draft, const std::string& entry, const SetMode& wanted, const std::optional<SheetClip>& now) {
    Json& into = draft.entry(entry);
    if (into.find("mode") || !now || now->mode() != wanted.mode) into.set("mode", Json::text(wanted.mode.name()));
    // Giving a mode sets the source's passes aside.
    const int otherwise = into.find("mode") ? 0 : ownPassesOf(*now);
    if (into.find("passes") || wanted.passes != otherwise) into.set("passes", Json::number(wanted.passes));
    if (into.find("holdEnds") || wanted.holdEnds != (now && now->holdEnds()))
        into.set("holdEnds", Json::flag(wanted.holdEnds));
}

std::vector<std::size_t> cellNumbersOf(const Sheet& sheet) {
    std::vector<std::size_t> numbers;
    std::size_t next = 0;
    for (const detail::Picture& picture : detail::dataOf(sheet).art().pictures)
        numbers.push_back(std::exchange(next, next + 1 + picture.numbersAfter));
    return numbers;
}

std::size_t pictureOf(const Sheet& sheet, std::size_t frame) {
    const detail::Compiler& compiler = detail::dataOf(sheet).compiler();
    return static_cast<std::size_t>(&compiler.pictureAtEntry(frame) - compiler.art().pictures.data());
}

std::vector<std::size_t> cellsOf(const Sheet& sheet, const SheetClip& clip) {
    const std::vector<std::size_t> numbers = cellNumbersOf(sheet);
    std::vector<std::size_t> cells(clip.frameCount());
    for (std::size_t frame = 0; frame < cells.size(); ++frame)
        cells[frame] = numbers[pictureOf(sheet, clip.value(frame))];
    return cells;
}

} // namespace flipbook::tool
