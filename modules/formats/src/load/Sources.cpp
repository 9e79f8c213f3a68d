#include "load/Sources.hpp"

#include "load/Readers.hpp"
#include <formats/DescribeBytes.hpp>

namespace flipbook::formats {

detail::SheetDescription describePath(Load& load, const Path& path) {
    SheetBuilder sheet(load);
    if (load.files.isFolder(path)) readFolder(sheet, path);
    else readAnyFormat(sheet, path, load.files.read(path));
    return std::move(sheet).finish();
}

detail::SheetDescription describeBytes(std::string_view bytes, const FileSource& source, const LoadOptions& options,
                                       std::string_view onlyReader) {
    detail::checkFileSize(bytes.size(), options.limits.fileBytes);
    SourceFiles files(source, options.limits.fileBytes);
    Load load(options, files, source.name);
    SheetBuilder sheet(load);
    readAnyFormat(sheet, source.name, bytes, onlyReader);
    return std::move(sheet).finish();
}

detail::SheetDescription describeWithin(Load& outer, const Path& path, const LoadOptions& options) {
    const auto describe = [&] {
        Load load(outer, options, path);
        return describePath(load, path);
    };
    detail::SheetDescription description = within(describe, display(path));
    description.title = display(path);
    return description;
}

} // namespace flipbook::formats
