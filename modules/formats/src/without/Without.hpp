// Each source file here stands in for the one that uses a library, in a build that could not get that library.
#pragma once

#include <formats/Messages.hpp>

#include <string_view>

namespace flipbook::formats {

[[noreturn]] inline void refuseWithout(std::string_view library, std::string_view files) {
    refuse("this Flipbook was built without ", library, ", which ", files, " need: install ", library,
           " or let CMake download it, and build again");
}

} // namespace flipbook::formats
