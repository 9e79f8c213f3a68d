#pragma once

#include <flipbook/LoadOptions.hpp>
#include <flipbook/Sheet.hpp>

#include <filesystem>
#include <string>

namespace flipbook::tool {

/// "art/knight.png" and "art/knight/" both give "art/knight.flipbook".
std::filesystem::path sheetFileBeside(std::filesystem::path source);

struct LoadedArt {
    Sheet sheet;
    bool isGuess = false;
};

/// As loadSheet(), but a plain image that it refuses is cut by a guess, which is then added to the options.
LoadedArt loadOrGuess(const std::filesystem::path& source, LoadOptions& options);

/// A sheet file, to be kept in `folder`, that says how this sheet was loaded from `source`, every guess spelled out.
std::string sheetFileText(const Sheet& sheet, const std::filesystem::path& source, const LoadOptions& options,
                          const std::filesystem::path& folder);

/// The same with nothing but the source and its options.
std::string bareSheetFileText(const Sheet& sheet, const std::filesystem::path& source, const LoadOptions& options,
                              const std::filesystem::path& folder);

} // namespace flipbook::tool
