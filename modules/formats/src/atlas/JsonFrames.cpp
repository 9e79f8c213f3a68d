#include "atlas/JsonFrames.hpp"

#include <formats/Images.hpp>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace flipbook::formats {
namespace {

/// The first of these members that is there, as exporters differ in their names.
const Value* anyOf(const Value& record, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (const Value* member = record.find(name)) return member;
    return nullptr;
}

std::vector<Triangle> trianglesOf(const Value& triangles, std::span<const Value> corners) {
    std::vector<Triangle> all;
    for (const Value& indices : triangles.items()) {
        if (indices.items().size() != 3) indices.refuseAs("the three corners of a triangle");
        Triangle& triangle = all.emplace_back();
        for (std::size_t each = 0; each < triangle.size(); ++each) {
            const Value& index = indices.children[each];
            if (index.index() >= corners.size()) index.refuseAs("an index into \"verticesUV\"");
            const Value& corner = corners[index.index()];
            if (corner.items().size() != 2) corner.refuseAs("two numbers");
            triangle[each] = {corner.children[0].number(), corner.children[1].number()};
        }
    }
    return all;
}

/// As TexturePacker writes them: lists of lists.
bool hasTriangles(const Value& entry) {
    const auto isNested = [](const Value* list) {
        return list && !list->children.empty() && list->children.front().kind == Value::Kind::List;
    };
    return isNested(entry.find("triangles")) && isNested(entry.find("verticesUV"));
}

/// Pixi's: for each name, a list of frames.
const Value* listedClipsOf(Load& load, const Value& root) {
    const auto isList = [](const Value& animation) { return animation.kind == Value::Kind::List; };
    const Value* animations = root.find("animations");
    const bool isPixis =
        animations && animations->kind == Value::Kind::Record && std::ranges::all_of(animations->children, isList);
    for (const Value* other : {isPixis ? nullptr : animations, root.find("anims"), metaOf(root).find("animations")})
        if (other && !other->children.empty())
            load.warn(Quoted{other->key}, " is not in Pixi's form and is left out: give its clips in a sheet file");
    return isPixis ? animations : nullptr;
}

} // namespace

Region::Pair placeOf(const Value& value) {
    return {value["x"].number(), value["y"].number()};
}

Region::Pair sizeOf(const Value& value) {
    return {value["w"].number(), value["h"].number()};
}

const Value& metaOf(const Value& root) {
    static constexpr Value none;
    const Value* meta = root.find("meta");
    return meta ? *meta : none;
}

std::size_t addJsonImage(SheetBuilder& sheet, const Path& dataFile, const Value& about, bool isOnlyImage) {
    const Value* premultiplied = anyOf(about, {"premultipliedAlpha", "premultiplyAlpha", "pma"});
    const Value* size = about.find("size");
    const Region::Pair stated = size ? Region::Pair(size->number("w", 0), size->number("h", 0)) : Region::Pair();
    warnOfScale(sheet.load, anyOf(about, {"scale", "resolution"}));
    return addImage(sheet, dataFile,
                    {about.string("image"), isOnlyImage, sf::Vector2i(stated), premultiplied && premultiplied->flag()});
}

Region regionOf(const Value& entry, std::size_t page) {
    const Value* name = anyOf(entry, {"filename", "name"});
    const Value& rect = entry["frame"];
    Region region{.name = entry.key.empty() && name ? name->label() : std::string(entry.key),
                  .page = page,
                  .corner = placeOf(rect),
                  .size = sizeOf(rect),
                  .turn = entry.flag("rotated", false) ? Turn::Clockwise : Turn::None};
    const Value* source = entry.find("sourceSize");
    if (source && entry.flag("trimmed", true) && sizeOf(*source) != Region::Pair()) {
        region.untrimmed = sizeOf(*source);
        if (const Value* trim = entry.find("spriteSourceSize")) region.offset = placeOf(*trim);
    }
    if (hasTriangles(entry)) region.triangles = trianglesOf(entry["triangles"], entry.items("verticesUV"));
    return region;
}

Frame<std::size_t> addJsonFrame(SheetBuilder& sheet, const Value& entry, const Region& region, Duration usualTime) {
    SheetFrame& frame = addRegion(sheet, region, entry.line);
    if (const Value* pivot = anyOf(entry, {"anchor", "pivot"})) {
        const Region::Pair share = placeOf(*pivot);
        frame.pivot = sf::Vector2f(Region::Pair(share.x * frame.size.x, share.y * frame.size.y));
    }
    if (const Value* outline = anyOf(entry, {"vertices", "verticesUV"});
        outline && !outline->children.empty() && region.triangles.empty())
        sheet.load.warn("the polygons have no triangles and are left out, so a frame may show parts of its neighbours: "
                        "pack the frames as rectangles");
    if (anyOf(entry, {"scale9Borders", "borders"})) warnOfNinePatch(sheet.load);

    const Value* duration = entry.find("duration");
    return {sheet.pictures.size() - 1, duration ? duration->milliseconds() : usualTime};
}

Duration usualTimeOf(const Load& load, const Value& meta) {
    const Value* rate = anyOf(meta, {"framerate", "frameRate", "fps"});
    if (!rate || rate->number() <= 0) return load.frameTime;
    return within([&] { return fps(rate->number()); }, "line ", rate->line);
}

void addListedClips(SheetBuilder& sheet, std::span<const Value> roots, const ClipFrames& timed) {
    std::unordered_map<std::string_view, std::size_t> frameNamed;
    std::set<std::pair<std::string_view, std::vector<std::size_t>>> seen; // Each pack may repeat the whole list.
    for (const Value& root : roots) {
        const Value* animations = listedClipsOf(sheet.load, root);
        if (!animations) continue;
        if (frameNamed.empty())
            for (std::size_t frame = 0; frame < sheet.pictures.size(); ++frame)
                frameNamed.emplace(sheet.pictures[frame].name, frame);

        for (const Value& animation : animations->items()) {
            std::vector<std::size_t> indices;
            ClipFrames frames;
            for (const Value& name : animation.items()) {
                const auto found = frameNamed.find(name.label());
                if (found == frameNamed.end())
                    refuse("line ", name.line, ": the animation ", Quoted{animation.key}, " uses the frame ",
                           Quoted{name.label()}, ", which is not there", exportAgain);
                for (const std::string& marker : timed[found->second].markers) sheet.load.spendItems(1, marker);
                indices.push_back(found->second);
                frames.push_back(timed[found->second]);
            }
            if (seen.emplace(animation.key, std::move(indices)).second)
                sheet.addClip(std::move(frames), {.name = std::string(animation.key)});
        }
    }
}

} // namespace flipbook::formats
