#pragma once

#include "Duel.hpp"
#include "Opponent.hpp"

#include <cstddef>
#include <deque>
#include <optional>

namespace demo::duel {

/// What both players do in one tick.
struct Turn {
    Input first;
    std::optional<Input> second; ///< Nothing if the computer plays.
};

/// Plays a duel as over a network, where the second player's input arrives late. Until it does, it is guessed.
class Rollback {
public:
    explicit Rollback(const Art& art) : m_certain(art), m_shown(art) {}

    /// Plays one tick, with the second player's input `lag` ticks behind.
    void step(const Turn& turn, std::size_t lag) {
        m_onTheWay.push_back(turn);
        for (; m_onTheWay.size() > lag; m_onTheWay.pop_front()) {
            const Input arrived = m_onTheWay.front().second.value_or(opponent(m_certain));
            if (lag > 0 && arrived != m_guess) ++m_wrongGuesses;
            m_certain.step({m_onTheWay.front().first, arrived});
            m_guess = {.walk = arrived.walk, .block = arrived.block}; // Keys that were held still are.
        }
        // Go back to the last tick that is certain, and play the rest again.
        m_shown = m_certain;
        for (const Turn& waiting : m_onTheWay) m_shown.step({waiting.first, m_guess});
    }

    /// The fight as far as both inputs are known. No lag changes it.
    [[nodiscard]] const Duel& certain() const { return m_certain; }
    /// The fight up to now.
    [[nodiscard]] const Duel& shown() const { return m_shown; }
    [[nodiscard]] int wrongGuesses() const { return m_wrongGuesses; }

private:
    Duel m_certain;
    Duel m_shown;
    std::deque<Turn> m_onTheWay;
    Input m_guess;
    int m_wrongGuesses = 0;
};

} // namespace demo::duel
