#pragma once

#include <flipbook/LoadSheet.hpp>

#include <images/FileWatch.hpp>
#include <sheet/SheetDescription.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

namespace flipbook::formats {

using Path = std::filesystem::path;

struct File {
    Path path;
    std::string bytes;
};

struct FolderEntry {
    Path name;
    bool isFolder = false; ///< Or a link to one.
    bool isLink = false;
};

/// A path for a message: valid UTF-8, whatever the file system holds.
std::string display(const Path& path);

/// The images of folders that have loaded well, kept from one load of a sheet to the next.
class GoodImages {
public:
    void add(const Path& path);
    [[nodiscard]] bool contains(const Path& path) const;

private:
    mutable std::mutex m_mutex; ///< Sheets made from one sheet may reload on different threads.
    std::set<Path::string_type> m_paths;
};

/// Where the files that a sheet refers to come from.
class Files {
public:
    virtual ~Files() = default;

    std::shared_ptr<GoodImages> goodImages = std::make_shared<GoodImages>();

    /// Nothing if there is no such file. Throws Error, naming it, if it is there but unreadable or too large.
    virtual std::optional<File> open(const Path& path) = 0;
    /// As open(), but a missing file is an Error too, and naming the file is left to the caller.
    virtual std::string read(const Path& path) = 0;
    /// Only the disk has folders.
    [[nodiscard]] virtual bool isFolder(const Path& /*path*/) const { return false; }
    /// What a folder holds, by name. Throws Error, without naming it, if it cannot be listed.
    virtual std::vector<FolderEntry> list(const Path& /*folder*/) { return {}; }
    /// The same for every path that leads to one place, by links or otherwise.
    [[nodiscard]] virtual Path realPath(const Path& path) const { return path.lexically_normal(); }
    /// The path of a file that differs from this one only in letter case, where that can be known.
    virtual std::optional<Path> matchCase(const Path& /*path*/) { return {}; }
    /// The nearest folder around the file in which `name` is a file too.
    virtual std::optional<Path> folderAbove(const Path& file, const Path& name) = 0;
    /// A source of a sheet file, which is the same for the same request. The editor remembers these between loads.
    virtual detail::SheetDescription source(const std::string& /*request*/,
                                            const std::function<detail::SheetDescription()>& describe) {
        return describe();
    }
};

/// Tells the watch of every path that it is asked for, there or not, since any of them may change the sheet.
class DiskFiles : public Files {
public:
    /// Relative paths start at `base`.
    DiskFiles(Path base, detail::FileWatch& watch, std::uint64_t mostBytes)
        : m_base(std::move(base)), m_watch(watch), m_mostBytes(mostBytes) {}

    std::optional<File> open(const Path& path) override;
    std::optional<Path> matchCase(const Path& path) override;
    std::optional<Path> folderAbove(const Path& file, const Path& name) override;
    std::string read(const Path& path) override;
    [[nodiscard]] bool isFolder(const Path& path) const override;
    std::vector<FolderEntry> list(const Path& folder) override;
    [[nodiscard]] Path realPath(const Path& path) const override;

private:
    Path m_base;
    detail::FileWatch& m_watch;
    std::uint64_t m_mostBytes;
    std::map<Path, std::map<std::string, Path>> m_namesByLowerCase; ///< For each folder.
};

/// The game's own archive.
class SourceFiles final : public Files {
public:
    SourceFiles(const FileSource& source, std::uint64_t mostBytes) : m_source(source), m_mostBytes(mostBytes) {}

    std::optional<File> open(const Path& path) override;
    std::string read(const Path& path) override;
    std::optional<Path> folderAbove(const Path& file, const Path& name) override;

private:
    const FileSource& m_source;
    std::uint64_t m_mostBytes;
};

} // namespace flipbook::formats
