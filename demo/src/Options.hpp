#pragma once

#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace demo {

/// The command line; usage() explains it.
struct Options {
    bool help = false;
    std::size_t scene = 0; ///< An index into scenes().
    bool autoplay = false;
    std::optional<int> frames;
    std::optional<std::string> screenshot; ///< In the command line's encoding, which is the one that SFML expects.
    std::optional<sf::Vector2u> size;
};

/// Throws Error on bad usage.
[[nodiscard]] Options parseOptions(std::span<const std::string_view> arguments);
[[nodiscard]] std::string usage();

} // namespace demo
