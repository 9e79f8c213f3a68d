#include "Demo.hpp"

#include "Scenes.hpp"

#include <flipbook/Formats.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>

namespace demo {

Demo::Demo(std::filesystem::path artFolder, std::size_t scene, sf::Vector2u windowSize)
    : m_artFolder(std::move(artFolder)), m_canvas(ui::Canvas::letterboxed(windowSize, screen.size())) {
    open(scene);
}

/// If the new scene fails to start, the old one is still there.
void Demo::open(std::size_t index) {
    auto host = std::make_unique<flipbook::Host>(fixedStep);
    host->add<flipbook::SpriteModule>(flipbook::sheetLoader());
    Scene& scene = scenes()[index].addTo(*host, m_artFolder);
    auto& overlay = host->add<Overlay>(m_canvas, scene, index);
    host->start();

    m_host = std::move(host);
    m_scene = &scene;
    m_overlay = &overlay;
    m_script.reset();
}

void Demo::autoplay() {
    m_script = m_scene->script();
    m_scriptStep = 0;
}

void Demo::handleEvent(const sf::Event& event) {
    if (const auto size = compat::resized(event)) m_canvas = ui::Canvas::letterboxed(*size, screen.size());
    m_host->handleEvent(compat::withPointerMapped(
        event, [&](sf::Vector2i at) { return m_canvas.toCanvas(at) - sf::Vector2i(stageOnScreen.corner()); }));

    if (const auto choice = m_overlay->takeChoice()) {
        try {
            open(*choice);
        } catch (const flipbook::Error& error) {
            m_overlay->announce("Cannot open that scene", error.what(), theme::red);
        }
    }
}

void Demo::advance(flipbook::Duration elapsed) {
    if (!m_script) {
        m_host->advance(elapsed);
        return;
    }
    m_scriptOwed += std::min(elapsed, 15 * fixedStep);
    for (; m_script && m_scriptOwed >= fixedStep; m_scriptOwed -= fixedStep) stepScript();
}

void Demo::stepScript() {
    std::vector<sf::Event> due;
    for (auto [cue, end] = m_script->events().equal_range(m_scriptStep); cue != end; ++cue) due.push_back(cue->second);
    if (++m_scriptStep >= m_script->length()) m_script.reset();

    for (const sf::Event& event : due)
        handleEvent(compat::withPointerMapped(
            event, [&](sf::Vector2i at) { return m_canvas.toWindow(at + sf::Vector2i(stageOnScreen.corner())); }));
    m_host->advance(fixedStep);
}

void Demo::draw(sf::RenderTarget& target) {
    target.clear(theme::black);
    target.setView(m_canvas.view(stageOnScreen));
    ui::fill(target, stage, theme::background);
    m_host->draw(target);
}

} // namespace demo
