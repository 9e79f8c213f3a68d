#include "Demo.hpp"

#include "Scenes.hpp"

#include <flipbook/Formats.hpp>
#include <ui/Graphics.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <cmath>

namespace demo {

Demo::Demo(std::filesystem::path artFolder, std::size_t scene, sf::Vector2u windowSize)
    : m_artFolder(std::move(artFolder)), m_window(ui::Canvas::letterboxed(windowSize, screen.size())),
      m_canvas(m_window) {
    resize(windowSize);
    open(scene);
}

void Demo::resize(sf::Vector2u windowSize) {
    m_window = m_canvas = ui::Canvas::letterboxed(windowSize, screen.size());
    const float whole = std::ceil(m_window.scale());
    const sf::Vector2u size(screen.size() * whole);
    const bool needsBuffer = whole != m_window.scale();
    if (needsBuffer && ((m_buffer && m_buffer->getSize() == size) || ui::resize(m_buffer.emplace(), size))) {
        m_buffer->setSmooth(true);
        m_canvas = ui::Canvas::letterboxed(size, screen.size());
    } else {
        m_buffer.reset();
    }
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
    if (const auto size = ui::resized(event)) resize(*size);
    m_host->handleEvent(ui::withPointerMapped(
        event, [&](sf::Vector2i at) { return m_window.toCanvas(at) - sf::Vector2i(stageOnScreen.corner()); }));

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
        handleEvent(ui::withPointerMapped(
            event, [&](sf::Vector2i at) { return m_window.toWindow(at + sf::Vector2i(stageOnScreen.corner())); }));
    m_host->advance(fixedStep);
}

void Demo::draw(sf::RenderTarget& target) {
    paint(m_buffer ? *m_buffer : target);
    if (!m_buffer) return;
    m_buffer->display();
    sf::Sprite picture(m_buffer->getTexture());
    picture.setScale(sf::Vector2f(1, 1) / m_canvas.scale());
    target.clear(theme::black);
    target.setView(m_window.view());
    target.draw(picture, sf::BlendNone);
}

void Demo::paint(sf::RenderTarget& target) {
    target.clear(theme::black);
    target.setView(m_canvas.view(stageOnScreen));
    ui::fill(target, stage, theme::background);
    m_host->draw(target);
}

} // namespace demo
