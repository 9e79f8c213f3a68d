#pragma once

#include <flipbook/Sheet.hpp>

namespace demo::game {

/// The game's sheets and their rules. They are handles, so a reload reaches everything that holds one.
struct Art {
    /// `load` makes a Sheet from a name such as "hero".
    template <class Load> [[nodiscard]] static Art from(Load load) {
        Art art{load("hero"),  load("critters"), load("effects"), load("door"),       load("lever"),
                load("chest"), load("tiles"),    load("props"),   load("background"), load("torch")};
        art.hero.addTransition({.from = "fall", .to = "idle", .via = "land"});
        art.hero.addTransition({.from = "fall", .to = "run", .via = "touchdown"});
        art.hero.addWindow("attack", 5, 5, "recovery");
        art.hero.addTransition({.from = "attack", .to = "run", .window = "recovery"});
        art.hero.addTransition({.from = "attack", .to = "attack", .window = "recovery"});
        art.hero.addTransition({.from = "hurt", .to = "attack", .finishPass = true});
        art.chest.addTransition({.from = "shut", .to = "shine", .via = "open"});
        art.chest.addTransition({.from = "shine", .to = "shut", .via = "close", .finishPass = true});
        return art;
    }

    flipbook::Sheet hero, critters, effects, door, lever, chest, tiles, props, background, torch;
};

} // namespace demo::game
