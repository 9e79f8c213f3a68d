#pragma once

#include <flipbook/Sheet.hpp>

#include <filesystem>
#include <functional>

namespace flipbook::tool {

/// Plays the sheet in a window, following changes to its files, and returns the exit code when that is closed.
/// Calls `load` once, before opening the window. Throws what that throws, or Error if there is no display.
int view(const std::filesystem::path& path, const std::function<Sheet()>& load);

} // namespace flipbook::tool
