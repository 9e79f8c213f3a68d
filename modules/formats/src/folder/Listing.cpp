#include "folder/FolderImage.hpp"

#include "naming/Names.hpp"

#include <algorithm>
#include <deque>

namespace flipbook::formats {
namespace {

bool isReadableImage(std::string_view name) {
    return hasExtension(name, {"png", "apng", "gif", "jpg", "jpeg", "jfif", "bmp", "tga", "qoi"});
}

bool isOtherArt(std::string_view name) {
    return hasExtension(name,
                        {"psd", "psb", "xcf",  "kra",  "ora",  "pdn",    "clip", "afdesign", "afphoto", "ai",  "eps",
                         "svg", "fla", "swf",  "webp", "avif", "heic",   "jxl",  "tif",      "tiff",    "ico", "pcx",
                         "dds", "ktx", "ktx2", "exr",  "hdr",  "piskel", "pxo",  "pyxel",    "gal"});
}

bool isDataFile(std::string_view name) {
    return hasExtension(name, {"json", "xml", "atlas", "pack", "tsx", "tsj", "tres"});
}

/// What macOS adds to an archive or a shared disk. It holds no pictures, whatever its name ends in.
bool isMacLitter(std::string_view name) {
    return name == "__MACOSX" || name.starts_with("._");
}

bool isAtOrAbove(const Path& folder, const Path& other) {
    return std::mismatch(folder.begin(), folder.end(), other.begin(), other.end()).first == folder.end();
}

class FolderWalk {
public:
    FolderWalk(Load& load, const Path& top) : m_load(load), m_top(load.files.realPath(top)) {
        m_folders.push_back({"", top, 1});
        // Real folders go first, so that one with a link to it keeps its own name.
        while (!m_folders.empty() || !m_links.empty()) {
            std::deque<Folder>& queue = m_folders.empty() ? m_links : m_folders;
            const Folder folder = std::move(queue.front());
            queue.pop_front();
            visit(folder);
        }
        std::ranges::sort(m_images, {}, &ListedImage::name);
    }

    std::vector<ListedImage> finish() && {
        if (m_images.empty()) refuseEmpty();
        for (const std::string& name : m_drawings)
            m_load.warnOfEach("these Aseprite files are left out: load each by itself: ", name);
        for (const std::string& name : m_otherArt)
            m_load.warnOfEach("these are left out, being no PNG, GIF, JPEG, BMP or TGA images: ", name);
        for (const std::string& name : m_dataFiles)
            if (hasImageBeside(name))
                m_load.warnOfEach(
                    "these may say where the frames of their images are, but only if loaded by themselves: ", name);
        return std::move(m_images);
    }

private:
    struct Folder {
        std::string prefix; ///< Its path below the top, with a "/" after it.
        Path path;
        int depth = 0;
    };

    void visit(const Folder& folder) {
        const Path real = m_load.files.realPath(folder.path);
        const bool isTop = folder.prefix.empty();
        if (!m_visited.insert(real).second || (!isTop && isAtOrAbove(real, m_top)))
            return m_load.warnOfEach(
                "these links are left out, as they lead to folders that are read anyway, or round in a loop: ",
                folder.prefix);
        if (folder.depth > m_load.options.limits.nesting)
            refuseOverLimit("nesting", "its folders lie deeper than the limit of ", m_load.options.limits.nesting,
                            " levels: flatten it");
        std::vector<FolderEntry> entries;
        try {
            entries = m_load.files.list(folder.path);
        } catch (const Error& error) {
            if (isTop) throw;
            m_load.warn(Quoted{folder.prefix}, " is left out: ", error.what());
        }
        m_entries += entries.size();
        if (m_entries > m_load.options.limits.items)
            refuseOverLimit("items", "it holds more files than the limit of ", m_load.options.limits.items,
                            ": load a folder within it");
        for (const FolderEntry& entry : entries) sortOut(folder, entry);
        m_load.checkFrameCount(m_images.size());
    }

    void sortOut(const Folder& folder, const FolderEntry& entry) {
        const std::string leaf = toUtf8(entry.name);
        std::string name = folder.prefix + leaf;
        if (isMacLitter(leaf)) return;
        if (leaf.starts_with('.')) { // Such as .git, or an editor's cache.
            if (!entry.isFolder && isReadableImage(leaf)) m_load.warnOfEach("these hidden images are left out: ", name);
        } else if (entry.isFolder) {
            (entry.isLink ? m_links : m_folders).push_back({name + '/', folder.path / entry.name, folder.depth + 1});
        } else if (isReadableImage(leaf)) {
            if (!isUtf8(name)) refuse("the name ", Quoted{name}, " is in another encoding than UTF-8: rename it");
            m_images.push_back({std::move(name), folder.path / entry.name});
        } else if (hasExtension(leaf, {"aseprite", "ase"})) {
            m_drawings.push_back(validUtf8(name));
        } else if (isOtherArt(leaf)) {
            m_otherArt.push_back(validUtf8(name));
        } else if (isDataFile(leaf)) {
            m_dataFiles.push_back(std::move(name));
        }
    }

    [[nodiscard]] bool hasImageBeside(const std::string& dataFile) const {
        return std::ranges::binary_search(m_images, dataFile.substr(0, dataFile.rfind('.')) + ".png", {},
                                          &ListedImage::name);
    }

    [[noreturn]] void refuseEmpty() const {
        if (!m_drawings.empty())
            refuse("the folder holds no images, only Aseprite files: load each by itself: ",
                   detail::listNames(m_drawings));
        if (!m_otherArt.empty())
            refuse("the folder holds no images that can be read: save these as PNG files: ",
                   detail::listNames(m_otherArt));
        refuse("the folder holds no images: put PNG files in it, or give the path of a sheet");
    }

    Load& m_load;
    Path m_top;
    std::deque<Folder> m_folders;
    std::deque<Folder> m_links;
    std::set<Path> m_visited;
    std::size_t m_entries = 0;
    std::vector<ListedImage> m_images;
    std::vector<std::string> m_drawings;
    std::vector<std::string> m_otherArt;
    std::vector<std::string> m_dataFiles;
};

} // namespace

std::vector<ListedImage> listImages(Load& load, const Path& folder) {
    return FolderWalk(load, folder).finish();
}

} // namespace flipbook::formats
