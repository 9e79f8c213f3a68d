#include "window/backend/Screen.hpp"

#include "window/widgets/Theme.hpp"
#include <support/Text.hpp>
#include <ui/Display.hpp>
#include <ui/Input.hpp>

#include <SFML/System/Sleep.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

/// The layout is made for this, and shrinks in a window that is smaller.
const sf::Vector2f usualSize(1280, 720);

sf::String fromUtf8(std::string_view utf8) {
    return sf::String::fromUtf8(utf8.begin(), utf8.end());
}

std::unique_ptr<sf::RenderWindow> openWindow(const std::string& title, float& scale) {
    ui::requireDisplay("open it on a desktop, or use flipbook inspect or flipbook frames, which need none");
    const sf::Vector2f desktop(ui::desktopSize());
    scale = std::clamp(std::floor(std::min(desktop.x / 1920, desktop.y / 1080) * 4) / 4, 1.F, 4.F);
    const sf::Vector2f wanted = usualSize * (desktop.y >= 1000 ? 1.2F * scale : scale);
    const sf::Vector2u size(sf::Vector2f(std::min(wanted.x, desktop.x), std::min(wanted.y, desktop.y)));
    auto window = std::make_unique<sf::RenderWindow>(sf::VideoMode({size.x, size.y}), fromUtf8(title));
    ui::mendPlacement(*window);
    window->setFramerateLimit(60);
    return window;
}

} // namespace

std::string titleOf(const std::filesystem::path& path, bool isUnsaved) {
    return detail::toUtf8(path.has_filename() ? path.filename() : path.parent_path().filename()) +
           (isUnsaved ? " * - Flipbook" : " - Flipbook");
}

Screen::Screen(const std::string& title) : m_title(title) {
    m_window = openWindow(title, m_wantedScale);
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.ConfigInputTrickleEventQueue = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.SetClipboardTextFn = [](void*, const char* utf8) { sf::Clipboard::setString(fromUtf8(utf8)); };
    io.GetClipboardTextFn = [](void*) {
        static std::string kept;
        const sf::String copied = sf::Clipboard::getString();
        kept.clear();
        sf::Utf32::toUtf8(copied.begin(), copied.end(), std::back_inserter(kept));
        return kept.c_str();
    };
}

Screen::~Screen() {
    ImGui::DestroyContext();
}

Screen& Screen::current() {
    return *static_cast<Screen*>(ImGui::GetIO().UserData);
}

void Screen::magnify(int steps) {
    m_wantedScale = std::clamp(m_scale + 0.125F * static_cast<float>(steps), 0.75F, 4.F);
}

void Screen::layOut(Content& content) {
    const sf::Vector2f size(m_window->getSize());
    const float fitting = std::floor(std::min(size.x / usualSize.x, size.y / usualSize.y * 1.1F) * 16) / 16;
    if (const float scale = std::min(m_wantedScale, std::max(fitting, 0.625F)); scale != m_scale)
        applyTheme(m_scale = scale);
    m_fonts.prepare(std::round(15 * m_scale));

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    io.DeltaTime = std::max(m_sinceLayout.restart().asSeconds(), 1e-6F);
    if (places) places->clear();
    ImGui::NewFrame();
    content.layOut();
    ImGui::Render();
}

void Screen::draw(Content& content, sf::RenderTarget& target) {
    target.clear(colorOf(colors::well));
    content.drawBehind(target);
    render(*ImGui::GetDrawData(), target);
}

void Screen::step(Content& content) {
    const bool hasChanged = content.advance(m_sinceStep.restart());
    // What a press opens takes some frames to get the keyboard, and the next event must find it ready.
    constexpr int framesToSettle = 4;
    bool hasMoved = false;
    while (const auto event = ui::pollEvent(*m_window)) {
        m_sinceInput.restart();
        if (ui::isClose(*event)) content.askToClose();
        const bool isMove = ui::mouseMoved(*event).has_value();
        if (std::exchange(hasMoved, isMove) && !isMove) layOut(content);
        // The letter of a key that opens a field is not for that field.
        const bool isShortcut = ui::keyPressed(*event) && !ImGui::GetIO().WantTextInput;
        const bool takesLetters = !std::exchange(m_followsShortcut, isShortcut);
        const int frames = feed(*event, takesLetters) ? framesToSettle : isMove ? 0 : 1;
        for (int frame = 0; frame < frames; ++frame) layOut(content);
    }
    // Tooltips wait for the pointer to rest.
    if (!hasChanged && m_framesDrawn > 2 && m_sinceInput.getElapsedTime() > sf::seconds(0.8F)) {
        sf::sleep(sf::milliseconds(10));
        return;
    }
    layOut(content);
    if (m_fonts.lacksLetters()) layOut(content);
    if (std::exchange(m_title, content.title()) != content.title()) m_window->setTitle(fromUtf8(m_title));

    draw(content, *m_window);
    m_window->display();
    ++m_framesDrawn;
}

} // namespace flipbook::tool
