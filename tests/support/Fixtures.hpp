// Saved bytes: those that releases wrote, and those that somebody has tampered with.
#pragma once

#include <boost/crc.hpp>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <string>
#include <vector>

namespace flipbook::test {

using Bytes = std::vector<std::byte>;

/// A fixture is hexadecimal text, with an empty line between two saves. Games hold such bytes, so none may ever change.
inline std::vector<Bytes> readFixture(const std::string& name) {
    std::ifstream file(std::filesystem::path(FLIPBOOK_FIXTURES) / name);
    std::vector<Bytes> saves(1);
    for (std::string line; std::getline(file, line);) {
        if (line.size() < 2) saves.emplace_back();
        std::istringstream numbers(line);
        for (unsigned value = 0; numbers >> std::hex >> value;) saves.back().push_back(static_cast<std::byte>(value));
    }
    return saves;
}

/// With `count` bytes from `first` on set to `value`, and a checksum to match.
inline Bytes edited(Bytes bytes, std::size_t first, std::size_t count, unsigned value) {
    const std::size_t body = bytes.size() - 4;
    for (std::size_t i = first; i < first + count && i < body; ++i) bytes[i] = static_cast<std::byte>(value);
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), body);
    for (std::size_t i = 0; i < 4; ++i) bytes[body + i] = static_cast<std::byte>(crc.checksum() >> (8 * i) & 0xFFU);
    return bytes;
}

/// Calls `use` with each of a few edits at every place.
template <class Use> void forEachEdit(const Bytes& bytes, Use use) {
    for (std::size_t at = 0; at + 4 < bytes.size(); ++at) {
        for (const unsigned value : {0U, 1U, 2U, 3U, 0x7FU, 0x80U})
            if (bytes[at] != static_cast<std::byte>(value)) use(edited(bytes, at, 1, value));
        use(edited(bytes, at, 8, 0xFF));
        use(edited(edited(bytes, at, 7, 0xFF), at + 7, 1, 0x7F));
    }
}

} // namespace flipbook::test
