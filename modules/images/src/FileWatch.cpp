#include <images/FileWatch.hpp>

#include <algorithm>
#include <system_error>

#ifdef __linux__
#include <sys/stat.h>
#endif

namespace flipbook::detail {

void FileWatch::add(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    if (!error && !m_stamps.contains(whole)) m_stamps.emplace(whole, stampOf(whole));
}

bool FileWatch::hasChanged() const {
    return std::ranges::any_of(m_stamps, [](const auto& each) { return stampOf(each.first) != each.second; });
}

/// What is missing, or is a folder and has no size, gets fixed values.
FileWatch::Stamp FileWatch::stampOf(const std::filesystem::path& path) {
#ifdef __linux__
    // One system call, where the standard library makes two.
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {std::filesystem::file_time_type::min(), 0};
    const auto time = std::chrono::seconds(status.st_mtim.tv_sec) + std::chrono::nanoseconds(status.st_mtim.tv_nsec);
    return {std::filesystem::file_time_type(time), static_cast<std::uintmax_t>(status.st_size)};
#else
    std::error_code ignored;
    return {std::filesystem::last_write_time(path, ignored), std::filesystem::file_size(path, ignored)};
#endif
}

} // namespace flipbook::detail
