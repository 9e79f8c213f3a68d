// From a path to the description of the sheet that is there.
#pragma once

#include <formats/Load.hpp>
#include <sheet/SheetDescription.hpp>

namespace flipbook::formats {

/// Reads the file or the folder at the path, whatever its format. Its Errors leave naming the path to the caller.
detail::SheetDescription describePath(Load& load, const Path& path);

/// Reads a source that another one refers to, with options of its own but the files and the limits of `outer`.
/// Its Errors start with the path, which is also the description's title. The warnings stay in the description.
detail::SheetDescription describeWithin(Load& outer, const Path& path, const LoadOptions& options);

} // namespace flipbook::formats
