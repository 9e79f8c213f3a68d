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

/// How a sprite or a member shows its frames. A snapshot holds it; LooksBytes.cpp saves it.
struct Looks {
    Facing facing{};
    bool flipX = false;
    bool flipY = false;
    Flash flash{};

    /// The same for a clock that is set from `from` to `to`.
    [[nodiscard]] Looks withClock(std::uint64_t from, std::uint64_t to) const {
        Looks looks = *this;
        looks.flash = flash.showsAt(from) ? Flash{flash.end - from + to, flash.color} : Flash{};
        return looks;
    }
    friend bool operator==(const Looks& a, const Looks& b) = default;
};

} // namespace flipbook::detail
