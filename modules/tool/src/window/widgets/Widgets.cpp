#include "window/widgets/Widgets.hpp"

#include "window/backend/Screen.hpp"
#include <formats/Strings.hpp>
#include <support/Text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <iomanip>

namespace flipbook::tool {
namespace {

void noteLastPlace(std::string_view name) {
    if (ImGui::IsItemVisible()) notePlace(name, (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2);
}

std::string hidden(const char* name) {
    return std::string("##") + name;
}

void drawIcon(Icon icon, ImVec2 middle, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return ImFloor(middle) + ImVec2(px(x), px(y)); };
    const auto bar = [&](float left, float right) { list.AddRectFilled(at(left, -5), at(right, 5), color); };
    const auto arrow = [&](float base, float point) {
        const float turn = point > base ? 5.F : -5.F;
        list.AddTriangleFilled(at(base, -turn), at(point, 0), at(base, turn), color);
    };
    switch (icon) {
    case Icon::Play: arrow(-4, 6); break;
    case Icon::Pause:
        bar(-4, -1);
        bar(1, 4);
        break;
    case Icon::Previous:
        arrow(1, -5);
        bar(3, 5);
        break;
    case Icon::Next:
        bar(-5, -3);
        arrow(-1, 5);
        break;
    case Icon::Restart:
        bar(-6, -4);
        arrow(1, -4);
        arrow(6, 1);
        break;
    case Icon::Cross:
        list.AddLine(at(-4, -4), at(3, 3), color, px(1.5F));
        list.AddLine(at(3, -4), at(-4, 3), color, px(1.5F));
        break;
    }
}

} // namespace

float px(float length) {
    return length * Screen::current().scale();
}

std::string shortNumber(double number, int decimals) {
    std::string digits = detail::text(std::fixed, std::setprecision(decimals), number + 0.0);
    if (decimals > 0) digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits;
}

void notePlace(std::string_view name, ImVec2 at) {
    if (auto& places = Screen::current().places) places->insert_or_assign(std::string(name), at);
}

void beginPanel(const char* name, const ImRect& area, ImGuiWindowFlags flags, bool isPadded) {
    ImGui::SetNextWindowPos(area.Min);
    ImGui::SetNextWindowSize(area.GetSize());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, isPadded ? ImGui::GetStyle().WindowPadding : ImVec2());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
}

bool isTapped(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}

void toggleOn(ImGuiKey key, bool& flag) {
    if (isTapped(key)) flag = !flag;
}

int stepsOf(ImGuiKey back, ImGuiKey forth) {
    return (ImGui::IsKeyPressed(forth) ? 1 : 0) - (ImGui::IsKeyPressed(back) ? 1 : 0);
}

float barHeight() {
    return std::floor(ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y);
}

void label(std::string_view utf8, ImU32 color) {
    Screen::current().fonts().need(utf8);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(std::string(utf8).c_str());
    ImGui::PopStyleColor();
}

void caption(std::string_view utf8, ImU32 color) {
    ImGui::AlignTextToFramePadding();
    label(utf8, color);
    ImGui::SameLine();
}

void paragraph(std::string_view utf8, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    label(utf8, color);
    ImGui::PopTextWrapPos();
}

void heading(const std::string& words) {
    ImGui::PushStyleColor(ImGuiCol_Text, colors::accent);
    ImGui::SeparatorText(words.c_str());
    ImGui::PopStyleColor();
}

float widthOf(std::string_view utf8) {
    return ImGui::CalcTextSize(std::string(utf8).c_str()).x;
}

float drawText(ImVec2 at, std::string_view utf8, ImU32 color, float right) {
    Screen::current().fonts().need(utf8);
    const ImVec4 room(at.x, at.y - 1, right, at.y + ImGui::GetFontSize() + 1);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, ImFloor(at), color, std::string(utf8).c_str(), nullptr, 0, &room);
    return widthOf(utf8);
}

void tip(std::string_view utf8) {
    if (utf8.empty() || ImGui::IsAnyItemActive()) return;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled)) return;
    if (!ImGui::BeginTooltip()) return;
    ImGui::PushTextWrapPos(px(360));
    label(utf8);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void divider() {
    ImGui::SameLine(0, px(10));
    ImGui::SeparatorEx(ImGuiSeparatorFlags_Vertical);
    ImGui::SameLine(0, px(10));
}

bool button(const char* name, std::string_view help, bool isEnabled) {
    ImGui::BeginDisabled(!isEnabled);
    const bool isPressed = ImGui::Button(name);
    ImGui::EndDisabled();
    noteLastPlace(name);
    tip(help);
    return isPressed;
}

bool toggle(const char* name, bool isOn, std::string_view help, bool isEnabled) {
    if (isOn) ImGui::PushStyleColor(ImGuiCol_Button, colors::chosen);
    if (isOn) ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colors::chosen);
    const bool isPressed = button(name, help, isEnabled);
    if (isOn) ImGui::PopStyleColor(2);
    return isPressed;
}

bool checkbox(const char* name, bool& isOn, std::string_view help) {
    const bool isPressed = ImGui::Checkbox(name, &isOn);
    noteLastPlace(name);
    tip(help);
    return isPressed;
}

bool iconButton(const char* name, Icon icon, std::string_view help, bool isEnabled) {
    ImGui::BeginDisabled(!isEnabled);
    const float side = ImGui::GetFrameHeight();
    const bool isPressed = ImGui::Button(hidden(name).c_str(), {icon == Icon::Cross ? side : side * 1.3F, side});
    drawIcon(icon, (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2, ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::EndDisabled();
    noteLastPlace(name);
    tip(help);
    return isPressed;
}

bool listRow(std::string_view utf8, bool isChosen, std::string_view note, float indent) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(0, px(1));
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    if (isChosen) ImGui::PushStyleColor(ImGuiCol_HeaderHovered, colors::chosen);
    const bool isPressed = ImGui::Selectable("##row", isChosen, 0, {0, ImGui::GetFontSize() + px(2)});
    if (isChosen) ImGui::PopStyleColor();
    noteLastPlace(utf8);
    const float noteLeft = right - widthOf(note) - px(4);
    drawText(corner + ImVec2(indent, 0), utf8, colors::ink, note.empty() ? right : noteLeft - px(4));
    drawText({noteLeft, corner.y}, note, isChosen ? colors::ink : colors::faint);
    if (corner.x + indent + widthOf(utf8) > noteLeft) tip(utf8);
    return isPressed;
}

bool liveTextField(const char* name, std::string& value, float width, const char* hint) {
    Screen::current().fonts().need(value);
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint(hidden(name).c_str(), hint, &value, ImGuiInputTextFlags_AutoSelectAll);
    noteLastPlace(name);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
}

std::optional<std::string> textField(const char* name, const std::string& value, float width, const char* hint) {
    // Dear ImGui keeps the text of the field that is active, and hands it over in the frame in which that ends.
    std::string typed = value;
    liveTextField(name, typed, width, hint);
    const bool isDone = ImGui::IsItemDeactivatedAfterEdit() && !ImGui::IsKeyPressed(ImGuiKey_Escape);
    return isDone && typed != value ? std::optional(typed) : std::nullopt;
}

std::optional<double> numberField(const char* name, std::optional<double> value, float width, int decimals) {
    std::optional<std::string> typed = textField(name, value ? shortNumber(*value, decimals) : "", width, "mixed");
    if (!typed) return {};
    std::ranges::replace(*typed, ',', '.');
    const std::optional<double> number = formats::parseNumber(formats::trimmed(*typed));
    constexpr double largest = 1e7;
    return number && std::abs(*number) <= largest ? number : std::nullopt;
}

std::optional<std::size_t> dropDown(const char* name, std::string_view shown, float width,
                                    const std::function<std::vector<std::string>()>& choices) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::SetNextItemWidth(width);
    const ImVec2 size(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
    if (ImGui::IsRectVisible(size)) notePlace(name, corner + size / 2);
    std::optional<std::size_t> chosen;
    if (ImGui::BeginCombo(hidden(name).c_str(), nullptr, ImGuiComboFlags_HeightLarge)) {
        const std::vector<std::string> all = choices();
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(all.size())); clipper.Step();) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                const std::string& choice = all[static_cast<std::size_t>(row)];
                ImGui::PushID(row);
                if (listRow(choice, choice == shown)) chosen = static_cast<std::size_t>(row);
                noteLastPlace(detail::text(name, ": ", choice));
                ImGui::SameLine(0, 0);
                ImGui::Dummy({std::min(widthOf(choice), px(400)), 0});
                ImGui::PopID();
            }
        }
        ImGui::EndCombo();
    }
    drawText(corner + ImGui::GetStyle().FramePadding, shown, ImGui::GetColorU32(ImGuiCol_Text),
             corner.x + size.x - size.y);
    return chosen;
}

} // namespace flipbook::tool
