#include "edit/Draft.hpp"

#include <flipbook/Error.hpp>

#include "common/DirectionalClip.hpp"
#include "edit/Spelling.hpp"
#include <sheet/DirectionalClips.hpp>

#include <algorithm>
#include <array>

namespace flipbook::tool {
namespace {

/// In the order of ItemKind.
constexpr std::array<std::string_view, 5> itemKeys{"boxes", "points", "pivot", "move", "data"};

std::vector<std::string_view> keysOf(const Part& part) {
    if (part.key == timingPart.key) return {"ms", "ticks", "fps"};
    if (part.key == modePart.key) return {"mode", "passes", "holdEnds"};
    return {part.key};
}

/// Writes in a direction's own entry what it now has through `shared`, which counts `count` frames.
void takeOver(Draft& draft, const std::string& name, const Part& part, const Json& shared, std::size_t count) {
    const SheetClip clip = draft.sheet.clip(name);
    if (const auto kind = spanKindOf(part)) {
        writeSpans(draft, name, part, spansOf(clip, *kind, part.name));
    } else if (const auto key = itemKeyOf(part)) {
        const Json* own = part.in(draft.findEntry(name));
        ByFrame frames = readByFrame(own, clip.frameCount());
        for (std::size_t each = 0; each < count; ++each)
            for (std::size_t frame = detail::frameAtFraction(each, count, frames.size());
                 saidOf(part.in(&shared), each) && frame <= detail::lastAtFraction(each, count, frames.size()); ++frame)
                frames[frame] = spellItem(key->kind, valueOf(draft.sheet.frames()[clip.value(frame)], *key));
        const std::optional<Json> value = spellByFrame(frames, own);
        draft.write(name, part, value ? &*value : nullptr);
    } else if (part.key == timingPart.key) {
        const std::vector<Duration> durations = durationsOf(clip);
        writeTiming(draft, name, durations, unitOf(&shared, durations, tickOf(draft.file.root)));
    } else if (part.key == modePart.key) {
        writeMode(draft, name, {{}, clip.mode(), ownPassesOf(clip), clip.holdEnds()}, {});
    } else {
        draft.write(name, part, part.in(&shared));
    }
}

} // namespace

const Json* Part::in(const Json* entry) const {
    if (!entry) return nullptr;
    for (const std::string_view each : keysOf(*this))
        if (const Json* value = entry->find(each)) return name.empty() ? value : value->find(name);
    return nullptr;
}

void Part::write(Json& entry, const Json* value) const {
    if (value) {
        (name.empty() ? entry : entry.ensure(key, Json::object())).set(name.empty() ? key : name, *value);
    } else if (name.empty()) {
        for (const std::string_view each : keysOf(*this)) entry.erase(each);
    } else if (in(&entry)) {
        entry.find(key)->erase(name);
        if (entry.find(key)->size() == 0) entry.erase(key);
    }
}

Part partOf(const ItemKey& key) {
    return {std::string(itemKeys.at(static_cast<std::size_t>(key.kind))), key.name};
}

Part partOf(SpanKind kind, const std::string& name) {
    return {kind == SpanKind::Marker ? "markers" : "windows", name};
}

std::optional<ItemKey> itemKeyOf(const Part& part) {
    const auto place = std::ranges::find(itemKeys, part.key) - itemKeys.begin();
    if (place == std::ssize(itemKeys)) return {};
    return ItemKey{static_cast<ItemKind>(place), part.name};
}

std::optional<SpanKind> spanKindOf(const Part& part) {
    if (part.key == "markers") return SpanKind::Marker;
    return part.key == "windows" ? std::optional(SpanKind::Window) : std::nullopt;
}

std::vector<Part> partsOf(const Json& entry) {
    std::vector<Part> parts;
    for (const Part& part : {timingPart, modePart, Part{"anchor"}, Part{"pivot"}, Part{"move"}})
        if (part.in(&entry)) parts.push_back(part);
    for (const char* key : {"markers", "windows", "boxes", "points", "data"})
        if (const Json* names = entry.find(key))
            for (std::size_t place = 0; place < names->size(); ++place) parts.push_back({key, names->keyAt(place)});
    return parts;
}

const Json* entryOf(const Json& file, std::string_view clip) {
    const Json* clips = file.find("clips");
    return clips ? clips->find(clip) : nullptr;
}

bool picksFrames(const Json* entry) {
    constexpr std::array picks{"row", "column", "frames", "range", "rects"};
    return entry && std::ranges::any_of(picks, [&](const char* key) { return entry->find(key) != nullptr; });
}

void checkName(const std::string& name) {
    if (name.empty()) throw Error("the name is empty: give one");
}

void Draft::apply(const Edit& edit) {
    std::visit([this](const auto& each) { change(*this, each); }, edit);
}

Json& Draft::entry(const std::string& clip) {
    return file.root.ensureBlock("clips", Json::object()).ensure(clip, Json::object());
}

void Draft::write(const std::string& clip, const Part& part, const Json* value) {
    if (!value && !part.in(findEntry(clip))) return;
    part.write(entry(clip), value);
    if (entry(clip).size() == 0) file.root.find("clips")->erase(clip);
}

std::vector<std::string> Draft::clipsOf(const Target& target) const {
    if (!target.directional.empty())
        for (const DirectionalClip& directional : directionalClipsOf(sheet))
            if (directional.name == target.directional) return directional.clips();
    return {target.clip};
}

bool Draft::haveOneLength(const std::vector<std::string>& clips) const {
    const std::size_t count = sheet.clip(clips.front()).frameCount();
    return std::ranges::all_of(clips, [&](const std::string& clip) { return sheet.clip(clip).frameCount() == count; });
}

std::vector<std::string> Draft::entriesFor(const Target& target, const Part& part) {
    std::vector<std::string> clips = clipsOf(target);
    const auto hasItsOwn = [&](const std::string& clip) { return part.in(findEntry(clip)) != nullptr; };
    if (clips.size() > 1 && haveOneLength(clips) && std::ranges::none_of(clips, hasItsOwn)) return {target.directional};
    handDown(target.clip, part);
    return clips;
}

void Draft::handDown(const std::string& clip, const Part& part) {
    for (const DirectionalClip& directional : directionalClipsOf(sheet)) {
        const std::vector<std::string> clips = directional.clips();
        if (std::ranges::count(clips, clip) == 0 || !part.in(findEntry(directional.name))) continue;
        const Json shared = *findEntry(directional.name);
        for (const std::string& each : clips)
            takeOver(*this, each, part, shared, sheet.clip(clips.front()).frameCount());
        write(directional.name, part, nullptr);
    }
}

void Draft::handDownAll(const std::string& clip) {
    for (const DirectionalClip& directional : directionalClipsOf(sheet))
        if (const Json* shared = findEntry(directional.name); shared && std::ranges::count(directional.clips(), clip))
            for (const Part& part : partsOf(*shared)) handDown(clip, part);
}

} // namespace flipbook::tool
