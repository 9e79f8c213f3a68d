#include <images/FileWatch.hpp>

#include <images/ReadFile.hpp>

#include <algorithm>
#include <fstream>
#include <system_error>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/stat.h>
#endif

namespace flipbook::detail {
namespace {

bool canOpen(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) return std::ifstream(path).is_open();
    const std::filesystem::directory_iterator listing(path, error);
    return !error;
}

} // namespace

/// A file that is renamed or copied over another may have that one's size and time, but not its identity or the time
/// of its last change of any kind. What is missing gets zeros.
FileWatch::Status FileWatch::statusOf(const Name& name) {
#ifdef _WIN32
    const HANDLE file = CreateFileW(name.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) return {};
    BY_HANDLE_FILE_INFORMATION status{};
    GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    const auto join = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    return {join(status.nFileSizeHigh, status.nFileSizeLow), join(status.nFileIndexHigh, status.nFileIndexLow),
            join(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime),
            join(status.ftCreationTime.dwHighDateTime, status.ftCreationTime.dwLowDateTime)};
#else
    struct stat status{};
    if (stat(name.c_str(), &status) != 0) return {};
    const auto join = [](const timespec& time) {
        return static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + static_cast<std::uint64_t>(time.tv_nsec);
    };
    const auto size = static_cast<std::uint64_t>(status.st_size);
#ifdef __APPLE__
    return {size, status.st_ino, join(status.st_mtimespec), join(status.st_ctimespec)};
#else
    return {size, status.st_ino, join(status.st_mtim), join(status.st_ctim)};
#endif
#endif
}

FileWatch::Entry& FileWatch::entryFor(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto [entry, isNew] = m_entries.try_emplace(std::filesystem::absolute(path, ignored).native());
    if (isNew) entry->second.status = statusOf(entry->first);
    return entry->second;
}

void FileWatch::add(const std::filesystem::path& path) {
    entryFor(path);
}

void FileWatch::add(const FileWatch& other) {
    for (const auto& [name, entry] : other.m_entries) {
        Entry& mine = m_entries.emplace(name, entry).first->second;
        // If the two saw different versions of a file, one of them is out of date whichever is there now.
        if (mine.status != entry.status) mine.status.fill(UINT64_MAX);
        mine.locked = mine.locked || entry.locked;
    }
}

void FileWatch::addLocked(const std::filesystem::path& path) {
    entryFor(path).locked = true;
}

std::string FileWatch::read(const std::filesystem::path& path, std::uint64_t mostBytes) {
    add(path);
    try {
        return readFile(path, mostBytes);
    } catch (const LoadError& error) {
        if (error.cause == LoadError::Cause::Locked) addLocked(path);
        throw;
    }
}

void FileWatch::clear() {
    m_entries.clear();
    m_next.reset();
}

std::vector<std::filesystem::path> FileWatch::paths() const {
    std::vector<std::filesystem::path> all;
    all.reserve(m_entries.size());
    for (const auto& [name, entry] : m_entries) all.emplace_back(name);
    return all;
}

bool FileWatch::poll(Duration interval) {
    const Clock::time_point now = Clock::now();
    const auto isOver = [&](Clock::time_point start) {
        return std::chrono::duration<double>(now - start).count() >= interval.asSeconds();
    };
    const bool inOneGo = isOver(m_lastPoll.value_or(now));
    m_lastPoll = now;
    if (inOneGo || (!m_next && (!m_lookStart || isOver(*m_lookStart)))) {
        m_lookStart = now;
        m_next.emplace();
    }
    if (!m_next) return false;

    constexpr std::size_t callsForALook = 24;
    constexpr std::size_t smallestShare = 64;
    std::size_t share = inOneGo ? m_entries.size() : std::max(smallestShare, m_entries.size() / callsForALook + 1);
    auto entry = m_entries.lower_bound(*m_next);
    m_next.reset();
    for (; entry != m_entries.end() && share > 0; ++entry, --share)
        if (statusOf(entry->first) != entry->second.status || (entry->second.locked && canOpen(entry->first)))
            return true;
    if (entry != m_entries.end()) m_next = entry->first;
    return false;
}

} // namespace flipbook::detail
