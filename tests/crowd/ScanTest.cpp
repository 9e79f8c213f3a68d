#include <crowd/Scan.hpp>

#include <gmock/gmock.h>

#include <limits>
#include <random>

namespace flipbook::detail {
namespace {

TEST(Scan, BothPathsFindExactlyTheKeysUpToTheLimit) {
    using Limits = std::numeric_limits<std::int32_t>;
    const std::array<std::int32_t, 6> values{Limits::min(), -70'001, -70'000, -69'999, 0, Limits::max()};
    std::mt19937 random(1);
    for (const std::size_t size :
         std::initializer_list<std::size_t>{0, 1, 7, 8, 15, 16, 17, 100, scanBatch - 1, scanBatch}) {
        std::vector<std::int32_t> keys(size);
        for (std::int32_t& key : keys) key = values[random() % 5];
        for (const std::int32_t limit : values) {
            std::vector<std::uint16_t> expected;
            for (std::size_t i = 0; i < size; ++i)
                if (keys[i] <= limit) expected.push_back(static_cast<std::uint16_t>(i));
            for (const auto path : {scan, scanPortably}) {
                ScanResult found{};
                const std::size_t count = path(keys, limit, found);
                EXPECT_EQ(std::vector(found.data(), found.data() + count), expected) << size << ' ' << limit;
            }
        }
    }
}

} // namespace
} // namespace flipbook::detail
