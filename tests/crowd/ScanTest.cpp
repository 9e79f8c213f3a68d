#include <crowd/RadixSort.hpp>
#include <crowd/Scan.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <random>

namespace flipbook::detail {
namespace {

constexpr std::array<std::size_t, 10> scanSizes{0, 1, 7, 8, 15, 16, 17, 100, scanSize - 1, 2 * scanSize + 9};
constexpr float endless = std::numeric_limits<float>::infinity();

template <class Value, class Passes>
std::vector<std::size_t> indicesWhere(const std::vector<Value>& values, Passes passes) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (passes(values[i])) indices.push_back(i);
    return indices;
}

TEST(Scan, FindsExactlyTheDeadlinesUpToNow) {
    constexpr std::int64_t word = std::int64_t{1} << 32;
    const std::array<std::int64_t, 7> times{
        0, word / 2, word - 1, word, word + 1, 5 * word, std::numeric_limits<std::int64_t>::max()};
    std::mt19937 random(1);
    for (const std::size_t size : scanSizes) {
        std::vector<std::int64_t> deadlines(size);
        for (std::int64_t& deadline : deadlines) deadline = times[random() % times.size()];
        for (const std::int64_t now : times) {
            std::vector<std::size_t> found;
            forEachWhere(size, isDueBy(deadlines, now),
                         [&](std::size_t index, std::size_t) { found.push_back(index); });
            EXPECT_EQ(found, indicesWhere(deadlines, [&](std::int64_t deadline) { return deadline <= now; }));
        }
    }
}

TEST(Scan, FindsExactlyTheFinitePositionsWithinAnArea) {
    const std::array places{-endless, -3.F, -2.F, 0.F, 4.F, 5.F, 9.F, endless, std::numeric_limits<float>::quiet_NaN()};
    std::mt19937 random(1);
    for (const std::size_t size : scanSizes) {
        std::vector<sf::Vector2f> positions(size);
        for (sf::Vector2f& at : positions) at = {places[random() % places.size()], places[random() % places.size()]};
        for (const Bounds area : {Bounds{-3, -1, 5, 10}, Bounds::everywhere()}) {
            std::vector<std::size_t> found;
            forEachWhere(size, isWithin(positions, area),
                         [&](std::size_t index, std::size_t) { found.push_back(index); });
            EXPECT_EQ(found, indicesWhere(positions, [&](sf::Vector2f at) {
                          return at.x > area.left && at.x < area.right && at.y > area.top && at.y < area.bottom;
                      }));
        }
    }
}

TEST(RadixSort, OrdersNumbersOfEverySignAndSizeAndKeepsEqualOnesInOrder) {
    const std::array special{0.F, -0.F, 1e-40F, -1e-40F, 3e38F, -3e38F, 1.F, -1.F};
    std::mt19937 random(1);
    for (const std::size_t size : scanSizes) {
        std::vector<float> numbers(size);
        std::vector<SortEntry> entries;
        std::vector<std::uint32_t> expected;
        for (float& number : numbers) {
            number =
                random() % 2 == 0 ? special[random() % special.size()] : static_cast<float>(random() % 9999) / 7 - 700;
            entries.push_back({sortKeyOf(number), expected.emplace_back(expected.size())});
        }
        std::ranges::sort(expected, {}, [&](std::uint32_t index) { return std::pair(numbers[index], index); });
        std::vector<SortEntry> spare;
        radixSort(entries, spare);
        EXPECT_TRUE(std::ranges::equal(entries, expected, {}, &SortEntry::index)) << size;
    }
}

} // namespace
} // namespace flipbook::detail
