#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <cstddef>
#include <cstdint>

namespace flipbook {

/// The most that one load takes on. Each is checked before the memory is spent.
struct LoadLimits {
    std::uint64_t fileBytes = 256 << 20; ///< Of each file.
    std::size_t frames = 65'535;         ///< Of the sheet.
    int side = 16'384;                   ///< The width or height of an image or a frame, in pixels.
    std::uint64_t pixelBytes = 1 << 30;  ///< Of all decoded images, layers and frames, at four bytes a pixel.
    int nesting = 128;                   ///< Levels of JSON, XML, layer groups, Godot textures, folders or sheet files.
    std::size_t items = 1'000'000;       ///< Clip frames, markers, boxes and points, which a small file can multiply.
    std::uint64_t cells = 1 << 26;       ///< Of all the tile layers of a map, at four bytes each.
};

} // namespace flipbook
