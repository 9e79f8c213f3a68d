// Pieces of error messages.
#pragma once

#include <filesystem>
#include <locale>
#include <sstream>
#include <string>
#include <string_view>

namespace flipbook::detail {

/// Joins strings and numbers, the same in every locale.
template <class... Parts> std::string text(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

inline std::string inQuotes(std::string_view name) {
    return text('"', name, '"');
}

/// `"a", "b", "c"`, cut short if there are very many, or `none`.
template <class Names> std::string listNames(const Names& names, std::size_t most = 40) {
    std::string list;
    std::size_t count = 0;
    for (const auto& name : names)
        if (++count <= most) list += text(count > 1 ? ", " : "", inQuotes(name));
    if (count > most) list += text(" and ", count - most, " more");
    return count > 0 ? list : "none";
}

/// `path::string()` would use the Windows code page, and throw on what it lacks.
inline std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

inline std::filesystem::path pathFromUtf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

} // namespace flipbook::detail
