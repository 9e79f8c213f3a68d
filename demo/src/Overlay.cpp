#include "Overlay.hpp"

#include "Scenes.hpp"

#include <flipbook/Host.hpp>
#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <array>

namespace demo {
namespace {

using namespace std::chrono_literals;

ui::Area tab(std::size_t index) {
    constexpr float width = 48;
    return {52 + static_cast<float>(index) * width, 0, width, stageOnScreen.y};
}

} // namespace

Overlay::Overlay(const ui::Canvas& canvas, Scene& scene, std::size_t index)
    : Module("overlay", {"sprites"}, scene.drawOrder() + 1), m_canvas(canvas), m_scene(scene), m_index(index) {}

void Overlay::announce(std::string title, std::string message, ui::Swatch color) {
    const auto timeToRead = 2s + 30ms * message.size();
    m_news = News{std::move(title), std::move(message), color, timeToRead};
}

void Overlay::start(flipbook::Context& context) {
    m_host = &context.host();
    auto& sprites = context.get<flipbook::SpriteModule>();
    m_scene.reportReload = [this](const std::filesystem::path& path, const flipbook::ReloadResult& result) {
        const std::string file = ui::toUtf8(path.filename());
        m_faults.erase(file);
        m_news.reset();
        if (result.error.empty()) announce("Reloaded", file, theme::green);
        else m_faults[file] = result.error;
    };
    context.keep(sprites.onReload(m_scene.reportReload));
}

bool Overlay::handleEvent(const sf::Event& event) {
    if (ui::isClose(event)) m_host->stop();
    if (const auto key = ui::keyPressed(event)) return handleKey(*key);
    if (const auto at = ui::mousePressed(event)) {
        const sf::Vector2f onScreen = sf::Vector2f(*at) + stageOnScreen.corner();
        for (std::size_t i = 0; i < scenes().size(); ++i)
            if (tab(i).contains(onScreen)) m_choice = i;
        return !stageOnScreen.contains(onScreen);
    }
    return false;
}

bool Overlay::handleKey(Key key) {
    if (key == Key::Escape) {
        m_host->stop();
    } else if (key == Key::Tab) {
        m_choice = (m_index + 1) % scenes().size();
    } else if (key >= Key::Num1 && key <= Key::Num9) {
        const auto index = static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::Num1);
        if (index < scenes().size()) m_choice = index;
    } else {
        return false;
    }
    return true;
}

void Overlay::update(flipbook::Duration elapsed) {
    if (!m_news) return;
    m_news->timeLeft -= elapsed;
    if (m_news->timeLeft <= 0s) m_news.reset();
}

void Overlay::draw(sf::RenderTarget& target, float /*fraction*/) {
    target.setView(m_canvas.view());
    drawTabs(target);
    drawNotices(target);

    const ui::Area footer{0, stageOnScreen.bottom(), screen.width, screen.height - stageOnScreen.bottom()};
    ui::fill(target, footer, theme::black);
    ui::Area row{6, footer.y + 2, footer.width - 12, ui::controlHeight};
    ui::drawControls(target, m_scene.controls(), row);
    row.y += row.height;
    const std::string digits = ui::text("1-", scenes().size());
    ui::drawControls(target, std::to_array<ui::Control>({{digits, "scene"}, {"Tab", "next scene"}, {"Esc", "quit"}}),
                     row);
}

void Overlay::drawTabs(sf::RenderTarget& target) const {
    constexpr float top = 3;
    ui::fill(target, {0, 0, screen.width, stageOnScreen.y}, theme::black);
    ui::drawText(target, "Flipbook", {6, top}, {theme::accent});
    for (std::size_t i = 0; i < scenes().size(); ++i) {
        const ui::Area area = tab(i);
        const bool open = i == m_index;
        if (open) ui::fill(target, area, theme::raised);
        ui::drawText(target, ui::text(i + 1, ' ', scenes()[i].name), {area.centre().x, top},
                     {open ? theme::text : theme::muted, ui::Align::Centre});
    }
    ui::drawText(target, scenes()[m_index].summary, {screen.width - 6, top}, {theme::muted, ui::Align::Right});
}

void Overlay::drawNotices(sf::RenderTarget& target) const {
    ui::Area area{140, stageOnScreen.y + 6, 360, 70};
    for (const auto& [file, fault] : m_faults)
        area.y += ui::drawNotice(target, "Trouble with " + file, fault, theme::red, area) + 4;
    if (m_news) ui::drawNotice(target, m_news->title, m_news->message, m_news->color, area);
}

} // namespace demo
