// The XML atlas of Sparrow and Starling, which Adobe Animate, ShoeBox and TexturePacker also write.
#include "atlas/Atlas.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"
#include <formats/Images.hpp>

namespace flipbook::formats {
namespace {

void readEntry(SheetBuilder& sheet, const Value& entry, std::size_t page) {
    const bool isVersion1 = !entry.find("width") && entry.find("w");
    Region region{.name = std::string(entry.string("name")),
                  .page = page,
                  .corner = {entry["x"].number(), entry["y"].number()},
                  .size = {entry[isVersion1 ? "w" : "width"].number(), entry[isVersion1 ? "h" : "height"].number()}};
    if (entry.flag("rotated", false)) {
        region.turn = Turn::Clockwise;
        std::swap(region.size.x, region.size.y);
    }
    const Region::Pair untrimmed(entry.number("frameWidth", 0), entry.number("frameHeight", 0));
    if (untrimmed.x > 0 && untrimmed.y > 0) {
        region.untrimmed = untrimmed;
        region.offset = {-entry.number("frameX", 0), -entry.number("frameY", 0)};
    }

    SheetFrame& frame = addRegion(sheet, region, entry.line);
    frame = mirrored(sheet, std::move(frame), entry.flag("flipX", false), entry.flag("flipY", false));
    if (entry.find("pivotX") || entry.find("pivotY"))
        frame.pivot = sf::Vector2f(Region::Pair(entry.number("pivotX", 0), entry.number("pivotY", 0)));
}

/// Animate writes a pivot only on an animation's first frame.
void carryPivots(SheetBuilder& sheet) {
    for (const SheetClip& clip : sheet.clips) {
        std::optional<sf::Vector2f> last;
        for (std::size_t position = 0; position < clip.frameCount(); ++position) {
            std::optional<sf::Vector2f>& pivot = sheet.pictures[clip.value(position)].pivot;
            if (pivot) last = pivot;
            else pivot = last;
        }
    }
}

} // namespace

bool isSparrow(const Document& document) {
    return document.root.key == "TextureAtlas";
}

void readSparrow(SheetBuilder& sheet, const Document& document) {
    const Value& root = document.root;
    if (!root.find("SubTexture"))
        refuse("line ", root.line, ": the atlas has no SubTexture: add frames, and export it as Sparrow or Starling");
    const sf::Vector2i stated(Region::Pair(root.number("width", 0), root.number("height", 0)));
    const bool premultiplied = root.flag("pma", false) || root.flag("premultipliedAlpha", false);
    const std::size_t page = addImage(sheet, document.path, {root.string("imagePath"), true, stated, premultiplied});
    warnOfScale(sheet.load, root.find("scale"));
    for (const Value& entry : root.children)
        if (entry.key == "SubTexture") readEntry(sheet, entry, page);
    groupBySymbol(sheet, document.content.find("Created with Adobe") != std::string_view::npos);
    carryPivots(sheet);
}

} // namespace flipbook::formats
