#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace flipbook::formats {

/// Nothing if it has other letters than those of base 64 and white space.
std::optional<std::string> decodeBase64(std::string_view letters);

/// Whether what stands in place of a path holds the file itself: "data:image/png;base64,...".
bool isDataUri(std::string_view written);

/// The bytes that it holds. Throws Error unless they are in base 64.
std::string decodeDataUri(std::string_view uri);

} // namespace flipbook::formats
