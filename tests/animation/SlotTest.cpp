#include "Fixture.hpp"

#include <boost/bind/bind.hpp>
#include <boost/signals2/trackable.hpp>

#include <optional>

namespace flipbook::test {
namespace {

using Slots = Playing;

static_assert(std::is_nothrow_move_constructible_v<Player<int>> && std::is_nothrow_move_assignable_v<Player<int>>);
static_assert(std::is_copy_constructible_v<Player<int>> && std::is_copy_assignable_v<Player<int>>);

TEST_F(Slots, InTheEndSlotThePlayerIsAlreadyFinished) {
    std::optional<std::tuple<bool, bool, char>> seen;
    player.onEnd([&] { seen = {player.isFinished(), player.isPlaying(), player.current()}; });
    player.play(single);
    step(1s);
    EXPECT_EQ(seen, std::tuple(true, false, 'D'));
}

TEST_F(Slots, AClipPlayedFromTheEndSlotGetsTheLeftoverTimeAndItsOwnEnd) {
    for (const Clip<char>& sequel : {single, once("WXYZ")}) {
        int ends = 0;
        const boost::signals2::scoped_connection connection = player.onEnd([&] {
            if (++ends == 1) player.play(sequel);
        });
        player.play(single);
        EXPECT_EQ(step(799ms), "<ABCD.<ABCD");
        EXPECT_EQ(step(1ms), ".");
    }
}

TEST_F(Slots, ASeekFromTheCycleSlotShowsAtOnceAndDropsTheRestOfThatMoment) {
    player.onCycle([&] { player.seekFrame(2); });
    player.play(loop);
    EXPECT_EQ(step(400ms), "<ABCD|");
    EXPECT_EQ(player.current(), 'C');
}

TEST_F(Slots, RunInTheOrderOfConnectingAndAllHaveAnEventBeforeAnyHasTheNext) {
    std::string order;
    player.onFrame([&] { order += "f"; });
    player.onEvent([&] { order += "e"; });
    player.onBegin([&] { order += "b"; });
    player.onMarker("y", [&] { order += "y"; });
    player.play(Clip<char>({{'A', 100ms, {"x", "y"}}}));
    step(0ms);
    EXPECT_EQ(order, "ebfeeey");
}

TEST_F(Slots, MayDestroyTheirOwnerAtEveryKindOfEvent) {
    struct Owner {
        Player<char> player;
        std::vector<boost::signals2::scoped_connection> connections;
    };
    for (const EventKind kind : {EventKind::Begin, EventKind::Frame, EventKind::Marker, EventKind::Cycle,
                                 EventKind::End, EventKind::Interrupt}) {
        auto owner = std::make_unique<Owner>();
        std::string nameAfterwards;
        int late = 0;
        owner->connections.emplace_back(owner->player.onEvent([&](const Event& event) {
            if (event.kind != kind) return;
            owner.reset();
            nameAfterwards = event.clip;
        }));
        owner->connections.emplace_back(owner->player.onEvent([&] { late += owner ? 0 : 1; }));
        owner->player.onEvent([&] { late += owner ? 0 : 1; });

        const std::string name = "a name too long for a small string";
        for (int run = 0; run < 2 && owner; ++run) {
            owner->player.restart(Clip<char>({{'A', 100ms, {"x"}}}, {.name = name, .passes = 2 * run}));
            owner->player.update(1s);
        }
        EXPECT_EQ(owner, nullptr) << toString(kind);
        EXPECT_EQ(nameAfterwards, name);
        EXPECT_EQ(late, 0);
    }
}

TEST_F(Slots, MayMoveTheirPlayerWhichThenCarriesOnFromThatMoment) {
    std::vector<Player<char>> players(1);
    Score heard(players[0]);
    std::vector<const Player<char>*> selves;
    players[0].onCycle([&](Player<char>& self, const Event&) {
        selves.push_back(&self);
        if (players.size() == 1) players.resize(100);
    });
    players[0].play(loop);
    players[0].update(550ms);
    EXPECT_EQ(heard.take(), "<ABCD|");
    players[0].update(400ms);
    EXPECT_EQ(heard.take(), "ABCD|A");
    EXPECT_EQ(selves.back(), players.data());
}

TEST_F(Slots, OneThatThrowsLosesTheRestOfTheTimeButNoEventFiresTwice) {
    player.onCycle([] { throw std::logic_error("oops"); });
    player.play(loop);
    EXPECT_THROW(player.update(650ms), std::logic_error);
    EXPECT_EQ(score.take(), "<ABCD|");
    EXPECT_EQ(player.position(), Duration());
    EXPECT_EQ(step(100ms), "AB");
}

TEST_F(Slots, ACopyHasTheSamePlaybackAndNoSubscribers) {
    player.play(loop);
    player.queue(once("XY"));
    step(150ms);
    Player<char> copy = player;
    copy.update(400ms);
    EXPECT_EQ(score.take(), "");
    EXPECT_EQ(copy.current(), 'Y');
    EXPECT_EQ(player.current(), 'B');
}

TEST_F(Slots, OneConnectedInSteadyPlaybackHearsTheVeryNextFrame) {
    Player<char> quiet;
    quiet.play(loop);
    quiet.update(50ms);
    quiet.update(100ms);
    Score late(quiet);
    quiet.update(50ms);
    EXPECT_EQ(late.take(), "C");
}

TEST_F(Slots, AssigningACopyKeepsTheObjectsOwnAndMovingTakesTheSources) {
    player.play(loop);
    step(150ms);
    Player<char> saved = player;
    Score others(saved);
    step(200ms);
    player = saved;
    EXPECT_EQ(step(100ms), "C");
    EXPECT_EQ(others.take(), "");
    player = Player<char>(saved);
    EXPECT_EQ(step(100ms), "");

    Tween<float> door({{0, 100ms}, {90}});
    int ends = 0;
    door.onEnd([&] { ++ends; });
    door.play();
    const Tween<float> closed = door;
    door.update(1s);
    door = closed;
    door.update(1s);
    EXPECT_EQ(ends, 2);
}

TEST_F(Slots, OneMayAssignACopyToItsPlayerWhichGetsTheRestOfTheTime) {
    Player<char> saved;
    saved.play(once("XY"));
    player.onCycle([&] { player = saved; });
    player.play(loop);
    EXPECT_EQ(step(550ms), "<ABCD|<AB");
    EXPECT_EQ(player.current(), 'Y');
}

TEST_F(Slots, OneThatTracksItsOwnerGoesWithItAloneOrAmongOthers) {
    struct Listener : boost::signals2::trackable {
        void hear(int* count) const { ++*count; }
    };
    for (const int others : {0, 1, 2}) {
        for (const int way : {0, 1, 2}) {
            Player<char> tracked;
            for (int i = 0; i < others; ++i) tracked.onFrame([] {});
            auto owner = std::make_shared<Listener>();
            int heard = 0;
            const auto selfCutting = [&] { owner ? ++heard : throw boost::signals2::expired_slot(); };
            const boost::signals2::connection connection =
                way == 0 ? tracked.onFrame(boost::signals2::slot<void()>([&] { ++heard; }).track_foreign(owner))
                : way == 1
                    ? tracked.onFrame(boost::bind(&Listener::hear, owner.get(), &heard)) // NOLINT(modernize-avoid-bind)
                    : tracked.onFrame(selfCutting);
            tracked.play(loop);
            tracked.update(150ms);
            owner.reset();
            tracked.update(1s);
            EXPECT_EQ(std::pair(heard, connection.connected()), std::pair(2, false)) << others << ' ' << way;
        }
    }
}

} // namespace
} // namespace flipbook::test
