// Every key of the sheet file. They are stored data: keys are only ever added, here and to docs/flipbook.schema.json.
#pragma once

#include <array>
#include <string_view>

namespace flipbook::formats::sheetfile::keys {

template <class... Words> constexpr auto listOf(const Words&... words) {
    return std::array{std::string_view(words)...};
}

/// Of the outermost sheet alone.
inline constexpr auto file = listOf("flipbook", "$schema", "smooth", "srgb");
inline constexpr auto sheet = listOf("combine", "stack", "repack", "clips", "transitions", "tickRate");
/// Of a sheet in a stack.
inline constexpr auto layer = listOf("behind");
inline constexpr auto clip = listOf("row", "column", "frames", "range", "rects", "clip", "ms", "ticks", "mode",
                                    "passes", "holdEnds", "markers", "windows");
/// Of both sheets and clips.
inline constexpr auto source = listOf("source", "grid", "count", "image", "layers", "hideLayers", "fps", "recolor");
inline constexpr auto marks = listOf("anchor", "pivot", "boxes", "points", "data", "move");

inline constexpr auto grid = listOf("cell", "margin", "spacing", "columns", "rows");
inline constexpr auto transition = listOf("from", "to", "via", "window", "finishPass", "keepPhase", "atOnce");
inline constexpr auto point = listOf("at", "angle", "behind");

} // namespace flipbook::formats::sheetfile::keys
