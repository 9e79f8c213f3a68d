// Windows and transitions as a sheet holds them.
#include "Art.hpp"
#include "support/Allocations.hpp"

namespace flipbook::test {
namespace {

using testing::ElementsAre;

TEST(SheetRules, AWindowStaysWithItsClipThroughOtherChanges) {
    Sheet sheet = characterSheet();
    sheet.addWindow("attack", 1, 2, "combo");
    sheet.addWindow("attack", 1, 2, "combo");
    sheet.changeClip("attack", {.fps = 3});
    sheet.addMarker("attack", 0, "swish");
    EXPECT_THAT(listOf(sheet.clip("attack").windows()), ElementsAre(ClipWindow{"combo", 1, 2}));
    EXPECT_THAT([&] { detail::dataOf(sheet).compiled().checkName(detail::NameKind::Window, "cmobo"); },
                refuses("\"cmobo\"", "\"combo\""));
}

TEST(SheetRules, ABadWindowOrRuleListsWhatIsKnownAndChangesNothing) {
    Sheet sheet = characterSheet();
    sheet.addWindow("attack", 1, 2, "combo");
    const SheetClip attack = sheet.clip("attack");
    EXPECT_THAT([&] { sheet.addWindow("attack", 1, 3, "x"); }, refuses("no frame 3"));
    EXPECT_THAT([&] { sheet.addWindow("attack", 2, 1, "x"); }, refuses("backwards"));
    EXPECT_THAT([&] { sheet.addWindow("attack", 1, 1, ""); }, refuses("no name"));
    const auto adding = [&](const Transition& rule) { return [&sheet, rule] { sheet.addTransition(rule); }; };
    EXPECT_THAT(adding({"rnu", "idle"}), refuses("no clip \"rnu\"", "\"run\""));
    EXPECT_THAT(adding({"idle", "rnu"}), refuses("no clip \"rnu\""));
    EXPECT_THAT(adding({"idle", "run", "*"}), refuses("no clip \"*\""));
    EXPECT_THAT(adding({.from = "run", .to = "idle", .window = "combo"}), refuses("\"run\" has no window"));
    EXPECT_THAT(adding({.from = "*", .to = "idle", .window = "cmobo"}), refuses("\"cmobo\"", "\"combo\""));
    EXPECT_THAT(adding({.from = "attack", .to = "idle", .window = "combo", .finishPass = true}), refuses("both"));
    EXPECT_EQ(sheet.clip("attack"), attack);
    EXPECT_TRUE(sheet.transitions().empty());
}

TEST(SheetRules, BothNamedWinsThenANamedToThenANamedFrom) {
    Sheet sheet = characterSheet();
    EXPECT_EQ(viaBetween(sheet, "idle", "run"), "none");
    for (const Transition& rule : {Transition{"*", "*", "default"}, Transition{"idle", "*", "idle"},
                                   Transition{"*", "run", "run"}, Transition{"idle", "run", "die"}}) {
        sheet.addTransition(rule);
        EXPECT_EQ(viaBetween(sheet, "idle", "run"), rule.via);
    }
    sheet.addTransition({"idle", "run", "attack"});
    EXPECT_EQ(viaBetween(sheet, "idle", "run"), "attack");
    EXPECT_EQ(sheet.transitions().size(), 4U);

    EXPECT_EQ(viaBetween(sheet, "run", "run"), "none");
    sheet.addTransition({"run", "run", "die"});
    EXPECT_EQ(viaBetween(sheet, "run", "run"), "die");
    const detail::CompiledSheet& contents = detail::dataOf(sheet).compiled();
    EXPECT_EQ(allocationsIn([&] { return contents.rules.find("a name too long to lie in a string", "die"); }), 0U);
}

TEST(SheetRules, TheRulesOfAFileAreChecked) {
    detail::SheetDescription art = artOf("rg", {{"a", {0}}});
    art.rules = {{{"a", "b"}}};
    EXPECT_THAT([&] { return detail::makeSheet(art); }, refuses("from \"a\" to \"b\"", "no clip \"b\""));
}

TEST(SheetRules, ARuleThatChangesNothingIsWarnedOfUnlessItSetsAnotherAside) {
    Sheet sheet = characterSheet();
    sheet.addTransition({"idle", "run"});
    EXPECT_THAT(listOf(sheet.warnings()), ElementsAre(testing::HasSubstr(R"(from "idle" to "run" changes nothing)")));
    sheet.addTransition({.from = "*", .to = "run", .finishPass = true});
    EXPECT_TRUE(sheet.warnings().empty());
}

TEST(SheetRules, ARuleOutlastsTheLossOfItsClips) {
    Studio studio(artOf("rgb", {{"fall", {0}}, {"land", {1}}, {"idle", {2}}}));
    Sheet sheet = studio.load();
    sheet.addTransition({"fall", "idle", "land"});
    EXPECT_THAT(resave(studio, artOf("rg", {{"fall", {0}}, {"idle", {1}}}), sheet).error, testing::HasSubstr("land"));
    EXPECT_EQ(viaBetween(sheet, "fall", "idle"), "land");
    EXPECT_EQ(sheet.clip("land").frameCount(), 1U);
    EXPECT_TRUE(sheet.recolored({}).transitions().empty());
}

} // namespace
} // namespace flipbook::test
