#include "support/Dice.hpp"
#include "support/Fixtures.hpp"
#include "support/Sheets.hpp"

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
    EXPECT_EQ(bytes, read(readFixture("snapshot-v1.hex").front()).toBytes());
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
    bytes[4] = std::byte{3};
    EXPECT_THAT([&] { return read(bytes); }, refuses("version 3", "newer"));
}

TEST_F(SavedSnapshot, RestoringOntoASheetThatLacksTheClipChangesNothing) {
    AnimatedSprite sprite(detail::makeSheet(trimmedArt(2)));
    sprite.play("all", {.offset = 120ms});
    EXPECT_THAT([&] { sprite.restore(read(bytes)); }, refuses("no clip"));
    EXPECT_EQ(sprite.position(), Duration(120ms));
}

TEST_F(SavedSnapshot, HoldsNeitherPositionNorFlip) {
    AnimatedSprite sprite(sheet);
    const SpriteSnapshot blank = sprite.snapshot();
    sprite.play("run");
    sprite.setPosition({3, 4});
    sprite.setFlipX(true);
    sprite.restore(read(blank.toBytes()));
    EXPECT_FALSE(sprite.hasClip());
    EXPECT_EQ(sprite.getPosition(), sf::Vector2f(3, 4));
    EXPECT_TRUE(sprite.isFlippedX());
}

} // namespace
} // namespace flipbook::test
