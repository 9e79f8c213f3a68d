#include "duel/Controls.hpp"
#include "support/TempFolder.hpp"

#include <flipbook/Formats.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace demo::duel {
namespace {

using Names = std::vector<std::string>;

constexpr Input jab{.attack = Attack::Jab};
constexpr Input lunge{.attack = Attack::Lunge};
constexpr Input grab{.attack = Attack::Grab};
constexpr Input block{.block = true};

std::filesystem::path artFile(const char* name) {
    return std::filesystem::path(u8"" FLIPBOOK_ART) / "duel" / name;
}

const Art& art() {
    static const Art loaded{
        {flipbook::loadSheet(artFile("fighter.flipbook")), flipbook::loadSheet(artFile("rival.flipbook"))},
        flipbook::loadSheet(artFile("sparks.aseprite"))};
    return loaded;
}

/// Calls `see` after each tick of the scene's script.
template <class See> Rollback playScript(std::size_t lag, See see) {
    const Script script = exhibition();
    Controls controls;
    Rollback match(art());
    for (int step = 0; step < script.length(); ++step) {
        for (auto [cue, end] = script.events().equal_range(step); cue != end; ++cue) controls.handle(cue->second);
        match.step(controls.takeTurn(), lag);
        see(match);
    }
    return match;
}

class DuelGame : public testing::Test {
protected:
    void play(int ticks, const Input& first = {}, const Input& second = {}) {
        for (int i = 0; i < ticks; ++i) {
            duel.step({first, second});
            const std::string clip = fox().sprite().clip().name();
            if (shown.empty() || shown.back() != clip) shown.push_back(clip);
        }
    }
    /// Presses a key for one tick, and lets `ticks` more pass.
    void press(const Input& first, int ticks, const Input& second = {}) {
        play(1, first, second);
        play(ticks, {}, second);
    }
    void closeIn() {
        play(24, {.walk = 1}, {.walk = -1});
        shown.clear();
    }
    [[nodiscard]] const Fighter& fox() const { return duel.fighters()[0]; }
    [[nodiscard]] const Fighter& wolf() const { return duel.fighters()[1]; }
    [[nodiscard]] static long percent(const Fighter& fighter) { return std::lround(fighter.health() * 100); }

    Duel duel{art()};
    Names shown;
};

TEST_F(DuelGame, TheArtLoadsWithoutWarnings) {
    for (const flipbook::Sheet& sheet : {art().fighters[0], art().fighters[1], art().sparks})
        EXPECT_TRUE(sheet.warnings().empty()) << sheet.warnings().front();
}

TEST_F(DuelGame, TheScriptGivesTheSameFightWithAndWithoutLag) {
    std::vector<Duel> fight{duel};
    const Rollback prompt = playScript(0, [&](const Rollback& match) { fight.push_back(match.shown()); });
    EXPECT_EQ(prompt.certain().score().rounds[0], 1);

    for (const std::size_t lag : {1U, 8U}) {
        int desyncs = 0;
        int shownWrong = 0;
        playScript(lag, [&](const Rollback& match) {
            const auto differs = [&](const Duel& it) {
                return it != fight[static_cast<std::size_t>(it.ticksPlayed())];
            };
            desyncs += differs(match.certain()) ? 1 : 0;
            shownWrong += differs(match.shown()) ? 1 : 0;
        });
        EXPECT_EQ(desyncs, 0) << lag;
        EXPECT_GT(shownWrong, 0) << "there was nothing to roll back at a lag of " << lag;
    }
}

TEST_F(DuelGame, KeysPressedALittleEarlyMakeAComboThatCannotBeEscaped) {
    closeIn();
    press(jab, 4);
    press(jab, 14, block);
    press(jab, 90, block);
    EXPECT_EQ(shown, (Names{"jab", "cross", "kick", "idle"}));
    EXPECT_EQ(percent(wolf()), 100 - 5 - 7 - 11);
}

TEST_F(DuelGame, AKeyIsForgottenIfItComesFarTooEarly) {
    play(80, {.walk = -1}, {.walk = 1});
    shown.clear();
    press(lunge, 10);
    press(jab, 60);
    EXPECT_EQ(shown, (Names{"lunge", "idle"}));
    shown.clear();
    press(lunge, 40);
    press(jab, 60);
    EXPECT_EQ(shown, (Names{"lunge", "jab", "idle"}));
}

TEST_F(DuelGame, ALungeTravelsAsFarAsItsSheetSaysOnEitherSide) {
    const float start = wolf().x();
    play(120, {.walk = -1});
    press({}, 0, lunge);
    play(60);
    EXPECT_NEAR(wolf().x(), start - 74, 0.01);
    const float corner = fox().x();
    play(60, {}, {.walk = 1});
    press(lunge, 60);
    EXPECT_NEAR(fox().x(), corner + 78, 0.01); // The wall takes its step back.
}

TEST_F(DuelGame, ABlowOfSeveralBoxesLandsOnceAndStopsBothFighters) {
    play(1, lunge);
    for (int i = 0; i < 60 && duel.score().hits == 0; ++i) play(1);
    const std::array places{fox().x(), wolf().x()};
    play(11);
    EXPECT_EQ((std::array{fox().x(), wolf().x()}), places);
    play(90);
    EXPECT_NEAR(wolf().x(), places[1] + 48, 12);
    EXPECT_EQ(percent(wolf()), 100 - 16);
}

TEST_F(DuelGame, ABlockStopsAJabButNotAThrow) {
    closeIn();
    press(jab, 40, block);
    EXPECT_EQ(duel.score().blocks, 1);
    EXPECT_EQ(percent(wolf()), 100);

    play(8, {.walk = 1}, block);
    press(grab, 28, block);
    EXPECT_EQ(wolf().sprite().getPosition(), fox().sprite().point("grip"));
    EXPECT_LT(wolf().sprite().getPosition().y, Fighter::floor - 50);
    play(90);
    EXPECT_EQ(percent(wolf()), 100 - 18);
    EXPECT_EQ(wolf().sprite().getPosition().y, Fighter::floor);
    EXPECT_EQ(wolf().sprite().clip().name(), "idle");
}

TEST_F(DuelGame, NeitherSideWinsATie) {
    for (const Input& both : {jab, grab, lunge}) {
        closeIn();
        play(1, both, both);
        play(120);
        EXPECT_EQ(percent(fox()), percent(wolf()));
    }
    EXPECT_EQ(percent(fox()), 100 - 5 - 16);
}

TEST_F(DuelGame, SavingTheSheetFileChangesTheRunningFight) {
    const flipbook::makers::TempFolder folder;
    std::filesystem::copy_file(artFile("fighter.png"), folder.path("fighter.png"));
    std::ostringstream original;
    original << std::ifstream(artFile("fighter.flipbook")).rdbuf();
    std::string text = original.str();
    flipbook::Sheet sheet = flipbook::loadSheet(folder.write("fighter.flipbook", text));
    duel = Duel({{sheet, sheet}, art().sparks});
    closeIn();
    press(jab, 1);

    const std::string damage = R"("damage": 5,)";
    folder.write("fighter.flipbook", text.replace(text.find(damage), damage.size(), R"("damage": 50,)"));
    ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
    play(30);
    EXPECT_EQ(percent(wolf()), 50);
}

} // namespace
} // namespace demo::duel
