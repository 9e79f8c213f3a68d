#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace flipbook::detail {

/// Notices changes to a set of files and folders by their times and sizes.
class FileWatch {
public:
    /// Call it before reading, so that a write during the read is noticed. The path need not exist yet.
    void add(const std::filesystem::path& path);
    [[nodiscard]] bool hasChanged() const;

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    static Stamp stampOf(const std::filesystem::path& path);

    std::map<std::filesystem::path, Stamp> m_stamps;
};

} // namespace flipbook::detail
