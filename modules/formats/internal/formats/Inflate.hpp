// All that the readers need of zlib.
#pragma once

#include <images/Decode.hpp>

#include <span>

namespace flipbook::formats {

/// Fills `out` from a zlib stream, which may hold more. False if it is damaged or holds less.
bool inflateInto(std::span<std::uint8_t> out, std::string_view deflated);

/// Fills `out` from a zlib or gzip stream of a map's cells. False if it is damaged, or holds less or more.
bool inflateCells(std::span<char> out, std::string_view deflated);

/// detail::decodeImage() with the best check of a PNG that this build has.
detail::ImagePtr decodeChecked(std::string_view bytes);

} // namespace flipbook::formats
