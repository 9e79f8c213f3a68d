#pragma once

#include <string_view>

namespace flipbook {

/// Gives the bytes to that one reader. Whatever it throws but Error escapes, and so counts as a crash.
void fuzz(std::string_view reader, std::string_view bytes);

} // namespace flipbook
