#pragma once

#include <cstddef>
#include <cstdint>

namespace flipbook::detail {

/// The unsigned number in up to eight bytes, of which the first counts least.
template <class Bytes> std::uint64_t littleEndian(const Bytes& bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[i]);
    return value;
}

} // namespace flipbook::detail
