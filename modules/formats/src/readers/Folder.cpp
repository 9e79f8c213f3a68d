// A folder of numbered images, or of such folders.
#include "Images.hpp"
#include "Names.hpp"
#include "Readers.hpp"

#include <algorithm>

namespace flipbook::formats {
namespace {

struct Entry {
    std::string name; ///< With "/" after a folder, on every system.
    Path path;
};

/// macOS leaves a "._run_0.png" beside each file.
bool isHidden(const Path& name) {
    return display(name).starts_with('.');
}

void collect(SheetBuilder& sheet, std::vector<Entry>& images, const Path& folder, const std::vector<Path>& names,
             const std::string& prefix) {
    for (const Path& name : names)
        if (!isHidden(name) && hasImageExtension(display(name)))
            images.push_back({prefix + display(name), folder / name});
    sheet.load.checkFrameCount(images.size());
}

} // namespace

void readFolder(SheetBuilder& sheet, const Path& folder) {
    Files& disk = sheet.load.files;
    const std::vector<Path> names = disk.list(folder);
    std::vector<Entry> images;
    collect(sheet, images, folder, names, "");
    const bool hasOwn = !images.empty();
    for (const Path& name : names) {
        if (isHidden(name) || !disk.isFolder(folder / name)) continue;
        if (hasOwn) sheet.load.warn("the folders within it are left out: load each by itself");
        else collect(sheet, images, folder / name, disk.list(folder / name), display(name) + '/');
    }
    if (images.empty()) refuse("the folder holds no images: put numbered PNG files in it, or give the path of a sheet");

    const auto order = [](const Entry& entry) {
        return std::pair(splitName(entry.name), std::string_view(entry.name));
    };
    std::ranges::sort(images, {}, order);
    for (const Entry& entry : images) {
        detail::ImagePtr image = within([&] { return decodeImage(sheet.load, disk.read(entry.path)); }, entry.name);
        const sf::Vector2i size(image->getSize());
        sheet.addLooseFrame(entry.name, size, std::move(image));
    }
    groupByName(sheet);
}

} // namespace flipbook::formats
