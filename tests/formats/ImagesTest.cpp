// GIFs, grids, folders, and the packing of loose pictures.
#include "Checking.hpp"
#include "support/TempFolder.hpp"
#include <sheet/Grid.hpp>
#include <sheet/Packer.hpp>
#include <support/Graphics.hpp>

#include <fstream>
#include <random>

namespace flipbook::checking {
namespace {

TEST(Gif, PatchesAddUpFromTransparencyAndAreDisposedOfAfterShowing) {
    EXPECT_EQ(
        pictures(load(gif({3, 1}, {{"rr", {}, 10, 1}, {".g", {1, 0}, 10, 3}, {"b", {}, 10, 2}, {"ww/ww", {2, 0}}}))),
        "rr. rrg br. .rw");
}

TEST(Gif, InterlacedRowsLandInOrder) {
    const char* rows = "r/g/b/w/k/m/r/r/g/b";
    EXPECT_EQ(pictures(load(gif({1, 10}, {{.patch = rows, .interlaced = true}}))), rows);
}

TEST(Gif, TinyDelaysAndLoopCountsPlayAsInABrowser) {
    const auto timed = [](std::optional<int> repeats) {
        return timing(load(gif({1, 1}, {{"r", {}, 0}, {"g", {}, 1}, {"b", {}, 2}}, repeats)).clip("default"));
    };
    EXPECT_EQ(timed(0), "ForwardLoop x0: 100 100 20");
    EXPECT_EQ(timed(300), "ForwardLoop x301: 100 100 20");
    EXPECT_EQ(timed(std::nullopt), "ForwardOnce x1: 100 100 20");
}

TEST(Gif, AStillOneCanBeAGrid) {
    EXPECT_EQ(pictures(load(gif({2, 1}, {{"rg"}}), {}, {.grid = Grid{{1, 1}}})), "r g");
    EXPECT_THAT(warnings(load(gif({2, 1}, {{"rg"}, {"b"}}), {}, {.grid = Grid{{1, 1}}})),
                ElementsAre(HasSubstr("grid option is ignored")));
}

TEST(Gif, AsAnAtlasesImageItMustBeWholeAndHaveAWidth) {
    const auto over = [](const std::string& image) { return load("a.gif\nf\nbounds:0,0,1,1", {{"art/a.gif", image}}); };
    std::string image = gif({1, 1}, {{"r"}});
    EXPECT_EQ(pictures(over(image)), "r");
    EXPECT_THAT(failure([&] { return over(image.substr(0, image.size() - 3)); }), says("a.gif", "cut short"));
    image.replace(image.find(',') + 1, 6, {1, 0, 0, 0, 0, 0}); // At 1, 0 and 0 wide.
    EXPECT_THAT(failure([&] { return over(image); }), says("a.gif", "damaged"));
}

TEST(GridImage, OnlyWholeCellsCount) {
    const auto cut = [](int width) {
        return load(png({{width, 16}, sf::Color::Red}), {}, {.grid = Grid{{16, 16}, 0, 1}});
    };
    EXPECT_EQ(clips(cut(33)), "default: 0 1");
    EXPECT_THAT(warnings(cut(33)), IsEmpty());
    EXPECT_EQ(clips(cut(32)), "default: 0");
    EXPECT_THAT(warnings(cut(32)), ElementsAre(HasSubstr("leaves out 16 pixels")));
}

TEST(GridImage, RowsCanBeAskedForAndTheGridCannotBeLeftOut) {
    EXPECT_THAT(load(png("rg/bw"), {}, {.grid = Grid{{1, 1}}}).row(1), ElementsAre(2, 3));
    EXPECT_THAT(failure([] { return load(png("rg/bw")); }), says("2 x 2", "--grid"));
}

TEST(GridImage, OtherImageFormatsLoadWholeOrNotAtAll) {
    for (const char* extension : {"bmp", "tga", "jpg"}) {
        const std::filesystem::path path =
            text(testing::TempDir(), "flipbook-", std::random_device()(), '.', extension);
        ASSERT_TRUE(Picture({8, 4}, sf::Color::White).image().saveToFile(path.string()));
        const std::string bytes = text(std::ifstream(path, std::ios::binary).rdbuf());
        std::filesystem::remove(path);
        const LoadOptions options{.grid = Grid{{4, 4}}};
        EXPECT_EQ(spell(load(bytes, {}, options).frameImage(1)), "wwww/wwww/wwww/wwww") << extension;
        EXPECT_THAT(failure([&] { return load(bytes.substr(0, bytes.size() - 3), {}, options); }), says("cut short"))
            << extension;
    }
}

TEST(GridImage, APngWhoseDataNeverEndsOrIsFarTooLongIsNotDecoded) {
    const LoadOptions options{.grid = Grid{{1, 1}}};
    std::string endless = png("rg/bw");
    const std::size_t data = endless.find("IDAT") + 4;
    endless[data + 2] = static_cast<char>(endless[data + 2] & ~1); // The one block is no longer the last.
    EXPECT_THAT(failure([&] { return load(endless, {}, options); }), says("damaged"));
    EXPECT_THAT(failure([&] { return load(png("r", std::string(100'000, 0)), {}, options); }), says("far too much"));

    TempFolder folder;
    EXPECT_THAT(failure([&] { return Sheet::fromGrid(folder.write("a.png", endless), {{1, 1}}); }), says("damaged"));
    EXPECT_EQ(pictures(Sheet::fromGrid(folder.write("a.png", png("rg")), {{1, 1}})), "r g");
}

TEST(Folder, RunsAreSortedByNumberAndOtherFilesIgnored) {
    TempFolder folder;
    folder.write("été_10.png", png("r"));
    folder.write("été_9.PNG", png("g./.g"));
    folder.write("idle5.png", png("b"));
    folder.write("idle5.png.import", "text");
    folder.write("._idle5.png", "resource fork");
    const Sheet sheet = loadSheet(folder.path());
    EXPECT_EQ(pictures(sheet), "b g./.g r");
    EXPECT_EQ(clips(sheet), "idle: 0; été: 1 2");
    EXPECT_EQ(sheet.pageCount(), 1U);
}

TEST(Folder, OneOfFoldersHasAClipForEach) {
    TempFolder folder;
    for (const char* name : {"run/1.png", "run/0.png", "hop/0.png"}) folder.write(name, png("r"));
    EXPECT_EQ(clips(loadSheet(folder.path())), "hop: 0; run: 1 2");
    EXPECT_EQ(clips(loadSheet(folder.path("run/"))), "default: 0 1");
}

TEST(Folder, AnEmptyOneOrABadImageIsRefused) {
    TempFolder folder;
    EXPECT_THAT(failure([&] { return loadSheet(folder.path()); }), says("絵", "holds no images"));
    folder.write("run_0.png", "text");
    EXPECT_THAT(failure([&] { return loadSheet(folder.path()); }), says("run_0.png", "no PNG"));
}

TEST(Packing, FramesAreTrimmedAndEqualOnesShared) {
    const Sheet sheet = load(
        png("..................../.r................g./.......r............/..................../...................."),
        {}, {.grid = Grid{{5, 5}}, .repack = true});
    EXPECT_EQ(pictures(sheet), "...../.r.../...../...../..... ...../...../..r../...../..... "
                               "...../...../...../...../..... ...../...g./...../...../.....");
    EXPECT_EQ(sheet.frames()[0].rect, sheet.frames()[1].rect);
    EXPECT_EQ(compat::extent(sheet.frames()[1].rect), sf::Vector2i(3, 3));
    EXPECT_EQ(compat::extent(sheet.frames()[2].rect), sf::Vector2i(0, 0));
}

detail::SheetDescription packedCells(const Picture& picture, sf::Vector2i cell, int pageSide) {
    detail::SheetDescription sheet = detail::cutGrid(std::make_shared<sf::Image>(picture.image()), {cell}, 1000);
    detail::repack(sheet, pageSide);
    return sheet;
}

TEST(Packing, LooseFramesArePaddedUnasked) {
    const Sheet sheet = load(gif({1, 1}, {{"r"}, {"g"}}));
    const sf::Vector2i apart = compat::corner(sheet.frames()[0].rect) - compat::corner(sheet.frames()[1].rect);
    EXPECT_GE(std::max(std::abs(apart.x), std::abs(apart.y)), 3);
}

TEST(Packing, PagesAreFilledBeforeAnotherIsBegunAndNoPixelChanges) {
    std::mt19937 random(1);
    Picture noise({30, 30}, sf::Color::Red);
    for (sf::Color& pixel : noise.pixels) pixel = colourOf("rgbwkm"[random() % 6]);
    const std::string expected = pictures(Sheet::fromGrid(noise.image(), {{3, 3}}));
    for (const auto& [side, pages] : {std::pair(30, 1U), {15, 4U}, {2, 100U}}) {
        const detail::SheetDescription packed = packedCells(noise, {3, 3}, side);
        EXPECT_EQ(packed.pages.size(), pages);
        EXPECT_EQ(pictures(detail::makeSheet(packed)), expected);
    }
}

} // namespace
} // namespace flipbook::checking
