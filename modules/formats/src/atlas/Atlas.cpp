#include "atlas/Atlas.hpp"

#include <formats/Images.hpp>
#include <support/Graphics.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace flipbook::formats {
namespace {

sf::Vector2i storedSize(sf::Vector2i upright, Turn turn) {
    return turn == Turn::Clockwise || turn == Turn::CounterClockwise ? sf::Vector2i(upright.y, upright.x) : upright;
}

detail::ImagePtr upright(const sf::Image& image, sf::Vector2i corner, sf::Vector2i size, Turn turn) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    const std::uint8_t* stored = image.getPixelsPtr();
    const std::ptrdiff_t width = image.getSize().x;
    std::uint32_t* next = pixels.data();
    const bool fromRight = turn == Turn::Half || turn == Turn::MirrorX || turn == Turn::CounterClockwise;
    const bool fromBottom = turn == Turn::Half || turn == Turn::MirrorY || turn == Turn::Clockwise;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const sf::Vector2i from =
                corner + storedSize({fromRight ? size.x - 1 - x : x, fromBottom ? size.y - 1 - y : y}, turn);
            std::memcpy(next++, stored + (from.y * width + from.x) * 4, 4);
        }
    return detail::imageFromPixels(size, pixels.data());
}

/// sf::Sprite cannot show a turned rect, so the picture moves to a page of its own until all are packed.
std::size_t turnedPage(SheetBuilder& sheet, std::size_t page, sf::Vector2i corner, sf::Vector2i size, Turn turn) {
    const auto [entry, isNew] =
        sheet.turnedPages.try_emplace({page, {corner.x, corner.y, size.x, size.y, static_cast<int>(turn)}});
    if (isNew) {
        sheet.load.spendPixels(ClaimedSize(size));
        entry->second = sheet.addPage(upright(*sheet.pages[page], corner, size, turn));
        sheet.needsPacking = true;
    }
    return entry->second;
}

SheetFrame uprightFrame(SheetBuilder& sheet, const Region& region) {
    const auto whole = [&](Region::Pair pair) {
        const sf::Vector2i rounded(static_cast<int>(std::lround(pair.x)), static_cast<int>(std::lround(pair.y)));
        if (Region::Pair(rounded) != pair)
            sheet.load.warnOfEach("these frames are rounded to whole pixels: ", region.name);
        return rounded;
    };
    const sf::Vector2i corner = whole(region.corner);
    const sf::Vector2i size = whole(region.size);
    const sf::Vector2i stored = storedSize(size, region.turn);
    const sf::Vector2i page = pageSize(sheet, region.page);
    const bool blank = size.x == 0 || size.y == 0;
    if (size.x < 0 || size.y < 0) refuse("its size, ", size.x, " x ", size.y, ", is negative", exportAgain);
    if (!blank && (corner.x < 0 || corner.y < 0 || corner.x + stored.x > page.x || corner.y + stored.y > page.y))
        refuse("its rectangle, ", stored.x, " x ", stored.y, " at ", corner.x, ", ", corner.y,
               ", lies outside the image of ", page.x, " x ", page.y,
               ": export the data file and its image again, together, or name the right image (--image FILE)");

    SheetFrame frame{.page = region.page, .rect = {corner, size}, .offset = whole(region.offset), .size = size};
    if (region.untrimmed) frame.size = whole(*region.untrimmed);
    if (blank) frame.size = {std::max(frame.size.x, 1), std::max(frame.size.y, 1)};
    if (!region.triangles.empty() && !blank)
        if (detail::ImagePtr own =
                maskedCopy(sheet.load, *sheet.pages[region.page], corner, stored, region.triangles)) {
            frame.page = sheet.addPage(std::move(own));
            frame.rect = {{}, size};
            sheet.needsPacking = true;
        }
    if (region.turn != Turn::None && !blank) {
        frame.page = turnedPage(sheet, frame.page, compat::corner(frame.rect), size, region.turn);
        frame.rect = {{}, size};
    }
    if (cropToSize(frame))
        sheet.load.warnOfEach("each of these frames overhangs its untrimmed size and is cut to it: ", region.name);
    frame.name = region.name;
    return frame;
}

} // namespace

SheetFrame mirrored(SheetBuilder& sheet, SheetFrame frame, bool flipX, bool flipY) {
    const sf::Vector2i size = compat::extent(frame.rect);
    if ((!flipX && !flipY) || size.x == 0) return frame;
    const Turn turn = flipX && flipY ? Turn::Half : flipX ? Turn::MirrorX : Turn::MirrorY;
    frame.page = turnedPage(sheet, frame.page, compat::corner(frame.rect), size, turn);
    frame.rect = {{}, size};
    const sf::Vector2i beyond = frame.size - frame.offset - size;
    frame.offset = {flipX ? beyond.x : frame.offset.x, flipY ? beyond.y : frame.offset.y};
    return frame;
}

bool cropToSize(SheetFrame& frame) {
    const sf::Vector2i size = compat::extent(frame.rect);
    const sf::Vector2i first(std::max(frame.offset.x, 0), std::max(frame.offset.y, 0));
    const sf::Vector2i kept(std::min(frame.offset.x + size.x, frame.size.x) - first.x,
                            std::min(frame.offset.y + size.y, frame.size.y) - first.y);
    const bool blank = kept.x <= 0 || kept.y <= 0;
    frame.rect = blank ? sf::IntRect() : sf::IntRect(compat::corner(frame.rect) + first - frame.offset, kept);
    frame.offset = blank ? sf::Vector2i() : first;
    return size.x > 0 && size.y > 0 && kept != size;
}

void warnOfScale(Load& load, const Value* scale) {
    if (!scale) return;
    const double factor = scale->kind == Value::Kind::Number ? scale->scalar : parseNumber(scale->content).value_or(1);
    if (factor > 0 && factor != 1)
        load.warn("the frames were packed at a scale of ", factor,
                  " and keep that size: for their first size, scale "
                  "the sprite by ",
                  1 / factor);
}

void warnOfNinePatch(Load& load) {
    load.warn("nine-patch splits are left out");
}

SheetFrame& addRegion(SheetBuilder& sheet, const Region& region, std::uint32_t line) {
    const auto add = [&] { return sheet.addFrame(uprightFrame(sheet, region)); };
    return sheet.pictures[within(add, "line ", line, ": frame ", Quoted{region.name})];
}

} // namespace flipbook::formats
