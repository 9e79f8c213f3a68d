#include "window/widgets/Theme.hpp"

#include <array>

namespace flipbook::tool {

ImU32 colorOfName(std::string_view name) {
    if (name == "hit") return IM_COL32(255, 92, 92, 255);
    if (name == "hurt") return IM_COL32(92, 222, 122, 255);
    if (name == "body") return IM_COL32(96, 168, 255, 255);
    constexpr std::array palette{IM_COL32(255, 168, 72, 255),  IM_COL32(72, 214, 222, 255),
                                 IM_COL32(232, 124, 232, 255), IM_COL32(232, 220, 88, 255),
                                 IM_COL32(172, 148, 255, 255), IM_COL32(255, 136, 168, 255),
                                 IM_COL32(168, 222, 96, 255)};
    std::size_t hash = 0;
    for (const char letter : name) hash = (hash * 31 + static_cast<unsigned char>(letter)) % 65'521;
    return palette.at(hash % palette.size());
}

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {3, 2};
    style.ScrollbarSize = 11;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ScrollbarRounding = 4;
    style.WindowBorderSize = 0;
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding = {0, 4};
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);

    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(colors::ink, {ImGuiCol_Text});
    paint(colors::faint, {ImGuiCol_TextDisabled});
    paint(colors::panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    paint(IM_COL32(46, 49, 60, 255), {ImGuiCol_PopupBg});
    paint(colors::well, {ImGuiCol_FrameBg});
    paint(IM_COL32(31, 33, 41, 255), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(colors::control, {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_HeaderHovered});
    paint(IM_COL32(74, 79, 97, 255), {ImGuiCol_ButtonHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrabHovered});
    paint(colors::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(colors::accent, {ImGuiCol_CheckMark});
    paint(IM_COL32(0, 0, 0, 60), {ImGuiCol_ModalWindowDimBg});
    paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
}

} // namespace flipbook::tool
