// Snapshots that releases wrote. The functions here set up the sprites that they were taken of, and so must not change.
#include "support/Dice.hpp"
#include "support/Fighter.hpp"
#include "support/Fixtures.hpp"

namespace flipbook::test {
namespace {

/// Of snapshot-v1-more.hex, on characterSheet().
std::vector<SpriteSnapshot> firstReleaseStates(const Sheet& sheet) {
    std::vector<SpriteSnapshot> states;
    SpriteAnimation sprite(sheet);
    const auto keep = [&] { states.push_back(sprite.snapshot()); };
    sprite.setSpeed(0.5);
    keep(); // No clip.
    sprite.play("run", {.mode = Mode::PingPong, .passes = 5});
    sprite.update(2030ms);
    sprite.pause();
    keep(); // Paused on a ping-pong's way back.
    sprite.setSpeed(1);
    sprite.playOnce("attack");
    sprite.update(150ms);
    sprite.select("idle", {.speed = 2});
    keep(); // In a one-shot, with another main clip.
    sprite.stop();
    keep(); // Stopped, with an Interrupt to tell.
    sprite.play("run");
    boost::signals2::scoped_connection slot = sprite.onMarker(keep); // In a marker's slot.
    sprite.update(100ms);
    slot = sprite.onCycle(keep); // Between a Cycle and its Frame.
    sprite.update(700ms);
    sprite.play("die");
    sprite.queue("idle");
    slot = sprite.onEnd(keep); // Between an End and the queue.
    sprite.update(400ms);
    slot.disconnect();
    sprite.play("die");
    sprite.update(1s);
    keep(); // Finished.
    return states;
}

Sheet sheetWithRules() {
    Sheet sheet = fighterSheet();
    sheet.addTransition({.from = "cut", .to = "stab", .window = "chain"});
    sheet.addTransition({.from = "run", .to = "idle", .via = "land", .finishPass = true});
    return sheet;
}

/// Of snapshot-v2.hex, on sheetWithRules().
std::vector<SpriteSnapshot> secondReleaseStates(const Sheet& sheet) {
    std::vector<SpriteSnapshot> states;
    SpriteAnimation sprite(sheet);
    const auto keep = [&] { states.push_back(sprite.snapshot()); };
    sprite.hold(30ms);
    keep(); // A hold and no clip.
    sprite.select("draw");
    sprite.update(300ms);
    sprite.playOnce("cut");
    sprite.playOnce("stab", {.speed = 2});
    sprite.update(40ms);
    keep(); // A one-shot waits for a window, and the main clip has finished.
    sprite.restart("aim");
    sprite.update(150ms);
    sprite.play("walk", {.offset = 50ms});
    sprite.restart("walk", {.offset = 150ms});
    sprite.queue("run", {.mode = everyOther, .passes = 2, .speed = 0.5, .offset = 100ms, .keepPhase = true});
    sprite.hold(20ms);
    keep(); // A Close and an Interrupt to tell, a hold and a queue.
    sprite.restart("run");
    sprite.update(170ms);
    sprite.select("walk", {.keepPhase = true});
    keep(); // A run that has taken over a phase.
    sprite.restart("run");
    sprite.select("idle");
    boost::signals2::scoped_connection slot = sprite.onEnd(keep); // Ended by finishPass.
    sprite.update(450ms);
    slot.disconnect();
    sprite.pause();
    keep(); // Paused in a via.
    sprite.restart("cut");
    slot = sprite.onClose("cancel", keep); // Between a Close and its End.
    sprite.update(500ms);
    return states;
}

/// What a sprite does after restoring it.
std::string sequelOf(const SpriteSnapshot& snapshot, const Sheet& sheet) {
    AnimatedSprite sprite(sheet);
    sprite.restore(snapshot);
    sprite.resume();
    Score score(sprite);
    sprite.update(700ms);
    return (sprite.hasClip() ? sprite.clip().name() : "none") + ": " + score.take();
}

void expectFixture(const std::string& name, const Sheet& sheet, const std::vector<SpriteSnapshot>& states,
                   const std::vector<std::string>& sequels) {
    const std::vector<Bytes> saves = readFixture(name);
    ASSERT_EQ(saves.size(), states.size());
    for (std::size_t i = 0; i < saves.size(); ++i) {
        const SpriteSnapshot loaded = SpriteSnapshot::fromBytes(saves[i], sheet, {everyOther});
        EXPECT_EQ(sequelOf(loaded, sheet), sequels.at(i)) << i;
        SpriteAnimation ours(sheet);
        SpriteAnimation theirs(sheet);
        ours.restore(loaded);
        theirs.restore(states[i]);
        EXPECT_EQ(stateOf(ours), stateOf(theirs)) << i;
    }
}

TEST(SnapshotFixtures, EveryKindOfStateOfVersionOneOpensWhole) {
    const Sheet sheet = characterSheet();
    expectFixture("snapshot-v1-more.hex", sheet, firstReleaseStates(sheet),
                  {"none: ", "run: DCB[step]", "idle: C.<AB|AB|AB|AB|AB|AB", "attack: !", "run: CDEF[step]GH|A",
                   "run: AB[step]CDEF[step]GH", "idle: <AB|AB|AB|AB", "die: "});
}

TEST(SnapshotFixtures, EveryPartOfVersionTwoOpensWhole) {
    const Sheet sheet = sheetWithRules();
    expectFixture("snapshot-v2.hex", sheet, secondReleaseStates(sheet),
                  {"none: ", "draw: B(chain  chain)!<ABC.", "run:  glow)!<B[step]CD.<C|AC", "walk: !<BCD|AB[step]CD|A",
                   "idle: <AB.<ABC|ABC", "idle: B.<ABC|ABC", "cut: ."});
}

TEST(SnapshotFixtures, VersionThreeKeepsHowLongAOneShotMayStillWait) {
    const Sheet sheet = sheetWithRules();
    SpriteAnimation sprite(sheet);
    sprite.playOnce("cut");
    sprite.playOnce("stab", {.expires = 70ms});
    sprite.update(40ms);
    const SpriteSnapshot loaded = SpriteSnapshot::fromBytes(readFixture("snapshot-v3.hex").back(), sheet);
    EXPECT_TRUE(loaded == sprite.snapshot());
    EXPECT_EQ(sequelOf(loaded, sheet), "cut: B(chain C chain)D(cancel E cancel).");
}

TEST(SnapshotFixtures, AnEditedSaveIsRefusedOrPlaysWithoutHarm) {
    int played = 0;
    const auto tryAll = [&](const std::vector<Bytes>& saves, const Sheet& sheet) {
        const auto play = [&](const Bytes& bytes) {
            SpriteAnimation sprite(sheet);
            try {
                sprite.restore(SpriteSnapshot::fromBytes(bytes, sheet, {everyOther}));
            } catch (const Error&) {
                return;
            }
            ++played;
            if (sprite.hasClip()) {
                EXPECT_LT(sprite.frameIndex(), sprite.clip().frameCount());
                EXPECT_GE(sprite.playtime(), Duration());
                EXPECT_LE(sprite.position(), sprite.clip().length());
                if (played % 3 == 0) sprite.reverse();
            }
            sprite.update(350ms);
            sprite.playOnce("run", {.keepPhase = true});
            sprite.update(1s);
        };
        for (const Bytes& save : saves) forEachEdit(save, play);
    };
    tryAll(readFixture("snapshot-v1.hex"), characterSheet());
    tryAll(readFixture("snapshot-v2.hex"), sheetWithRules());
    EXPECT_GT(played, 1000);
}

} // namespace
} // namespace flipbook::test
