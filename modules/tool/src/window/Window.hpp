// The commands that open a window.
#pragma once

#include <flipbook/LoadOptions.hpp>

namespace flipbook::tool {

/// `edit`. Returns when the window is closed. Throws Error, before opening one, if the file is bad or there is no
/// display.
void edit(const std::filesystem::path& path, const LoadOptions& options);

/// `view`: the same with editing off, or a map.
void view(const std::filesystem::path& path, const LoadOptions& options);

} // namespace flipbook::tool
