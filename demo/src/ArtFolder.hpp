#pragma once

#include <filesystem>

namespace demo {

/// The source's art folder for a program in a build tree, and the installed one otherwise. `argv0` serves where the
/// system cannot say where the program is. Throws Error if the folder is missing.
[[nodiscard]] std::filesystem::path findArtFolder(const char* argv0);

} // namespace demo
