// The list of frames that TexturePacker's JSON has and Aseprite's copies, and what may stand beside it in either.
#pragma once

#include "atlas/Atlas.hpp"
#include <formats/Value.hpp>

namespace flipbook::formats {

/// The members "x" and "y".
Region::Pair placeOf(const Value& value);
/// The members "w" and "h".
Region::Pair sizeOf(const Value& value);

/// The member "meta", which is empty if there is none.
const Value& metaOf(const Value& root);

/// Adds the image that `about` describes, and returns its page.
std::size_t addJsonImage(SheetBuilder& sheet, const Path& dataFile, const Value& about, bool isOnlyImage = true);

/// One entry of a hash or an array of frames.
Region regionOf(const Value& entry, std::size_t page);

/// Adds the entry's region with its pivot, and returns the frame with the time for which it shows.
Frame<std::size_t> addJsonFrame(SheetBuilder& sheet, const Value& entry, const Region& region, Duration usualTime);

/// For frames that state none of their own.
Duration usualTimeOf(const Load& load, const Value& meta);

/// Adds the clips that these files list as Pixi does, and warns of lists of other kinds. `timed` has every frame.
void addListedClips(SheetBuilder& sheet, std::span<const Value> roots, const ClipFrames& timed);

} // namespace flipbook::formats
