// The list of frames that TexturePacker's JSON has and Aseprite's copies.
#pragma once

#include "Atlas.hpp"
#include "syntax/Value.hpp"

namespace flipbook::formats {

/// The members "x" and "y".
Region::Pair placeOf(const Value& value);
/// The members "w" and "h".
Region::Pair sizeOf(const Value& value);

/// Adds the image that the members "image" and "size" of `about` describe, and returns its page. It may be null.
std::size_t addJsonImage(SheetBuilder& sheet, const Path& dataFile, const Value* about, bool isOnlyImage = true);

/// One entry of a hash or an array of frames.
Region regionOf(const Value& entry, std::size_t page);

} // namespace flipbook::formats
