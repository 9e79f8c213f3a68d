#pragma once

#include "Fighter.hpp"

#include <flipbook/Crowds.hpp>

#include <array>
#include <vector>

namespace demo::duel {

struct Art {
    std::array<flipbook::Sheet, 2> fighters;
    flipbook::Sheet sparks;
};

/// A fight, as a value: it connects no slots, so a copy plays on just as the original would.
/// It needs a display only to be drawn.
class Duel {
public:
    using Inputs = std::array<Input, 2>;

    struct Score {
        std::array<int, 2> rounds{};
        int hits = 0;
        int blocks = 0;

        bool operator==(const Score&) const = default;
    };

    explicit Duel(const Art& art);

    /// Plays one tick.
    void step(const Inputs& inputs);
    /// Fills the batch with the fighters, their afterimages and the sparks.
    void gather(flipbook::SpriteBatch& batch) const;

    [[nodiscard]] const std::array<Fighter, 2>& fighters() const { return m_fighters; }
    [[nodiscard]] const Score& score() const { return m_score; }
    [[nodiscard]] int ticksPlayed() const { return m_ticks; }

    /// Whether both would play on alike. What is only for show is left out.
    bool operator==(const Duel& other) const {
        return m_fighters == other.m_fighters && m_score == other.m_score && m_ticks == other.m_ticks;
    }

private:
    void pushApart();
    void exchangeBlows();
    void updateEffects();
    void endRound();

    Art m_art;
    std::array<Fighter, 2> m_fighters;
    std::vector<flipbook::AnimatedSprite> m_afterimages;
    std::vector<flipbook::AnimatedSprite> m_sparks;
    Score m_score;
    int m_ticks = 0;
};

} // namespace demo::duel
