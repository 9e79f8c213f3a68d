#pragma once

#include <imgui.h>

#include <string_view>

namespace flipbook::tool {

namespace colors {
constexpr ImU32 ink = IM_COL32(226, 228, 235, 255);
constexpr ImU32 faint = IM_COL32(146, 151, 168, 255);
constexpr ImU32 panel = IM_COL32(36, 38, 46, 255);
constexpr ImU32 well = IM_COL32(24, 25, 30, 255);
constexpr ImU32 control = IM_COL32(55, 58, 71, 255);
constexpr ImU32 chosen = IM_COL32(52, 106, 196, 255);
constexpr ImU32 accent = IM_COL32(110, 170, 255, 255);
constexpr ImU32 good = IM_COL32(112, 214, 130, 255);
constexpr ImU32 warning = IM_COL32(255, 198, 88, 255);
constexpr ImU32 error = IM_COL32(255, 122, 112, 255);
constexpr ImU32 shadow = IM_COL32(0, 0, 0, 170);
} // namespace colors

constexpr ImU32 withAlpha(ImU32 color, unsigned alpha) {
    return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

/// A box, a point, a marker or a window has the same colour wherever its name shows.
ImU32 colorOfName(std::string_view name);

void applyTheme(float scale);

} // namespace flipbook::tool
