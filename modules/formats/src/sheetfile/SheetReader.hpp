#pragma once

#include "sheetfile/Entry.hpp"
#include <formats/SheetBuilder.hpp>

namespace flipbook::formats::sheetfile {

/// Fills in the builder from one sheet of a sheet file: the outermost, a part of a "combine" or a layer of a "stack".
/// The options of its load hold for the sheet's "source" where the entry does not say.
void readSheet(SheetBuilder& builder, const Path& sheetFile, const Object& entry, double tickRate = 60);

} // namespace flipbook::formats::sheetfile
