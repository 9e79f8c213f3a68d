#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <cstdint>
#include <cstring>
#include <string_view>

namespace flipbook::detail {

/// `a == b`, for a short name that is compared every tick. Calling memcmp for it would cost as much as the tick.
inline bool sameText(std::string_view a, std::string_view b) {
    const auto sameAt = [&](auto word, std::size_t at) {
        auto other = word;
        std::memcpy(&word, a.data() + at, sizeof word);
        std::memcpy(&other, b.data() + at, sizeof word);
        return word == other;
    };
    const std::size_t size = a.size();
    if (size != b.size()) return false;
    if (size >= 4 && size < 8) return sameAt(std::uint32_t{}, 0) && sameAt(std::uint32_t{}, size - 4);
    if (size >= 8 && size <= 16) return sameAt(std::uint64_t{}, 0) && sameAt(std::uint64_t{}, size - 8);
    if (size >= 2 && size < 4) return sameAt(std::uint16_t{}, 0) && sameAt(std::uint16_t{}, size - 2);
    return a == b;
}

} // namespace flipbook::detail
