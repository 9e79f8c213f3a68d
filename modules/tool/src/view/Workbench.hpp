#pragma once

#include "view/Camera.hpp"
#include "view/Layout.hpp"
#include "view/Preview.hpp"
#include "view/Timeline.hpp"
#include <ui/Input.hpp>

#include <string>

namespace flipbook::tool::viewer {

/// The viewer's whole state, and what input does to it. It draws nothing and needs no display.
class Workbench {
public:
    /// What the user has switched on or off.
    struct Settings {
        bool boxes = true;
        bool warnings = false;
        std::size_t backdrop = 0; ///< Counts up for ever; the painter takes it modulo the backdrops it has.
    };

    Workbench(const Sheet& sheet, std::string title, sf::Vector2u window);

    /// Takes events as the window gives them.
    void handleEvent(const sf::Event& event);
    /// Plays, and looks at the files at most once each `reloadInterval`.
    void update(Duration elapsed, Duration reloadInterval = std::chrono::milliseconds(100));

    [[nodiscard]] const std::string& title() const { return m_title; }
    [[nodiscard]] const Preview& preview() const { return m_preview; }
    [[nodiscard]] const Layout& layout() const { return m_layout; }
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }
    /// The playhead's place along the timeline.
    [[nodiscard]] double playheadX() const;
    /// The index of the clip at the top of the list.
    [[nodiscard]] std::size_t firstListedClip() const { return m_firstListedClip; }
    /// In canvas pixels.
    [[nodiscard]] sf::Vector2f pointer() const { return m_pointer; }

private:
    enum class Drag { Nothing, Stage, Compass, Timeline, Overview };

    void perform(Action action);
    void moveSelection(std::ptrdiff_t by);
    void press();
    void drag(sf::Vector2i by);
    void scroll(float notches);
    void scrollListTo(std::ptrdiff_t first);
    void arrange();
    void aimCamera();
    void followPlayback();
    void announceWarnings();

    std::string m_title;
    Preview m_preview;
    sf::Vector2u m_window;
    Layout m_layout;
    Camera m_camera;
    Timeline m_timeline;
    std::optional<SheetClip> m_arrangedFor;
    Settings m_settings;
    std::vector<std::string> m_announced;       ///< The warnings that the user has had a chance to read.
    std::optional<Duration> m_warningsTimeLeft; ///< New warnings fold away by themselves, since they cover the art.
    std::size_t m_firstListedClip = 0;
    sf::Vector2i m_windowPointer;
    sf::Vector2f m_pointer{-1, -1};
    Drag m_drag = Drag::Nothing;
    float m_wheelRest = 0;
};

} // namespace flipbook::tool::viewer
