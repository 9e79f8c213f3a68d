#include "Texels.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowd.hpp>

#include <algorithm>
#include <functional>
#include <set>

namespace flipbook::test {
namespace {

using testing::ElementsAre;

static_assert(std::is_nothrow_move_constructible_v<Crowd> && std::is_nothrow_move_assignable_v<Crowd>);

class Crowds : public testing::Test {
public:
    Crowd crowd{characterSheet()};
};

TEST_F(Crowds, VerticesFollowTheOrderOfAddingAndTheFrames) {
    crowd.add("idle", {5, 6});
    crowd.add("run", {50, 60}, {.offset = 130ms});
    crowd.update(70ms);
    const auto vertices = crowd.vertices();
    ASSERT_EQ(vertices.size(), 12U);
    EXPECT_EQ(vertices[0].position, sf::Vector2f(5, 6));
    EXPECT_EQ(texelsOf(vertices, 1), crowd.sheet().frames()[10].rect);
    EXPECT_EQ(vertices[11].position, sf::Vector2f(66, 76));
}

TEST_F(Crowds, AStaleHandleNeverMeansAnotherMember) {
    const CrowdId first = crowd.add("idle", {1, 0});
    const CrowdId second = crowd.add("run", {2, 0});
    EXPECT_TRUE(crowd.remove(first));
    const CrowdId third = crowd.add("die", {3, 0});
    EXPECT_EQ(third.index(), first.index());
    EXPECT_FALSE(crowd.contains(first) || crowd.contains({}) || crowd.remove(first));
    EXPECT_THAT([&] { crowd.pause(first); }, refuses("stale"));
    EXPECT_THAT(crowd.ids(), ElementsAre(second, third));
    EXPECT_EQ(crowd.vertices()[0].position, sf::Vector2f(2, 0));
    crowd.clear();
    crowd.add("idle", {});
    EXPECT_FALSE(crowd.contains(second) || crowd.contains(third));
}

TEST_F(Crowds, EachMemberKeepsWhatWasSetOnIt) {
    const CrowdId other = crowd.add("idle", {});
    const CrowdId id = crowd.add("idle", {});
    crowd.setPosition(id, {1, 2});
    crowd.setScale(id, {3, 4});
    crowd.setRotation(id, 5);
    crowd.setFlipX(id, true);
    crowd.setColor(id, sf::Color::Red);
    crowd.setSpeed(id, 6);
    crowd.remove(other);
    crowd.play(id, "run");
    crowd.update(1s);
    EXPECT_EQ(std::tuple(crowd.getPosition(id), crowd.getScale(id), crowd.getRotation(id), crowd.getColor(id)),
              std::tuple(sf::Vector2f(1, 2), sf::Vector2f(3, 4), 5.F, sf::Color::Red));
    EXPECT_EQ(std::tuple(crowd.isFlippedX(id), crowd.isFlippedY(id), crowd.speed(id)), std::tuple(true, false, 6.0));
}

TEST_F(Crowds, MisuseIsRefusedAndChangesNothing) {
    const CrowdId id = crowd.add("run", {});
    Score score(crowd);
    crowd.onBegin([&] { EXPECT_THAT([&] { crowd.update(1ms); }, refuses("own slots")); });
    crowd.update(50ms);
    EXPECT_THAT([&] { crowd.add("walk", {}); }, refuses("\"walk\"", "\"run\""));
    EXPECT_THAT([&] { crowd.add("run", {}, {.mode = stray}); }, refuses("\"Stray\""));
    EXPECT_THAT([&] { crowd.restart(id, "idle", {.passes = -1}); }, refuses("\"idle\"", "negative"));
    EXPECT_THAT([&] { crowd.play(id, "run", {.speed = -1}); }, refuses("\"run\"", "negative"));
    EXPECT_THAT([&] { crowd.setSpeed(id, -1); }, refuses("negative"));
    EXPECT_THAT([&] { crowd.onMarker("stomp", [] {}); }, refuses("\"stomp\"", "\"step\""));
    EXPECT_THAT([&] { crowd.update(-1ms); }, refuses("negative"));
    crowd.update(50ms);
    EXPECT_EQ(score.take(), "<AB[step]");
    EXPECT_EQ(crowd.size(), 1U);
}

TEST_F(Crowds, RandomPhasesAreEvenAndTheSameInEveryCrowd) {
    Crowd twin(crowd.sheet());
    std::array<int, 8> counts{};
    for (int i = 0; i < 4000; ++i) {
        const std::size_t frame = crowd.frameIndex(crowd.add("run", {}, {.randomPhase = true}));
        ASSERT_EQ(twin.frameIndex(twin.add("run", {}, {.randomPhase = true})), frame);
        ++counts.at(frame);
    }
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(420), testing::Lt(580))));
}

TEST_F(Crowds, ARandomPhaseIsDrawnByJustTheCommandsThatStartARun) {
    Crowd twin(crowd.sheet());
    const CrowdId id = crowd.add("idle", {});
    for (int i = 0; i < 20; ++i) {
        crowd.restart(id, "idle");
        crowd.playOnce(id, "run");
        crowd.playOnce(id, "run", {.randomPhase = true});
        crowd.select(id, "idle", {.randomPhase = true});
        crowd.play(id, "run", {.randomPhase = true}); // The one-shot gives way to a run of the same clip.
        crowd.play(id, "run", {.randomPhase = true});
        EXPECT_EQ(crowd.frameIndex(id), twin.frameIndex(twin.add("run", {}, {.randomPhase = true}))) << i;
    }
}

TEST_F(Crowds, VerticesAfterAnyChangeAreThoseOfACrowdThatNeverHadAny) {
    for (int i = 0; i < 20; ++i) crowd.add("run", {static_cast<float>(i), 0}, {.removeOnEnd = i % 5 == 0});
    const auto at = [&](std::size_t member) { return crowd.ids()[member]; };
    Sheet sheet = crowd.sheet();
    const std::vector<std::function<void()>> changes{
        [&] { crowd.setPosition(at(3), {7, 8}); },
        [&] { crowd.setColor(at(4), sf::Color::Red); },
        [&] { crowd.remove(at(1)); },
        [&] { crowd.remove(at(2)), crowd.add("run", {9, 9}); },
        [&] { crowd.setFlipX(at(6), true); },
        [&] { crowd.setPositions(std::vector<sf::Vector2f>(crowd.size(), {1, 2})); },
        [&] { crowd.setScale(at(7), {2, 3}); },
        [&] { crowd.setRotation(at(8), 30); },
        [&] { crowd.update(1s); },
        [&] { sheet.setPivot({3, 4}); },
        [&] { sheet.setSmooth(true); }};
    const auto fields = [](const sf::Vertex& vertex) {
        return std::tuple(vertex.position, vertex.color, vertex.texCoords);
    };
    for (std::size_t i = 0; i < changes.size(); ++i) {
        (void)crowd.vertices();
        changes[i]();
        Crowd fresh(sheet);
        fresh.loadFromBytes(crowd.toBytes());
        EXPECT_TRUE(std::ranges::equal(crowd.vertices(), fresh.vertices(), {}, fields, fields)) << i;
    }
}

TEST_F(Crowds, ParticlesLeaveAtTheirEndWhetherOrNotAnyoneListens) {
    const CrowdId stays = crowd.add("die", {});
    crowd.add("die", {}, {.removeOnEnd = true});
    crowd.add("run", {}, {.speed = 2, .removeOnEnd = true});
    crowd.update(399ms);
    EXPECT_EQ(crowd.size(), 3U);
    crowd.update(1ms);
    EXPECT_THAT(crowd.ids(), ElementsAre(stays));

    const CrowdId revived = crowd.add("die", {}, {.removeOnEnd = true});
    crowd.add("die", {7, 8}, {.removeOnEnd = true});
    sf::Vector2f lastPlace;
    crowd.onEnd([&](CrowdId id, const Event&) {
        if (id == revived) crowd.play(id, "idle");
        else lastPlace = crowd.getPosition(id);
    });
    crowd.update(1s);
    EXPECT_THAT(crowd.ids(), ElementsAre(stays, revived));
    EXPECT_EQ(lastPlace, sf::Vector2f(7, 8));
}

TEST_F(Crowds, EventsComeInTheOrderOfTheirMomentsAndAMemberAddedInASlotStartsAtItsMoment) {
    std::vector<Duration> ends;
    crowd.onEnd([&](const Event& event) {
        ends.push_back(event.offset);
        if (ends.size() == 1) crowd.add("die", {});
    });
    crowd.add("die", {});
    crowd.add("die", {}, {.offset = 250ms});
    crowd.update(1s);
    EXPECT_EQ(ends, (std::vector<Duration>{150ms, 400ms, 550ms}));
}

TEST_F(Crowds, ASlotSeesAndCommandsOtherMembersAtItsOwnMoment) {
    const CrowdId runner = crowd.add("run", {});
    crowd.add("die", {}, {.offset = 50ms});
    crowd.onEnd([&] { crowd.pause(runner); });
    crowd.update(500ms);
    EXPECT_EQ(crowd.frameIndex(runner), 3U);
    crowd.resume(runner);
    crowd.update(50ms);
    EXPECT_EQ(crowd.frameIndex(runner), 4U);
}

TEST_F(Crowds, ASlotConnectedByASlotHearsTheRestOfThatUpdate) {
    crowd.add("run", {});
    crowd.add("die", {});
    std::vector<Duration> steps;
    crowd.onEnd([&] { crowd.onMarker([&](const Event& event) { steps.push_back(event.offset); }); });
    crowd.update(550ms);
    EXPECT_EQ(steps, std::vector<Duration>{500ms});
}

TEST_F(Crowds, ASlotThatThrowsLeavesEveryoneAtItsMomentAndNoEventFiresTwice) {
    const CrowdId runner = crowd.add("run", {});
    crowd.add("die", {});
    crowd.add("die", {});
    std::multiset<std::size_t> ended;
    crowd.onEnd([&](CrowdId id, const Event&) {
        if (ended.insert(id.index()); ended.size() == 1) throw std::logic_error("oops");
    });
    EXPECT_THROW(crowd.update(650ms), std::logic_error);
    EXPECT_EQ(crowd.frameIndex(runner), 4U);
    crowd.update(100ms);
    EXPECT_EQ(crowd.frameIndex(runner), 5U);
    EXPECT_THAT(ended, ElementsAre(1, 2));
}

TEST_F(Crowds, ASlotThatThrowsAfterSkippedPassesStrandsNobodyInTheFuture) {
    const CrowdId id = crowd.add("run", {});
    crowd.onCycle([](const Event& event) {
        if (event.count > 1) throw std::logic_error("oops");
    });
    EXPECT_THROW(crowd.update(year), std::logic_error);
    crowd.update(100ms);
    EXPECT_EQ(crowd.frameIndex(id), 1U);
}

TEST_F(Crowds, ASlotMayDestroyTheCrowdAtEveryKindOfEvent) {
    for (const EventKind kind : {EventKind::Begin, EventKind::Frame, EventKind::Marker, EventKind::Cycle,
                                 EventKind::End, EventKind::Interrupt}) {
        auto doomed = std::make_unique<Crowd>(crowd.sheet());
        int late = 0;
        doomed->onEvent([&](CrowdId id, const Event& event) {
            if (event.kind == kind) doomed.reset();
            else if (event.kind == EventKind::Cycle) doomed->restart(id, "die");
        });
        doomed->onEvent([&] { late += doomed ? 0 : 1; });
        for (int i = 0; i < 3; ++i) doomed->add("run", {});
        doomed->update(2s);
        EXPECT_EQ(doomed, nullptr);
        EXPECT_EQ(late, 0);
    }
}

TEST_F(Crowds, SlotsThatSpawnForEverAtOneMomentEndInAnError) {
    crowd.onBegin([&] { crowd.add("idle", {}); });
    crowd.add("idle", {});
    EXPECT_THAT([&] { crowd.update(1ms); }, refuses("for ever"));
}

TEST_F(Crowds, ManyMembersRestartingAtOneMomentAreNoError) {
    int ends = 0;
    crowd.onEnd([&](CrowdId id, const Event&) {
        ++ends;
        crowd.restart(id, "die");
    });
    for (int i = 0; i < 12'000; ++i) crowd.add("die", {});
    crowd.update(400ms);
    EXPECT_EQ(ends, 12'000);
}

TEST_F(Crowds, ACopyPlaysOnByItselfAndAMoveKeepsTheSubscribers) {
    Score score(crowd);
    const CrowdId id = crowd.add("die", {});
    Crowd copy = crowd;
    copy.update(250ms);
    EXPECT_EQ(std::pair(copy.frameIndex(id), crowd.frameIndex(id)), std::pair(std::size_t{2}, std::size_t{0}));
    EXPECT_EQ(score.take(), "");
    copy = std::move(crowd);
    copy.update(1s);
    EXPECT_EQ(score.take(), "<ABCD.");
}

TEST_F(Crowds, MembersFollowAReloadAsASpriteDoes) {
    Studio studio(trimmedArt(8));
    Sheet sheet = studio.load();
    Crowd live(sheet);
    const CrowdId id = live.add("all", {}, {.offset = 730ms});
    const CrowdId limited = live.add("all", {}, {.passes = 2});
    live.update({});
    studio.save(trimmedArt(3));
    ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(texelsOf(live.vertices(), 0), sheet.frames()[2].rect);
    live.update(70ms);
    EXPECT_EQ(live.frameIndex(id), 0U);
    live.update(529ms);
    EXPECT_FALSE(live.isFinished(limited));
    live.update(1ms);
    EXPECT_TRUE(live.isFinished(limited));
}

} // namespace
} // namespace flipbook::test
