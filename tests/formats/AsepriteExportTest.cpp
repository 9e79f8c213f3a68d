// Aseprite's export options, and what its files and their exports say through tags within tags and through cels.
#include "Checking.hpp"
#include "makers/AsepriteFile.hpp"

namespace flipbook::checking {
namespace {

using Names = std::vector<std::string>;
using Tags = std::vector<ase::Tag>;

Sheet exportOf(const Names& names, const Tags& tags = {}, std::string_view meta = "") {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::string frames;
    for (const std::string& name : names)
        frames += text(R"({"filename": ")", name, R"(", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},)");
    std::string listed;
    for (const ase::Tag& tag : tags)
        listed +=
            text(R"({"name": ")", tag.name, R"(", "from": )", tag.from, R"(, "to": )", tag.to, R"(, "direction": ")",
                 directions.at(static_cast<std::size_t>(tag.direction)), R"(", "repeat": ")", tag.repeat, "\"},");
    return loadOver("r", text(R"({"frames": [)", frames, R"(], "meta": {"image": "a.png", "frameTags": [)", listed,
                              "],", meta, "}}"));
}

/// A box, and the marker "step", on just that frame of the sprite.
std::string notesOn(int frame) {
    return text(R"("layers": [{"name": "L", "cels": [{"data": "step", "frame": )", frame,
                R"(}]}], "slices": [{"name": "hit", "keys": [{"bounds": {"x": 0, "y": 0, "w": 1, "h": 1}, "frame": )",
                frame, R"(}, {"bounds": {"x": 0, "y": 0, "w": 0, "h": 0}, "frame": )", frame + 1, "}]}]");
}

std::vector<std::size_t> framesWithBoxes(const Sheet& sheet) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < sheet.frames().size(); ++index)
        if (!sheet.frames()[index].boxes.empty()) indices.push_back(index);
    return indices;
}

/// Empty frames with these tags, and with this user data on their cels.
Sheet taggedFile(const Tags& tags, const Names& data) {
    std::vector<ase::Frame> frames(data.size());
    frames.front().chunks = {ase::layer(), ase::tags(tags)};
    for (std::size_t index = 0; index < data.size(); ++index)
        frames[index].chunks.insert(frames[index].chunks.end(), {ase::cel("r"), ase::userData(data[index])});
    return load(ase::file({}, frames));
}

std::vector<ClipWindow> windowsOf(const SheetClip& clip) {
    return {clip.windows().begin(), clip.windows().end()};
}

TEST(AsepriteExport, WithEmptyFramesSkippedTheNamesPlaceTagsSlicesAndMarkers) {
    const Sheet sheet =
        exportOf({"fx 2.ase", "fx 3.ase", "fx 5.ase", "fx 6.ase"}, {{"a", 0, 3}, {"b", 4, 6}}, notesOn(5));
    EXPECT_EQ(clips(sheet), "a: 0 1; b: 2 3");
    EXPECT_EQ(timing(sheet.clip("b")), "ForwardLoop x0: 100[step] 100");
    EXPECT_THAT(framesWithBoxes(sheet), ElementsAre(2));
    EXPECT_THAT(warnings(sheet), Contains(says("\"a\"", "2 of its 4", "Ignore Empty")));
}

TEST(AsepriteExport, SkippedFramesAreWarnedOfWithNoTagsToo) {
    const Sheet sheet = exportOf({"fx 0.ase", "fx 2.ase", "fx 3.ase"}, {}, notesOn(2));
    EXPECT_THAT(framesWithBoxes(sheet), ElementsAre(1));
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("Ignore Empty")));
}

TEST(AsepriteExport, TheNumberMayStandAnywhereInTheName) {
    EXPECT_EQ(clips(exportOf({"0_fx", "2_fx", "3_fx", "4_fx"}, {{"a", 0, 2}, {"b", 3, 3}})), "a: 0 1; b: 2");
}

TEST(AsepriteExport, OlderVersionsTookSkippedFramesOutOfTheirTags) {
    EXPECT_EQ(clips(exportOf({"fx 0.ase", "fx 2.ase", "fx 3.ase"}, {{"a", 1, 2}}, R"("version": "1.2.25-x64")")),
              "a: 1 2");
}

TEST(AsepriteExport, NamesMayCountFromOne) {
    for (const Names& names :
         {Names{"h_1", "h_2", "h_3"}, {"h_sit_1", "h_run_1", "h_run_2"}, {"sit1", "run2", "run3"}}) {
        const Sheet sheet = exportOf(names, {{"sit", 0, 0}, {"run", 1, 2}}, notesOn(1));
        EXPECT_EQ(clips(sheet), "sit: 0; run: 1 2") << names.front();
        EXPECT_THAT(framesWithBoxes(sheet), ElementsAre(1)) << names.front();
        EXPECT_THAT(warnings(sheet), IsEmpty()) << names.front();
    }
}

TEST(AsepriteExport, DigitsThatEndATagAreNoFrameNumber) {
    EXPECT_EQ(clips(exportOf({"hit10", "hit11", "hit20", "hit21"}, {{"hit1", 0, 1}, {"hit2", 2, 3}})),
              "hit1: 0 1; hit2: 2 3");
    EXPECT_EQ(clips(exportOf({"h #hit1.ase", "h #hit2.ase"}, {{"hit1", 1, 1}, {"hit2", 3, 3}})), "hit1: 0; hit2: 1");
}

TEST(AsepriteExport, TagsThatEndInDigitsAreFoundAmongSeveralSprites) {
    EXPECT_EQ(
        clips(exportOf({"hit10", "hit11", "fly0", "hit20", "hit21"}, {{"hit1", 0, 1}, {"fly", 0, 0}, {"hit2", 1, 2}})),
        "hit1: 0 1; fly: 2; hit2: 3 4");
}

TEST(AsepriteExport, ATagOfEmptyFramesTakesNoneOfItsNeighbours) {
    const Sheet sheet = exportOf({"h_a_0", "h_b_0", "h__3"}, {{"a", 0, 0}, {"b", 1, 1}, {"gone", 2, 2}});
    EXPECT_EQ(clips(sheet), "a: 0; b: 1");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"gone\"", "0 of its 1")));
}

TEST(AsepriteExport, ATagThatCouldBeOfAnotherSpritesEmptyFramesIsWarnedOf) {
    const Sheet sheet = exportOf({"h_roll_0", "h_roll_1", "b_fly_0"}, {{"roll", 0, 1}, {"hide", 0, 0}, {"fly", 1, 1}});
    EXPECT_EQ(clips(sheet), "roll: 0 1; hide: 0; fly: 2");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"hide\"", "guess", "Ignore Empty")));
}

TEST(AsepriteExport, NamesThatComeTwiceAndFitNoTagAreWarnedOf) {
    EXPECT_THAT(warnings(exportOf({"h2", "h2"}, {{"run", 0, 1}})), ElementsAre(HasSubstr("do not show where")));
}

TEST(AsepriteExport, KeysThatAToolSortedAreCountedByTheirNumbers) {
    const Names names{"a 0", "a 1", "a 10", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "a 8", "a 9"};
    EXPECT_EQ(clips(exportOf(names, {{"run", 1, 3}})), "run: 1 3 4");
    EXPECT_EQ(clips(exportOf(names)), "default: 0 1 3 4 5 6 7 8 9 10 2");
}

TEST(AsepriteExport, SplitTagsDropsUntaggedFramesAndRepeatsThoseInTwoTags) {
    const Sheet sheet = exportOf({"h #all 0.ase", "h #all 1.ase", "h #all 2.ase", "h #end 0.ase", "h #end 1.ase"},
                                 {{"all", 2, 4}, {"end", 3, 4, 0, 2}}, notesOn(3));
    EXPECT_EQ(clips(sheet), "all: 0 1 2 1 2; end: 3 4");
    EXPECT_THAT(framesWithBoxes(sheet), ElementsAre(1, 3));
    EXPECT_EQ(timing(sheet.clip("end")), "ForwardLoop x2: 100[step] 100");
    EXPECT_THAT(warnings(sheet), IsEmpty());
}

TEST(AsepriteExport, OneChosenTagLoadsAndTheOthersAreWarnedOf) {
    const Sheet sheet = exportOf({"h #run 0.ase", "h #run 1.ase"}, {{"sit", 0, 1}, {"run", 2, 3}, {"die", 4, 5}});
    EXPECT_EQ(clips(sheet), "run: 0 1");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"sit\"", "0 of its 2"), says("\"die\"", "0 of its 2")));
}

TEST(AsepriteExport, AnOuterTagHasTheFramesThatAreNamedAfterAnInnerOne) {
    EXPECT_EQ(
        clips(exportOf({"b_x_0", "h_cast_0", "h_glow_0", "h_cast_2"}, {{"x", 0, 0}, {"cast", 0, 2}, {"glow", 1, 1}})),
        "x: 0; cast: 1 2 3; glow: 2");
}

TEST(AsepriteExport, LayersThatWereSplitOffHaveTheirOwnCopyOfEachTag) {
    const Tags tags{{"sit", 0, 0}, {"run", 1, 2, 1}};
    const Sheet named =
        exportOf({"body_sit_0", "body_run_0", "body_run_1", "hat_sit_0", "hat_run_0", "hat_run_1"}, tags, notesOn(0));
    EXPECT_EQ(clips(named), "sit: 0; run: 1 2; hat_sit: 3; hat_run: 4 5");
    EXPECT_EQ(timing(named.clip("hat_run")), "ReverseLoop x0: 100 100");
    EXPECT_THAT(framesWithBoxes(named), ElementsAre(0, 3));
    EXPECT_THAT(warnings(named), ElementsAre(HasSubstr("Split Layers")));

    EXPECT_EQ(clips(exportOf(
                  {"h_sit_body_0", "h_sit_hat_0", "h_run_body_0", "h_run_body_1", "h_run_hat_0", "h_run_hat_1"}, tags)),
              "sit: 0; run: 2 3; h_sit_hat: 1; h_run_hat: 4 5");
    EXPECT_EQ(clips(exportOf({"body0", "body1", "body2", "hat0", "hat1", "hat2"}, tags,
                             R"("layers": [{"name": "body"}, {"name": "hat"}])")),
              "sit: 0; run: 1 2; hat: 3 4 5; hat/sit: 3; hat/run: 4 5");
}

TEST(AsepriteExport, ASpriteMayBeNamedAsAnothersTag) {
    EXPECT_EQ(clips(exportOf({"run__0", "run__1", "bat_run_0", "bat_run_1"}, {{"run", 0, 1}})), "run: 2 3; run#2: 0 1");
    EXPECT_EQ(clips(exportOf({"big run 0.ase", "big run 1.ase", "bat #run 0.ase", "bat #run 1.ase"}, {{"run", 0, 1}})),
              "run: 2 3; big run: 0 1");
    EXPECT_THAT(warnings(exportOf({"run 0.ase", "run 1.ase", "bat 0.ase", "bat 1.ase"}, {{"run", 0, 1}})),
                Contains(HasSubstr("guess")));
}

TEST(AsepriteExport, ThousandsOfTagsFindTheirSprites) {
    constexpr int count = 2100;
    for (const bool namedByTag : {true, false}) {
        Names names;
        Tags tags;
        for (int sprite = 0; sprite < count; ++sprite) {
            tags.push_back({text('t', sprite, 'x'), 0, 1});
            for (const int frame : {0, 1})
                names.push_back(text('s', sprite, 'x', namedByTag ? '_' + tags.back().name : "", '_', frame));
        }
        const Sheet sheet = exportOf(names, tags);
        for (std::size_t tag = 0; tag < tags.size(); ++tag) ASSERT_EQ(sheet.clip(tags[tag].name).value(0), 2 * tag);
    }
}

TEST(AsepriteExport, SplitGridIsWarnedOf) {
    EXPECT_THAT(warnings(loadOver(
                    "r", R"({"meta": {"image": "a.png"}, "frames": [{"duration": 1, "sourceSize": {"w": 1, "h": 1},
        "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}}]})")),
                ElementsAre(HasSubstr("Split Grid")));
}

TEST(AsepriteTags, OneWithinAnotherPlaysAsOftenAsItSays) {
    const auto outer = [](const Tags& tags) {
        const std::string all = clips(taggedFile(tags, Names(5)));
        return all.substr(0, all.find(';'));
    };
    EXPECT_EQ(outer({{"a", 0, 3}, {"b", 1, 2, 0, 3}}), "a: 0 1 2 1 2 1 2 3");
    EXPECT_EQ(outer({{"a", 0, 3}, {"b", 1, 2, 1, 1}}), "a: 0 2 1 3");
    EXPECT_EQ(outer({{"a", 0, 4}, {"b", 1, 3, 2, 2}}), "a: 0 1 2 3 2 1 4");
    EXPECT_EQ(outer({{"a", 0, 4}, {"b", 0, 2, 0, 2}, {"c", 1, 1, 0, 2}}), "a: 0 1 1 2 0 1 1 2 3 4");
    // Played from its end: 4, then 3 2 1 and back, then 0.
    EXPECT_EQ(outer({{"a", 0, 4, 1}, {"b", 1, 3, 2, 2}}), "a: 0 3 2 1 2 3 4");
    EXPECT_EQ(outer({{"a", 0, 1}, {"twin", 0, 1, 0, 2}, {"overlap", 1, 2, 0, 2}}), "a: 0 1");
}

TEST(AsepriteTags, TheDirectionOfAnEndlessOneWithinAnotherIsWarnedOf) {
    const Sheet sheet = taggedFile({{"a", 0, 2}, {"b", 1, 2, 2}}, Names(3));
    EXPECT_EQ(clips(sheet), "a: 0 1 2; b: 1 2");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("\"b\"", "\"a\"", "no repeat count")));
}

TEST(AsepriteTags, RepeatsCannotMultiplyFramesWithoutEnd) {
    EXPECT_THAT(
        failure([] { return taggedFile({{"a", 0, 2}, {"b", 0, 1, 0, 65535}, {"c", 0, 0, 0, 65535}}, Names(3)); }),
        says("limits.items"));
}

TEST(AsepriteWindows, UserDataInSquareBracketsSpansNeighbouringFramesOfEachClipAndIsNoMarker) {
    const Sheet sheet = taggedFile({{"a", 0, 4, 0, 1}, {"b", 2, 5, 2, 3}},
                                   {"[]", "[combo], step", "[ combo ],[safe]", "", "[combo]", ""});
    EXPECT_THAT(windowsOf(sheet.clip("a")),
                ElementsAre(ClipWindow{"combo", 1, 2}, ClipWindow{"safe", 2, 2}, ClipWindow{"combo", 4, 4}));
    EXPECT_THAT(windowsOf(sheet.clip("b")),
                ElementsAre(ClipWindow{"combo", 0, 0}, ClipWindow{"safe", 0, 0}, ClipWindow{"combo", 2, 2}));
    EXPECT_EQ(timing(sheet.clip("a")), "ForwardOnce x1: 100[[]] 100[step] 100 100 100");
    EXPECT_EQ(sheet.clip("b").passes(), 3);
}

TEST(AsepriteWindows, AnExportWithNoTagsHasThemToo) {
    const Sheet sheet = exportOf({"0", "1", "2"}, {},
                                 R"("layers": [{"cels": [{"frame": 1, "data": "[x]"}, {"frame": 2, "data": "[x]"}]}])");
    EXPECT_THAT(windowsOf(sheet.clip("default")), ElementsAre(ClipWindow{"x", 1, 2}));
}

TEST(AsepriteWindows, NamesPastTheSixtyFourthAreLeftOut) {
    Names data;
    while (data.size() < 65) data.push_back(text('[', data.size(), ']'));
    const Sheet sheet = taggedFile({}, data);
    EXPECT_EQ(sheet.clip("default").windows().size(), 64U);
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("more than 64")));
}

TEST(AsepriteExport, ATagsNameMayEndInAnyCharacter) {
    const Tags tags{{"jab", 0, 1}, {"swipe/", 0, 0}, {"rest ", 1, 1}};
    for (const Names& names :
         {Names{"jab 0", "jab 1", "swipe/ 0", "rest  1"}, Names{"a_jab_0", "a_jab_1", "b_swipe/_0", "b_rest _0"},
          Names{"a #jab 0.ase", "a #jab 1.ase", "b #swipe/.ase", "b #rest .ase"}}) {
        const Sheet sheet = exportOf(names, tags);
        EXPECT_EQ(clips(sheet), "jab: 0 1; swipe/: 2; rest : 3") << names.back();
        EXPECT_THAT(warnings(sheet), IsEmpty()) << names.back();
    }
}

TEST(AsepriteExport, SlicesOnOneTagThatIsNotListedAreWarnedOf) {
    EXPECT_THAT(warnings(exportOf({"a #run 0.ase", "a #run 1.ase"}, {}, notesOn(1))),
                ElementsAre(HasSubstr("--list-tags")));
    EXPECT_THAT(warnings(exportOf({"a 0.ase", "a 1.ase"}, {}, notesOn(1))), IsEmpty());
}

TEST(AsepriteLayers, ThoseNamedForABoxOrAPointGiveItAndAreNeverDrawn) {
    using namespace ase;
    const Sheet sheet =
        load(file({{5, 2}}, {{{layer(), layer({"box:hit"}), layer({"Point: hand", Hidden}), cel("r"),
                               cel("g..gg/.g...", {.layer = 1}), cel("b.b", {.layer = 2, .corner = {1, 1}})}}}));
    EXPECT_EQ(pictures(sheet), "r..../.....");
    EXPECT_THAT(sheet.frames()[0].boxes, ElementsAre(Box{"hit", {{0, 0}, {2, 2}}}, Box{"hit", {{3, 0}, {2, 1}}}));
    EXPECT_THAT(sheet.frames()[0].points, ElementsAre(Point{"hand", {2.5F, 1.5F}}));
}

TEST(AsepriteProperties, ThoseOfATagHoldInItsClipAndThoseOfACelWin) {
    using namespace std::string_literals;
    const auto properties = [](char count, const std::string& entries) {
        return ase::chunk(0x2020, "\4\0\0\0"s + static_cast<char>(entries.size() + 16) + "\0\0\0\1\0\0\0\0\0\0\0"s +
                                      count + "\0\0\0"s + entries);
    };
    const Sheet sheet =
        load(ase::file({}, {{{ase::layer(), ase::tags({{"rest", 0, 0}, {"jab", 0, 1}}), ase::userData("note"),
                              properties(2, "\2\0at\x0E\0________\3\0hit\2\0\xFD"s), ase::cel("r")}},
                            {{ase::cel("g"), properties(1, "\3\0hit\x0D\0\2\0ow"s)}}}));
    const auto dataOf = [&](const char* clip, std::size_t frame) {
        return sheet.frames()[sheet.clip(clip).value(frame)].data;
    };
    EXPECT_THAT(dataOf("rest", 0), IsEmpty());
    EXPECT_THAT(dataOf("jab", 0), ElementsAre(FrameValue{"hit", -3.}));
    EXPECT_THAT(dataOf("jab", 1), ElementsAre(FrameValue{"hit", "ow"}));
    EXPECT_THAT(warnings(sheet), ElementsAre(says("properties", "\"at\"")));
}

TEST(AsepriteProperties, AnExportHasThemToo) {
    const Sheet sheet = exportOf({"0", "1"}, {}, R"("layers": [{"cels": [{"frame": 1, "properties": {"hit": 2}}]}])");
    EXPECT_THAT(sheet.frames()[1].data, ElementsAre(FrameValue{"hit", 2.}));
}

} // namespace
} // namespace flipbook::checking
