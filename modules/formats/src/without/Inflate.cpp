#include "syntax/Inflate.hpp"
#include "without/Without.hpp"

namespace flipbook::formats {

bool inflateInto(std::span<std::uint8_t> /*out*/, std::string_view /*deflated*/) {
    refuseWithout("zlib", ".aseprite files");
}

// SFML decodes a PNG without zlib's help, so it is let through.
bool mayInflateWithin(const std::vector<std::string_view>& /*deflated*/, std::uint64_t /*mostBytes*/) {
    return true;
}

} // namespace flipbook::formats
