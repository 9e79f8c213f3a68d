// All that the readers need of zlib.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace flipbook::formats {

/// Fills `out` from a zlib stream, which may hold more. False if it is damaged or holds less.
bool inflateInto(std::span<std::uint8_t> out, std::string_view deflated);

/// False if the zlib stream in these pieces is known to be damaged, or to hold more than `mostBytes`.
bool mayInflateWithin(const std::vector<std::string_view>& deflated, std::uint64_t mostBytes);

} // namespace flipbook::formats
