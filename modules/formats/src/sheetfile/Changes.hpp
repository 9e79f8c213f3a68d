// The keys of a sheet file that change a sheet, each through the function that code would call.
#pragma once

#include "load/Load.hpp"
#include "sheetfile/Entry.hpp"
#include <sheet/SheetContents.hpp>

namespace flipbook::formats::sheetfile {

/// The entry's "fps", checked.
std::optional<double> fpsOf(const Object& entry);

/// Adds the clip, at this rate, if its entry picks frames of the sheet. Returns whether it does.
bool pickFrames(Load& load, detail::SheetContents& sheet, const Object& clip, double fps);

/// A clip's timing, mode, markers, windows, boxes, points and pivots.
void changeClip(Load& load, detail::SheetContents& sheet, const Object& clip);

/// The pivots, boxes and points that a sheet's entry gives to its frames.
void markFrames(Load& load, detail::SheetContents& sheet, const Object& entry);

void addTransition(detail::SheetContents& sheet, const Entry& rule);

} // namespace flipbook::formats::sheetfile
