#pragma once

#include <flipbook/LoadLimits.hpp>
#include <flipbook/LoadSheet.hpp>
#include <flipbook/TileMap.hpp>

#include <cstddef>
#include <filesystem>

namespace flipbook {

/// Loads a Tiled map, as XML or JSON, with its tilesets, templates and images. It needs no display.
/// Throws Error naming the file, the place and the remedy; what it cannot draw as Tiled does is in TileMap::warnings().
[[nodiscard]] TileMap loadMap(const std::filesystem::path& path, const LoadLimits& limits = {});

/// As loadMap(), from bytes that need not outlive the call. It never touches the disk, and the map never reloads.
[[nodiscard]] TileMap loadMapFromMemory(const void* data, std::size_t size, const FileSource& files = {},
                                        const LoadLimits& limits = {});

/// Whether this is for loadMap() rather than loadSheet(): it ends in .tmx or .tmj, or holds a map. Never throws Error.
[[nodiscard]] bool isMap(const std::filesystem::path& path, const LoadLimits& limits = {});

} // namespace flipbook
