#include "window/backend/Screen.hpp"
#include <ui/Input.hpp>

#include <array>

namespace flipbook::tool {
namespace {

using ui::Key;

ImGuiKey keyOf(Key key) {
    const auto within = [&](Key first, Key last, ImGuiKey start) {
        const int place = static_cast<int>(key) - static_cast<int>(first);
        return place >= 0 && key <= last ? static_cast<ImGuiKey>(start + place) : ImGuiKey_None;
    };
    for (const ImGuiKey found : {within(Key::A, Key::Z, ImGuiKey_A), within(Key::Num0, Key::Num9, ImGuiKey_0),
                                 within(Key::F1, Key::F12, ImGuiKey_F1)})
        if (found != ImGuiKey_None) return found;
    switch (key) {
    case Key::Escape: return ImGuiKey_Escape;
    case Key::Enter: return ImGuiKey_Enter;
    case Key::Space: return ImGuiKey_Space;
    case Key::Tab: return ImGuiKey_Tab;
    case Key::Backspace: return ImGuiKey_Backspace;
    case Key::Delete: return ImGuiKey_Delete;
    case Key::Insert: return ImGuiKey_Insert;
    case Key::Home: return ImGuiKey_Home;
    case Key::End: return ImGuiKey_End;
    case Key::PageUp: return ImGuiKey_PageUp;
    case Key::PageDown: return ImGuiKey_PageDown;
    case Key::Left: return ImGuiKey_LeftArrow;
    case Key::Right: return ImGuiKey_RightArrow;
    case Key::Up: return ImGuiKey_UpArrow;
    case Key::Down: return ImGuiKey_DownArrow;
    case Key::Comma: return ImGuiKey_Comma;
    case Key::Period: return ImGuiKey_Period;
    case Key::Hyphen:
    case Key::Subtract: return ImGuiKey_Minus;
    case Key::Equal:
    case Key::Add: return ImGuiKey_Equal;
    default: return ImGuiKey_None;
    }
}

/// SFML 2 and 3 name the fields of a key's event alike.
template <class KeyEvent> void feedKey(const KeyEvent& event, bool isDown) {
    ImGuiIO& io = ImGui::GetIO();
    // The flags of a modifier's own event may tell its state before or after.
    const auto held = [&](Key left, Key right, bool flag) {
        return event.code == left || event.code == right ? isDown : flag;
    };
    io.AddKeyEvent(ImGuiMod_Ctrl, held(Key::LControl, Key::RControl, event.control));
    io.AddKeyEvent(ImGuiMod_Shift, held(Key::LShift, Key::RShift, event.shift));
    io.AddKeyEvent(ImGuiMod_Alt, held(Key::LAlt, Key::RAlt, event.alt));
    io.AddKeyEvent(ImGuiMod_Super, held(Key::LSystem, Key::RSystem, event.system));
    if (const ImGuiKey key = keyOf(event.code); key != ImGuiKey_None) io.AddKeyEvent(key, isDown);
}

void feedPointer(sf::Vector2i at) {
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(at.x), static_cast<float>(at.y));
}

void feedButton(sf::Mouse::Button button, sf::Vector2i at, bool isDown) {
    feedPointer(at);
    if (static_cast<int>(button) < ImGuiMouseButton_COUNT)
        ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), isDown);
}

void feedLetter(char32_t letter) {
    if (letter < ' ' || letter == 0x7F) return;
    ImGui::GetIO().AddInputCharacter(letter);
    Screen::current().fonts().need(letter);
}

#if SFML_VERSION_MAJOR >= 3

char32_t letterOf(const sf::Event& event) {
    const auto* typed = event.getIf<sf::Event::TextEntered>();
    return typed ? typed->unicode : 0;
}

bool feedPress(const sf::Event& event) {
    if (const auto* down = event.getIf<sf::Event::KeyPressed>()) feedKey(*down, true);
    else if (const auto* up = event.getIf<sf::Event::KeyReleased>()) feedKey(*up, false);
    else if (const auto* press = event.getIf<sf::Event::MouseButtonPressed>())
        feedButton(press->button, press->position, true);
    else if (const auto* release = event.getIf<sf::Event::MouseButtonReleased>())
        feedButton(release->button, release->position, false);
    else return false;
    return true;
}

#else

char32_t letterOf(const sf::Event& event) {
    return event.type == sf::Event::TextEntered ? event.text.unicode : 0;
}

bool feedPress(const sf::Event& event) {
    if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased)
        feedKey(event.key, event.type == sf::Event::KeyPressed);
    else if (event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::MouseButtonReleased)
        feedButton(event.mouseButton.button, {event.mouseButton.x, event.mouseButton.y},
                   event.type == sf::Event::MouseButtonPressed);
    else return false;
    return true;
}

#endif

} // namespace

bool feed(const sf::Event& event, bool takesLetters) {
    if (takesLetters) feedLetter(letterOf(event));
    if (const auto at = ui::mouseMoved(event)) feedPointer(*at);
    if (const auto wheel = ui::wheelScrolled(event)) ImGui::GetIO().AddMouseWheelEvent(0, wheel->notches);
    // The release of a key that is held now goes to another window.
    if (ui::isFocusLost(event)) ImGui::GetIO().ClearInputKeys();
    return feedPress(event) && !ui::keyReleased(event);
}

} // namespace flipbook::tool
