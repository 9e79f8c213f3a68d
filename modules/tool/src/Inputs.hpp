#pragma once

#include <flipbook/Sheet.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace flipbook::tool {

/// The files and folders that a sheet was loaded from, known under any name: through links, with "..", or in other
/// letter case where the disk ignores it.
class Inputs {
public:
    using Path = std::filesystem::path;

    explicit Inputs(const Sheet& sheet);

    /// The input that writing to this path would overwrite, if any.
    [[nodiscard]] std::optional<Path> fileAt(const Path& path) const;
    /// Whether this folder was loaded as a whole and holds inputs itself.
    [[nodiscard]] bool isFolderOfFrames(const Path& folder) const;
    /// A folder that was loaded as a whole and is this one or lies around it, if any.
    [[nodiscard]] std::optional<Path> folderAround(const Path& folder) const;

private:
    /// All the names of one file have the same size and time, so only those alike need comparing.
    std::multimap<std::pair<std::uintmax_t, std::filesystem::file_time_type>, Path> m_files;
    std::set<Path> m_folders;
    std::set<Path> m_foldersWithFiles;
};

} // namespace flipbook::tool
