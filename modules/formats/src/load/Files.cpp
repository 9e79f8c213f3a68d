#include <formats/Files.hpp>

#include <formats/Messages.hpp>
#include <images/ReadFile.hpp>

#include <algorithm>

namespace flipbook::formats {
namespace {

std::vector<FolderEntry> entriesOf(const Path& folder, std::error_code& error) {
    std::vector<FolderEntry> entries;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back({entry->path().filename(), entry->is_directory(ignored), entry->is_symlink(ignored)});
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) -> const auto& { return entry.name.native(); });
    return entries;
}

template <class Test> std::optional<Path> nearestFolder(const Path& file, const Test& passes) {
    for (Path folder = file.lexically_normal().parent_path();; folder = folder.parent_path()) {
        if (passes(folder)) return folder;
        if (!folder.has_relative_path()) return {};
    }
}

} // namespace

std::string display(const Path& path) {
    return validUtf8(toUtf8(path));
}

void GoodImages::add(const Path& path) {
    const std::scoped_lock lock(m_mutex);
    m_paths.insert(path.native());
}

bool GoodImages::contains(const Path& path) const {
    const std::scoped_lock lock(m_mutex);
    return m_paths.contains(path.native());
}

std::optional<File> DiskFiles::open(const Path& path) {
    m_watch.add(m_base / path);
    std::error_code error;
    if (!std::filesystem::exists(m_base / path, error) || isFolder(path)) return {};
    return File{path, within([&] { return read(path); }, display(path))};
}

std::optional<Path> DiskFiles::matchCase(const Path& path) {
    Path found = path.root_path();
    for (const Path& part : path.relative_path().lexically_normal()) {
        std::error_code error;
        if (std::filesystem::exists(m_base / found / part, error)) {
            found /= part;
            continue;
        }
        const auto [folder, isNew] = m_namesByLowerCase.try_emplace(found);
        if (isNew)
            for (const FolderEntry& entry : entriesOf(m_base / found, error)) {
                const Path& name = entry.name;
                Path& chosen = folder->second[lowerCase(composed(display(name)))];
                if (chosen < name) chosen = name;
            }
        const auto match = folder->second.find(lowerCase(composed(display(part))));
        if (match == folder->second.end()) return {};
        found /= match->second;
    }
    return found;
}

std::optional<Path> DiskFiles::folderAbove(const Path& file, const Path& name) {
    std::error_code ignored;
    return nearestFolder(m_base / file,
                         [&](const Path& folder) { return std::filesystem::exists(folder / name, ignored); });
}

std::string DiskFiles::read(const Path& path) {
    return m_watch.read(m_base / path, m_mostBytes);
}

std::vector<FolderEntry> DiskFiles::list(const Path& folder) {
    m_watch.add(m_base / folder);
    std::error_code error;
    std::vector<FolderEntry> entries = entriesOf(m_base / folder, error);
    if (error) {
        m_watch.addLocked(m_base / folder);
        refuse("the folder cannot be listed: check its permissions");
    }
    return entries;
}

Path DiskFiles::realPath(const Path& path) const {
    std::error_code error;
    const Path real = std::filesystem::canonical(m_base / path, error);
    return error ? (m_base / path).lexically_normal() : real;
}

bool DiskFiles::isFolder(const Path& path) const {
    std::error_code error;
    return std::filesystem::is_directory(m_base / path, error);
}

std::optional<File> SourceFiles::open(const Path& path) {
    if (!m_source.read)
        refuse("it refers to the file ", Quoted{display(path)}, ": supply that through FileSource::read");
    // Archives know neither ".." nor backslashes.
    const Path plain = path.lexically_normal().generic_u8string();
    std::optional<std::string> bytes = m_source.read(plain);
    if (!bytes) return {};
    within([&] { detail::checkFileSize(bytes->size(), m_mostBytes); }, display(plain));
    return File{plain, std::move(*bytes)};
}

std::string SourceFiles::read(const Path& path) {
    std::optional<File> file = open(path);
    if (!file) refuse("there is no such file: check the path. A folder cannot be read through FileSource::read");
    return std::move(file->bytes);
}

std::optional<Path> SourceFiles::folderAbove(const Path& file, const Path& name) {
    return nearestFolder(file, [&](const Path& folder) { return m_source.read && open(folder / name); });
}

} // namespace flipbook::formats
