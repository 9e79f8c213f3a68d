// TexturePacker's JSON as a hash or an array, Phaser's multi-atlas, and Pixi's animations and multi-packs.
#include "atlas/JsonFrames.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"
#include <formats/Images.hpp>

#include <set>

namespace flipbook::formats {
namespace {

void readPack(SheetBuilder& sheet, const Path& path, const Value& root, ClipFrames& timed) {
    const Duration usualTime = usualTimeOf(sheet.load, metaOf(root));
    const auto readPage = [&](const Value& frames, const Value& about, bool isOnlyImage) {
        sheet.load.checkFrameCount(sheet.pictures.size() + frames.items().size());
        if (frames.items().empty()) return;
        const std::size_t page = addJsonImage(sheet, path, about, isOnlyImage);
        for (const Value& entry : frames.items())
            timed.push_back(addJsonFrame(sheet, entry, regionOf(entry, page), usualTime));
    };
    if (const Value* frames = root.find("frames")) return readPage(*frames, metaOf(root), true);
    const std::span<const Value> textures = root["textures"].items();
    for (const Value& texture : textures) readPage(texture["frames"], texture, textures.size() == 1);
}

/// The packs that a pack names name it back, so only the first one's list is followed.
std::vector<Value> readRelatedPacks(SheetBuilder& sheet, const Document& document, ValueStore& store,
                                    ClipFrames& timed) {
    std::vector<Value> roots{document.root};
    std::set<Path> seen{document.path.lexically_normal()};
    std::set<std::string_view> names;
    for (const Value& name : metaOf(document.root).items("related_multi_packs")) {
        if (!names.insert(name.string()).second) continue;
        const File file = findFile(sheet.load, document.path, document.path.parent_path(), name.string(), {},
                                   "put the related pack there, or take it out of \"related_multi_packs\"");
        if (!seen.insert(file.path.lexically_normal()).second) continue;
        within(
            [&] {
                roots.push_back(parseJson(decodeText(file.bytes), store));
                readPack(sheet, file.path, roots.back(), timed);
            },
            display(file.path));
    }
    return roots;
}

} // namespace

bool isTexturePacker(const Document& document) {
    return document.root.find("frames") || document.root.find("textures");
}

void readTexturePacker(SheetBuilder& sheet, const Document& document) {
    ClipFrames timed;
    readPack(sheet, document.path, document.root, timed);
    ValueStore store(sheet.load.options.limits);
    const std::vector<Value> roots = readRelatedPacks(sheet, document, store, timed);
    addListedClips(sheet, roots, timed);

    const Value* app = metaOf(document.root).find("app");
    if (app && app->content.starts_with("Adobe") && sheet.clips.empty()) groupBySymbol(sheet, true, timed);
    else groupByName(sheet, timed);
}

} // namespace flipbook::formats
