#include "support/Dice.hpp"

namespace flipbook::test {
namespace {

/// A random game: clips, commands between stretches of time, and commands that slots give.
struct Script {
    Script() {
        const Throw dice = drawThrow();
        for (std::size_t i = 0; i < 3; ++i) clips.push_back(clipFrom(std::to_string(i), dice.again(i)));
    }

    std::vector<Clip<std::size_t>> clips;
    std::vector<Throw> commands = drawThrows(25);
    std::vector<Throw> reactions = drawThrows(25);
};

/// Plays a script, with its time in one piece between commands or cut up.
class Performance {
public:
    Performance(const Script& script, bool cutUp, bool heard = true) : m_script(script), m_reactions(script.reactions) {
        if (heard) m_player.onEvent([this](const Event& event) { hear(event); });
        for (const Throw& dice : script.commands) {
            give(dice);
            for (const Duration piece : cutUp ? cut(timeFrom(dice), dice) : std::vector{timeFrom(dice)}) {
                m_player.update(piece);
                m_pairs.compareWith(m_player);
                m_now += piece;
            }
            states.push_back(stateOf(m_player));
        }
    }

    /// Whether the events say that a run is still under way after stop().
    bool outlastsStop() {
        m_reactions = Reactions({});
        m_player.stop();
        m_player.update({});
        return m_pairs.isRunning();
    }

    Log log;
    Log states;

private:
    void give(const Throw& dice) { log.push_back(command(m_player, dice, choose(m_script.clips, dice.clip))); }

    void hear(const Event& event) {
        log.push_back(describe(event, m_now));
        m_pairs.hear(event);
        if (const Throw* dice = m_reactions.next()) give(*dice);
    }

    const Script& m_script;
    Reactions m_reactions;
    Player<std::size_t> m_player;
    Pairs m_pairs;
    Duration m_now;
};

RC_GTEST_PROP(Promise, AnyCutOfTimeGivesTheSameEventsAtTheSameMoments, ()) {
    const Script script;
    const Performance whole(script, false);
    const Performance pieces(script, true);
    requireSame(whole.log, pieces.log);
    requireSame(whole.states, pieces.states);
}

RC_GTEST_PROP(Promise, APlayerThatNobodyHearsPlaysJustTheSame, ()) {
    Script script;
    script.reactions.clear();
    requireSame(Performance(script, false).states, Performance(script, true, false).states);
}

RC_GTEST_PROP(Promise, EveryBeginGetsOneEndOrInterruptAndEveryOpenOneClose, ()) {
    const Script script;
    RC_ASSERT_FALSE(Performance(script, true).outlastsStop());
}

RC_GTEST_PROP(Promise, ALongUpdateEndsAsManyShortOnesDoWithTheSameTotals, ()) {
    const Throw dice = drawThrow();
    const auto outcome = [&](int pieces) {
        Player<std::size_t> player;
        std::uint64_t cycles = 0;
        int ends = 0;
        int open = 0;
        player.onCycle([&](const Event& event) { cycles += event.count; });
        player.onEnd([&] { ++ends; });
        player.onOpen([&] { ++open; });
        player.onClose([&] { --open; });
        PlayOptions options = optionsFrom(dice);
        options.passes = dice.amount % 4 * 401;
        player.play(clipFrom("clip", dice.again(0)), options);
        player.hold(timeFrom(dice));
        for (int i = 0; i < pieces; ++i) player.update(Duration(400s) / pieces);
        return std::tuple(stateOf(player), cycles, ends, open);
    };
    RC_ASSERT(outcome(1) == outcome(400));
}

} // namespace
} // namespace flipbook::test
