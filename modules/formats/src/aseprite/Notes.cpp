#include "aseprite/Notes.hpp"

#include "syntax/Strings.hpp"

#include <algorithm>

namespace flipbook::formats::aseprite {
namespace {

/// Searches among a frame's tags or markers stop here, which keeps them from taking quadratic time.
constexpr std::size_t mostCompared = 128;

/// The shortest of the candidates that holds the tag, or null.
const Tag* outerOf(const Tag& tag, const std::vector<const Tag*>& candidates) {
    const Tag* outer = nullptr;
    for (const Tag* other : candidates) {
        const bool twin = other->name == tag.name && other->from == tag.from && other->to == tag.to;
        if (other->to >= tag.to && !twin && (!outer || other->to - other->from < outer->to - outer->from))
            outer = other;
    }
    return outer;
}

void addKey(Load& load, SheetFrame& frame, const std::string& name, const Slice::Key& key, bool isPivot) {
    load.spendItems(key.pivot ? 2 : 1, name);
    frame.boxes.push_back({name, {key.corner, key.size}});
    if (!key.pivot) return;
    frame.points.push_back({name, key.corner + *key.pivot});
    if (isPivot && !frame.pivot) frame.pivot = key.corner + *key.pivot;
}

} // namespace

void addMarkers(Load& load, Frame<std::size_t>& frame, std::string_view userData) {
    load.spendItems(userData.size() / 16);
    while (!userData.empty()) {
        const std::string_view name = takeUntil(userData, ',');
        if (name.empty()) continue;
        load.spendItems(1);
        const auto compared = std::span(frame.markers).first(std::min(frame.markers.size(), mostCompared));
        if (std::ranges::find(compared, name) == compared.end()) frame.markers.emplace_back(name);
    }
}

void addTags(SheetBuilder& sheet, const Notes& notes, std::string_view remedy) {
    std::vector<std::vector<const Tag*>> tagsOfFrame(notes.timed.size());
    for (const Tag& tag : notes.tags) {
        if (tag.from > tag.to || tag.to >= notes.timed.size())
            refuse("the tag ", Quoted{tag.name}, " runs from frame ", tag.from, " to ", tag.to,
                   ", but the frames are 0 to ", notes.timed.size() - 1, ": ", remedy);
        sheet.load.checkItems(tag.to - tag.from + 1);
        sheet.load.spendWork(tag.to - tag.from + 1);
        for (std::size_t frame = tag.from; frame <= tag.to; ++frame)
            if (tagsOfFrame[frame].size() < mostCompared) tagsOfFrame[frame].push_back(&tag);
    }

    std::set<std::string_view> seen;
    for (const Tag& tag : notes.tags) {
        std::string name = tag.name;
        if (const Tag* outer = seen.insert(tag.name).second ? nullptr : outerOf(tag, tagsOfFrame[tag.from])) {
            name = outer->name + '/' + tag.name;
            sheet.load.spendItems(1, name);
            sheet.load.warn("two tags are named ", Quoted{tag.name}, ": the later one is ", Quoted{name});
        }
        const auto frames = std::span(notes.timed).subspan(tag.from, tag.to - tag.from + 1);
        for (const Frame<std::size_t>& frame : frames)
            for (const std::string& marker : frame.markers) sheet.load.spendItems(1, marker);
        sheet.addClip({frames.begin(), frames.end()}, {std::move(name), tag.mode, tag.repeat});
    }
}

void addSlices(SheetBuilder& sheet, std::vector<Slice> slices) {
    std::vector<SheetFrame>& frames = sheet.frames;
    UniqueNames names;
    for (Slice& slice : slices) {
        const std::string name = names.take(slice.name);
        if (name != slice.name)
            sheet.load.warn("two slices are named ", Quoted{slice.name}, ": the later one is ", Quoted{name});
        const bool isPivot = lowerCase(slice.name) == "pivot" || lowerCase(slice.name) == "origin";
        if (isPivot && std::ranges::none_of(slice.keys, [](const Slice::Key& key) { return key.pivot.has_value(); }))
            sheet.load.warn("the slice ", Quoted{name},
                            " has no pivot: tick Pivot in its properties to set the sprite's");

        std::ranges::sort(slice.keys, {}, &Slice::Key::frame);
        for (auto key = slice.keys.begin(); key != slice.keys.end(); ++key) {
            if (key->size.x <= 0 || key->size.y <= 0) continue;
            const std::size_t end = key + 1 == slice.keys.end() ? frames.size() : std::min(key[1].frame, frames.size());
            for (std::size_t frame = key->frame; frame < end; ++frame)
                addKey(sheet.load, frames[frame], name, *key, isPivot);
        }
    }
}

} // namespace flipbook::formats::aseprite
