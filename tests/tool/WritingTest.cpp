// The commands that write files: frames and init.
#include "Tool.hpp"

#include <fstream>

namespace flipbook::checking {
namespace {

namespace fs = std::filesystem;

class Writing : public Tool {
protected:
    [[nodiscard]] std::string read(std::string_view name) const {
        return text(std::ifstream(folder.path(name), std::ios::binary).rdbuf());
    }

    /// The name and bytes of every file.
    [[nodiscard]] std::map<fs::path, std::string> everything() const {
        std::map<fs::path, std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path()))
            files[entry.path()] = entry.is_regular_file() ? read(detail::toUtf8(entry.path())) : "";
        return files;
    }

    void expectRefused(const std::vector<std::string>& arguments, std::string_view cause) {
        const auto before = everything();
        EXPECT_EQ(run(arguments), 1) << arguments.back();
        EXPECT_THAT(err, says(std::string(cause), "-o"));
        EXPECT_EQ(everything(), before);
    }

    /// Runs init, and expects the file to load as the source did, with nothing left to warn of.
    void expectInitKeepsAll(std::vector<std::string> arguments, std::string_view file) {
        arguments.insert(arguments.begin(), {"inspect", "--json"});
        ASSERT_EQ(run(arguments), 0) << err;
        const json clipsBefore = json::parse(out)["clips"];
        arguments.erase(arguments.begin(), arguments.begin() + 2);
        const std::string picturesBefore = saved(arguments);
        fs::remove_all(folder.path("out"));

        arguments.insert(arguments.begin(), "init");
        ASSERT_EQ(run(arguments), 0) << err;
        const Sheet sheet = loadSheet(folder.path(file));
        EXPECT_EQ(pictures(sheet), picturesBefore);
        EXPECT_THAT(warnings(sheet), IsEmpty());
        ASSERT_EQ(run({"inspect", "--json", at(file)}), 0);
        EXPECT_EQ(json::parse(out)["clips"], clipsBefore);
    }

    /// A row of so many 8 x 8 cells, each with a block that stands a little differently.
    static std::string strip(int count) {
        std::string rows;
        for (int y = 0; y < 8; ++y) {
            for (int cell = 0; cell < count; ++cell) rows += y < 1 + cell % 2 ? "........" : "..rgbw..";
            rows += y < 7 ? "/" : "";
        }
        return png(std::string_view(rows));
    }
};

TEST_F(Writing, FramesLeavesTheFolderThatItReadsAloneUnderAnyName) {
    write("run/1.png", png("r"));
    write("run/2.png", png("g"));
    for (const char* output : {"run", "run/", "run/.", "new/../run"})
        expectRefused({"frames", at("run"), "-o", at(output)}, "overwrite");
}

TEST_F(Writing, FramesDoesNotMixItsFilesIntoTheFolderThatItReads) {
    write("pack/run/run_1.png", png("r"));
    expectRefused({"frames", at("pack"), "-o", at("pack/run")}, "would mix");
    EXPECT_EQ(run({"frames", at("pack"), "-o", at("pack/out")}), 0);
    EXPECT_THAT(err, says("warning", "lies within"));
    expectRefused({"frames", at("pack"), "-o", at("pack/out")}, "overwrite");
}

TEST_F(Writing, FramesOverwritesNoFileThatTheSourceRefersTo) {
    write("art/1.png", png("rg"));
    expectRefused({"frames", at("art/1.png"), "--grid", "1x1", "-o", at("art")}, "1.png");
    const std::string file = write("a.flipbook", R"({"flipbook": 1, "source": "art/1.png", "count": 2})");
    expectRefused({"frames", file, "-o", at("art")}, "1.png");
}

TEST_F(Writing, FramesOverwritesNoInputThroughALink) {
    const std::string image = write("art/a.png", png("r"));
    fs::create_directories(folder.path("soft"));
    fs::create_directories(folder.path("hard"));
    std::error_code error;
    fs::create_symlink(folder.path("art/a.png"), folder.path("soft/0.png"), error);
    if (error) GTEST_SKIP() << "This system does not let a test make links";
    fs::create_hard_link(folder.path("art/a.png"), folder.path("hard/0.png"));
    fs::create_directory_symlink(folder.path("art"), folder.path("alias"));
    for (const char* output : {"soft", "hard"})
        expectRefused({"frames", image, "--grid", "1x1", "-o", at(output)}, "a.png");
    expectRefused({"frames", at("art"), "-o", at("alias")}, "would mix");
}

TEST_F(Writing, FramesMayWriteBesideItsSourceAndOverItsOwnFiles) {
    const std::string file = hero();
    for (int time = 0; time < 2; ++time) EXPECT_EQ(run({"frames", file, "-o", at("")}), 0) << err;
    EXPECT_EQ(err, "");
}

TEST_F(Writing, InitSpellsOutAFolderSoThatMendingAGuessIsEditingANumber) {
    write("pack.v2/Run.png", strip(6));
    write("pack.v2/Idle (8x8).png", strip(2));
    write("pack.v2/fx/\xC3\xA9 1.png", png("r"));
    write("pack.v2/fx/\xC3\xA9 2.png", png("gg"));
    write("pack.v2/icon.png", png("b"));
    write("pack.v2/fx\\odd.png", png("w"));
    write("pack.v2/spin.gif", gif({1, 1}, {{"r", {}, 5}, {"g", {}, 7}}, std::nullopt));
    expectInitKeepsAll({at("pack.v2/")}, "pack.v2.flipbook");

    std::string content = read("pack.v2.flipbook");
    const std::string guess = R"("Run": {"source": "pack.v2/Run.png", "grid": {"cell": [8)";
    ASSERT_THAT(content, HasSubstr(guess));
    content.replace(content.find(guess) + guess.size() - 1, 1, "16");
    EXPECT_EQ(loadSheet(folder.write("pack.v2.flipbook", content)).clip("Run").frameCount(), 3U);
}

TEST_F(Writing, InitWritesACellThatStaysRightWhenTheStripGrows) {
    ASSERT_EQ(run({"init", write("run.png", strip(3)), "--grid", "8x8"}), 0) << err;
    write("run.png", strip(4));
    const Sheet sheet = loadSheet(folder.path("run.flipbook"));
    EXPECT_EQ(clips(sheet), "default: 0 1 2 3");
    EXPECT_EQ(sheet.frames()[0].size, sf::Vector2i(8, 8));
}

TEST_F(Writing, InitKeepsAFolderThatNeedsNoGuessAsTheSource) {
    write("art/run_0.png", png("r"));
    write("art/run_1.png", png("g"));
    expectInitKeepsAll({at("art")}, "art.flipbook");
    write("art/run_2.png", png("b"));
    write("art/sit.png", png("w"));
    EXPECT_EQ(clips(loadSheet(folder.path("art.flipbook"))), "run: 0 1 2; sit: 3");
}

TEST_F(Writing, InitKeepsTheOptionsThatItWasGiven) {
    const std::string image = write("art/a.png", png("kkkk/krkg/kkkk/kbkw"));
    expectInitKeepsAll({image, "--grid", "1x1", "--margin", "1", "--spacing", "1", "--fps", "7.5"}, "art/a.flipbook");
    expectInitKeepsAll({at("art"), "--grid", "2x2", "--fps", "30"}, "art.flipbook");
    expectInitKeepsAll({dressed(), "--layer", "Head", "--layer", "Body", "--hide-layer", "Hat"}, "dressed.flipbook");
    expectInitKeepsAll({write("b.atlas", "lost.png\nf\nbounds:1,1,1,1"), "--image", image}, "b.flipbook");
}

TEST_F(Writing, InitLeavesTimingToASourceThatHasIt) {
    fs::create_directories(folder.path("data"));
    ASSERT_EQ(run({"init", hero(), "-o", at("data/hero.json")}), 0) << err;
    EXPECT_EQ(json::parse(read("data/hero.json")),
              json::parse(R"({"flipbook": 1, "source": "../hero.ase", "clips": {"run": {}}})"));
}

TEST_F(Writing, InitGuessesTheCellsOfAPlainImageAndSaysSo) {
    ASSERT_EQ(run({"init", write("a.png", strip(5))}), 0) << err;
    EXPECT_THAT(err, says("warning", "8 x 8", "guess"));
    EXPECT_EQ(loadSheet(folder.path("a.flipbook")).frames().size(), 5U);
}

TEST_F(Writing, InitOverwritesNothing) {
    const std::string file = hero();
    ASSERT_EQ(run({"init", file}), 0) << err;
    expectRefused({"init", file}, "there already");
    expectRefused({"init", at("hero.flipbook")}, "there already");
    expectRefused({"init", file, "-o", file}, "there already");
    expectRefused({"init", file, "-o", at("missing/a.flipbook")}, "cannot be written");
}

} // namespace
} // namespace flipbook::checking
