// From tags to clips.
#pragma once

#include "aseprite/Notes.hpp"

namespace flipbook::formats::aseprite {

/// A tag, and those of its frames that the sheet has.
struct PlacedTag : Tag {
    NumberedFrames frames{};
    std::size_t sprite = 0; ///< Only tags of one sprite can lie within each other.
};

/// Throws Error, ending in the remedy, if a tag runs backwards or past a sprite of so many frames.
void checkTags(const std::vector<Tag>& tags, std::size_t frameCount, std::string_view remedy);

/// The tag on a sprite of these frames.
PlacedTag placedOn(Load& load, const Tag& tag, const NumberedFrames& frames, std::size_t sprite = 0);

/// A clip for each tag, in which the tags within it play as often as they say. `timed` is by index in the sheet.
void addTags(SheetBuilder& sheet, const std::vector<PlacedTag>& tags, const ClipFrames& timed);

} // namespace flipbook::formats::aseprite
