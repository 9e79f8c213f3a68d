// The commands that need no display.
#pragma once

#include <flipbook/Sheet.hpp>

#include <filesystem>
#include <ostream>

namespace flipbook::tool {

/// `inspect`, for people.
void describe(const Sheet& sheet, std::ostream& out);

/// `inspect --json`: one frame or clip a line, in ASCII.
void describeAsJson(const Sheet& sheet, std::ostream& out);

/// `frames`: writes 0.png, 1.png and so on, making the folder if need be. Throws Error if it cannot.
void saveFrames(const Sheet& sheet, const std::filesystem::path& folder);

} // namespace flipbook::tool
