#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>

// How a Tween blends the types that it knows. `t` may overshoot 0 and 1.
namespace flipbook::detail {

template <std::floating_point T> T blend(T from, T to, float t) {
    return std::lerp(from, to, static_cast<T>(t));
}

template <std::integral T> T blend(T from, T to, float t) {
    using Limits = std::numeric_limits<T>;
    const double value = std::round(blend(static_cast<double>(from), static_cast<double>(to), t));
    if (value <= static_cast<double>((Limits::min)())) return (Limits::min)();
    return value < static_cast<double>((Limits::max)()) ? static_cast<T>(value) : (Limits::max)();
}

template <class T> sf::Vector2<T> blend(const sf::Vector2<T>& from, const sf::Vector2<T>& to, float t) {
    return {blend(from.x, to.x, t), blend(from.y, to.y, t)};
}

template <std::same_as<sf::Color> T> T blend(const T& from, const T& to, float t) {
    return {blend(from.r, to.r, t), blend(from.g, to.g, t), blend(from.b, to.b, t), blend(from.a, to.a, t)};
}

template <class T>
    requires(!std::is_arithmetic_v<T> && !std::same_as<T, sf::Color>) && requires(const T& value, float t) {
        { value + (value - value) * t } -> std::convertible_to<T>;
    }
T blend(const T& from, const T& to, float t) {
    return from + (to - from) * t;
}

template <class T>
concept Blendable = requires(const T& value) { detail::blend(value, value, 0.F); };

} // namespace flipbook::detail
