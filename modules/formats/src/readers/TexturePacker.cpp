// TexturePacker's JSON as a hash or an array, Phaser's multi-atlas, and Pixi's animations and multi-packs.
#include "Images.hpp"
#include "Names.hpp"
#include "Readers.hpp"
#include "readers/JsonFrames.hpp"

namespace flipbook::formats {
namespace {

void readFrames(SheetBuilder& sheet, const Path& path, const Value& frames, const Value* about, bool isOnlyImage) {
    sheet.load.checkFrameCount(sheet.frames.size() + frames.items().size());
    if (frames.items().empty()) return;
    const std::size_t page = addJsonImage(sheet, path, about, isOnlyImage);
    for (const Value& entry : frames.items()) {
        SheetFrame& frame = addRegion(sheet, regionOf(entry, page), entry.line);
        const Value* pivot = entry.find("anchor");
        if (!pivot) pivot = entry.find("pivot");
        if (!pivot) continue;
        const Region::Pair share = placeOf(*pivot);
        frame.pivot = sf::Vector2f(Region::Pair(share.x * frame.size.x, share.y * frame.size.y));
    }
}

void readPack(SheetBuilder& sheet, const Path& path, const Value& root) {
    if (const Value* frames = root.find("frames")) return readFrames(sheet, path, *frames, root.find("meta"), true);
    const std::span<const Value> textures = root["textures"].items();
    for (const Value& texture : textures) readFrames(sheet, path, texture["frames"], &texture, textures.size() == 1);
}

/// The packs that a pack names name it back, so only the first one's list is followed.
std::vector<Value> readRelatedPacks(SheetBuilder& sheet, const Document& document, ValueStore& store) {
    std::vector<Value> roots{document.root};
    const Value* meta = document.root.find("meta");
    if (!meta) return roots;
    std::set<Path> seen{document.path.lexically_normal()};
    std::set<std::string_view> names;
    for (const Value& name : meta->items("related_multi_packs")) {
        if (!names.insert(name.string()).second) continue;
        const File file = findFile(sheet.load, document.path, document.path.parent_path(), name.string(), {},
                                   "put the related pack there, or take it out of \"related_multi_packs\"");
        if (!seen.insert(file.path.lexically_normal()).second) continue;
        within(
            [&] {
                roots.push_back(parseJson(textOf(sheet.load, file.path, file.bytes), store));
                readPack(sheet, file.path, roots.back());
            },
            display(file.path));
    }
    return roots;
}

void readAnimations(SheetBuilder& sheet, const std::vector<Value>& roots) {
    std::unordered_map<std::string_view, std::size_t> frameNamed;
    std::set<std::pair<std::string_view, std::vector<std::size_t>>> seen; // Each pack may repeat the whole list.
    for (const Value& root : roots) {
        const Value* animations = root.find("animations");
        if (!animations) continue;
        if (animations->kind != Value::Kind::Record) {
            if (!animations->children.empty()) sheet.load.warn("\"animations\" is not in Pixi's form and is left out");
            continue;
        }
        if (frameNamed.empty())
            for (const SheetFrame& frame : sheet.frames)
                frameNamed.emplace(frame.name, static_cast<std::size_t>(&frame - sheet.frames.data()));

        for (const Value& animation : animations->items()) {
            std::vector<std::size_t> frames;
            for (const Value& name : animation.items()) {
                const auto found = frameNamed.find(name.label());
                if (found == frameNamed.end())
                    refuse("line ", name.line, ": the animation ", Quoted{animation.key}, " uses the frame ",
                           Quoted{name.label()}, ", which is not there", exportAgain);
                frames.push_back(found->second);
            }
            if (seen.emplace(animation.key, frames).second) sheet.addUntimedClip(frames, std::string(animation.key));
        }
    }
}

} // namespace

bool isTexturePacker(const Document& document) {
    return document.root.find("frames") || document.root.find("textures");
}

void readTexturePacker(SheetBuilder& sheet, const Document& document) {
    readPack(sheet, document.path, document.root);
    ValueStore store(sheet.load.options.limits);
    readAnimations(sheet, readRelatedPacks(sheet, document, store));
    const Value* meta = document.root.find("meta");
    const Value* app = meta ? meta->find("app") : nullptr;
    const bool byAdobe = app && app->content.starts_with("Adobe");
    groupByName(sheet, byAdobe ? guessNumbering(sheet.frames) : Numbering::Plain);
}

} // namespace flipbook::formats
