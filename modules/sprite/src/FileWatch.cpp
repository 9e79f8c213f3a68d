#include "FileWatch.hpp"

#include <algorithm>
#include <system_error>

namespace flipbook::detail {

void FileWatch::add(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    if (!error && !m_stamps.contains(whole)) m_stamps.emplace(whole, stampOf(whole));
}

bool FileWatch::hasChanged() const {
    return std::ranges::any_of(m_stamps, [](const auto& each) { return stampOf(each.first) != each.second; });
}

/// What is missing, or is a folder and has no size, gets the standard library's fixed error values.
FileWatch::Stamp FileWatch::stampOf(const std::filesystem::path& path) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(path, ignored), std::filesystem::file_size(path, ignored)};
}

} // namespace flipbook::detail
