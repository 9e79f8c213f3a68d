#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flipbook::tool {

/// Undoes formats::asUtf8(), for text that is to replace the file `original`.
std::string encodedLike(std::string_view original, std::string_view utf8);

/// A reader finds all of the old file or all of the new one, which keeps its permissions and the links that lead to it.
/// Throws Error, with the system's reason, and leaves the old file if it fails.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace flipbook::tool
