#pragma once

#include <flipbook/LoadSheet.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace flipbook::makers {

/// The bytes of a tile layer's global ids.
std::string cellBytes(const std::vector<std::uint32_t>& ids);
std::string base64(std::string_view bytes);
std::string gzipped(std::string_view bytes);

/// Small, good maps that use much of Tiled's XML and JSON.
std::vector<std::string> exampleMaps();
/// The files that they refer to.
FileSource exampleMapFiles();

} // namespace flipbook::makers
