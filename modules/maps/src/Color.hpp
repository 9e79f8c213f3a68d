#pragma once

#include <SFML/Graphics/Color.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace flipbook::detail {

/// From "#RRGGBB" or "#AARRGGBB", with or without the "#".
inline std::optional<sf::Color> parseTiledColor(std::string_view digits) {
    if (digits.starts_with('#')) digits.remove_prefix(1);
    if (digits.size() != 6 && digits.size() != 8) return {};
    std::uint32_t argb = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(end - digits.size(), end, argb, 16).ptr != end) return {};
    return sf::Color(argb << 8U | (digits.size() == 8 ? argb >> 24U : 0xFFU));
}

} // namespace flipbook::detail
