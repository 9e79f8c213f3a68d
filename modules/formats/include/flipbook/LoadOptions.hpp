#pragma once

#include <flipbook/Grid.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace flipbook {

/// The most that one load takes on. Each is checked before the memory is spent.
struct LoadLimits {
    std::uint64_t fileBytes = 256 << 20; ///< Of each file.
    std::size_t frames = 65'535;         ///< Of the sheet.
    int side = 16'384;                   ///< The width or height of an image or a frame, in pixels.
    std::uint64_t pixelBytes = 1 << 30;  ///< Of all decoded images, layers and frames, at four bytes a pixel.
    int nesting = 128;                   ///< Levels of JSON, XML, layer groups, Godot textures, folders or sheet files.
    std::size_t items = 1'000'000;       ///< Clip frames, markers, boxes and points, which a small file can multiply.
};

/// What a file cannot say for itself.
struct LoadOptions {
    std::filesystem::path image{};         ///< The atlas's image, in place of the first one that the file names.
    std::optional<Grid> grid{};            ///< How to cut a plain image, or each larger image of a folder.
    double fps = 12;                       ///< For files with no timing.
    std::vector<std::string> layers{};     ///< Shows only these Aseprite layers or groups: "Hat" or "Head/Hat".
    std::vector<std::string> hideLayers{}; ///< Hides these Aseprite layers or groups.
    bool repack = false;                   ///< Pads the frames of an atlas or grid, so that no neighbour bleeds in.
    LoadLimits limits{};                   ///< Against damaged and hostile files.
};

} // namespace flipbook
