#pragma once

#include <string>

namespace flipbook::tool {

/// The library's messages advise in terms of LoadOptions. This names the command's flags in their place.
std::string withFlags(std::string message);

} // namespace flipbook::tool
