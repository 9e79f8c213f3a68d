#include "Inputs.hpp"

#include <sheet/SheetData.hpp>

#include <algorithm>

namespace flipbook::tool {
namespace {

namespace fs = std::filesystem;

/// Where a path will lead once its missing folders are made: "new/../art" is "art".
fs::path resolved(const fs::path& path) {
    fs::path result;
    for (const fs::path& part : fs::absolute(path))
        result = part == ".." ? fs::weakly_canonical(result).parent_path() : part.empty() ? result : result / part;
    return fs::weakly_canonical(result);
}

bool isSame(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    // MinGW cannot look at a folder whose name ends in a separator.
    const auto bare = [](const fs::path& path) { return path.has_filename() ? path : path.parent_path(); };
    return fs::equivalent(bare(a), bare(b), ignored);
}

} // namespace

Inputs::Inputs(const Sheet& sheet) {
    std::error_code ignored;
    for (const Path& path : detail::dataOf(sheet).files().paths()) {
        if (fs::is_directory(path, ignored)) {
            m_folders.insert(path / "");
        } else if (fs::is_regular_file(path, ignored)) {
            m_files.emplace(std::pair(fs::file_size(path), fs::last_write_time(path)), path);
            m_foldersWithFiles.insert(path.parent_path() / "");
        }
    }
}

std::optional<fs::path> Inputs::fileAt(const Path& path) const {
    const Path file = resolved(path);
    if (!fs::is_regular_file(file)) return {};
    const auto [first, end] = m_files.equal_range({fs::file_size(file), fs::last_write_time(file)});
    const auto found = std::find_if(first, end, [&](const auto& input) { return isSame(input.second, file); });
    return found == end ? std::nullopt : std::optional(found->second);
}

bool Inputs::isFolderOfFrames(const Path& folder) const {
    return std::ranges::any_of(m_folders, [&, target = resolved(folder)](const Path& input) {
        return m_foldersWithFiles.contains(input) && isSame(input, target);
    });
}

std::optional<fs::path> Inputs::folderAround(const Path& folder) const {
    for (Path around = resolved(folder); around.has_relative_path(); around = around.parent_path())
        if (std::ranges::any_of(m_folders, [&](const Path& input) { return isSame(input, around); })) return around;
    return {};
}

} // namespace flipbook::tool
