#pragma once

#include "Script.hpp"

#include <initializer_list>

namespace demo::game {

/// A whole game that takes every coin and defeats every enemy. It fits this level and the timing of this art.
inline Script playthrough() {
    struct Press {
        int step;
        Key key;
        int heldFor = 1;
    };
    Script script(2758);
    const auto play = [&](std::initializer_list<Press> presses) {
        for (const Press& press : presses) script.press(press.step, press.key, press.heldFor);
    };

    // The first screen, and then a rewind to its start.
    play({{20, Key::Right, 97},
          {66, Key::X},
          {89, Key::Space, 22},
          {135, Key::Right, 59},
          {135, Key::Space, 22},
          {137, Key::X},
          {224, Key::Backspace, 75}});
    // The same with boxes and the log, and a blow that is undone.
    play({{299, Key::B},
          {299, Key::E},
          {299, Key::Right, 60},
          {379, Key::Backspace, 22},
          {407, Key::Right, 83},
          {439, Key::X},
          {462, Key::Space, 22},
          {519, Key::Right, 90},
          {519, Key::Space, 22},
          {521, Key::X}});
    // The hill, with lag for its slime.
    play({{565, Key::B},
          {565, Key::E},
          {578, Key::Space, 10},
          {610, Key::Right, 15},
          {625, Key::L},
          {626, Key::X},
          {671, Key::L}});
    // The planks, and the slime below them.
    play({{672, Key::Right, 167}, {707, Key::Space, 22}, {770, Key::Space, 22}, {839, Key::Left, 29}, {868, Key::X}});
    // The first lake.
    play({{891, Key::Right, 84},
          {907, Key::Space, 22},
          {943, Key::Space, 13},
          {977, Key::Right, 600},
          {977, Key::Space, 8},
          {992, Key::X},
          {1005, Key::Space, 22},
          {1042, Key::Space, 14},
          {1161, Key::X}});
    // The pillars and the high ground.
    play({{1255, Key::Space, 11},
          {1284, Key::Space, 13},
          {1331, Key::Space, 11},
          {1362, Key::Space, 10},
          {1420, Key::X},
          {1490, Key::Space, 9},
          {1549, Key::Space, 20},
          {1578, Key::Right, 61},
          {1586, Key::Space, 22}});
    // The ruin.
    play({{1641, Key::X},
          {1664, Key::Right, 78},
          {1742, Key::Left, 49},
          {1793, Key::Left, 92},
          {1806, Key::X},
          {1839, Key::Space, 8},
          {1862, Key::Space, 8},
          {1885, Key::Right, 92},
          {1978, Key::Right, 272},
          {1978, Key::Space},
          {1981, Key::X}});
    // The second lake.
    play({{2072, Key::Space, 21}, {2106, Key::Space, 20}, {2111, Key::X}, {2151, Key::Space, 22}});
    // The door, turned round half way and back, and the chest.
    play({{2260, Key::X}, {2296, Key::X}, {2322, Key::X}, {2373, Key::Right, 125}});
    return script;
}

} // namespace demo::game
