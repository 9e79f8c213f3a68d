#pragma once

#include <flipbook/Sheet.hpp>

namespace demo::game {

/// The game's sheets. They are handles, so a reload reaches everything that holds one.
struct Art {
    /// `load` makes a Sheet from a name such as "hero".
    template <class Load> [[nodiscard]] static Art from(Load load) {
        return {load("hero"),  load("critters"), load("effects"), load("door"),       load("lever"),
                load("chest"), load("tiles"),    load("props"),   load("background"), load("torch")};
    }

    flipbook::Sheet hero, critters, effects, door, lever, chest, tiles, props, background, torch;
};

} // namespace demo::game
