// The keys of a sheet file that change a sheet, each as the step of a recipe that code would add.
#pragma once

#include "sheetfile/Entry.hpp"
#include <formats/Load.hpp>
#include <sheet/Compiler.hpp>

namespace flipbook::formats::sheetfile {

/// The entry's "fps" or "tickRate", checked.
std::optional<double> rateOf(const Object& entry, std::string_view key);

/// A file may name a clip that the first release made of one image. This adds it, if the sheet has none of that name.
void addFirstReleaseClip(detail::Compiler& sheet, const std::string& name);

/// Adds the clip, at this rate, if its entry picks frames of the sheet. Returns whether it does.
bool pickFrames(Load& load, detail::Compiler& sheet, const Object& clip, double fps);

/// A clip's timing, mode, markers, windows, and the data of its frames.
void changeClip(Load& load, detail::Compiler& sheet, const Object& clip, Duration tick);

/// The data that a sheet's entry gives to its frames.
void markFrames(Load& load, detail::Compiler& sheet, const Object& entry);

void addTransition(detail::Compiler& sheet, const Entry& rule);

} // namespace flipbook::formats::sheetfile
