// Noticing changes to files, and reading them when the system is short of something.
#include "Art.hpp"

#include <fstream>
#include <thread>

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace flipbook::test {
namespace {

namespace fs = std::filesystem;

TEST(Watching, AFileRenamedOverAnotherOfItsSizeAndTimeIsNoticed) {
    const makers::TempFolder folder;
    const fs::path art = folder.write("art", "old");
    const fs::path draft = folder.write("draft", "new");
    fs::last_write_time(draft, fs::last_write_time(art));
    detail::FileWatch watch;
    watch.add(art);
    EXPECT_FALSE(watch.poll({}));
    fs::rename(draft, art);
    EXPECT_TRUE(watch.poll({}));
}

class WatchingManyFiles : public testing::Test {
public:
    WatchingManyFiles() {
        for (int i = 1000; i < 3000; ++i) watch.add(folder.path(std::to_string(i)));
    }

    makers::TempFolder folder;
    detail::FileWatch watch;
};

TEST_F(WatchingManyFiles, ALookIsSpreadOverMoreThanTenPollsAndThenRests) {
    folder.write("2999", "the last to be looked at");
    int polls = 1;
    while (polls < 100 && !watch.poll(1h)) ++polls;
    EXPECT_THAT(polls, testing::AllOf(testing::Gt(10), testing::Lt(30)));
    for (int i = 0; i < 100; ++i) EXPECT_FALSE(watch.poll(1h));
}

TEST_F(WatchingManyFiles, NoIntervalLooksAtThemAllEvenDuringALook) {
    EXPECT_FALSE(watch.poll(1h));
    folder.write("1000", "already passed");
    EXPECT_TRUE(watch.poll({}));
}

TEST_F(WatchingManyFiles, SoDoesAPollThatComesAWholeIntervalAfterTheLast) {
    EXPECT_FALSE(watch.poll(1ms));
    folder.write("2999", "the last to be looked at");
    std::this_thread::sleep_for(2ms);
    EXPECT_TRUE(watch.poll(1ms));
}

TEST(Watching, TooFineAGridIsRefusedBeforeTheImageIsDecoded) {
    std::string png = pngOf(imageOf("r"));
    png.replace(16, 8, std::string("\0\0\x40\0\0\0\x40\0", 8)); // Claims 16,384 a side; decoding would call it damaged.
    const makers::TempFolder folder;
    const fs::path file = folder.write("huge.png", png);
    EXPECT_THAT([&] { return Sheet::fromGrid(file, {{1, 1}}); }, refuses("huge.png", "268435456 frames"));
    EXPECT_THAT([&] { return Sheet::fromStrip(file, 999, 999); }, refuses("huge.png", "limit"));
}

#ifdef __linux__
/// Lowers a limit of this process for as long as it lives.
class LowerLimit {
public:
    LowerLimit(decltype(RLIMIT_AS) resource, rlim_t value) : m_resource(resource) {
        getrlimit(resource, &m_usual);
        const rlimit lower{value, m_usual.rlim_max};
        setrlimit(resource, &lower);
    }
    ~LowerLimit() { setrlimit(m_resource, &m_usual); }
    LowerLimit(const LowerLimit&) = delete;
    LowerLimit& operator=(const LowerLimit&) = delete;

private:
    decltype(RLIMIT_AS) m_resource;
    rlimit m_usual{};
};

/// The sanitizers need files and address space of their own.
constexpr bool canLowerLimits = !FLIPBOOK_SANITIZED;

TEST(Watching, ASaveThatCouldNotBeOpenedIsReportedOnceAndLoadedWhenItCanBe) {
    if (!canLowerLimits) GTEST_SKIP();
    const makers::TempFolder folder;
    Sheet sheet = Sheet::fromStrip(folder.write("run.png", pngOf(imageOf("rg"))), 2).recolored({});
    folder.write("run.png", pngOf(imageOf("bbrr")));
    {
        const LowerLimit noFiles(RLIMIT_NOFILE, 0);
        EXPECT_THAT(sheet.reloadIfChanged({}).error, testing::HasSubstr("cannot be opened"));
        EXPECT_EQ(sheet.reloadIfChanged({}).error, "");
    }
    EXPECT_TRUE(sheet.reloadIfChanged({}).reloaded);
    EXPECT_EQ(picturesOf(sheet, "default"), "bb rr");
    EXPECT_FALSE(sheet.reloadIfChanged({}).reloaded);
}

TEST(Watching, RunningOutOfMemoryIsNotCalledDamage) {
    if (!canLowerLimits) GTEST_SKIP();
    // A TGA file of 8,192 x 8,192 pixels, in runs of 128.
    std::string tga("\0\0\x0A\0\0\0\0\0\0\0\0\0\0\x20\0\x20\x20\x08", 18);
    tga.append(std::size_t{5} * 8192 * 64, '\xFF');
    const makers::TempFolder folder;
    const fs::path file = folder.write("large.tga", tga);
    rlim_t pagesInUse = 0;
    std::ifstream("/proc/self/statm") >> pagesInUse;
    const LowerLimit littleMemory(RLIMIT_AS, pagesInUse * static_cast<rlim_t>(getpagesize()) + (64 << 20));
    EXPECT_THAT([&] { return Sheet::fromStrip(file, 1); }, refuses("large.tga", "not enough memory"));
}
#endif

} // namespace
} // namespace flipbook::test
