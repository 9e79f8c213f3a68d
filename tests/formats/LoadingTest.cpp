// What holds for every format: encodings, finding files, limits, bad input and reloading.
#include <flipbook/SpriteAnimation.hpp>

#include "Checking.hpp"
#include "makers/AsepriteFile.hpp"
#include "makers/Examples.hpp"
#include "support/TempFolder.hpp"
#include <formats/DescribeBytes.hpp>
#include <support/Stream.hpp>

#include <SFML/System/Utf.hpp>

#include <thread>

namespace flipbook::checking {
namespace {

Sheet loadExample(std::string_view bytes, const LoadLimits& limits = {}) {
    const std::optional<Grid> grid = bytes.starts_with("\x89PNG") ? std::optional(Grid{{2, 2}}) : std::nullopt;
    return loadSheetFromMemory(bytes.data(), bytes.size(), exampleFiles(), {.grid = grid, .limits = limits});
}

std::string summary(std::string_view bytes) {
    const Sheet sheet = loadExample(bytes);
    std::string all = pictures(sheet) + clips(sheet);
    for (const SheetClip& clip : sheet.clips()) all += timing(clip);
    return all;
}

std::string replaced(std::string_view source, std::string_view part, std::string_view with) {
    const std::size_t at = source.find(part);
    if (at == std::string_view::npos) return std::string(source);
    return text(source.substr(0, at), with, replaced(source.substr(at + part.size()), part, with));
}

std::string utf16(const std::string& utf8, bool bigEndian) {
    std::u16string units;
    sf::Utf8::toUtf16(utf8.begin(), utf8.end(), std::back_inserter(units));
    std::string bytes;
    for (const char16_t unit : units)
        for (const int shift : {bigEndian ? 8 : 0, bigEndian ? 0 : 8}) bytes += static_cast<char>(unit >> shift);
    return bytes;
}

TEST(TextFiles, LoadTheSameHoweverTheyWereSaved) {
    const std::string mark = "\xEF\xBB\xBF";
    for (const auto& [reader, bytes, isText] : examples()) {
        if (!isText) continue;
        const std::string expected = summary(bytes);
        for (const std::string& variant :
             {mark + bytes, utf16(mark + bytes, false), utf16(mark + bytes, true), replaced(bytes, "\n", "\r\n"),
              replaced(bytes, "\n", "\r"), replaced("\n" + bytes + "\n", "\n", " \n\n")})
            EXPECT_EQ(summary(variant), expected) << reader;
    }
}

TEST(TextFiles, Utf16WithNoMarkIsRefusedAndNotTakenForATgaImage) {
    for (const bool bigEndian : {false, true})
        EXPECT_THAT(failure([&] { return load(utf16("{\n          \"frames\": []}", bigEndian)); }),
                    says("save it as UTF-8"));
}

TEST(TextFiles, ANameInACodePageIsRefusedWithItsLineAndACommentIsHarmless) {
    const std::vector<std::string> files{"a.png\nNAME\nbounds:0,0,1,1",
                                         "<!-- COMMENT --><TextureAtlas imagePath='a.png'>\n<SubTexture name='NAME' "
                                         "x='0' y='0' width='1' height='1'/></TextureAtlas>",
                                         "{\"meta\": {\"image\": \"a.png\"}, // COMMENT\n\"frames\": {\"NAME\": "
                                         "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}}",
                                         "[gd_resource type=\"SpriteFrames\"] ; COMMENT\n[resource] animations = "
                                         "[{\"name\": \"NAME\", \"frames\": [null]}]"};
    for (const std::string& file : files) {
        const std::string commented = replaced(file, "COMMENT", "caf\xE9");
        EXPECT_EQ(clips(loadOver("r", replaced(commented, "NAME", "бег"))), "бег: 0") << file;
        for (const char* name : {"\xE1\xE5\xE3", "caf\xE9", "\xED\xB0\x80", "\xC0\xAF"})
            EXPECT_THAT(failure([&] { return loadOver("r", replaced(commented, "NAME", name)); }),
                        says("line 2", "save it as UTF-8"))
                << file;
    }
}

TEST(TextFiles, JsonMayHaveACommaAfterTheLastEntryButNotInPlaceOfOne) {
    const auto atlas = [](std::string_view frames) {
        return loadOver("r", text(R"({"meta": {"image": "a.png",}, "frames": [)", frames, "], // the end\n}"));
    };
    const std::string frame = R"({"filename": "a,]", "frame": {"x": 0, "y": 0, "w": 1, "h": 1 /**/, /* } */ }})";
    EXPECT_EQ(atlas(frame + ",").frames()[0].name, "a,]");
    EXPECT_THAT(failure([&] { return atlas(frame + ",,"); }), says("malformed"));
    EXPECT_THAT(failure([&] { return atlas(","); }), says("malformed"));
}

TEST(Readers, EachCanBeAskedForByNameAndThenNoOtherIsTried) {
    for (const Example& example : examples()) {
        const auto refusal = [&](std::string_view reader) {
            LoadOptions options;
            if (example.reader == "grid") options.grid = Grid{{1, 1}};
            return failure([&] { return formats::describeBytes(example.bytes, exampleFiles(), options, reader); });
        };
        EXPECT_EQ(refusal(example.reader), "no error") << example.reader;
        EXPECT_NE(refusal(example.reader == "godot" ? "sparrow" : "godot"), "no error") << example.reader;
    }
}

TEST(BadInput, ASecondAtlasInOneXmlFileIsNotPassedOver) {
    const std::string atlas =
        R"(<TextureAtlas imagePath="a.png"><SubTexture name="a" x="0" y="0" width="1" height="1"/></TextureAtlas>)";
    EXPECT_EQ(pictures(loadOver("r", atlas + "<!-- The end. -->")), "r");
    EXPECT_THAT(failure([&] { return loadOver("r", atlas + '\n' + atlas); }), says("line 2", "a file of its own"));
}

TEST(BadInput, EveryCutOfEveryExampleIsRefused) {
    for (const auto& [reader, bytes, isText] : examples()) {
        if (reader == "libgdx") continue; // It has no end to miss.
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            const std::string cut = bytes.substr(0, length);
            ASSERT_THAT(failure([&] { return loadExample(cut); }), testing::StartsWith("game/sheet.data: "))
                << reader << " at " << length;
        }
    }
}

TEST(BadInput, AnyChangedByteGivesASheetOrAnErrorThatNamesTheFile) {
    for (const Example& example : examples())
        for (std::size_t at = 0; at < example.bytes.size(); ++at) {
            std::string bytes = example.bytes;
            bytes[at] = example.isText ? "9-\"{"[at % 4] : static_cast<char>(~bytes[at]);
            const std::string message = failure([&] { return loadExample(bytes, {.pixelBytes = 1 << 16}); });
            ASSERT_TRUE(message == "no error" || message.starts_with("game/sheet.data: ")) << message;
        }
}

TEST(BadInput, AFileOfAnotherKindSaysWhatIsWanted) {
    const auto refusal = [](std::string_view bytes) { return failure([&] { return load(bytes); }); };
    EXPECT_THAT(refusal(" \n"), says("empty"));
    EXPECT_THAT(refusal("Dear artist,"), says("no known format", "Aseprite"));
    EXPECT_THAT(refusal(R"({"name": "package"})"), says("no \"frames\""));
    EXPECT_THAT(refusal("<plist/>"), says("\"plist\"", "Sparrow"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1\n"), says("git lfs pull"));
    EXPECT_THAT(failure([] { return loadSheet("nowhere/hero.ase"); }),
                says("hero.ase", "no such file", detail::toUtf8(std::filesystem::current_path() / "nowhere")));
    EXPECT_THAT(failure([] { return loadSheet(""); }), says("path", "empty"));
    EXPECT_THAT(failure([] { return load(gif({1, 1}, {{"r"}}), {}, {.fps = 0}); }), says("art/sheet.data"));
}

TEST(Limits, EveryReaderObeysThemAndNamesTheOption) {
    for (const Example& example : examples()) {
        const auto refusal = [&](const LoadLimits& limits) {
            return failure([&] { return loadExample(example.bytes, limits); });
        };
        EXPECT_THAT(refusal({.fileBytes = 10}), says("limits.fileBytes")) << example.reader;
        EXPECT_THAT(refusal({.frames = 0}), says("limits.frames")) << example.reader;
        EXPECT_THAT(refusal({.side = 1}), says("limits.side")) << example.reader;
        EXPECT_THAT(refusal({.pixelBytes = 12}), says("limits.pixelBytes")) << example.reader;
    }
}

TEST(Limits, TheDefaultsStopSmallFilesThatClaimTooMuch) {
    const auto refusal = [](const std::string& bytes) { return failure([&] { return load(bytes); }); };
    EXPECT_THAT(refusal(ase::file({{16384, 16384}}, {{}, {}})), says("limits.pixelBytes"));
    EXPECT_THAT(refusal(ase::file({{16385, 1}}, {{}})), says("limits.side"));
    EXPECT_THAT(refusal(gif({65535, 65535}, {{"r"}})), says("limits.side"));
    EXPECT_THAT(refusal("{\"a\":" + std::string(100'000, '[')), says("limits.nesting"));
    EXPECT_THAT(refusal("[gd_scene a=" + std::string(100'000, '[')), says("limits.nesting"));
    EXPECT_THAT(refusal(replaced(std::string(200, 'o'), "o", "<a>") + replaced(std::string(200, 'c'), "c", "</a>")),
                says("limits.nesting"));
}

TEST(Limits, TagsCannotMultiplyFramesWithoutEnd) {
    std::vector<ase::Frame> frames(100);
    frames[0].chunks = {ase::tags(std::vector<ase::Tag>(100, {"all", 0, 99}))};
    EXPECT_THAT(failure([&] { return load(ase::file({}, frames), {}, {.limits = {.items = 5000}}); }),
                says("limits.items"));
}

class OnDisk : public testing::Test {
protected:
    /// The first pixel of the image that an atlas naming `written` ends up with, then its warnings.
    std::string found(std::string_view written, const LoadOptions& options = {}) {
        const Sheet sheet = loadSheet(
            folder.write("data/HÉRO.Pack", text(R"(<TextureAtlas imagePath=")", written,
                                                R"("><SubTexture x="0" y="0" width="1" height="1"/></TextureAtlas>)")),
            options);
        return pictures(sheet) + (sheet.warnings().empty() ? "" : " warned");
    }

    /// An export of that many frames in a row, all in one tag.
    static std::string strip(int count, std::string_view tag) {
        std::string frames;
        for (int x = 0; x < count; ++x)
            frames +=
                text(x > 0 ? "," : "", R"({"frame": {"x": )", x, R"(, "y": 0, "w": 1, "h": 1}, "duration": 100})");
        return text(R"({"frames": [)", frames, R"(], "meta": {"image": "a.png", "frameTags": [{"name": ")", tag,
                    R"(", "from": 0, "to": )", count - 1, "}]}}");
    }

    TempFolder folder;
};

TEST_F(OnDisk, ASheetNamesItsFileWhenAskedForWhatItLacks) {
    const Grid grid{{1, 1}};
    const std::filesystem::path file = folder.write("héro.png", png("rg"));
    for (Sheet sheet : {loadSheet(file, {.grid = grid}), Sheet::fromGrid(file, grid)}) {
        SpriteAnimation animation(sheet);
        EXPECT_THAT(failure([&] { animation.play("run"); }), HasSubstr("héro.png has no clip \"run\""));
        EXPECT_THAT(failure([&] { return animation.onMarker("step", [] {}); }), HasSubstr("héro.png has no marker"));
        EXPECT_THAT(failure([&] { sheet.addClip("run", {2}); }), HasSubstr("héro.png are 0 to 1"));
        EXPECT_THAT(failure([&] { return sheet.row(1); }), HasSubstr("héro.png has no row 1"));
        EXPECT_THAT(failure([&] { return sheet.range(0, 2); }), HasSubstr("héro.png has no frame 2"));
    }
}

TEST_F(OnDisk, TheImageIsSoughtAsWrittenThenBesideTheFileThenByItsName) {
    folder.write("art/ö.png", png("r"));
    folder.write("data/ö.png", png("g"));
    EXPECT_THAT(failure([&] { return found("lost.png"); }), says("\"lost.png\"", "HÉRO.png", "--image"));
    folder.write("data/HÉRO.png", png("b"));
    EXPECT_EQ(found("../art/ö.png"), "r");
    EXPECT_EQ(found("..\\art\\ö.png"), "r");
    EXPECT_EQ(found("C:\\Users\\artist\\ö.png"), "g warned");
    EXPECT_EQ(found("/home/artist/ö.png"), "g warned");
    EXPECT_EQ(found("lost.png"), "b warned");
    EXPECT_EQ(found(""), "b warned");
}

TEST_F(OnDisk, LetterCaseIsIgnoredAsALastResort) {
    folder.write("art/ö.png", png("r"));
    EXPECT_THAT(found("../ART/Ö.PNG"), testing::StartsWith("r"));
}

TEST_F(OnDisk, AnOptionNamesTheImageOutright) {
    folder.write("data/a.png", png("r"));
    EXPECT_EQ(found("a.png", {.image = folder.write("other.png", png("w"))}), "w");
    EXPECT_THAT(failure([&] { return found("a.png", {.image = "gone.png"}); }), says("gone.png", "image option"));
}

TEST_F(OnDisk, AGodotProjectIsFoundAboveARelativePathAndAReloadOutlivesTheWorkingFolder) {
    folder.write("project.godot", "");
    folder.write("art/a.png", png("r"));
    folder.write("mobs/bat.tres", R"([gd_resource type="SpriteFrames"] [ext_resource path="res://art/a.png" id=1]
                                     [resource] animations = [{"name": "a", "frames": [ExtResource(1)]}])");
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path("mobs"));
    Sheet sheet = sheetLoader()("bat.tres");
    std::filesystem::current_path(before);
    EXPECT_THAT(warnings(sheet), IsEmpty());
    folder.write("art/a.png", png("g"));
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(pictures(sheet), "g");
}

TEST_F(OnDisk, ASpriteShowsAValidPictureThroughEveryKindOfReload) {
    folder.write("a.png", png("rgbwkmrk"));
    Sheet sheet = loadSheet(folder.write("hero.json", strip(8, "run")));
    SpriteAnimation hero(sheet);
    hero.play("run");
    hero.seekFrame(7);
    const auto after = [&](std::string_view name, const std::string& bytes) {
        folder.write(name, bytes);
        const ReloadResult result = sheet.reloadIfChanged({});
        const ReloadResult again = sheet.reloadIfChanged({});
        EXPECT_TRUE(!again.reloaded && again.error.empty());
        hero.update({});
        return text(spell(sheet.frameImage(hero.current())), result.reloaded ? " new " : " old ", result.error);
    };
    EXPECT_EQ(after("hero.json", strip(3, "run")), "b new ");
    EXPECT_THAT(after("hero.json", strip(3, "walk")), says("b new ", "no longer has the clip \"run\""));
    EXPECT_THAT(after("hero.json", strip(3, "run").substr(0, 90)), says("b old ", "hero.json", "cut short"));
    EXPECT_THAT(after("hero.json", strip(3, "run")), testing::StartsWith("b new"));
    EXPECT_THAT(after("a.png", png("mmm").substr(0, 40)), says("b old ", "a.png"));
    EXPECT_EQ(after("a.png", png("mmm")), "m new ");
}

TEST_F(OnDisk, AFileThatVanishesDuringASaveLoadsWhenItIsBack) {
    const auto painted = [](const Picture& picture) { return ase::file({}, {{{ase::layer(), ase::cel(picture)}}}); };
    Sheet sheet = loadSheet(folder.write("a.ase", painted("r")));
    std::filesystem::remove(folder.path("a.ase"));
    EXPECT_THAT(sheet.reloadIfChanged({}).error, says("no such file"));
    folder.write("a.ase", painted("g"));
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(pictures(sheet), "g");
}

TEST_F(OnDisk, AFolderReloadsWhenAnImageChangesOrJoinsIt) {
    folder.write("0.png", png("r"));
    // So that the next file's arrival shows, however coarse the disk's clock.
    std::error_code refused; // MinGW cannot set a folder's time.
    std::filesystem::last_write_time(folder.path(),
                                     std::filesystem::last_write_time(folder.path()) - std::chrono::hours(1), refused);
    if (refused) std::this_thread::sleep_for(std::chrono::seconds(2));
    Sheet sheet = loadSheet(folder.path());
    folder.write("1.png", png("g"));
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
    folder.write("0.png", png("b"));
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(pictures(sheet), "b g");
}

TEST(FromMemory, AStreamIsReadFromItsStart) {
    const std::string bytes = gif({1, 1}, {{"r"}, {"g"}});
    sf::MemoryInputStream stream = compat::memoryStream(bytes.data(), bytes.size());
    EXPECT_EQ(pictures(loadSheetFromStream(stream)), "r g");
    EXPECT_EQ(pictures(loadSheetFromStream(stream)), "r g");
    EXPECT_THAT(failure([&] { return loadSheetFromStream(stream, {}, {.limits = {.fileBytes = 9}}); }),
                says("in a stream", "limits.fileBytes"));
}

TEST(FromMemory, AFileThatRefersToAnotherNeedsASource) {
    const std::string atlas = "a.png\nf\nbounds:0,0,1,1";
    EXPECT_THAT(failure([&] { return loadSheetFromMemory(atlas.data(), atlas.size()); }),
                says("\"a.png\"", "FileSource::read"));
    EXPECT_THAT(failure([] { return loadSheetFromMemory(nullptr, 4); }), says("null"));
}

TEST(Options, ThoseThatDoNotApplyAreWarnedOf) {
    EXPECT_THAT(warnings(load(gif({1, 1}, {{"r"}}), {}, {.image = "a.png", .layers = {"Hat"}})),
                ElementsAre(HasSubstr("image option is ignored"), HasSubstr("layer options are ignored")));
}

TEST(Options, HidingWhatDoesNotShowAndAGridThatCutsNothingAreWarnedOf) {
    const std::string drawing =
        ase::file({}, {{{ase::layer({"Ink"}), ase::layer({"Sketch", ase::Hidden}), ase::cel("r")}}});
    EXPECT_THAT(warnings(load(drawing, {}, {.hideLayers = {"Ink", "Sketch"}})),
                ElementsAre(testing::EndsWith("anyway: \"Sketch\"")));
    const TempFolder folder;
    folder.write("a.png", png("r"));
    EXPECT_THAT(warnings(loadSheet(folder.path(), {.grid = Grid{{2, 2}}})), ElementsAre(HasSubstr("cuts no image")));
}

TEST(FindingImages, OneOfTheStatedSizeWinsOverOneOfAnother) {
    const std::string atlas = "1.png\nsize:2,1\nf\nbounds:0,0,1,1";
    const Sheet sheet = load(atlas, {{"art/1.png", png("r")}, {"art/sheet.png", png("gg")}});
    EXPECT_EQ(pictures(sheet), "g");
    EXPECT_THAT(warnings(sheet), ElementsAre(says("1.png", "2 x 1", "using \"art/sheet.png\"")));
    EXPECT_EQ(pictures(load(atlas, {{"art/1.png", png("rr")}, {"art/sheet.png", png("gg")}})), "r");
    EXPECT_EQ(pictures(load(atlas, {{"art/1.png", png("r")}, {"art/sheet.png", png("g")}})), "r");
    EXPECT_THAT(
        failure([&] { return load(atlas, {{"art/1.png", png("rr").substr(0, 40)}, {"art/sheet.png", png("gg")}}); }),
        says("1.png", "cut short"));
}

TEST(PremultipliedAlpha, LightThatStraightAlphaCannotHoldIsWarnedOf) {
    const auto warningsOf = [](sf::Color colour) {
        return warnings(loadOver({{1, 1}, colour}, "a.png\npma:true\nf\nbounds:0,0,1,1"));
    };
    EXPECT_THAT(warningsOf({200, 0, 0, 0}), ElementsAre(HasSubstr("premultiplied")));
    EXPECT_THAT(warningsOf({100, 50, 0, 100}), IsEmpty());
}

TEST(QoiImages, LoadWhereSfmlDecodesThem) {
    using namespace std::string_view_literals;
    const auto red = [] {
        return load("qoif\0\0\0\1\0\0\0\1\4\0\xFE\xFF\0\0\0\0\0\0\0\0\0\1"sv, {}, {.grid = Grid{{1, 1}}});
    };
    if (SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 301) EXPECT_EQ(pictures(red()), "r");
    else EXPECT_THAT(failure(red), says("QOI", "SFML 3.1"));
}

TEST(Options, ARateIsWarnedOfIfEveryFrameHasItsOwnTime) {
    EXPECT_THAT(warnings(load(gif({1, 1}, {{"r"}, {"g"}}), {}, {.fps = 30})),
                ElementsAre(HasSubstr("fps option is ignored")));
    EXPECT_THAT(warnings(load(png("rg"), {}, {.grid = Grid{{1, 1}}, .fps = 30})), IsEmpty());
}

} // namespace
} // namespace flipbook::checking
