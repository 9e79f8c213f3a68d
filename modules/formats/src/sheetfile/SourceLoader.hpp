#pragma once

#include "sheetfile/Entry.hpp"
#include <formats/Load.hpp>
#include <sheet/SheetDescription.hpp>

#include <map>

namespace flipbook::formats::sheetfile {

/// Loads what the "source" of a sheet or a clip names, as the keys beside it say. Warnings go to the load.
class SourceLoader {
public:
    /// What holds where the entry does not say.
    struct Defaults {
        LoadOptions options{};
        std::optional<Entry> grid{};  ///< For an image.
        std::optional<Entry> count{}; ///< For an image with no grid.
        bool wholeImage = false;      ///< An image with neither is one frame.
    };

    SourceLoader(Load& load, Path sheetFile) : m_load(load), m_sheetFile(std::move(sheetFile)) {}

    /// For a sheet that is nothing but a path.
    [[nodiscard]] detail::SheetDescription loadPath(const Entry& path, double fps);
    /// For a sheet or a clip that has a "source".
    [[nodiscard]] detail::SheetDescription load(const Object& entry, Defaults defaults);
    /// Whether the path names an image, which does not say where its frames are.
    [[nodiscard]] bool isImage(const Entry& path) { return path.isText() && find(path).imageSize; }

private:
    struct Found {
        Path path;
        std::optional<ClaimedSize> imageSize{};
    };

    const Found& find(const Entry& path);
    detail::SheetDescription loadOne(const Entry& path, Defaults how);
    detail::SheetDescription loadEach(const Entry& paths, Defaults how);

    Load& m_load;
    Path m_sheetFile;
    std::map<std::string, Found> m_found;
    std::map<std::string, detail::SheetDescription> m_loaded; ///< Many clips may come from one file.
};

/// Throws Error if the entry has a key that only makes sense beside a "source".
void checkHasNoSourceOptions(const Object& entry);

/// Counts copying a description against the limits, since a small file can ask for very many copies.
void spendOnCopy(Load& load, const detail::SheetDescription& sheet);

/// Gives frames of one description a place in another, with the pages that they lie on.
class FrameImporter {
public:
    FrameImporter(Load& load, detail::SheetDescription& into);

    /// Returns the picture's new number. It leaves its variants behind.
    std::size_t add(detail::Picture picture, const detail::Art& from);

private:
    Load& m_load;
    detail::SheetDescription& m_into;
    std::map<const sf::Image*, std::size_t> m_pages;
};

} // namespace flipbook::formats::sheetfile
