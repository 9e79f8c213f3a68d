#include <flipbook/LoadSheet.hpp>

#include "load/Sources.hpp"
#include <formats/DescribeBytes.hpp>
#include <support/Stream.hpp>

#include <array>

namespace flipbook {
namespace {

using namespace formats;

/// Gives the sheet the file's name, which starts any Error too.
template <class Work> detail::SheetDescription naming(const std::string& name, const Work& work) {
    detail::SheetDescription description = loading(name, work, "use fewer or smaller frames");
    description.title = name;
    return description;
}

std::string readAll(sf::InputStream& stream, std::uint64_t mostBytes) {
    // A stream that cannot seek or tell its size is still read, from where it is.
    const std::optional<std::size_t> size = compat::sizeOf(stream);
    detail::checkFileSize(size.value_or(0), mostBytes);
    compat::rewind(stream);
    std::string bytes;
    std::array<char, 16'384> block{};
    while (!size || bytes.size() < *size) {
        const std::optional<std::size_t> count = compat::read(stream, block.data(), block.size());
        if (!count) refuse("byte ", bytes.size(), ": the stream cannot be read: check that it is open");
        if (*count == 0) break;
        detail::checkFileSize(bytes.size() + *count, mostBytes);
        bytes.append(block.data(), *count);
    }
    return bytes;
}

} // namespace

Sheet loadSheet(const std::filesystem::path& path, const LoadOptions& options) {
    if (path.empty()) refuse("the path of the sheet is empty: give a file or a folder");
    // The game may change its working directory before a reload.
    std::error_code ignored;
    const Path base = std::filesystem::current_path(ignored);
    return detail::makeSheet(
        [path, options, base, goodImages = std::make_shared<GoodImages>()](detail::FileWatch& watch) {
            return naming(display(path), [&] {
                DiskFiles disk(base, watch, options.limits.fileBytes);
                disk.goodImages = goodImages;
                Load load(options, disk, path);
                return describePath(load, path);
            });
        });
}

Sheet loadSheetFromMemory(const void* data, std::size_t size, const FileSource& files, const LoadOptions& options) {
    return detail::makeSheet(naming(files.name.empty() ? "the sheet in memory" : display(files.name), [&] {
        if (!data && size > 0) refuse("the pointer is null: give the address of the file's bytes");
        return describeBytes({static_cast<const char*>(data), size}, files, options);
    }));
}

Sheet loadSheetFromStream(sf::InputStream& stream, const FileSource& files, const LoadOptions& options) {
    return detail::makeSheet(naming(files.name.empty() ? "the sheet in a stream" : display(files.name), [&] {
        return describeBytes(readAll(stream, options.limits.fileBytes), files, options);
    }));
}

SheetLoader sheetLoader(LoadOptions options) {
    return [options = std::move(options)](const std::filesystem::path& path) { return loadSheet(path, options); };
}

} // namespace flipbook
