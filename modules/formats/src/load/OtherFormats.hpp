// Well-known formats that no reader takes. Their files are not damaged, so the Error says what to export instead.
#pragma once

#include "load/Readers.hpp"

namespace flipbook::formats {

/// Throws that Error if the document is of such a format.
void refuseOtherFormats(Syntax syntax, const Document& document);

} // namespace flipbook::formats
