#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/System/Time.hpp>

#include <chrono>
#include <compare>
#include <concepts>
#include <cstdint>
#include <ratio>
#include <type_traits>

namespace flipbook {

/// An exact span of time, up to 82 years either way. A microsecond is a whole number of its units, and so is one
/// frame at 12, 24, 25, 30, 50, 60, 90, 120, 144 or 240 per second.
/// It compares, adds, subtracts, multiplies and divides as an integer does. A floating-point factor rounds to the
/// nearest unit.
class Duration {
public:
    /// How many units make a second.
    static constexpr std::int64_t unitsPerSecond = 3'528'000'000;

    /// No time.
    constexpr Duration() = default;

    /// Exact. With SFML 2 this is a library call, so convert once a tick rather than once a sprite.
    Duration(sf::Time time) : Duration(std::chrono::microseconds(time.asMicroseconds())) {}

    /// Rounds to the nearest unit. Throws Error for NaN or more than 82 years.
    template <class Rep, class Period>
    constexpr Duration(std::chrono::duration<Rep, Period> time)
        : m_units(scale<std::ratio_multiply<Period, std::ratio<unitsPerSecond>>>(time.count())) {}

    /// A bare number has no unit. The compiler shows the next line to whoever passes one.
    template <std::floating_point F> Duration(F) = delete; // A time needs a unit: write sf::seconds(dt)

    /// The inverse of units().
    [[nodiscard]] static constexpr Duration fromUnits(std::int64_t units) {
        Duration result;
        result.m_units = units;
        return result;
    }

    /// The exact count, for storing or sending a duration.
    [[nodiscard]] constexpr std::int64_t units() const { return m_units; }

    /// As near as a double gets.
    [[nodiscard]] constexpr double asSeconds() const { return static_cast<double>(m_units) / unitsPerSecond; }

    friend constexpr bool operator==(Duration a, Duration b) = default;
    friend constexpr std::strong_ordering operator<=>(Duration a, Duration b) = default;
    friend constexpr Duration operator+(Duration a, Duration b) { return fromUnits(a.m_units + b.m_units); }
    friend constexpr Duration operator-(Duration a, Duration b) { return fromUnits(a.m_units - b.m_units); }
    friend constexpr Duration operator-(Duration a) { return fromUnits(-a.m_units); }
    friend constexpr Duration operator%(Duration a, Duration b) { return fromUnits(a.m_units % b.m_units); }
    friend constexpr std::int64_t operator/(Duration a, Duration b) { return a.m_units / b.m_units; }
    template <std::integral N> friend constexpr Duration operator/(Duration a, N n) {
        return fromUnits(a.m_units / static_cast<std::int64_t>(n));
    }
    template <std::integral N> friend constexpr Duration operator*(Duration a, N n) {
        return fromUnits(a.m_units * static_cast<std::int64_t>(n));
    }
    template <std::floating_point N> friend constexpr Duration operator*(Duration a, N n) {
        return fromUnits(nearest(static_cast<double>(a.m_units) * static_cast<double>(n)));
    }
    template <class N>
        requires std::is_arithmetic_v<N>
    friend constexpr Duration operator*(N n, Duration a) {
        return a * n;
    }

    /// Adds in place.
    constexpr Duration& operator+=(Duration other) { return *this = *this + other; }
    /// Subtracts in place.
    constexpr Duration& operator-=(Duration other) { return *this = *this - other; }

private:
    [[noreturn]] static void refuse(double units);

    static constexpr double checked(double units) {
        constexpr double most = 9.2e18;
        if (units >= -most && units <= most) return units;
        refuse(units);
    }

    static constexpr std::int64_t nearest(double units) {
        const auto whole = static_cast<std::int64_t>(checked(units));
        const double rest = units - static_cast<double>(whole);
        return whole + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0);
    }

    template <class Ratio, class Rep> static constexpr std::int64_t scale(Rep count) {
        const double roughly = checked(static_cast<double>(count) * Ratio::num / Ratio::den);
        if constexpr (std::is_integral_v<Rep>) {
            const auto whole = static_cast<std::int64_t>(count);
            return whole / Ratio::den * Ratio::num +
                   nearest(static_cast<double>(whole % Ratio::den) * Ratio::num / Ratio::den);
        } else {
            return nearest(roughly);
        }
    }

    std::int64_t m_units = 0;
};

namespace detail {
[[noreturn]] void refuseRate(double rate);
} // namespace detail

/// The length of one frame at `rate` frames per second. Throws Error unless the rate is positive and finite.
[[nodiscard]] constexpr Duration fps(double rate) {
    constexpr double second = Duration::unitsPerSecond;
    if (rate >= 1e-9 && rate <= second) return Duration::fromUnits(1) * (second / rate);
    detail::refuseRate(rate);
}

} // namespace flipbook
