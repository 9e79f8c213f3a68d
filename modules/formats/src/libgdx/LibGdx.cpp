// The text atlas of libGDX and Spine, in the syntax from before libGDX 1.9.13 and the one since.
#include "atlas/Atlas.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"
#include <formats/Images.hpp>

#include <algorithm>

namespace flipbook::formats {
namespace {

std::string_view firstKey(std::string_view text) {
    text = trimmed(text.substr(0, 256));
    return takeUntil(text, ':');
}

/// A page or a region: its name, then its "key: value" lines.
struct Block {
    std::string_view name;
    std::uint32_t line = 0;
    std::vector<Value> fields{};

    [[nodiscard]] Value record() const {
        return {.kind = Value::Kind::Record, .line = line, .key = name, .children = fields};
    }

    /// The format marks a page by a blank line before it, but editors add and remove those.
    [[nodiscard]] bool isRegion() const {
        return std::ranges::any_of(fields, [](const Value& field) {
            return isOneOf(field.key, {"xy", "bounds", "rotate", "orig", "offset", "offsets", "index"});
        });
    }
};

/// A name may hold a colon too. It does if the line after it could not be part of the block before it.
bool isField(std::string_view line, std::string_view following, const Block& block) {
    if (line.find(':') == std::string_view::npos) return false;
    if (isOneOf(firstKey(line), {"size", "format", "filter", "repeat", "pma", "scale", "xy", "bounds", "rotate", "orig",
                                 "offset", "offsets", "index", "split", "pad", "origin"}))
        return true;
    if (hasImageExtension(line)) return false;
    const std::string_view next = firstKey(following);
    return !isOneOf(next, {"rotate", "xy", "bounds", "index"}) || (block.isRegion() && !block.record().find(next));
}

std::vector<Block> blocksOf(Load& load, std::string_view rest) {
    constexpr std::size_t mostFields = 64;
    std::vector<Block> blocks(1); // For the fields that may come before the first page.
    for (std::uint32_t number = 1; !rest.empty(); ++number) {
        std::string_view line = takeUntil(rest, '\n');
        if (line.empty()) continue;
        if (!isField(line, rest, blocks.back())) {
            load.checkFrameCount(blocks.size() / 2);
            blocks.push_back({checkedUtf8(line, number), number});
        } else if (blocks.back().fields.size() < mostFields) {
            const std::string_view key = takeUntil(line, ':');
            blocks.back().fields.push_back(
                {.kind = Value::Kind::Text, .line = number, .key = key, .content = trimmed(line)});
        } else {
            refuse("line ", number, ": ", Quoted{blocks.back().name}, " has too many fields", exportAgain);
        }
    }
    if (blocks.front().isRegion())
        refuse("line 1: the names of the image and the first region are missing", exportAgain);
    blocks.erase(blocks.begin());
    return blocks;
}

/// "1, 2" or "1, 2, 3, 4"
template <std::size_t Count> std::array<Region::Pair, Count> pairsOf(const Value& field) {
    if (std::ranges::count(field.content, ',') != 2 * Count - 1) field.refuseAs(text(2 * Count, " numbers"));
    std::string_view rest = field.content;
    const auto next = [&] {
        return Value{.kind = field.kind, .line = field.line, .key = field.key, .content = takeUntil(rest, ',')}
            .number();
    };
    std::array<Region::Pair, Count> pairs;
    for (Region::Pair& pair : pairs) pair = {next(), next()};
    return pairs;
}

Turn turnOf(const Value* rotate) {
    if (!rotate || isOneOf(lowerCase(rotate->content), {"false", "0"})) return Turn::None;
    if (isOneOf(lowerCase(rotate->content), {"true", "90"})) return Turn::CounterClockwise;
    if (rotate->content == "180") return Turn::Half;
    if (rotate->content == "270") return Turn::Clockwise;
    rotate->refuseAs("true, false, 90, 180 or 270");
}

Region atlasRegion(const Value& record, std::size_t page) {
    Region region{.name = std::string(record.key), .page = page, .turn = turnOf(record.find("rotate"))};
    const Value* bounds = record.find("bounds");
    region.corner = bounds ? pairsOf<2>(*bounds)[0] : pairsOf<1>(record["xy"])[0];
    region.size = bounds ? pairsOf<2>(*bounds)[1] : pairsOf<1>(record["size"])[0];

    std::array<Region::Pair, 2> trim{}; // The offset from the bottom left, and the untrimmed size.
    if (const Value* offsets = record.find("offsets")) trim = pairsOf<2>(*offsets);
    if (const Value* offset = record.find("offset")) trim[0] = pairsOf<1>(*offset)[0];
    if (const Value* original = record.find("orig")) trim[1] = pairsOf<1>(*original)[0];
    region.untrimmed = trim[1] == Region::Pair() ? region.size : trim[1];
    region.offset = {trim[0].x, region.untrimmed->y - region.size.y - trim[0].y};
    return region;
}

std::size_t addAtlasPage(SheetBuilder& sheet, const Path& path, const Value& record, bool isOnlyImage) {
    const Value* size = record.find("size");
    const sf::Vector2i stated(size ? pairsOf<1>(*size)[0] : Region::Pair());
    warnOfScale(sheet.load, record.find("scale"));
    if (isOneOf(record.string("format"), {"Alpha", "Intensity", "LuminanceAlpha"}))
        sheet.load.warn("the format ", record.string("format"), " is left out: the frames keep their image's colours");
    return addImage(sheet, path, {record.key, isOnlyImage, stated, record.flag("pma", false)});
}

} // namespace

bool isLibGdx(const Document& document) {
    constexpr std::size_t headBytes = 4096;
    for (std::string_view rest = trimmed(document.content).substr(0, headBytes); !rest.empty();) {
        const std::string_view line = takeUntil(rest, '\n');
        const bool isPlainList = line.find(',') != std::string_view::npos && line.find_first_of("{([") == line.npos;
        if (isPlainList && isOneOf(firstKey(line), {"xy", "bounds", "filter", "size"})) return true;
    }
    return false;
}

void readLibGdx(SheetBuilder& sheet, const Document& document) {
    const std::vector<Block> blocks = blocksOf(sheet.load, document.content);
    const bool isOnlyImage = std::ranges::count_if(blocks, [](const Block& block) { return !block.isRegion(); }) == 1;
    std::optional<std::size_t> page;
    Groups indexed;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        const Value record = block->record();
        if (!block->isRegion()) {
            if (block + 1 == blocks.end() || !block[1].isRegion())
                refuse("line ", block->line, ": ", Quoted{block->name},
                       " is neither a region nor a page with regions, so the file may be cut short", exportAgain);
            page = addAtlasPage(sheet, document.path, record, isOnlyImage);
            continue;
        }
        if (!page) refuse("line ", block->line, ": a region comes before the name of any image", exportAgain);
        if (record.find("split")) warnOfNinePatch(sheet.load);
        if (record.find("origin")) sheet.load.warn("the regions' origins are left out: set a pivot instead");

        Region region = atlasRegion(record, *page);
        if (const int index = record.integer("index", -1); index >= 0) {
            indexed.add({block->name, index}, sheet.pictures.size());
            region.name += text('_', index);
        }
        addRegion(sheet, region, block->line);
    }
    std::move(indexed).addClips(sheet);
    groupByName(sheet);
}

} // namespace flipbook::formats
