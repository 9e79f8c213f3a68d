#include "Level.hpp"

#include <ui/Graphics.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace demo::game::level {
namespace {

constexpr int half = columns / 2;

// The left half of the map, and below it the right half.
// Ground:  # earth   B brick   = plank   ~ water
// Things:  @ hero    o coin    s slime   b bat    L lever       D door   C chest
// Scenery: T tree    u bush    r rock    > sign   m mushrooms   i column   f flowers   n banner   t torch
constexpr std::array<std::string_view, std::size_t{2} * rows> map{
    "                                                                                ",
    "                                                                                ",
    "                                                                                ",
    "            b                    ooo                                            ",
    "              o                  ===                                         o  ",
    "         oo    o  fToo sf     o         o   o  b o    ifoo i             o      ",
    "         ===    fr#######    ===                   fu ######                 BB ",
    " Tf@> fu s fm  ##########m T  f u s fr   ==  ===  ##########mf T sf  r   BB  BB ",
    "#############~~########################~~~~~~~~~~~#####################~~BB~~BB~",
    "#############~~########################~~~~~~~~~~~#####################~~BB~~BB~",

    "                                                                                ",
    "                                                                B B B B B B B B ",
    "                                                                BBBBBBBBBBBBBBBB",
    " o            o           ooo s                b                BB             B",
    "     fT  s fuf  o       BBBBBBBBB                o  o           BB    n  n  n  B",
    " BB  ######### m  o  ==   n   n             o                                  B",
    " BB  ############          o o       b          ===                            B",
    " BB  ############## f i  t  s  t  i fu T m ===        fr ui  L t D oot   C   t B",
    "~BB~~###################BBBBBBBBB#########~~~~~~~~~~~~########BBBBBBBBBBBBBBBBBB",
    "~BB~~###################BBBBBBBBB#########~~~~~~~~~~~~########BBBBBBBBBBBBBBBBBB",
};
static_assert(std::all_of(map.begin(), map.end(), [](std::string_view row) { return row.size() == half; }));

bool touches(const sf::IntRect& area, std::string_view letters) {
    const sf::Vector2i first = flipbook::ui::corner(area);
    const sf::Vector2i last = first + flipbook::ui::extent(area) - sf::Vector2i(1, 1);
    for (int row = first.y / tileSize; row <= last.y / tileSize; ++row)
        for (int column = first.x / tileSize; column <= last.x / tileSize; ++column)
            if (letters.find(at(column, row)) != std::string_view::npos) return true;
    return false;
}

} // namespace

char at(int column, int row) {
    column = std::clamp(column, 0, columns - 1);
    const int line = std::clamp(row, 0, rows - 1) + (column < half ? 0 : rows);
    return map[static_cast<std::size_t>(line)][static_cast<std::size_t>(column % half)];
}

sf::Vector2f floorOf(int column, int row) {
    return sf::Vector2f(sf::Vector2i(column * tileSize + tileSize / 2, (row + 1) * tileSize));
}

std::vector<sf::Vector2f> places(char letter) {
    std::vector<sf::Vector2f> found;
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            if (at(column, row) == letter) found.push_back(floorOf(column, row));
    return found;
}

bool isSolid(const sf::IntRect& area) {
    const int left = flipbook::ui::corner(area).x;
    return left < 0 || left + flipbook::ui::extent(area).x > columns * tileSize || touches(area, "#B");
}

bool restsOnPlank(const sf::IntRect& area) {
    const sf::Vector2i corner = flipbook::ui::corner(area);
    const sf::Vector2i size = flipbook::ui::extent(area);
    const int bottom = corner.y + size.y;
    return bottom % tileSize == 0 && touches({{corner.x, bottom}, {size.x, 1}}, "=");
}

bool isWater(sf::Vector2i pixel) {
    return touches({pixel, {1, 1}}, "~");
}

} // namespace demo::game::level
