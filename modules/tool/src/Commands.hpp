// The commands that need no display.
#pragma once

#include <flipbook/LoadOptions.hpp>
#include <flipbook/Sheet.hpp>

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>

namespace flipbook {
class TileMap;
} // namespace flipbook

namespace flipbook::tool {

using Warn = std::function<void(const std::string& warning)>;

/// `inspect`, for people.
void describe(const Sheet& sheet, std::ostream& out);

/// `inspect --json`: one frame or clip a line, in ASCII.
void describeAsJson(const Sheet& sheet, std::ostream& out);

/// The same two for a map.
void describeMap(const TileMap& map, std::ostream& out);
void describeMapAsJson(const TileMap& map, std::ostream& out);

/// `frames`: writes 0.png, 1.png and so on, making the folder if need be. Throws Error if it cannot, or, before
/// writing anything, if that would change the art that the sheet was loaded from.
void saveFrames(const Sheet& sheet, const std::filesystem::path& folder, const Warn& warn);

/// `init`: writes a new sheet file that loads to the same clips as the source, beside it if `file` is empty.
/// Throws Error if the source is bad, or there is such a file already.
void writeSheetFile(const std::filesystem::path& source, LoadOptions options, std::filesystem::path file,
                    std::ostream& out, const Warn& warn);

} // namespace flipbook::tool
