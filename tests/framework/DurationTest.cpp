#include "support/Playing.hpp"

#include <limits>

namespace flipbook::test {
namespace {

TEST(Duration, CommonFrameRatesDivideASecondExactly) {
    for (const int rate : {12, 24, 25, 30, 50, 60, 90, 120, 144, 240})
        EXPECT_EQ(fps(rate) * rate, Duration(1s)) << rate;
    EXPECT_EQ(fps(60) * 5, fps(12));
}

TEST(Duration, ConvertsExactlyFromSfmlAndChrono) {
    EXPECT_EQ(Duration(sf::microseconds(1)).units(), 3528);
    EXPECT_EQ(Duration(sf::milliseconds(250)), Duration(250ms));
    EXPECT_EQ(Duration(year + 1us).units(), 31'536'000 * Duration::unitsPerSecond + 3528);
    EXPECT_EQ(Duration(1500ms).asSeconds(), 1.5);
}

TEST(Duration, RoundsNanosecondsAndFloatsToTheNearestUnit) {
    EXPECT_EQ(Duration(1ns).units(), 4);
    EXPECT_EQ(Duration(2ns).units(), 7);
    EXPECT_EQ(Duration(-1ns).units(), -4);
    EXPECT_EQ(Duration(std::chrono::nanoseconds(year) + 2ns).units(), Duration(year).units() + 7);
    EXPECT_EQ(Duration(0.1s), Duration(100ms));
    EXPECT_EQ(Duration(100ms) * 0.5, Duration(50ms));
}

TEST(Duration, DoesArithmeticAsIntegersDo) {
    const Duration time = 250ms;
    EXPECT_EQ(time / Duration(100ms), 2);
    EXPECT_EQ(time % 100ms, Duration(50ms));
    EXPECT_EQ(time / 5 + 2 * time - 50ms, Duration(500ms));
    EXPECT_LT(-time, Duration());
}

TEST(Duration, RefusesWhatItCannotHold) {
    EXPECT_THAT([] { return Duration(year * 83); }, refuses("82 years"));
    EXPECT_THAT([] { return Duration(std::chrono::duration<double>(std::numeric_limits<double>::quiet_NaN())); },
                refuses("must be a number"));
}

TEST(Duration, RefusesARateThatIsNotPositiveAndFinite) {
    using Limits = std::numeric_limits<double>;
    for (const double rate : {0.0, -1.0, Limits::infinity(), Limits::quiet_NaN()})
        EXPECT_THAT([&] { return fps(rate); }, refuses("positive, finite rate"));
}

} // namespace
} // namespace flipbook::test
