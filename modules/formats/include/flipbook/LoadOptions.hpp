#pragma once

#include <flipbook/Grid.hpp>
#include <flipbook/LoadLimits.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace flipbook {

/// What a file cannot say for itself.
struct LoadOptions {
    std::filesystem::path image{};         ///< The atlas's image, in place of the first one that the file names.
    std::optional<Grid> grid{};            ///< How to cut a plain image, or each larger image of a folder.
    double fps = 12;                       ///< For files with no timing.
    std::vector<std::string> layers{};     ///< Shows only these Aseprite layers or groups: "Hat" or "Head/Hat".
    std::vector<std::string> hideLayers{}; ///< Hides these Aseprite layers or groups.
    bool repack = false;                   ///< Trims the frames of an atlas or grid, which saves texture memory.
    LoadLimits limits{};                   ///< Against damaged and hostile files.
};

} // namespace flipbook
