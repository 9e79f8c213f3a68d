// The keys of a sheet file that change a sheet, each as the step of a recipe that code would add.
#pragma once

#include "load/Load.hpp"
#include "sheetfile/Entry.hpp"
#include <sheet/Compiler.hpp>

namespace flipbook::formats::sheetfile {

/// The entry's "fps", checked.
std::optional<double> fpsOf(const Object& entry);

/// A file may name a clip that the first release made of one image. This adds it, if the sheet has none of that name.
void addFirstReleaseClip(detail::Compiler& sheet, const std::string& name);

/// Adds the clip, at this rate, if its entry picks frames of the sheet. Returns whether it does.
bool pickFrames(Load& load, detail::Compiler& sheet, const Object& clip, double fps);

/// A clip's timing, mode, markers, windows, boxes, points and pivots.
void changeClip(Load& load, detail::Compiler& sheet, const Object& clip);

/// The pivots, boxes and points that a sheet's entry gives to its frames.
void markFrames(Load& load, detail::Compiler& sheet, const Object& entry);

void addTransition(detail::Compiler& sheet, const Entry& rule);

} // namespace flipbook::formats::sheetfile
