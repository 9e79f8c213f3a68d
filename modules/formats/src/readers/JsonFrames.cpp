#include "readers/JsonFrames.hpp"

#include "Images.hpp"

namespace flipbook::formats {

Region::Pair placeOf(const Value& value) {
    return {value["x"].number(), value["y"].number()};
}

Region::Pair sizeOf(const Value& value) {
    return {value["w"].number(), value["h"].number()};
}

std::size_t addJsonImage(SheetBuilder& sheet, const Path& dataFile, const Value* about, bool isOnlyImage) {
    const std::size_t page = addImage(sheet, dataFile, {about ? about->string("image") : "", isOnlyImage});
    if (const Value* size = about ? about->find("size") : nullptr)
        compareSize(sheet, page, sf::Vector2i(Region::Pair(size->number("w", 0), size->number("h", 0))));
    return page;
}

Region regionOf(const Value& entry, std::size_t page) {
    const Value* name = entry.find("filename");
    if (!name) name = entry.find("name");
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
    return region;
}

} // namespace flipbook::formats
