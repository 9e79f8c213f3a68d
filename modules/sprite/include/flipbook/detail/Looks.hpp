#pragma once

#include <flipbook/detail/Facing.hpp>
#include <flipbook/detail/Pose.hpp>

#include <SFML/Graphics/Color.hpp>

#include <cstdint>

namespace flipbook::detail {

struct Flash {
    std::uint64_t end = 0; ///< On the clock of its sprite or crowd. In a snapshot that clock stands at 0.
    sf::Color color{0, 0, 0, 0};

    [[nodiscard]] bool showsAt(std::uint64_t now) const { return static_cast<std::int64_t>(end - now) > 0; }
    friend bool operator==(const Flash& a, const Flash& b) = default;
};

/// The looks that last until they are set again, and that only drawing reads.
struct Style {
    int layer = 0;
    sf::Color outline{0, 0, 0, 0};
    sf::Color fill{0, 0, 0, 0};

    friend bool operator==(const Style& a, const Style& b) = default;
};

/// Where a sorted batch puts something: by layer, then by y, then by step.
struct SortPlace {
    int layer = 0;
    float y = 0;
    std::int32_t step = 0; ///< Of what is carried: above 0 in front of its owner, and below 0 behind.
};

/// How a sprite or a member shows its frames. A snapshot holds it; LooksBytes.cpp saves it.
struct Looks {
    Facing facing{};
    bool flipX = false;
    bool flipY = false;
    Flash flash{};
    Style style{};

    /// The same for a clock that is set from `from` to `to`.
    [[nodiscard]] Looks withClock(std::uint64_t from, std::uint64_t to) const {
        Looks looks = *this;
        looks.flash = flash.showsAt(from) ? Flash{flash.end - from + to, flash.color} : Flash{};
        return looks;
    }
    friend bool operator==(const Looks& a, const Looks& b) = default;
};

} // namespace flipbook::detail
