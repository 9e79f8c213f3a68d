// Edits to the grid, and to which frames a clip has.
#include <flipbook/Error.hpp>

#include "edit/Origin.hpp"
#include "edit/Spelling.hpp"
#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <set>

namespace flipbook::tool {
namespace {

Json spellIndexes(const std::vector<std::size_t>& indexes) {
    Json list = Json::list();
    for (const std::size_t index : indexes) list.insertAt(list.size(), {}, Json::index(index));
    return list;
}

/// As a row or a column where it is one, since that still holds when the image grows.
Json spellPick(const detail::Art& art, const std::vector<std::size_t>& cells) {
    const auto stepsBy = [&](std::size_t step) {
        return std::ranges::adjacent_find(cells, [&](std::size_t a, std::size_t b) { return b != a + step; }) ==
               cells.end();
    };
    const auto line = [&](const char* key, std::size_t index, std::size_t length) {
        Json pick = Json::object({{key, Json::index(index)}});
        if (cells.size() < length) pick.set("count", Json::index(cells.size()));
        return pick;
    };
    if (art.columns > 0 && cells.back() < art.columns * art.rows) {
        if (cells.front() % art.columns == 0 && stepsBy(1) && cells.size() <= art.columns)
            return line("row", cells.front() / art.columns, art.columns);
        if (cells.front() < art.columns && stepsBy(art.columns) && cells.size() > 1)
            return line("column", cells.front(), art.rows);
    }
    if (stepsBy(1) && cells.size() > 2) return Json::object({{"range", spellIndexes({cells.front(), cells.back()})}});
    return Json::object({{"frames", spellIndexes(cells)}});
}

/// Whether the entry's "count" takes the first frames of something, rather than cutting a strip.
bool countPicks(const Json& entry) {
    return entry.find("row") || entry.find("column") || entry.find("grid");
}

/// The numbers of a clip's frames in a source of its own, found by loading that source as a sheet.
std::vector<std::size_t> cellsInOwnSource(const Draft& draft, const std::string& name, const Json& entry) {
    JsonFile probe(R"({"flipbook": 1})");
    Json pick = Json::object();
    for (const char* key : {"source", "grid", "image", "layers", "hideLayers"})
        if (const Json* value = entry.find(key)) probe.root.set(key, *value);
    for (const char* key : {"row", "column", "frames", "range"})
        if (const Json* value = entry.find(key)) pick.set(key, *value);
    if (const Json* count = entry.find("count")) (countPicks(entry) ? pick : probe.root).set("count", *count);
    if (const Json* grid = draft.file.root.find("grid"); grid && !probe.root.find("count"))
        probe.root.ensure("grid", *grid);
    if (picksFrames(&pick)) probe.root.ensure("clips", Json::object()).set(name, pick);

    const Sheet source = draft.load(probe.text());
    const std::string wanted = entry.find("clip") ? entry.find("clip")->asText() : name;
    std::vector<std::size_t> cells =
        cellsOf(source, source.clips().size() == 1 ? source.clips().front() : source.clip(wanted));
    cells.resize(draft.sheet.clip(name).frameCount());
    return cells;
}

void pickAnew(Draft& draft, const std::string& name, const SetFrames& edit) {
    Json& entry = draft.entry(name);
    if (!edit.cells.empty() && (entry.find("source") || entry.find("rects")))
        throw Error(detail::inQuotes(name) + " has a source or rects of its own, so it cannot take the sheet's cells");
    if (const Json* rects = entry.find("rects")) {
        std::vector<Json> moved;
        moved.reserve(edit.order.size());
        for (const std::size_t old : edit.order) moved.push_back(rects->at(old));
        entry.set("rects", Json::list(moved));
        return;
    }
    const std::vector<std::size_t> old =
        entry.find("source") ? cellsInOwnSource(draft, name, entry) : cellsOf(draft.sheet, draft.sheet.clip(name));
    std::vector<std::size_t> cells;
    cells.reserve(edit.order.size());
    for (const std::size_t frame : edit.order) cells.push_back(old.at(frame));
    cells.insert(cells.end(), edit.cells.begin(), edit.cells.end());

    if (countPicks(entry)) entry.erase("count");
    for (const char* key : {"row", "column", "range", "clip"}) entry.rename(key, "frames");
    if (!entry.find("frames") && !entry.find("source")) entry.insertAt(0, "frames", Json::list());
    entry.set("frames", spellIndexes(cells));
}

/// A frame that is repeated has its markers once.
std::vector<Span> reordered(const std::vector<Span>& spans, SpanKind kind, const std::vector<std::size_t>& order) {
    std::vector<Span> moved;
    for (const auto& [first, last] : spans) {
        std::vector<std::size_t> frames;
        for (std::size_t frame = 0; frame < order.size(); ++frame)
            if (first <= order[frame] && order[frame] <= last && (kind == SpanKind::Window || frames.empty()))
                frames.push_back(frame);
        for (const Span run : runsOf(frames)) moved.push_back(run);
    }
    std::ranges::sort(moved);
    return moved;
}

/// New cells last as long as the frame before them.
template <class Time> std::vector<Time> reordered(const std::vector<Time>& times, const SetFrames& edit) {
    std::vector<Time> moved;
    moved.reserve(edit.order.size());
    for (const std::size_t old : edit.order) moved.push_back(times.at(old));
    moved.resize(moved.size() + edit.cells.size(), moved.empty() ? times.back() : Time(moved.back()));
    return moved;
}

/// Moves what the entry says of each frame to that frame's new places.
void renumber(Draft& draft, const std::string& name, const SetFrames& edit, std::size_t oldCount) {
    if (!draft.findEntry(name)) return;
    for (const Part& part : partsOf(draft.entry(name))) {
        const Json old = *part.in(draft.findEntry(name));
        if (const auto kind = spanKindOf(part)) {
            writeSpans(draft, name, part, reordered(readSpans(old, *kind), *kind, edit.order));
        } else if (itemKeyOf(part) && isByFrame(old)) {
            ByFrame frames = reordered(readByFrame(&old, oldCount), {{}, edit.order});
            frames.resize(frames.size() + edit.cells.size());
            const std::optional<Json> value = spellByFrame(frames, &old);
            if (part.key == "pivot" && value && !isByFrame(*value)) draft.write(name, {"anchor"}, nullptr);
            draft.write(name, part, value ? &*value : nullptr);
        } else if (part.key == timingPart.key && old.isList()) {
            std::vector<Json> times;
            times.reserve(old.size());
            for (std::size_t frame = 0; frame < old.size(); ++frame) times.push_back(old.at(frame));
            draft.entry(name).set(draft.entry(name).find("ms") ? "ms" : "ticks", Json::list(reordered(times, edit)));
        }
    }
}

/// A clip that picks its frames starts with nothing of the source's clip, so this writes down what it had from there.
void keepWhatTheSourceGave(Draft& draft, const Sheet& before, const std::string& name, const SetFrames& edit) {
    const SheetClip old = before.clip(name);
    const SheetClip now = draft.sheet.clip(name);
    if (const std::vector<Duration> wanted = reordered(durationsOf(old), edit); wanted != durationsOf(now))
        change(draft, SetTiming{{name}, wanted, unitOf(nullptr, wanted, tickOf(draft.file.root))});
    if (old.mode() != now.mode() || ownPassesOf(old) != ownPassesOf(now) || old.holdEnds() != now.holdEnds())
        change(draft, SetMode{{name}, old.mode(), ownPassesOf(old), old.holdEnds()});
    for (const SpanKind kind : {SpanKind::Marker, SpanKind::Window})
        for (const std::string& each : spanNamesOf(old, kind))
            if (const auto wanted = reordered(spansOf(old, kind, each), kind, edit.order);
                wanted != spansOf(now, kind, each))
                change(draft, SetSpans{{name}, kind, each, wanted});

    const Sheet after = draft.sheet;
    for (std::size_t frame = 0; frame < edit.order.size(); ++frame) {
        const SheetFrame& had = before.frames()[old.value(edit.order[frame])];
        const SheetFrame& has = after.frames()[now.value(frame)];
        std::set<ItemKey> keys;
        for (const SheetFrame* each : {&had, &has})
            for (const ItemKey& key : itemsOf(*each)) keys.insert(key);
        for (const ItemKey& key : keys)
            if (valueOf(had, key) != valueOf(has, key))
                change(draft, SetItem{{name}, Scope::Frames, {frame}, key, valueOf(had, key)});
    }
}

} // namespace

void change(Draft& draft, const SetGrid& edit) {
    const auto pixels = [](int count) { return Json::number(count); };
    Json grid = Json::object({{"cell", Json::list({pixels(edit.grid.cell.x), pixels(edit.grid.cell.y)})}});
    if (edit.grid.margin != 0) grid.set("margin", pixels(edit.grid.margin));
    if (edit.grid.spacing != 0) grid.set("spacing", pixels(edit.grid.spacing));
    draft.file.root.rename("count", "grid");
    draft.file.root.set("grid", grid);
}

void change(Draft& draft, const AddClips& edit) {
    std::set<std::string> names;
    for (const auto& [name, cells] : edit.clips) {
        checkName(name);
        if (cells.empty()) throw Error("a clip needs a frame: choose some cells");
        if (draft.sheet.hasClip(name) || !names.insert(name).second)
            throw Error(detail::text("there is a clip ", detail::inQuotes(name), " already: choose another name"));
        draft.file.root.ensureBlock("clips", Json::object())
            .set(name, spellPick(detail::dataOf(draft.sheet).art(), cells));
    }
}

void change(Draft& draft, const SetFrames& edit) {
    if (edit.order.empty() && edit.cells.empty()) throw Error("a clip needs a frame: remove the whole clip instead");
    const Sheet before = draft.sheet;
    const std::size_t oldCount = before.clip(edit.target.clip).frameCount();
    if (!edit.order.empty() && std::ranges::max(edit.order) >= oldCount) throw Error("the clip has no such frame");

    std::vector<std::string> clips = draft.clipsOf(edit.target);
    if (!edit.cells.empty() || !draft.haveOneLength(clips)) clips = {edit.target.clip};
    if (clips.size() > 1) renumber(draft, edit.target.directional, edit, oldCount);
    else if (edit.order.size() + edit.cells.size() != oldCount || runsOf(edit.order).size() > 1)
        draft.handDownAll(edit.target.clip);

    bool wasTheSources = false;
    for (const std::string& clip : clips) {
        wasTheSources = wasTheSources || !picksFrames(draft.findEntry(clip));
        pickAnew(draft, clip, edit);
        renumber(draft, clip, edit, oldCount);
    }
    if (!wasTheSources) return;
    // A rule may wait for a window that has yet to be written down.
    JsonFile withoutRules = draft.file;
    withoutRules.root.erase("transitions");
    draft.sheet = draft.load(withoutRules.text());
    for (const std::string& clip : clips) keepWhatTheSourceGave(draft, before, clip, edit);
}

} // namespace flipbook::tool
