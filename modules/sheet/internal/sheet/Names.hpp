// Containers that find things by name.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace flipbook::detail {

struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
};

/// Takes a string_view for a key without allocating.
template <class T> using ByName = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

/// Finds names in a list that only grows, so that filling the list takes linear time.
class NameIndex {
public:
    /// The first position of that name, or else the list's size.
    template <class List, class NameOf = std::identity>
    std::size_t find(const List& list, std::string_view name, NameOf nameOf = {}) {
        for (; m_seen < list.size(); ++m_seen) m_positions.emplace(std::invoke(nameOf, list[m_seen]), m_seen);
        const auto found = m_positions.find(name);
        return found == m_positions.end() ? list.size() : found->second;
    }

private:
    ByName<std::size_t> m_positions;
    std::size_t m_seen = 0;
};

} // namespace flipbook::detail
