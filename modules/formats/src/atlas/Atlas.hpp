// What the atlas formats share: a frame is a part of an image, perhaps turned and trimmed.
#pragma once

#include "atlas/Polygons.hpp"
#include <formats/SheetBuilder.hpp>
#include <formats/Value.hpp>

namespace flipbook::formats {

/// How a picture was turned to store it.
enum class Turn { None, Clockwise, Half, CounterClockwise, MirrorX, MirrorY };

/// In the file's own numbers, which may be fractions or nonsense.
struct Region {
    using Pair = sf::Vector2<double>;

    std::string name;
    std::size_t page = 0;
    Pair corner{};                     ///< On the page.
    Pair size{};                       ///< Of the picture when upright.
    Turn turn = Turn::None;            ///< A quarter turn swaps the size on the page.
    Pair offset{};                     ///< Of the upright picture from the untrimmed frame's top left.
    std::optional<Pair> untrimmed{};   ///< The frame's size, if not the picture's.
    std::vector<Triangle> triangles{}; ///< On the page. If there are any, the rest of the rect is not the frame's.
};

/// Adds it as an upright frame, and returns that. Throws Error, naming the line, if it lies outside its page.
SheetFrame& addRegion(SheetBuilder& sheet, const Region& region, std::uint32_t line);

/// The frame as it looks when flipped within its own size.
SheetFrame mirrored(SheetBuilder& sheet, SheetFrame frame, bool flipX, bool flipY);

/// Drops what of the frame's picture lies outside its size. Returns whether there was any.
bool cropToSize(SheetFrame& frame);

/// Warns if an atlas states that its frames were packed at another size than their own. `scale` may be null.
void warnOfScale(Load& load, const Value* scale);

void warnOfNinePatch(Load& load);

} // namespace flipbook::formats
