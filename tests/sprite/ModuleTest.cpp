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

} // namespace
} // namespace flipbook::test
