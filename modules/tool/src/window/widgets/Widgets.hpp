// Dear ImGui's widgets as this window uses them. A `std::string_view` is shown as it is, whatever "%" or "##" it holds,
// so the user's names go there and never into a label.
#pragma once

#include "window/widgets/Theme.hpp"

#include <SFML/System/Vector2.hpp>

#include <imgui_internal.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flipbook::tool {

/// A length of the layout in pixels of the screen.
float px(float length);

inline ImVec2 toImGui(sf::Vector2f vector) {
    return {vector.x, vector.y};
}
inline sf::Vector2f toSfml(ImVec2 vector) {
    return {vector.x, vector.y};
}

/// With at most so many decimals, and no zeros at the end.
std::string shortNumber(double number, int decimals = 2);

/// Tells a script where something is; see Screen::places.
void notePlace(std::string_view name, ImVec2 at);

bool isTapped(ImGuiKey key);
void toggleOn(ImGuiKey key, bool& flag);
/// -1, 1 or 0. These keys repeat.
int stepsOf(ImGuiKey back, ImGuiKey forth);

/// Of a panel with one row of buttons.
float barHeight();
/// A fixed part of the window, until ImGui::End().
void beginPanel(const char* name, const ImRect& area, ImGuiWindowFlags flags = 0, bool isPadded = true);

void label(std::string_view utf8, ImU32 color = colors::ink);
/// Level with the widgets beside it. The next one follows on the same line.
void caption(std::string_view utf8, ImU32 color = colors::faint);
void paragraph(std::string_view utf8, ImU32 color = colors::faint);
void heading(const std::string& words);
/// Returns its width. Nothing is drawn beyond `right`.
float drawText(ImVec2 at, std::string_view utf8, ImU32 color, float right = FLT_MAX);
float widthOf(std::string_view utf8);
/// For the last widget.
void tip(std::string_view utf8);
/// A gap between groups on one line.
void divider();

bool button(const char* name, std::string_view help, bool isEnabled = true);
/// A button that stays lit.
bool toggle(const char* name, bool isOn, std::string_view help, bool isEnabled = true);
bool checkbox(const char* name, bool& isOn, std::string_view help);
enum class Icon { Play, Pause, Previous, Next, Restart, Cross };
bool iconButton(const char* name, Icon icon, std::string_view help, bool isEnabled = true);
/// A row of a list, with a fainter note at its right.
bool listRow(std::string_view utf8, bool isChosen, std::string_view note = {}, float indent = 0);

/// These give what was typed, once that is done, if it differs.
std::optional<std::string> textField(const char* name, const std::string& value, float width, const char* hint = "");
std::optional<double> numberField(const char* name, std::optional<double> value, float width, int decimals = 2);
/// One that changes `value` at every key. True at Enter.
bool liveTextField(const char* name, std::string& value, float width, const char* hint);

/// Gives the place of what was chosen. The choices are only asked for while it is open.
std::optional<std::size_t> dropDown(const char* name, std::string_view shown, float width,
                                    const std::function<std::vector<std::string>()>& choices);

} // namespace flipbook::tool
