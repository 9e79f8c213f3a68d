#include "support/Dice.hpp"

namespace flipbook::test {
namespace {

/// A random game: clips, commands between stretches of time, and commands that slots give.
struct Scenario {
    Scenario() {
        for (const Throw& dice : drawThrows(1, 4)) {
            std::vector<Frame<int>> frames;
            for (const Duration duration : durationsFrom(dice)) frames.push_back({int(frames.size()), duration});
            frames[dice[5] % frames.size()].markers = {"m", "n"};
            clips.emplace_back(
                frames, ClipOptions{std::to_string(clips.size()), modeFrom(dice[6]), dice[7] % 3, dice[7] % 2 == 0});
        }
    }

    std::vector<Clip<int>> clips;
    std::vector<Throw> commands = drawThrows(1, 25);
    std::vector<Throw> reactions = drawThrows(0, 25);
};

/// Plays a scenario, with its time in one piece between commands or cut up.
class Performance {
public:
    Performance(const Scenario& scenario, bool cutUp, bool heard = true) : m_scenario(scenario) {
        if (heard) player.onEvent([this](const Event& event) { hear(event); });
        for (const Throw& dice : scenario.commands) {
            give(dice);
            const Duration total = 10ms * (dice[7] % 150);
            for (const Duration piece : cutUp ? cut(total, dice) : std::vector{total}) {
                player.update(piece);
                m_now += piece;
            }
            states.push_back(stateOf(player));
        }
    }

    Player<int> player;
    std::vector<std::string> events;
    std::vector<std::string> states;
    std::string edges;

private:
    void give(const Throw& dice) {
        command(player, dice, [&](unsigned number) { return choose(m_scenario.clips, number); });
    }

    void hear(const Event& event) {
        events.push_back(describe(event, m_now));
        if (event.kind == EventKind::Begin) edges += '(';
        if (event.kind == EventKind::End || event.kind == EventKind::Interrupt) edges += ')';
        if (m_reacted < m_scenario.reactions.size() &&
            events.size() % (1 + m_scenario.reactions[m_reacted][7] % 9U) == 0)
            give(m_scenario.reactions[m_reacted++]);
    }

    const Scenario& m_scenario;
    Duration m_now;
    std::size_t m_reacted = 0;
};

RC_GTEST_PROP(Promise, AnyCutOfTimeGivesTheSameEventsAtTheSameMoments, ()) {
    const Scenario scenario;
    const Performance whole(scenario, false);
    const Performance pieces(scenario, true);
    RC_ASSERT(whole.events == pieces.events);
    RC_ASSERT(whole.states == pieces.states);
}

RC_GTEST_PROP(Promise, APlayerThatNobodyHearsPlaysJustTheSame, ()) {
    Scenario scenario;
    scenario.reactions.clear();
    RC_ASSERT(Performance(scenario, false).states == Performance(scenario, true, false).states);
}

RC_GTEST_PROP(Promise, EveryBeginIsFollowedByExactlyOneEndOrInterrupt, ()) {
    Scenario scenario;
    Performance performance(scenario, true);
    scenario.reactions.clear();
    performance.player.stop();
    performance.player.update({});
    std::string pairs;
    while (pairs.size() < performance.edges.size()) pairs += "()";
    RC_ASSERT(performance.edges == pairs);
}

RC_GTEST_PROP(Promise, ALongUpdateEndsAsManyShortOnesDoWithTheSameTotals, ()) {
    const Scenario scenario;
    const auto outcome = [&](int pieces) {
        Player<int> player;
        std::uint64_t cycles = 0;
        int ends = 0;
        player.onCycle([&](const Event& event) { cycles += event.count; });
        player.onEnd([&] { ++ends; });
        PlayOptions options = optionsFrom(scenario.commands[0]);
        options.passes = scenario.commands[0][7] % 4 * 401;
        player.play(scenario.clips[0], options);
        for (int i = 0; i < pieces; ++i) player.update(Duration(400s) / pieces);
        return std::tuple(stateOf(player), cycles, ends);
    };
    RC_ASSERT(outcome(1) == outcome(400));
}

} // namespace
} // namespace flipbook::test
