#pragma once

#include "Overlay.hpp"

#include <flipbook/Host.hpp>

#include <SFML/Graphics/RenderTexture.hpp>

#include <memory>

namespace demo {

/// The demo less its window: one scene at a time, each on a Host of its own.
class Demo {
public:
    /// `scene` is an index into scenes(). Throws Error if its art cannot be loaded.
    Demo(std::filesystem::path artFolder, std::size_t scene, sf::Vector2u windowSize);

    /// Plays the scene's script from the next advance() on, until it ends or the scene is left.
    void autoplay();

    /// Takes events as the window gives them.
    void handleEvent(const sf::Event& event);
    void advance(flipbook::Duration elapsed);
    void draw(sf::RenderTarget& target);

    /// False once the user has quit.
    [[nodiscard]] bool isRunning() const { return m_host->isRunning(); }
    [[nodiscard]] const Scene& scene() const { return *m_scene; }

private:
    void open(std::size_t index);
    void stepScript();
    void resize(sf::Vector2u windowSize);
    void paint(sf::RenderTarget& target);

    std::filesystem::path m_artFolder;
    ui::Canvas m_window;
    /// Where the window's scale is no whole number, the picture is drawn here at the next one and then reduced, which
    /// keeps its pixels even.
    std::optional<sf::RenderTexture> m_buffer;
    ui::Canvas m_canvas; ///< On the buffer if there is one, and else on the window.
    std::unique_ptr<flipbook::Host> m_host;
    Scene* m_scene = nullptr;
    Overlay* m_overlay = nullptr;
    std::optional<Script> m_script;
    int m_scriptStep = 0;
    flipbook::Duration m_scriptOwed;
};

/// The Host's fixed step, and so the unit of scripts and of `--frames`.
inline constexpr flipbook::Duration fixedStep = flipbook::fps(60);

} // namespace demo
