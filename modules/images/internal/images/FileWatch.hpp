#pragma once

#include <flipbook/Duration.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace flipbook::detail {

/// Notices changes to a set of files and folders, by their times, sizes and identities.
class FileWatch {
public:
    /// Call it before reading, so that a write during the read is noticed. The path need not exist yet.
    void add(const std::filesystem::path& path);
    /// Watches the other's files too, for changes since the other added them.
    void add(const FileWatch& other);
    /// For a file or folder that is there but could not be opened: it counts as changed as soon as it can be.
    void addLocked(const std::filesystem::path& path);
    /// Adds a file and reads it. Throws Error as readFile() does.
    [[nodiscard]] std::string read(const std::filesystem::path& path, std::uint64_t mostBytes);
    /// Forgets the files, but not when it last looked.
    void clear();
    /// All that were added, there or not.
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

    /// Whether a change was found. A look at the files starts at most once each `interval`. While calls come more often
    /// than that, each takes only a share of a look at many files.
    [[nodiscard]] bool poll(Duration interval);

private:
    using Clock = std::chrono::steady_clock;
    using Name = std::filesystem::path::string_type; ///< Quicker to compare and copy than a path.
    /// What the system says of a file. Only whether it stays the same matters.
    using Status = std::array<std::uint64_t, 4>;
    struct Entry {
        Status status{};
        bool locked = false;
    };

    static Status statusOf(const Name& name);
    Entry& entryFor(const std::filesystem::path& path);

    std::map<Name, Entry> m_entries;
    std::optional<Name> m_next; ///< Where the look under way goes on.
    std::optional<Clock::time_point> m_lookStart;
    std::optional<Clock::time_point> m_lastPoll;
};

} // namespace flipbook::detail
