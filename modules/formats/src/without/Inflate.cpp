#include "without/Without.hpp"
#include <formats/Inflate.hpp>

namespace flipbook::formats {

bool inflateInto(std::span<std::uint8_t> /*out*/, std::string_view /*deflated*/) {
    refuseWithout("zlib", ".aseprite files");
}

bool inflateCells(std::span<char> /*out*/, std::string_view /*deflated*/) {
    refuseWithout("zlib", "compressed maps");
}

detail::ImagePtr decodeChecked(std::string_view bytes) {
    return detail::decodeImage(bytes);
}

} // namespace flipbook::formats
