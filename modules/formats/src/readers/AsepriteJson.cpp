// Aseprite's Export Sprite Sheet, as a hash or an array.
#include "Names.hpp"
#include "Readers.hpp"
#include "aseprite/Sprites.hpp"
#include "readers/JsonFrames.hpp"
#include "syntax/Strings.hpp"

#include <algorithm>

namespace flipbook::formats {
namespace {

using aseprite::Notes;
using aseprite::Slice;
using aseprite::Tag;

void readFrame(SheetBuilder& sheet, const Value& entry, std::size_t page, Notes& notes) {
    Region region = regionOf(entry, page);
    // Inner Padding grows the rectangle, but not the size that the trim states.
    if (const Value* trim = entry.find("spriteSourceSize"); trim && region.turn == Turn::None) {
        const Region::Pair padding = (region.size - sizeOf(*trim)) / 2.0;
        if (padding.x >= 1 && padding.x == padding.y) {
            region.corner += padding;
            region.size = sizeOf(*trim);
        }
    }
    // Split Grid gives each cell's place in the sprite as if it were a trim.
    if (region.untrimmed == region.size) region.offset = {};
    addRegion(sheet, region, entry.line);

    const Value* duration = entry.find("duration");
    notes.timed.push_back({notes.timed.size(), duration ? duration->milliseconds() : sheet.load.frameTime});
}

Tag tagOf(Load& load, const Value& entry) {
    Tag tag{.name = entry["name"].label(), .from = entry["from"].index(), .to = entry["to"].index()};
    if (const Value* repeat = entry.find("repeat")) tag.repeat = static_cast<int>(repeat->index());

    constexpr std::array<std::string_view, 4> names{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string direction = lowerCase(trimmed(entry.string("direction")));
    const auto index = static_cast<std::size_t>(std::ranges::find(names, direction) - names.begin());
    if (index < names.size()) tag.mode = aseprite::directions()[index];
    else if (!direction.empty())
        load.warn("the tag ", Quoted{tag.name}, " has the unknown direction ", Quoted{direction}, " and plays forward");
    return tag;
}

Slice sliceOf(const Value& entry) {
    Slice slice{entry["name"].label()};
    for (const Value& key : entry.items("keys")) {
        const Value& bounds = key["bounds"];
        slice.keys.push_back({key["frame"].index(), sf::Vector2f(placeOf(bounds)), sf::Vector2f(sizeOf(bounds))});
        if (const Value* pivot = key.find("pivot")) slice.keys.back().pivot = sf::Vector2f(placeOf(*pivot));
    }
    return slice;
}

/// Returns whether there were any.
bool readMarkers(Load& load, const Value& meta, ClipFrames& timed) {
    bool found = false;
    for (const Value& layer : meta.items("layers"))
        for (const Value& cel : layer.items("cels")) {
            const std::string_view data = cel.string("data");
            if (data.empty()) continue;
            found = true;
            const std::size_t frame = cel["frame"].index();
            if (frame < timed.size()) aseprite::addMarkers(load, timed[frame], data);
            else load.warn("the marker ", Quoted{data}, " is on frame ", frame, ", which was not exported");
        }
    return found;
}

} // namespace

bool isAsepriteJson(const Document& document) {
    const Value* frames = document.root.find("frames");
    if (!frames) return false;
    const Value* meta = document.root.find("meta");
    if (meta && meta->find("frameTags")) return true;
    return !document.root.find("animations") && !frames->children.empty() && frames->children.front().find("duration");
}

void readAsepriteJson(SheetBuilder& sheet, const Document& document) {
    const Value none;
    const Value& meta = document.root.find("meta") ? document.root["meta"] : none;
    const std::span<const Value> entries = document.root["frames"].items();
    sheet.load.checkFrameCount(entries.size());
    if (entries.empty()) return;

    Notes notes;
    const std::size_t page = addJsonImage(sheet, document.path, &meta);
    for (const Value& entry : entries) readFrame(sheet, entry, page, notes);
    for (const Value& entry : meta.items("frameTags")) notes.tags.push_back(tagOf(sheet.load, entry));
    for (const Value& entry : meta.items("slices")) notes.slices.push_back(sliceOf(entry));
    const bool hasMarkers = readMarkers(sheet.load, meta, notes.timed);

    const bool severalSprites = placeTags(sheet, notes.tags);
    if (severalSprites && (hasMarkers || !notes.slices.empty()))
        sheet.load.warn(
            "the file does not say which of its sprites a slice or a marker belongs to: they count from the "
            "sheet's first frame");
    addSlices(sheet, std::move(notes.slices));
    addTags(
        sheet, notes,
        "export all the frames, without Ignore Empty (--ignore-empty) or a choice of frames (--tag, --frame-range)");
    if (severalSprites) groupByName(sheet, Numbering::Plain, notes.timed);
    if (notes.tags.empty() && !sheet.hasClip("default")) sheet.addClip(std::move(notes.timed), {.name = "default"});
}

} // namespace flipbook::formats
