// The chunks of a PNG file.
#pragma once

#include <string_view>
#include <vector>

namespace flipbook::detail {

/// The pieces of a PNG's deflated pixels; none for another kind of image. Throws Error if it is cut short.
std::vector<std::string_view> pngData(std::string_view bytes);

/// Throws Error if a PNG's pixels fail their checksums. SFML's decoder can fill the memory on damaged ones.
void checkPngSums(std::string_view bytes);

} // namespace flipbook::detail
