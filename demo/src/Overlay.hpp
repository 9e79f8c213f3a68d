#pragma once

#include "Scene.hpp"

#include <ui/Canvas.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>

namespace demo {

/// The whole picture, and where the stage lies in it: between a row of tabs and the controls.
inline constexpr ui::Area screen{0, 0, 640, 360};
inline constexpr ui::Area stageOnScreen{0, 14, stage.width, stage.height};

/// The module above every scene. It draws the tabs, the controls and news of the art, and takes the demo's own keys.
class Overlay : public flipbook::Module {
public:
    /// `index` is the scene's place in scenes(). The canvas and the scene must outlive the overlay's hooks.
    Overlay(const ui::Canvas& canvas, Scene& scene, std::size_t index);

    /// The scene that the user has asked for since the last call, if any.
    [[nodiscard]] std::optional<std::size_t> takeChoice() { return std::exchange(m_choice, std::nullopt); }
    /// Shows a message for a few seconds.
    void announce(std::string title, std::string message, ui::Swatch color);

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void update(flipbook::Duration elapsed) override;
    void draw(sf::RenderTarget& target, float fraction) override;

private:
    struct News {
        std::string title;
        std::string message;
        ui::Swatch color;
        flipbook::Duration timeLeft;
    };

    bool handleKey(Key key);
    void drawTabs(sf::RenderTarget& target) const;
    void drawNotices(sf::RenderTarget& target) const;

    const ui::Canvas& m_canvas;
    Scene& m_scene;
    std::size_t m_index;
    flipbook::Host* m_host = nullptr;
    std::optional<std::size_t> m_choice;
    std::optional<News> m_news;
    std::map<std::string, std::string> m_faults; ///< By file name, until the file is repaired.
};

} // namespace demo
