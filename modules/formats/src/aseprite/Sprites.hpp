// Exports of several sprites, whose tags count frames from the start of their own sprite and do not say which it is.
#pragma once

#include "aseprite/Notes.hpp"

namespace flipbook::formats::aseprite {

/// Makes the tags count from the start of the sheet, as far as the names of its frames tell, and warns if it guessed.
/// Returns whether the sheet seems to hold more than one sprite.
bool placeTags(SheetBuilder& sheet, std::vector<Tag>& tags);

} // namespace flipbook::formats::aseprite
