// What sprites and crowds keep on the heap.
#include "support/Allocations.hpp"
#include "support/Fighter.hpp"

#include <flipbook/Crowds.hpp>
#include <flipbook/Host.hpp>

namespace flipbook::test {
namespace {

class Memory : public testing::Test {
public:
    void SetUp() override {
        if (!heapBytes()) GTEST_SKIP() << "the heap cannot be measured on this platform";
    }

    /// How much more the heap holds after the work.
    template <class Work> static std::ptrdiff_t growthIn(Work work) {
        const std::ptrdiff_t before = heapBytes().value();
        work();
        return heapBytes().value() - before;
    }

    /// Of a crowd whose members are given to `prepare`, after some frames in which a batch shows a hundredth of it.
    template <class Prepare> std::ptrdiff_t bytesForEachMember(Prepare prepare) {
        constexpr int count = 20'000;
        Crowd crowd(sheet);
        SpriteBatch batch;
        batch.setVisibleArea({{0, 0}, {count / 100.F, 100}});
        crowd.onMarker("step", [] {});
        const auto play = [&] {
            for (int i = 0; i < count; ++i)
                prepare(crowd, crowd.add("walk", {static_cast<float>(i), 0}, {.offset = 1ms * (i % 400)}));
            for (int tick = 0; tick < 4; ++tick) {
                crowd.update(fps(60));
                batch.clear();
                batch.add(crowd);
                EXPECT_FALSE(batch.vertices().empty());
            }
        };
        return growthIn(play) / count;
    }

    Sheet sheet = fighterSheet();
};

TEST_F(Memory, AMemberThatIsDrawnThroughABatchTakesAtMost128Bytes) {
    EXPECT_LE(bytesForEachMember([](Crowd&, CrowdId) {}), 128);
    EXPECT_LE(bytesForEachMember([](Crowd& crowd, CrowdId id) { crowd.face(id, {1, 0}); }), 128);
}

TEST_F(Memory, AMemberTakesNoMoreInAOneShotOrAWindow) {
    const auto strike = [](Crowd& crowd, CrowdId id) { crowd.playOnce(id, "cut", {.offset = 100ms}); };
    EXPECT_LE(bytesForEachMember(strike), 128);
}

TEST_F(Memory, ASpriteHoldsNothingForLooksThatItDoesNotUse) {
    AnimatedSprite hero(sheet);
    const AnimatedSprite other(sheet);
    const auto setTheDefaults = [&] {
        hero.setLayer(0);
        hero.setFill(sf::Color::Transparent);
        hero.setOutline(sf::Color::Transparent);
        hero.setSortY(std::nullopt);
        hero.restore(other.snapshot());
        hero = other;
    };
    EXPECT_EQ(growthIn(setTheDefaults), 0);
    EXPECT_GT(growthIn([&] { hero.setLayer(1); }), 0);
}

TEST_F(Memory, ALongUpdateLeavesASpriteHoldingLittleAndTheNextGivesItBack) {
    std::vector<AnimatedSprite> sprites(20, AnimatedSprite(sheet));
    for (AnimatedSprite& sprite : sprites) sprite.play("walk");
    const auto updateAll = [&](Duration time) {
        for (AnimatedSprite& sprite : sprites) sprite.update(time);
    };
    updateAll(fps(60));
    EXPECT_LT(growthIn([&] { updateAll(3min); }) / 20, 4000);
    const auto pollAndGoOn = [&] {
        for (const AnimatedSprite& sprite : sprites) EXPECT_GT(sprite.events().size(), 1500U);
        updateAll(1ms);
    };
    EXPECT_LE(growthIn(pollAndGoOn), 0);
}

TEST_F(Memory, ACrowdGivesBackWhatALongUpdateOrAWaveOfOneShotsTook) {
    Crowd crowd(sheet);
    crowd.onEnd([] {});
    for (int i = 0; i < 2000; ++i) crowd.add("walk", {});
    crowd.update(fps(60));
    const auto burst = [&] {
        for (const CrowdId id : crowd.ids()) crowd.playOnce(id, "stab");
        crowd.update(3min);
        for (int tick = 0; tick < 3; ++tick) crowd.update(1ms);
    };
    EXPECT_LT(growthIn(burst) / 2000, 32);
}

TEST_F(Memory, SlotsThatComeAndGoDoNotPileUp) {
    AnimatedSprite sprite(sheet);
    sprite.play("walk");
    const auto churn = [&] {
        for (int i = 0; i < 1000; ++i) {
            const boost::signals2::scoped_connection brief = sprite.onEnd([] {});
            sprite.update(fps(60));
        }
    };
    churn();
    EXPECT_LT(growthIn(churn), 2000);
}

TEST_F(Memory, ALongQueuePlaysInOrderAndIsGivenBack) {
    SpriteAnimation sprite(sheet);
    int played = 0;
    sprite.onBegin([&](const Event& event) { EXPECT_EQ(event.clip, played++ % 2 == 0 ? "land" : "draw"); });
    const auto playOut = [&] {
        for (int i = 0; i < 20'000; ++i) sprite.queue(i % 2 == 0 ? "land" : "draw");
        sprite.update(200ms * 20'000);
    };
    EXPECT_LT(growthIn(playOut), 4000);
    EXPECT_EQ(played, 20'000);
    EXPECT_TRUE(sprite.isFinished());
}

TEST_F(Memory, EditsBesideALiveSpriteAndCrowdDoNotPileUp) {
    AnimatedSprite sprite(sheet);
    sprite.play("run");
    Crowd crowd(sheet);
    crowd.add("run", {});
    const auto edit = [&] {
        for (int i = 0; i < 300; ++i) {
            sheet.changeClip("run", {.fps = 10 + i % 7});
            sprite.update(fps(60));
            crowd.update(fps(60));
        }
    };
    edit();
    EXPECT_LT(growthIn(edit), 4000);
}

TEST_F(Memory, AModuleLetsGoOfDroppedSpritesAndTheirGroupsEvenWhilePaused) {
    Host host;
    auto& sprites = host.add<SpriteModule>();
    host.start();
    host.pause();
    const auto churn = [&] {
        for (int i = 0; i < 2000; ++i) {
            const std::string group = "room " + std::to_string(i);
            sprites.pause(group);
            (void)sprites.add(AnimatedSprite(sheet), group);
            if (i % 2 == 0) host.advance(fps(60));
            sprites.resume(group);
        }
        host.advance(fps(60));
    };
    EXPECT_LT(growthIn(churn), 1000);
}

TEST_F(Memory, ACrowdLetsGoOfClipsThatNoMemberPlaysAnyMore) {
    for (int i = 0; i < 300; ++i) sheet.addClip(std::to_string(i), sheet.row(0), {.fps = 10});
    Crowd crowd(sheet);
    const CrowdId stays = crowd.add("run", {});
    const auto wave = [&] {
        for (int i = 0; i < 300; ++i) crowd.add(std::to_string(i), {}, {.removeOnEnd = true});
        for (int tick = 0; tick < 150; ++tick) crowd.update(10ms);
    };
    EXPECT_LT(growthIn(wave), 80'000);
    EXPECT_EQ(std::pair(crowd.size(), crowd.frameIndex(stays)), std::pair(std::size_t{1}, std::size_t{3}));
}

TEST_F(Memory, ALongUpdateOfACrowdTakesNoMoreForMorePasses) {
    Crowd crowd(sheet);
    crowd.onMarker([] {});
    for (int i = 0; i < 100; ++i) crowd.add("walk", {});
    crowd.update(1s);
    EXPECT_LT(growthIn([&] { crowd.update(100s); }) / 100, 200);
}

TEST(Allocation, ASteadyFrameOfACrowdThroughABatchNeedsNone) {
    const Sheet sheet = fighterSheet();
    Crowd crowd(sheet);
    AnimatedSprite hero(sheet);
    std::vector<sf::Vector2f> positions;
    for (int i = 0; i < 300; ++i)
        crowd.add("walk", positions.emplace_back(sf::Vector2i(i, i * 37 % 200)), {.offset = 7ms * i});
    int steps = 0;
    crowd.onMarker("step", [&] { ++steps; });
    SpriteBatch batch;
    batch.setOrder(DrawOrder::ByY);
    batch.setVisibleArea({{0, 0}, {150, 150}});
    const auto play = [&] {
        for (std::size_t tick = 0; tick < 48; ++tick) {
            for (sf::Vector2f& position : positions) position.y += tick < 24 ? 1.F : -1.F;
            crowd.setPositions(positions);
            const CrowdId id = crowd.ids()[tick];
            crowd.face(id, {-1, 0});
            crowd.select(id, "walk");
            crowd.flash(id, sf::Color::White, 50ms);
            crowd.update(fps(60));
            hero.select("walk");
            hero.update(fps(60));
            batch.clear();
            batch.add(crowd);
            batch.add(hero);
            (void)batch.vertices();
        }
    };
    play();
    play();
    steps = 0;
    EXPECT_EQ(allocationsIn(play), 0U);
    EXPECT_EQ(steps, 600);
}

TEST(Allocation, NorDoManyThatAreToldWhatToDoOnEveryFrameOrAllStepTogether) {
    const Sheet sheet = fighterSheet();
    Crowd crowd(sheet);
    std::vector<AnimatedSprite> sprites(40, AnimatedSprite(sheet));
    for (int i = 0; i < 1500; ++i) crowd.add("walk", {});
    int steps = 0;
    crowd.onMarker("step", [&] { ++steps; });
    for (AnimatedSprite& sprite : sprites) sprite.onMarker("step", [&] { ++steps; });
    SpriteBatch batch;
    const auto play = [&] {
        for (std::size_t tick = 0; tick < 96; ++tick) {
            batch.clear();
            for (std::size_t i = 0; i < sprites.size(); ++i) {
                const std::size_t now = (tick + 5 * i) % 96;
                const auto tell = [&](auto& actor, auto... id) {
                    actor.face(id..., {now % 32 < 16 ? -1.F : 1.F, 0});
                    actor.select(id..., now < 60 ? "walk" : "idle");
                    if (now == 40) actor.playOnce(id..., "cut");
                };
                tell(crowd, crowd.ids()[i]);
                tell(sprites[i]);
                sprites[i].update(fps(60));
                batch.add(sprites[i]);
            }
            crowd.update(fps(60));
            (void)batch.vertices();
        }
    };
    play();
    play();
    steps = 0;
    EXPECT_EQ(allocationsIn(play), 0U);
    EXPECT_GT(steps, 5000);
}

} // namespace
} // namespace flipbook::test
