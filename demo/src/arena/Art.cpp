#include "Art.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace demo::arena {
namespace {

using flipbook::Sheet;
using Ramp = std::array<std::uint32_t, 3>; // Three shades of the palette as RGBA, from dark to light.

constexpr Ramp red{0x731f42ff, 0xcc3648ff, 0xf7705fff};
constexpr Ramp blue{0x3559a8ff, 0x4f94dcff, 0x7fc4eeff};
constexpr Ramp purple{0x552e7fff, 0x9550b5ff, 0xec8fc2ff};
constexpr Ramp bone{0x908ca6ff, 0xc3c1d2ff, 0xfffaf0ff};
constexpr Ramp ice{0x3559a8ff, 0x93b6deff, 0xc2e8f5ff};
constexpr Ramp gold{0xb8502cff, 0xf28c35ff, 0xffc845ff};
constexpr Ramp rust{0x731f42ff, 0xb8502cff, 0xfff3a3ff};
constexpr Ramp sand{0x965a40ff, 0xc98d58ff, 0xffe6c4ff};

Sheet recolor(const Sheet& sheet, std::initializer_list<std::pair<Ramp, Ramp>> ramps) {
    std::vector<flipbook::ColorSwap> swaps;
    for (const auto& [from, to] : ramps)
        for (std::size_t i = 0; i < from.size(); ++i) swaps.push_back({sf::Color(from[i]), sf::Color(to[i])});
    return sheet.recolored(swaps);
}

} // namespace

Art Art::from(const std::function<Sheet(const std::string&)>& load) {
    const Sheet hero = load("arena/hero.flipbook");
    const Sheet horde = load("arena/horde.flipbook");
    const Sheet frost = recolor(horde, {{red, blue}, {blue, purple}, {purple, ice}, {bone, ice}});
    const Sheet ember = recolor(horde, {{red, gold}, {blue, red}, {purple, rust}, {bone, sand}});
    return {.hero = hero,
            .armoured = Sheet::stack({{hero}, {load("arena/armour.flipbook")}}),
            .sword = load("arena/sword.flipbook"),
            .atlas = Sheet::combine(
                {{"", horde}, {"frost", frost}, {"ember", ember}, {"effects", load("effects.aseprite")}})};
}

} // namespace demo::arena
