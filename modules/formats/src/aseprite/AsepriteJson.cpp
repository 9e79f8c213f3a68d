// Aseprite's Export Sprite Sheet, as a hash or an array.
#include "aseprite/Layout.hpp"
#include "atlas/JsonFrames.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"

#include <algorithm>

namespace flipbook::formats {
namespace {

using aseprite::Notes;
using aseprite::Slice;
using aseprite::Tag;

Region exportedRegion(Load& load, const Value& entry, std::size_t page) {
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
    if (region.untrimmed == region.size && region.offset != Region::Pair()) {
        region.offset = {};
        load.warn("each frame was cut into the cells of its grid, which play one after another: to keep it whole, "
                  "export without Split Grid");
    }
    return region;
}

detail::FrameData propertiesOf(Load& load, const Value& owner) {
    detail::FrameData data;
    for (const Value& each : owner.items("properties")) {
        if (each.kind == Value::Kind::Number) aseprite::addProperty(load, data, each.key, each.scalar);
        else if (each.kind == Value::Kind::Text) aseprite::addProperty(load, data, each.key, std::string(each.content));
        else aseprite::addProperty(load, data, each.key, std::nullopt);
    }
    return data;
}

Tag tagOf(Load& load, const Value& entry) {
    Tag tag{.name = entry["name"].label(), .from = entry["from"].index(), .to = entry["to"].index()};
    tag.data = propertiesOf(load, entry);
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

/// The cels that have user data.
std::vector<const Value*> markedCelsOf(const Value& meta) {
    std::vector<const Value*> cels;
    for (const Value& layer : meta.items("layers"))
        for (const Value& cel : layer.items("cels"))
            if (!cel.string("data").empty() || cel.find("properties")) cels.push_back(&cel);
    return cels;
}

void addCelNotes(SheetBuilder& sheet, const Value& cel, const aseprite::NumberedFrames& frames, ClipFrames& timed) {
    Load& load = sheet.load;
    const detail::FrameData data = propertiesOf(load, cel);
    const std::size_t number = cel["frame"].index();
    const std::span<const aseprite::NumberedFrame> exported = between(frames, number, number + 1);
    for (const aseprite::NumberedFrame& frame : exported) {
        aseprite::addMarkers(load, timed[frame.index], cel.string("data"));
        load.spendItems(aseprite::itemsIn(data));
        if (!data.empty()) detail::putOn(sheet.pictures[frame.index], data);
    }
    if (exported.empty() && !cel.string("data").empty())
        load.warn("the marker ", Quoted{cel.string("data")}, " is on frame ", number, ", which was not exported");
}

/// Aseprite 1.1.8 to 1.2.33 took the empty frames that it skipped out of the tags too.
bool tagsSkipEmptyFrames(const Value& meta) {
    const Value* version = meta.find("version");
    std::string_view rest = version ? version->content.substr(0, version->content.find('-')) : "";
    std::array<double, 3> parts{};
    for (double& part : parts) part = parseNumber(takeUntil(rest, '.')).value_or(0);
    return parts >= std::array{1., 1., 8.} && parts <= std::array{1., 2., 33.};
}

aseprite::NameSet layerNamesOf(const Value& meta) {
    aseprite::NameSet names;
    for (const Value& layer : meta.items("layers"))
        if (const Value* name = layer.find("name")) names.insert(asStem(name->content));
    return names;
}

void addDefaultClip(SheetBuilder& sheet, const aseprite::Layout& layout, ClipFrames timed) {
    ClipFrames frames;
    for (const aseprite::NumberedFrame& frame :
         layout.namesMakeClips ? aseprite::numberedInOrder(timed.size()) : layout.frames)
        frames.push_back(std::move(timed[frame.index]));
    sheet.addClip(std::move(frames), {.name = "default"});
}

} // namespace

bool isAsepriteJson(const Document& document) {
    const Value* frames = document.root.find("frames");
    if (!frames) return false;
    const Value& meta = metaOf(document.root);
    if (meta.find("frameTags")) return true;
    return !document.root.find("animations") && !meta.find("related_multi_packs") && !frames->children.empty() &&
           frames->children.front().find("duration");
}

void readAsepriteJson(SheetBuilder& sheet, const Document& document) {
    Load& load = sheet.load;
    const Value& meta = metaOf(document.root);
    const std::span<const Value> entries = document.root["frames"].items();
    load.checkFrameCount(entries.size());
    if (entries.empty()) return;
    sheet.pictures.reserve(entries.size());

    Notes notes;
    const std::size_t page = addJsonImage(sheet, document.path, meta);
    const Duration usualTime = usualTimeOf(load, meta);
    for (const Value& entry : entries)
        notes.timed.push_back(addJsonFrame(sheet, entry, exportedRegion(load, entry, page), usualTime));
    for (const Value& entry : meta.items("frameTags")) notes.tags.push_back(tagOf(load, entry));
    for (const Value& entry : meta.items("slices")) notes.slices.push_back(sliceOf(entry));
    const std::vector<const Value*> cels = markedCelsOf(meta);

    const bool hasSlicesOrMarkers = !cels.empty() || !notes.slices.empty();
    const aseprite::Layout layout =
        aseprite::layoutOf(sheet, {notes.tags, layerNamesOf(meta), hasSlicesOrMarkers, tagsSkipEmptyFrames(meta)});
    if (layout.hasSeveralSprites && hasSlicesOrMarkers)
        load.warn("the file does not say which of its sprites a slice or a marker belongs to: they count from the "
                  "sheet's first frame");
    else if (hasSlicesOrMarkers && notes.tags.empty() && sheet.pictures.front().name.find(" #") != std::string::npos)
        load.warn("the frames are those of one tag, and the file does not say where that starts: slices and markers "
                  "count from the sheet's first frame. If that is wrong, export with the list of tags (--list-tags)");
    for (const Value* cel : cels) addCelNotes(sheet, *cel, layout.frames, notes.timed);
    addSlices(sheet, std::move(notes.slices), layout.frames);

    addTags(sheet, layout.tags, notes.timed);
    addListedClips(sheet, std::span(&document.root, 1), notes.timed);
    sheet.namesArePlaces = !layout.tags.empty();
    const bool definesClips = !sheet.clips.empty();
    if (layout.namesMakeClips) groupByName(sheet, notes.timed);
    if (!definesClips && !sheet.hasClip("default")) addDefaultClip(sheet, layout, std::move(notes.timed));
    aseprite::addWindows(sheet);
}

} // namespace flipbook::formats
