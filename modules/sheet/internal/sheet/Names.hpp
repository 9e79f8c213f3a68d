// Containers that find things by name. They take a string_view for a key without allocating.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

namespace flipbook::detail {

struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
};

template <class T> using ByName = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

using NameSet = std::set<std::string, std::less<>>;

} // namespace flipbook::detail
