#include "support/Sheets.hpp"

#include <flipbook/Host.hpp>

namespace flipbook::test {
namespace {

class SpritesOnAHost : public testing::Test {
public:
    SpritesOnAHost() { host.start(); }

    std::shared_ptr<AnimatedSprite> spawn(std::string_view group = {}) {
        auto sprite = sprites.add(AnimatedSprite(sprites.sheet("art")), group);
        sprite->play("all");
        return sprite;
    }

    Studio studio{trimmedArt(4)};
    int loads = 0;
    Host host;
    SpriteModule& sprites = host.add<SpriteModule>([this](const std::filesystem::path&) {
        ++loads;
        return studio.load();
    });
};

TEST_F(SpritesOnAHost, SheetsAreCachedByPath) {
    EXPECT_EQ(sprites.sheet("art"), sprites.sheet("./folder/../art"));
    EXPECT_EQ(loads, 1);
    EXPECT_THAT([] { return SpriteModule().sheet("hero.png"); }, refuses("hero.png", "sheetLoader()"));
}

TEST_F(SpritesOnAHost, AReleasedSheetIsNoLongerHeldEvenIfASlotReleasesIt) {
    const Sheet first = sprites.sheet("art");
    static_cast<void>(sprites.sheet("other"));
    sprites.onReload([&](const std::filesystem::path& path, const ReloadResult&) { sprites.releaseSheet(path); });
    studio.save(trimmedArt(2));
    host.advance({});
    EXPECT_EQ(detail::dataOf(first).use_count(), 1U);
    EXPECT_FALSE(sprites.releaseSheet("other"));
    EXPECT_NE(sprites.sheet("art"), first);
    EXPECT_TRUE(sprites.releaseSheet("./art"));
}

TEST_F(SpritesOnAHost, AGroupPausesOrSlowsWhileTheMenuGoesOn) {
    const auto enemy = spawn("world");
    const auto cursor = spawn("menu");
    sprites.pause("world");
    host.advance(100ms);
    sprites.resume("world");
    sprites.setSpeed("world", 0.25);
    host.advance(200ms);
    EXPECT_EQ(enemy->playtime(), Duration(50ms));
    EXPECT_EQ(cursor->playtime(), Duration(300ms));
}

TEST_F(SpritesOnAHost, ASlotMayDropItsSpriteAndAddOthers) {
    std::vector<std::shared_ptr<AnimatedSprite>> children;
    auto parent = spawn();
    parent->onBegin([&] {
        while (children.size() < 50) children.push_back(spawn());
        parent.reset();
    });
    host.advance(fps(60) * 3);
    EXPECT_EQ(parent, nullptr);
    EXPECT_EQ(children.at(49)->playtime(), fps(60) * 2);
}

TEST_F(SpritesOnAHost, AChangedFileIsReloadedAndAnnounced) {
    const auto sprite = spawn();
    std::filesystem::path announced;
    sprites.onReload([&](const std::filesystem::path& path, const ReloadResult&) { announced = path; });
    studio.save(trimmedArt(2));
    host.advance({});
    EXPECT_EQ(announced.filename(), "art");
    EXPECT_EQ(sprite->clip().frameCount(), 2U);
}

TEST_F(SpritesOnAHost, ASpriteWithSlotsIsMovedInOrRefused) {
    AnimatedSprite hero(sprites.sheet("art"));
    hero.play("all");
    const auto twin = sprites.add(hero);
    Score score(hero);
    EXPECT_THAT([&] { return sprites.add(hero); }, refuses("slots", "std::move"));
    const auto moved = sprites.add(std::move(hero));
    host.advance(100ms);
    EXPECT_EQ(score.take(), "<AB");
    EXPECT_EQ(twin->frameIndex(), 1U);
}

/// Counts the frames that a sprite tells of in each hook.
struct Poller : Module {
    using Module::Module;
    void fixedUpdate(Duration /*step*/) override { bySteps += sprite->played().size(); }
    void update(Duration /*elapsed*/) override { byFrames += sprite->played().size(); }

    std::shared_ptr<AnimatedSprite> sprite;
    std::size_t bySteps = 0;
    std::size_t byFrames = 0;
};

TEST(PollingOnAHost, NothingIsLostOrDoubledAtAnyFrameRateByModulesBeforeOrAfterTheSprites) {
    for (const double rate : {5., 30., 60., 144.}) {
        Host host;
        auto& before = host.add<Poller>("before");
        auto& sprites = host.add<SpriteModule>();
        auto& after = host.add<Poller>("after");
        host.start();
        const auto hero = before.sprite = after.sprite = sprites.add(AnimatedSprite(characterSheet()));
        std::size_t entered = 0;
        std::size_t polled = 0;
        hero->onFrame([&] { ++entered; });
        hero->play("run", {.passes = 2});
        for (int frame = 0; frame < 3 * rate; ++frame) {
            frame % 7 == 3 ? host.pause() : host.resume();
            host.advance(fps(rate));
            polled += hero->played().size();
        }
        EXPECT_THAT((std::vector{entered, polled, before.bySteps, before.byFrames, after.bySteps, after.byFrames}),
                    testing::Each(16U))
            << rate;
    }
}

TEST_F(SpritesOnAHost, AFramesEventsCountTheirOffsetsFromItsFirstStepUntilTheGameUpdatesTheSpriteItself) {
    const auto sprite = spawn();
    host.advance(250ms);
    ASSERT_EQ(sprite->events().size(), 4U);
    EXPECT_EQ(sprite->events().back().offset, Duration(200ms));
    host.advance({});
    EXPECT_TRUE(sprite->events().empty());
    sprite->restart("all");
    sprite->update({});
    EXPECT_THAT(sprite->played(), testing::ElementsAre(0));
    host.advance(250ms);
    sprite->update(50ms);
    EXPECT_THAT(sprite->played(), testing::ElementsAre(3));
    host.advance(250ms);
    sprite->restore(sprite->snapshot());
    EXPECT_TRUE(sprite->events().empty());
}

TEST_F(SpritesOnAHost, AGroupKeepsItsSettingsWhileItHasNoSprites) {
    sprites.setSpeed("world", 0.5);
    spawn("world");
    host.advance(100ms);
    const auto enemy = spawn("world");
    host.advance(100ms);
    EXPECT_EQ(enemy->playtime(), Duration(50ms));
}

TEST_F(SpritesOnAHost, AReloadSlotGoesWithWhatItTracks) {
    auto owner = std::make_shared<int>();
    boost::signals2::slot<void(const std::filesystem::path&, const ReloadResult&)> slot(
        [](const auto&, const auto&) {});
    const boost::signals2::connection connection = sprites.onReload(slot.track_foreign(owner));
    EXPECT_TRUE(connection.connected());
    owner.reset();
    EXPECT_FALSE(connection.connected());
}

} // namespace
} // namespace flipbook::test
