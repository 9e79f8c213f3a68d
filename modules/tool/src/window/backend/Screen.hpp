#pragma once

#include <flipbook/Duration.hpp>

#include "window/backend/Fonts.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>

#include <imgui.h>

#include <filesystem>
#include <map>
#include <memory>

namespace flipbook::tool {

/// What a Screen shows.
class Content {
public:
    virtual ~Content() = default;

    /// Lets time pass, and says whether that changed what shows.
    virtual bool advance(Duration elapsed) = 0;
    /// One frame of Dear ImGui. Several may pass before one is drawn.
    virtual void layOut() = 0;
    /// What lies under the widgets.
    virtual void drawBehind(sf::RenderTarget& /*target*/) {}
    virtual void askToClose() = 0;
    [[nodiscard]] virtual bool isClosed() const = 0;
    [[nodiscard]] virtual std::string title() const = 0;
};

/// A window that runs Dear ImGui, on SFML 2 or 3.
class Screen {
public:
    /// Throws Error if there is no display.
    explicit Screen(const std::string& title);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// The one whose frame is being laid out.
    static Screen& current();

    /// Takes the input and draws a frame, or, if nothing has changed, sleeps for a moment.
    void step(Content& content);
    /// One frame of Dear ImGui, on the input that it has been given.
    void layOut(Content& content);
    /// The frame that was last laid out.
    static void draw(Content& content, sf::RenderTarget& target);

    [[nodiscard]] sf::RenderWindow& window() { return *m_window; }
    [[nodiscard]] Fonts& fonts() { return m_fonts; }
    /// Pixels of the screen for one of the layout.
    [[nodiscard]] float scale() const { return m_scale; }
    /// Makes everything larger or smaller.
    void magnify(int steps);
    [[nodiscard]] std::uint64_t framesDrawn() const { return m_framesDrawn; }

    /// While it has a value, the middle of each widget by name, so that a script can click it.
    std::optional<std::map<std::string, ImVec2>> places;

private:
    std::unique_ptr<sf::RenderWindow> m_window;
    Fonts m_fonts;
    std::string m_title;
    float m_wantedScale = 1;
    float m_scale = 0;
    bool m_followsShortcut = false;
    sf::Clock m_sinceStep;
    sf::Clock m_sinceLayout;
    sf::Clock m_sinceInput;
    std::uint64_t m_framesDrawn = 0;
};

/// Such as "hero.flipbook * - Flipbook".
std::string titleOf(const std::filesystem::path& path, bool isUnsaved = false);

/// Hands an event to Dear ImGui. True for a press or a release, which may open something.
bool feed(const sf::Event& event, bool takesLetters);

sf::Color colorOf(ImU32 packed);
void render(const ImDrawData& drawing, sf::RenderTarget& target);

} // namespace flipbook::tool
