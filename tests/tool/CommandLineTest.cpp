// Every command and flag is here, since a release has to keep them all.
#include "CommandLine.hpp"
#include "formats/Checking.hpp"
#include "makers/AsepriteFile.hpp"
#include "support/TempFolder.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace flipbook::checking {
namespace {

using nlohmann::json;

class Tool : public testing::Test {
protected:
    int run(const std::vector<std::string>& arguments) {
        std::ostringstream outStream;
        std::ostringstream errStream;
        const int code = tool::run(arguments, outStream, errStream);
        out = outStream.str();
        err = errStream.str();
        return code;
    }

    std::string write(std::string_view name, std::string_view bytes) {
        return detail::toUtf8(folder.write(name, bytes));
    }

    std::string hero(const std::string& tag = "run") {
        using namespace ase;
        return write(
            "hero.ase",
            file({{2, 1}},
                 {{{layer(), cel("r"), tags({{tag, 0, 1, 2, 3}})}},
                  {{cel("g", {0, {1, 0}}), userData("step"), slice("pivot", {{1, {1, 2, 3, 4}, {{1, 1}}}})}, 50}}));
    }

    /// What `frames` saves, given these arguments.
    std::string saved(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"frames", "-o", detail::toUtf8(folder.path("out/new"))});
        EXPECT_EQ(run(arguments), 0) << err;
        return pictures(loadSheet(folder.path("out/new")));
    }

    TempFolder folder;
    std::string out;
    std::string err;
};

TEST_F(Tool, InspectDescribesClipsAndFrames) {
    ASSERT_EQ(run({"inspect", hero()}), 0);
    EXPECT_EQ(out, R"(1 clip
  run: 2 frames, 150 ms, PingPong, 3 passes
    frames 0-1
    timing 100 50 ms
    marker step on its frame 1

2 frames on 1 texture
  0: 2 x 1
  1: 2 x 1, pivot 2, 3
    box pivot: 3 x 4 at 1, 2
    point pivot: 2, 3
)");
}

TEST_F(Tool, InspectJsonHasItsFixedShape) {
    ASSERT_EQ(run({"inspect", hero(), "--json"}), 0);
    EXPECT_EQ(json::parse(out), json::parse(R"({
        "frames": [{"name": "0", "size": [2, 1], "pivot": null, "boxes": {}, "points": {}},
                   {"name": "1", "size": [2, 1], "pivot": [2, 3], "boxes": {"pivot": [1, 2, 3, 4]}, "points": {"pivot": [2, 3]}}],
        "clips": [{"name": "run", "frames": [0, 1], "durations_ms": [100, 50], "markers": [[], ["step"]], "mode": "PingPong", "passes": 3}],
        "warnings": []})"));
}

TEST_F(Tool, NamesFromAFileStayPlainText) {
    const std::string name = "é\x1B[2J\n\xC2\x9B\"";
    ASSERT_EQ(run({"inspect", hero(name)}), 0);
    EXPECT_THAT(out, says("é\\u001B[2J\\u000A\\u009B\":"));
    ASSERT_EQ(run({"inspect", hero(name), "--json"}), 0);
    EXPECT_EQ(out.find_first_of("\x1B\x9B"), std::string::npos);
    EXPECT_EQ(json::parse(out)["clips"][0]["name"], name);
    ASSERT_EQ(run({"inspect", write("a.ase", ase::file({}, {{{ase::tags({{name, 0, 9}})}}}))}), 1);
    EXPECT_THAT(err, says("\\u001B[2J"));
}

TEST_F(Tool, FramesSavesEachOneUntrimmed) {
    EXPECT_EQ(saved({hero()}), "r. .g");
}

TEST_F(Tool, GridMarginAndSpacingCutAnImage) {
    EXPECT_EQ(saved({write("a.png", png("kkkk/krkg/kbkw")), "--grid", "1x2", "--margin", "1", "--spacing", "1"}),
              "r/b g/w");
}

TEST_F(Tool, FpsTimesAFileWithNoTiming) {
    ASSERT_EQ(run({"inspect", write("a.png", png("r")), "--grid", "1x1", "--fps", "7.5", "--json"}), 0);
    EXPECT_EQ(json::parse(out)["clips"][0]["durations_ms"][0], 133.333);
}

TEST_F(Tool, ImageReplacesTheOneThatTheFileNames) {
    EXPECT_EQ(saved({write("a.atlas", "lost.png\nf\nbounds:0,0,1,1"), "--image", write("ö.png", png("b"))}), "b");
}

TEST_F(Tool, EveryCommandShowsWarnings) {
    const std::string file = hero();
    EXPECT_EQ(run({"inspect", file, "--image", "a.png"}), 0);
    EXPECT_THAT(out, says("1 warning\n", "ignored"));
    EXPECT_EQ(run({"inspect", file, "--image", "a.png", "--json"}), 0);
    EXPECT_EQ(json::parse(out)["warnings"].size(), 1U);
    saved({file, "--image", "a.png"});
    EXPECT_THAT(err, says("warning", "ignored"));
}

TEST_F(Tool, ABadFileIsExitOneWithTheMessageOnStandardError) {
    const std::string bad = write("bad.json", "{");
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"inspect", bad},
          {"frames", bad, "-o", "unused"},
          {"frames", hero(), "-o", bad},
          {"view", bad, "--grid", "1x1", "--margin", "0", "--spacing", "0", "--fps", "1", "--image", "a.png"}}) {
        EXPECT_EQ(run(arguments), 1) << arguments[0];
        EXPECT_THAT(err, says("flipbook: ", "bad.json"));
        EXPECT_EQ(out, "");
    }
}

TEST_F(Tool, BadUsageIsExitTwoAndNamesTheFault) {
    const std::map<std::vector<std::string>, std::string> cases{
        {{}, "view, inspect or frames"},
        {{"paint"}, "paint"},
        {{"inspect"}, "PATH"},
        {{"inspect", "a", "extra"}, "extra"},
        {{"frames", "a"}, "-o"},
        {{"view", "a", "--json"}, "--json"},
        {{"inspect", "a", "--grid", "32"}, "32x32"},
        {{"inspect", "a", "--grid", "0x4"}, "--grid"},
        {{"inspect", "a", "--grid", "4x4x4"}, "--grid"},
        {{"inspect", "a", "--margin", "1"}, "--grid"},
        {{"inspect", "a", "--grid", "1x1", "--spacing=-1"}, "--spacing"},
        {{"inspect", "a", "--fps", "0"}, "--fps"},
        {{"inspect", "a", "--fps", "nan"}, "--fps"},
        {{"inspect", "a", "--fps", "fast"}, "--fps"}};
    for (const auto& [arguments, fault] : cases) {
        EXPECT_EQ(run(arguments), 2) << fault;
        EXPECT_THAT(err, says(fault, "--help"));
    }
}

TEST_F(Tool, HelpAndVersionAreExitZero) {
    EXPECT_EQ(run({"--help"}), 0);
    EXPECT_THAT(out, says("view", "inspect", "frames", "--version"));
    EXPECT_EQ(run({"inspect", "-h"}), 0);
    EXPECT_THAT(out, says("--grid WxH", "--margin N", "--spacing N", "--fps N", "--image FILE", "--json"));
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_THAT(out, testing::StartsWith("flipbook 1."));
}

} // namespace
} // namespace flipbook::checking
