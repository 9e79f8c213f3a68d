#include "support/Dice.hpp"
#include "support/Fighter.hpp"
#include "support/Fixtures.hpp"

namespace flipbook::test {
namespace {

/// In a one-shot that has not begun, with an Interrupt to tell, a finished main clip to return to, and a queue.
AnimatedSprite busySprite(const Sheet& sheet) {
    AnimatedSprite sprite(sheet);
    sprite.play("die");
    sprite.update(500ms);
    sprite.playOnce("run");
    sprite.update(130ms);
    sprite.setSpeed(2);
    sprite.playOnce("attack", {.mode = Mode::PingPong, .offset = 140ms});
    sprite.queue("run", {.mode = everyOther, .passes = 2, .speed = 0.5, .offset = 100ms});
    return sprite;
}

class SavedSnapshot : public testing::Test {
public:
    [[nodiscard]] SpriteSnapshot read(std::span<const std::byte> saved) const {
        return SpriteSnapshot::fromBytes(saved, sheet, {everyOther});
    }

    Sheet sheet = characterSheet();
    std::vector<std::byte> bytes = busySprite(sheet).snapshot().toBytes();
};

TEST_F(SavedSnapshot, VersionOneOpensWhole) {
    AnimatedSprite sprite(sheet);
    Score score(sprite);
    sprite.restore(read(readFixture("snapshot-v1.hex").front()));
    EXPECT_EQ(stateOf(sprite), stateOf(busySprite(sheet)));
    sprite.advanceTo(630ms + 180ms + 699ms);
    EXPECT_EQ(score.take(), "!<BC|BA.<CEG|ACEG");
    sprite.update(1ms);
    EXPECT_EQ(score.take(), ".");
}

TEST_F(SavedSnapshot, VersionOneIsSavedAgainAsItsSpriteWouldBeToday) {
    AnimatedSprite sprite(sheet);
    sprite.restore(read(readFixture("snapshot-v1.hex").front()));
    EXPECT_EQ(bytes, sprite.snapshot().toBytes());
}

TEST_F(SavedSnapshot, AnyDamagedByteOrLengthIsRefused) {
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::vector<std::byte> damaged = bytes;
        damaged[i] ^= std::byte{0x10};
        EXPECT_THAT([&] { return read(damaged); }, refuses("damaged")) << i;
        EXPECT_THAT([&] { return read(std::span(bytes).first(i)); }, refuses("damaged")) << i;
    }
}

TEST_F(SavedSnapshot, AMissingClipOrModeOrANewerVersionIsNamed) {
    const Sheet other = detail::makeSheet(trimmedArt(2));
    EXPECT_THAT([&] { return SpriteSnapshot::fromBytes(bytes, other); }, refuses("\"attack\"", "\"all\""));
    EXPECT_THAT([&] { return SpriteSnapshot::fromBytes(bytes, sheet); }, refuses("\"EveryOther\"", "fromBytes"));
    bytes[4] = std::byte{4};
    EXPECT_THAT([&] { return read(bytes); }, refuses("version 4", "newer"));
}

TEST_F(SavedSnapshot, RestoringOntoASheetThatLacksTheClipChangesNothing) {
    AnimatedSprite sprite(detail::makeSheet(trimmedArt(2)));
    sprite.play("all", {.offset = 120ms});
    EXPECT_THAT([&] { sprite.restore(read(bytes)); }, refuses("no clip"));
    EXPECT_EQ(sprite.position(), Duration(120ms));
}

TEST_F(SavedSnapshot, HoldsTheFlipButNotThePosition) {
    AnimatedSprite sprite(sheet);
    const SpriteSnapshot blank = sprite.snapshot();
    sprite.play("run");
    sprite.setPosition({3, 4});
    sprite.setFlipX(true);
    sprite.restore(read(blank.toBytes()));
    EXPECT_FALSE(sprite.hasClip());
    EXPECT_EQ(sprite.getPosition(), sf::Vector2f(3, 4));
    EXPECT_FALSE(sprite.isFlippedX());
}

TEST(SnapshotLooks, FacingWithItsMemoryFlipAndFlashComeBackAlsoFromBytes) {
    const Sheet sheet = fighterSheet();
    AnimatedSprite hero(sheet);
    hero.play("walk");
    hero.face({1, 1}); // A diagonal, along which it goes on showing "down".
    hero.setFlipY(true);
    hero.flash(sf::Color::Red, 80ms);
    hero.update(30ms);
    const std::size_t shown = hero.current();
    const SpriteSnapshot saved = hero.snapshot();
    for (const SpriteSnapshot& snapshot : {saved, SpriteSnapshot::fromBytes(saved.toBytes(), sheet)}) {
        hero.face({1, 0});
        hero.setFlipX(true);
        hero.setFlipY(false);
        hero.update(1s);
        hero.restore(snapshot);
        EXPECT_EQ(std::tuple(hero.current(), hero.facing(), hero.isFlippedX(), hero.isFlippedY()),
                  std::tuple(shown, sf::Vector2f(1, 1), false, true));
        hero.update(49ms);
        EXPECT_TRUE(detail::Access::core(hero).isFlashing());
        hero.update(1ms);
        EXPECT_FALSE(detail::Access::core(hero).isFlashing());
    }
}

TEST(SnapshotLooks, BytesOfVersionsOneAndTwoLeaveThemAlone) {
    for (const auto& [name, sheet] :
         {std::pair("snapshot-v1.hex", characterSheet()), {"snapshot-v2.hex", fighterSheet()}}) {
        AnimatedSprite hero(sheet);
        hero.update(5s);
        hero.face({-1, 0});
        hero.setFlipX(true);
        hero.flash(sf::Color::Red, 80ms);
        const SpriteSnapshot old = SpriteSnapshot::fromBytes(readFixture(name).back(), sheet, {everyOther});
        hero.restore(old);
        hero.restore(SpriteSnapshot::fromBytes(old.toBytes(), sheet, {everyOther}));
        EXPECT_EQ(hero.facing(), sf::Vector2f(-1, 0));
        EXPECT_TRUE(hero.isFlippedX());
        hero.update(79ms);
        EXPECT_TRUE(detail::Access::core(hero).isFlashing());
        hero.update(1ms);
        EXPECT_FALSE(detail::Access::core(hero).isFlashing());
    }
}

} // namespace
} // namespace flipbook::test
