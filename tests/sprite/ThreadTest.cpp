// Threads that share one sheet. These tests tell most under ThreadSanitizer.
#include "Art.hpp"

#include <flipbook/Crowd.hpp>

#include <atomic>
#include <cstdlib>
#include <thread>

namespace flipbook::test {
namespace {

constexpr std::size_t threadCount = 3;

/// What each thread's call of the job returned. They start together.
template <class Job> auto race(const Job& job) {
    std::vector<decltype(job())> results(threadCount);
    std::atomic<std::size_t> ready = 0;
    std::vector<std::thread> threads;
    threads.reserve(threadCount);
    for (auto& result : results)
        threads.emplace_back([&, place = &result] {
            ++ready;
            while (ready < threadCount) std::this_thread::yield();
            *place = job();
        });
    for (std::thread& thread : threads) thread.join();
    return results;
}

bool hasDisplay() {
#ifdef __linux__
    return std::getenv("DISPLAY") != nullptr;
#else
    return true;
#endif
}

/// Everything that can be done with a sheet but to change or draw it.
std::string playAndRead(const Sheet& sheet) {
    int events = 0;
    AnimatedSprite sprite(sheet);
    sprite.onMarker("step", [&] { ++events; });
    Crowd crowd(sheet);
    crowd.add("walk", {});
    for (int tick = 0; tick < 60; ++tick) {
        sprite.select(tick < 40 ? "run" : "walk");
        if (tick == 20) sprite.playOnce("attack");
        sprite.update(50ms);
        crowd.update(50ms);
        events += static_cast<int>(sprite.playedBoxes("hit").size());
        sprite.restore(SpriteSnapshot::fromBytes(sprite.snapshot().toBytes(), sheet));
    }
    const Sheet derived = Sheet::combine({{"a", Sheet::stack({{sheet}, {sheet.recolored({}), {"up"}}})}});
    return detail::text(events, ' ', sprite.current(), ' ', sheet.warnings().size(), ' ', picturesOf(derived, "a/walk"),
                        ' ', detail::dataOf(sheet).textures().page(0)->isCrisp());
}

TEST(Threads, ManyMayPlayReadAndMakeSheetsFromOneSheet) {
    const Studio studio(detail::dataOf(characterSheet()).describe());
    Sheet sheet = studio.load();
    sheet.addClip("walk_up", {0, 1});
    sheet.addClip("walk_down", {2, 3, 4});
    sheet.addWindow("attack", 1, 1, "combo");
    sheet.addTransition({.from = "*", .to = "walk", .via = "idle"});
    const std::vector<std::string> results = race([&] { return playAndRead(sheet); });
    EXPECT_THAT(results, testing::Each(playAndRead(sheet)));
}

TEST(Threads, EachMayLoadSheetsOfItsOwn) {
    const makers::TempFolder folder;
    const std::filesystem::path file = folder.write("run.png", pngOf(imageOf("rg")));
    EXPECT_THAT(race([&] { return picturesOf(Sheet::fromStrip(file, 2), "default"); }), testing::Each("r g"));
}

TEST(Threads, AllGetTheSameTexturesWhoeverUploadsThem) {
    if (!hasDisplay()) GTEST_SKIP() << "there is no display";
    for (int round = 0; round < 20; ++round) {
        const Sheet sheet = detail::makeSheet(trimmedArt(4, 2));
        const auto textures = [&] {
            return std::vector{&sheet.texture(1), &sheet.texture(0),
                               &detail::dataOf(sheet).textures().page(0)->silhouettes({})};
        };
        const auto results = race(textures);
        EXPECT_THAT(results, testing::Each(textures()));
    }
}

} // namespace
} // namespace flipbook::test
