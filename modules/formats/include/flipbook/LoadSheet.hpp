#pragma once

#include <flipbook/LoadOptions.hpp>
#include <flipbook/Sheet.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace sf {
class InputStream;
} // namespace sf

namespace flipbook {

/// Loads an Aseprite file or export, a TexturePacker, Sparrow or libGDX atlas, a Tiled tileset, Godot SpriteFrames,
/// a GIF, an animated PNG, a strip, a grid image, a folder of art or a sheet file, telling which from the content.
/// It needs no display. Throws Error naming the file, the place and the remedy; what it had to guess is in
/// Sheet::warnings().
[[nodiscard]] Sheet loadSheet(const std::filesystem::path& path, const LoadOptions& options = {});

/// Stands in for the file system when a sheet comes from a game's own archive.
struct FileSource {
    /// The sheet's own path in the archive. Messages use it, and the paths that the sheet refers to start beside it.
    std::filesystem::path name{};
    /// The bytes at a path, or nothing if there is no such file. Called only during the load, maybe for several
    /// guesses.
    std::function<std::optional<std::string>(const std::filesystem::path& path)> read{};
};

/// As loadSheet(), from bytes that need not outlive the call. It never touches the disk, and the sheet never reloads.
[[nodiscard]] Sheet loadSheetFromMemory(const void* data, std::size_t size, const FileSource& files = {},
                                        const LoadOptions& options = {});

/// As loadSheetFromMemory(), from the whole of a stream.
[[nodiscard]] Sheet loadSheetFromStream(sf::InputStream& stream, const FileSource& files = {},
                                        const LoadOptions& options = {});

/// loadSheet() with these options, for a SpriteModule.
[[nodiscard]] SheetLoader sheetLoader(LoadOptions options = {});

} // namespace flipbook
