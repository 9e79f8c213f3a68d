#pragma once

#include "Keys.hpp"
#include "Rollback.hpp"
#include "Script.hpp"

namespace demo::duel {

/// Turns keys into what the players do.
class Controls {
public:
    void handle(const sf::Event& event) {
        m_keys.handle(event);
        if (flipbook::ui::keyPressed(event) == Key::P) m_twoPlayers = !m_twoPlayers;
    }

    /// Call it once for each tick.
    [[nodiscard]] Turn takeTurn() {
        Turn turn{read({Key::A, Key::D, Key::S, Key::F, Key::G, Key::H}), std::nullopt};
        if (m_twoPlayers) turn.second = read({Key::Left, Key::Right, Key::Down, Key::U, Key::I, Key::O});
        m_keys.forgetPresses();
        return turn;
    }

    [[nodiscard]] bool hasTwoPlayers() const { return m_twoPlayers; }

private:
    struct Layout {
        Key left, right, block, jab, lunge, grab;
    };

    [[nodiscard]] Input read(const Layout& keys) const {
        Input input{.walk = (m_keys.areDown({keys.right}) ? 1 : 0) - (m_keys.areDown({keys.left}) ? 1 : 0),
                    .block = m_keys.areDown({keys.block})};
        if (m_keys.werePressed({keys.jab})) input.attack = Attack::Jab;
        if (m_keys.werePressed({keys.lunge})) input.attack = Attack::Lunge;
        if (m_keys.werePressed({keys.grab})) input.attack = Attack::Grab;
        return input;
    }

    Keys m_keys;
    bool m_twoPlayers = false;
};

/// Two players show each move, and the computer takes over in the second round. The lag is on for most of it.
[[nodiscard]] inline Script exhibition() {
    Script script(1100);
    script.press(0, Key::P).press(5, Key::D, 24).press(5, Key::Left, 20);
    for (const int step : {34, 39, 54}) script.press(step, Key::F); // The combo, each key a little early.
    script.press(136, Key::G);                                      // A lunge.
    script.press(190, Key::L).press(200, Key::A, 40);
    script.press(246, Key::S, 50).press(250, Key::I);                           // A lunge that is blocked.
    script.press(300, Key::Down, 60).press(300, Key::D, 14).press(316, Key::H); // A throw beats a block.
    for (const int step : {420, 520, 620}) script.press(step, Key::G);          // The knockout.
    script.press(840, Key::P).press(1090, Key::L);
    return script;
}

} // namespace demo::duel
