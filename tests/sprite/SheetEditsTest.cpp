#include "Art.hpp"
#include "support/Allocations.hpp"

#include <flipbook/Crowd.hpp>

#include <algorithm>

namespace flipbook::test {
namespace {

using detail::text;
using testing::ElementsAre;

TEST(SheetEdits, AStripIsCutByItsCounts) {
    const Sheet sheet = Sheet::fromStrip(imageOf("rrgg/bb.r"), 2, 2);
    EXPECT_EQ(picturesOf(sheet, "default"), "rr gg bb .r");
    EXPECT_THAT(sheet.row(1), ElementsAre(2, 3));
    EXPECT_TRUE(sheet.warnings().empty());

    const Sheet uneven = stripOf("rgbrg", 3);
    EXPECT_EQ(picturesOf(uneven, "default"), "r g b");
    EXPECT_THAT(listOf(uneven.warnings()), ElementsAre(testing::HasSubstr("leaves out 2 pixels")));
    EXPECT_THAT([] { return stripOf("rg", 0); }, refuses("0 frames", "2 x 1"));
    EXPECT_THAT([] { return stripOf("rg", 3); }, refuses("3 frames", "2 x 1"));
}

TEST(SheetEdits, AnAnchorIsAFractionOfEachFramesOwnSize) {
    Sheet sheet = stripOf("rrgg/rrgg", 2);
    sheet.setAnchor({0.5f, 1});
    sheet.addClipFromRects("wide", {{{0, 0}, {4, 1}}});
    sheet.setFramePivot("default", 1, {7, 8});
    EXPECT_EQ(frameIn(sheet, "default", 0).pivot, sf::Vector2f(1, 2));
    EXPECT_EQ(frameIn(sheet, "default", 1).pivot, sf::Vector2f(7, 8));
    EXPECT_EQ(frameIn(sheet, "wide", 0).pivot, sf::Vector2f(2, 1));
    sheet.setPivot({3, 3});
    EXPECT_EQ(frameIn(sheet, "default", 1).pivot, sf::Vector2f(3, 3));
}

TEST(SheetEdits, AClipFromRectsAddsFramesAndLeavesTheRowsAlone) {
    Sheet sheet = stripOf("rgbr", 2);
    sheet.addClipFromRects("odd", {{{1, 0}, {2, 1}}, {{0, 0}, {3, 1}}, {{1, 0}, {2, 1}}}, {.fps = 3});
    EXPECT_EQ(picturesOf(sheet, "odd"), "gb rgb gb");
    EXPECT_EQ(sheet.clip("odd").length(), Duration(1s));
    EXPECT_THAT([&] { return sheet.row(1); }, refuses("no row 1"));
    EXPECT_THAT([&] { sheet.addClipFromRects("x", {{{0, 0}, {1, 1}}, {{3, 0}, {2, 1}}}); }, refuses("\"x\"", "4 x 1"));
    EXPECT_THAT([&] { sheet.addClipFromRects("x", {{{0, 0}, {1, 1}}}, {.passes = -1}); }, refuses("\"x\""));
    EXPECT_EQ(sheet.frames().size(), 4U);
    Sheet packed = Sheet::combine({{"a", sheet}});
    EXPECT_THAT([&] { packed.addClipFromRects("x", {{{0, 0}, {1, 1}}}); }, refuses("as it was drawn"));
}

TEST(SheetEdits, AClipsOwnBoxShowsInNoOtherClipAndWinsOverThePictures) {
    Sheet sheet = stripOf("rg", 2);
    sheet.addClip("swing", {0, 1, 1});
    sheet.addBoxForClip("swing", 1, "hit", boxAt(1));
    sheet.addBox("default", 1, "hurt", boxAt(2));
    sheet.addBox("swing", 1, "hit", boxAt(3));
    sheet.addClip("again", {sheet.clip("swing").value(1)});
    EXPECT_EQ(picturesOf(sheet, "swing"), "r g g");
    EXPECT_EQ(boxesOn(sheet, "swing", 1), "hit@1 hurt@2");
    EXPECT_EQ(boxesOn(sheet, "swing", 2), "hit@3 hurt@2");
    EXPECT_EQ(boxesOn(sheet, "again", 0), "hit@3 hurt@2");
}

TEST(SheetEdits, WhatIsGivenForAFrameIsItsOwnAndThePictureTakesTheLast) {
    Sheet sheet = stripOf("rg", 2);
    sheet.addClip("throw", {1, 1, 1});
    for (std::size_t frame = 0; frame < 2; ++frame) {
        const float x = static_cast<float>(frame) + 1;
        sheet.addPoint("throw", frame, "grip", {x, 0});
        sheet.addBox("throw", frame, "hit", boxAt(x));
        sheet.setFramePivot("throw", frame, {x, 0});
    }
    for (const auto& [frame, x] : {std::pair(0U, 1.f), {1U, 2.f}, {2U, 2.f}}) {
        EXPECT_EQ(frameIn(sheet, "throw", frame).points.at(0).position.x, x);
        EXPECT_EQ(frameIn(sheet, "throw", frame).pivot, sf::Vector2f(x, 0));
        EXPECT_EQ(boxesOn(sheet, "throw", frame), text("hit@", x));
    }
    EXPECT_EQ(boxesOn(sheet, "default", 1), "hit@2");
    EXPECT_EQ(sheet.frames().size(), 3U);
    sheet.setPivot({9, 9});
    EXPECT_EQ(frameIn(sheet, "throw", 0).pivot, sf::Vector2f(9, 9));
}

TEST(SheetEdits, CodeGivesAFrameAllThatAFileCan) {
    Sheet sheet = Sheet::fromStrip(imageOf("rg/br"), 2, 2);
    sheet.addClip("jab", sheet.column(1));
    sheet.addBoxes("default", 1, "hurt", {boxAt(1), boxAt(2)});
    sheet.addPoint("default", 1, "hand", {1, 2}, {.angle = 90, .behind = true});
    EXPECT_EQ(picturesOf(sheet, "jab"), "g r");
    EXPECT_EQ(boxesOn(sheet, "jab", 0), "hurt@1 hurt@2");
    EXPECT_THAT(frameIn(sheet, "jab", 0).points, ElementsAre(Point{"hand", {1, 2}, 90, true}));

    sheet.addBoxes("jab", 0, "hurt", {});
    sheet.removePoint("jab", 0, "hand");
    sheet.setNumber("jab", 0, "damage", 6);
    sheet.setText("jab", 0, "sound", "whoosh");
    sheet.setMove("jab", 0, {3, 0});
    EXPECT_EQ(boxesOn(sheet, "jab", 0), "");
    EXPECT_TRUE(frameIn(sheet, "jab", 0).points.empty());
    EXPECT_THAT(frameIn(sheet, "jab", 0).data, ElementsAre(FrameValue{"damage", 6.0}, FrameValue{"sound", "whoosh"}));
    EXPECT_EQ(frameIn(sheet, "jab", 0).move, sf::Vector2f(3, 0));
    EXPECT_TRUE(sheet.hasNumber("damage") && sheet.hasText("sound") && !sheet.hasText("damage"));
    EXPECT_EQ(boxesOn(sheet, "default", 1), "hurt@1 hurt@2");
    EXPECT_TRUE(frameIn(sheet, "default", 1).data.empty());

    sheet.addBox("jab", 0, "hurt", boxAt(3));
    EXPECT_EQ(boxesOn(sheet, "jab", 0), "hurt@3");
}

TEST(SheetEdits, AClipFromARowStaysOnItsCellsWhenTheGridChangesShape) {
    const auto grid = [](const char* rows, std::size_t columns) {
        return detail::dataOf(Sheet::fromStrip(imageOf(rows), columns, 2)).describe();
    };
    Studio studio(grid("rr/gb", 2));
    Sheet sheet = studio.load();
    sheet.addClip("low", sheet.row(1));
    EXPECT_EQ(resave(studio, grid("rrr/gbr", 3), sheet).error, "");
    EXPECT_EQ(picturesOf(sheet, "low"), "g b");
    EXPECT_THAT(resave(studio, grid("r/g", 1), sheet).error, testing::HasSubstr("row 1 col 1"));
    EXPECT_EQ(resave(studio, grid("rr/bg", 2), sheet).error, "");
    EXPECT_EQ(picturesOf(sheet, "low"), "b g");
}

TEST(SheetEdits, AMarkerNeverChangesAClipThatSomebodyHolds) {
    Sheet sheet = characterSheet();
    const SheetClip held = sheet.clip("idle");
    sheet.addMarker("idle", 0, "a");
    sheet.addMarker("idle", 0, "b");
    sheet.addMarker("idle", 0, "a");
    EXPECT_TRUE(held.markers(0).empty());
    EXPECT_THAT(listOf(sheet.clip("idle").markers(0)), ElementsAre("a", "b"));
}

/// Seeded changes of every kind to a few clips: of the file, made in code, directional, and not there.
class Editor {
public:
    explicit Editor(unsigned seed) : m_random(seed) {}

    static detail::SheetDescription art() {
        return artOf("rgbrgb", {{"walk_up", {0, 1, 2}}, {"walk_down", {3, 4}}, {"idle", {1, 5}}});
    }

    /// With other pictures, and with some of the clips longer, shorter or gone.
    detail::SheetDescription otherArt() {
        const std::string pixels = std::string("gbrrgbgr").substr(below(3), 4 + below(3));
        std::vector<std::pair<std::string, std::vector<std::size_t>>> clips;
        for (const char* name : {"walk_left", "walk_up", "walk_down", "idle"}) {
            std::vector<std::size_t> frames(below(4));
            for (std::size_t& frame : frames) frame = below(pixels.size());
            if (!frames.empty()) clips.emplace_back(name, frames);
        }
        return artOf(pixels, clips);
    }

    void edit(Sheet& sheet) {
        const std::string clip = anyClip();
        const std::string name = text('n', below(2));
        const auto number = static_cast<float>(below(50) + 1);
        const std::size_t frame = below(3);
        const sf::IntRect rect({static_cast<int>(below(3)), 0}, {2, 1});
        const std::vector<std::function<void()>> edits{
            [&] { sheet.addClip(clip, {below(sheet.frames().size()), below(6)}, {.fps = number}); },
            [&] { sheet.addClipFromRects(clip, {rect, rect, rect}); },
            [&] { sheet.changeClip(clip, {.fps = number}); },
            [&] { sheet.changeClip(clip, {.durations = {fps(number), 1s}, .holdEnds = frame > 0}); },
            [&] { sheet.changeClip(clip, {.mode = frame > 0 ? Mode::PingPong : Mode::ReverseLoop}); },
            [&] { sheet.changeClip(clip, {.passes = static_cast<int>(frame)}); },
            [&] { sheet.addMarker(clip, frame, name); },
            [&] { sheet.addWindow(clip, below(2), frame, name); },
            [&] { sheet.addBox(clip, frame, name, boxAt(number)); },
            [&] { sheet.addBoxForClip(clip, frame, name, boxAt(number)); },
            [&] { sheet.addBoxes(clip, frame, name, std::vector(below(3), boxAt(number))); },
            [&] { sheet.removePoint(clip, frame, name); },
            [&] { frame > 0 ? sheet.setNumber(clip, 1, name, number) : sheet.setMove(clip, 1, {number, 0}); },
            [&] { sheet.addPoint(clip, frame, name, {number, 0}); },
            [&] { sheet.setFramePivot(clip, frame, {number, 0}); },
            [&] { frame > 0 ? sheet.setAnchor({number, 1}) : sheet.setPivot({number, 2}); },
            [&] { sheet.addTransition({clip, anyClip(), anyClip()}); }};
        try {
            edits[below(edits.size())]();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refused change is one more case
        }
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    std::string anyClip() {
        static const std::vector<std::string> names{"walk", "walk", "walk_up", "walk_down", "walk_left", "idle", "new"};
        return names[below(names.size())];
    }

    std::mt19937 m_random;
};

/// All that a sprite could tell of the sheet, but for its stand-ins.
std::string everythingOf(const Sheet& sheet) {
    std::vector<std::string> names = clipNames(sheet);
    if (detail::dataOf(sheet).compiler().directionsOf("walk")) names.emplace_back("walk");
    std::string all;
    for (const std::string& name : names) {
        const SheetClip clip = sheet.clip(name);
        all += text('\n', name, ' ', clip.mode().name(), ' ', clip.passes(), ' ', clip.holdEnds(), ' ',
                    picturesOf(sheet, name));
        for (const auto& [window, first, last] : clip.windows()) all += text(" [", window, first, last, ']');
        for (std::size_t i = 0; i < clip.frameCount(); ++i) {
            const SheetFrame& frame = frameIn(sheet, name, i);
            std::set<std::string> marks;
            for (const Box& box : frame.boxes) marks.insert(text("box ", box.name, '@', compat::corner(box.rect).x));
            for (const Point& point : frame.points) marks.insert(text("point ", point.name, '@', point.position.x));
            for (const auto& [label, value] : frame.data) marks.insert(text(label, '=', std::get<double>(value)));
            all += text("\n  ", clip.duration(i).units(), ' ', frame.boxes.size(), ' ', frame.move.x, ' ',
                        frame.pivot.value_or(sf::Vector2f()).x, ' ', detail::listNames(clip.markers(i)), ' ',
                        detail::listNames(marks));
        }
    }
    for (const Transition& rule : detail::dataOf(sheet).describe().rules)
        all += text('\n', rule.from, '>', rule.via, '>', rule.to);
    return all;
}

TEST(SheetEdits, AnyChangesComeOutTheSameAfterAReloadAndInASheetMadeFromIt) {
    Studio studio(Editor::art());
    for (unsigned seed = 0; seed < 300; ++seed) {
        Sheet sheet = studio.load();
        Editor editor(seed);
        for (unsigned i = 0; i < 10 + seed % 60; ++i) editor.edit(sheet);
        const std::string before = everythingOf(sheet);
        Sheet derived = sheet.recolored({});
        studio.save(Editor::art());
        for (Sheet* each : {&sheet, &derived}) {
            const ReloadResult result = each->reloadIfChanged({});
            ASSERT_TRUE(result.reloaded);
            ASSERT_EQ(result.error, "") << "seed " << seed;
            ASSERT_EQ(everythingOf(*each), before) << "seed " << seed;
        }
    }
}

TEST(SheetEdits, AfterAnyEditsAndReloadsASheetIsItsRecipeCompiledAfreshAndItsPlayersAgree) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        detail::SheetDescription art = Editor::art();
        Studio studio(art);
        Sheet sheet = studio.load();
        const char* played = seed % 2 == 0 ? "walk" : "idle";
        AnimatedSprite sprite(sheet);
        sprite.play(played);
        Crowd crowd(sheet);
        const CrowdId member = crowd.add(played, {});
        Editor editor(seed);
        for (unsigned step = 1; step <= 40; ++step) {
            if ((step + seed) % 9 == 0) ASSERT_TRUE(resave(studio, art = editor.otherArt(), sheet).reloaded);
            else editor.edit(sheet);
            sprite.update(70ms);
            crowd.update(70ms);
            ASSERT_EQ(crowd.frameIndex(member), sprite.frameIndex()) << "seed " << seed;
            if (sheet.hasBox("n0")) {
                ASSERT_EQ(crowd.box(member, "n0"), sprite.box("n0")) << "seed " << seed;
            }
            if (step % 10 != 0) continue;
            detail::Compiler fresh(art);
            static_cast<void>(fresh.follow(detail::dataOf(sheet).edits().recipe()));
            ASSERT_EQ(everythingOf(sheet), everythingOf(detail::makeSheet(fresh.describe()))) << "seed " << seed;
        }
    }
}

TEST(SheetEdits, RepeatedChangesOfEveryKindDoNotPileUp) {
    if (!countsAllocations) GTEST_SKIP() << "allocations cannot be counted in a DLL";
    Studio studio(Editor::art());
    Sheet sheet = studio.load();
    const auto costOfAReloadAfter = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            Editor editor(1);
            for (int i = 0; i < 200; ++i) editor.edit(sheet);
        }
        studio.save(Editor::art());
        EXPECT_LT(sheet.frames().size(), 30U);
        return allocationsIn([&] { sheet.reloadIfChanged({}); });
    };
    const std::size_t early = costOfAReloadAfter(3);
    EXPECT_LT(costOfAReloadAfter(30), early + early / 2);
}

TEST(SheetEdits, NamesThatNoClipHasAnyMoreAreForgottenInTheEnd) {
    Sheet sheet = characterSheet();
    for (int i = 0; i < 1000; ++i) {
        sheet.addClip("spell", {0});
        sheet.addMarker("spell", 0, text('m', i));
        EXPECT_TRUE(sheet.hasMarker(i <= 5 ? "m0" : text('m', i)));
    }
    EXPECT_FALSE(sheet.hasMarker("m0"));
    EXPECT_TRUE(sheet.hasMarker("m999"));
    EXPECT_TRUE(sheet.hasMarker("step"));
}

TEST(SheetEdits, ManyMarkersWindowsBoxesAndClipsCostInProportion) {
    if (!countsAllocations) GTEST_SKIP() << "allocations cannot be counted in a DLL";
    const auto cost = [](std::size_t count) {
        Sheet sheet = stripOf("rg", 2);
        for (const char* name : {"long_up", "long_down"}) sheet.addClip(name, std::vector<std::size_t>(count));
        const AnimatedSprite holder = [&] {
            AnimatedSprite sprite(sheet);
            sprite.play("long");
            return sprite;
        }();
        return allocationsIn([&] {
            for (std::size_t i = 0; i < count; ++i) {
                const std::string name = std::to_string(i);
                sheet.addMarker("long", i, name);
                sheet.addBox("long", i, "body", boxAt(static_cast<float>(i)));
                sheet.addBoxForClip("long", i, name, {});
                sheet.addWindow("long", i, count - 1, "late");
                sheet.addClip(name + "_left", {0});
                sheet.addClip(name + "_right", {1});
            }
            EXPECT_EQ(sheet.clip("long").windows().size(), count);
        });
    };
    EXPECT_LT(cost(500), 11 * cost(50));
}

} // namespace
} // namespace flipbook::test
