#include "edit/Origin.hpp"

#include "edit/Spelling.hpp"
#include <sheet/SheetData.hpp>

namespace flipbook::tool {
namespace {

bool hasAnchorFor(const Json* entry, const ItemKey& key) {
    return key.kind == ItemKind::Pivot && entry && entry->find("anchor");
}

std::optional<Origin> originInOtherClips(const Json& file, const Sheet& sheet, std::size_t picture,
                                         const ItemKey& key) {
    const Json* clips = key.kind == ItemKind::Point || key.kind == ItemKind::Pivot ? file.find("clips") : nullptr;
    const Part part = partOf(key);
    for (std::size_t place = clips ? clips->size() : 0; place-- > 0;) {
        const Json* entry = &clips->at(place);
        if (!part.in(entry) && !hasAnchorFor(entry, key)) continue;
        const SheetClip clip = sheet.clip(clips->keyAt(place));
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
            if (pictureOf(sheet, clip.value(frame)) != picture) continue;
            const Json* said = saidOf(part.in(entry), frame);
            if (said ? said->kind() != Json::Kind::Null : hasAnchorFor(entry, key))
                return Origin{Origin::Kind::OtherClip, clip.name()};
        }
    }
    return {};
}

} // namespace

Origin originOf(const Json& file, const Sheet& sheet, const Target& target, std::size_t frame, const ItemKey& key) {
    const Part part = partOf(key);
    for (const std::string& name : {target.directional, target.clip}) {
        const Json* entry = entryOf(file, name);
        if (const Json* value = part.in(entry); saidOf(value, frame))
            return {isByFrame(*value) ? Origin::Kind::Frames : Origin::Kind::Clip, name};
        if (hasAnchorFor(entry, key)) return {Origin::Kind::Clip, name};
    }
    const std::size_t picture = pictureOf(sheet, sheet.clip(target.clip).value(frame));
    if (const auto other = originInOtherClips(file, sheet, picture, key)) return *other;
    const Json* value = part.in(&file);
    if (value && isByFrame(*value) && saidOf(value, cellNumbersOf(sheet)[picture])) return {Origin::Kind::Picture};
    return {(value && !isByFrame(*value)) || hasAnchorFor(&file, key) ? Origin::Kind::Sheet : Origin::Kind::Art};
}

bool isFromTheArt(const Json& file, std::string_view clip) {
    const Json* entry = entryOf(file, clip);
    return !picksFrames(entry) && !(entry && entry->find("source"));
}

std::optional<std::size_t> placeOfRule(const Json& file, const Transition& rule) {
    const Json* rules = file.find("transitions");
    for (std::size_t place = rules ? rules->size() : 0; place-- > 0;)
        if (rules->at(place).find("from")->asText() == rule.from && rules->at(place).find("to")->asText() == rule.to)
            return place;
    return {};
}

std::optional<Grid> gridOf(const Json& file, const Sheet& sheet) {
    const detail::Art& art = detail::dataOf(sheet).art();
    const Json* grid = file.find("grid");
    const Json* source = file.find("source");
    if (art.columns == 0 || !source || source->isList() || (!grid && !file.find("count"))) return {};
    const auto pixels = [&](std::string_view key) {
        return grid && grid->find(key) ? static_cast<int>(grid->find(key)->asNumber()) : 0;
    };
    return Grid{art.pictures.front().size, pixels("margin"), pixels("spacing")};
}

} // namespace flipbook::tool
