#include "scenes/CrowdScene.hpp"

#include <ui/Font.hpp>
#include <ui/Graphics.hpp>
#include <ui/Shapes.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace demo {
namespace {

using namespace std::chrono_literals;

constexpr auto counts = std::to_array<std::size_t>({1'000, 3'000, 10'000, 30'000, 100'000, 300'000, 1'000'000});
constexpr std::array<std::string_view, 3> techniqueNames{"One draw each", "SpriteBatch", "Crowd"};

sf::Image pictureOf(const Audience& audience) {
    sf::RenderTexture target;
    if (!ui::resize(target, sf::Vector2u(stage.size()))) throw flipbook::Error("cannot draw off screen");
    target.clear();
    target.draw(audience);
    target.display();
    return target.getTexture().copyToImage();
}

/// Rounding may move the edge of a sprite that is smaller than a pixel, so one pixel in a thousand may differ.
bool lookAlike(const sf::Image& a, const sf::Image& b) {
    const sf::Vector2u size = a.getSize();
    unsigned differing = 0;
    for (unsigned y = 0; y < size.y; ++y)
        for (unsigned x = 0; x < size.x; ++x) differing += ui::getPixel(a, {x, y}) != ui::getPixel(b, {x, y});
    return differing <= size.x * size.y / 1000;
}

} // namespace

std::vector<ui::Control> CrowdScene::controls() const {
    return {{"Up Down", "more or fewer"}, {"Left Right", "one draw each, batch or crowd"}};
}

void CrowdScene::start(flipbook::Context& context) {
    m_critters = loadArt(context, "critters.aseprite");
    seatAudience();
}

void CrowdScene::seatAudience() {
    m_audience.reset(); // Two large ones need not be in memory at once.
    m_audience = Audience::make(m_technique, *m_critters, m_count, m_time);
}

bool CrowdScene::handleEvent(const sf::Event& event) {
    const auto key = ui::keyPressed(event);
    if (key == Key::Left || key == Key::Right) {
        const std::size_t by = key == Key::Right ? 1 : m_costs.size() - 1;
        m_technique = static_cast<Technique>((static_cast<std::size_t>(m_technique) + by) % m_costs.size());
    } else if (key == Key::Up && m_count < counts.back()) {
        m_count = *std::ranges::upper_bound(counts, m_count);
        m_costs = {};
    } else if (key == Key::Down && m_count > counts.front()) {
        m_count = *std::prev(std::ranges::lower_bound(counts, m_count));
        m_costs = {};
    } else {
        return false;
    }
    seatAudience();
    return true;
}

void CrowdScene::update(flipbook::Duration elapsed) {
    // At most one step a frame, so that a technique which draws slowly is not also given more to update.
    const flipbook::Duration step = std::min(elapsed, flipbook::fps(60));
    m_time += step;
    m_costs[static_cast<std::size_t>(m_technique)].update.measure([&] { m_audience->update(step); });
}

void CrowdScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    m_costs[static_cast<std::size_t>(m_technique)].draw.measure([&] { target.draw(*m_audience); });
    ui::drawText(target, ui::withCommas(m_audience->size()), {14, 10}, {.color = theme::accent, .scale = 3});
    ui::drawText(target, "sprites, each on its own clock", {14, 37}, {theme::muted});
    drawCosts(target);
}

void CrowdScene::drawCosts(sf::RenderTarget& target) const {
    for (std::size_t i = 0; i < m_costs.size(); ++i) {
        const bool chosen = i == static_cast<std::size_t>(m_technique);
        const ui::Area card{268 + static_cast<float>(i) * 123, 6, 120, 41};
        ui::drawPanel(target, card, chosen ? theme::raised : theme::panel);
        ui::drawText(target, techniqueNames[i], {card.x + 6, card.y + 5}, {chosen ? theme::accent : theme::muted});
        const auto drawTime = [&](std::string_view job, const Timings& timings, float y) {
            ui::drawText(target, job, {card.x + 6, y}, {theme::muted});
            ui::drawText(target, timings.label(), {card.right() - 6, y},
                         {chosen ? theme::text : theme::muted, ui::Align::Right});
        };
        drawTime("update", m_costs[i].update, card.y + 18);
        drawTime("draw", m_costs[i].draw, card.y + 29);
    }
}

Script CrowdScene::script() const {
    return Script(120)
        .press(10, Key::Down)
        .press(12, Key::Down)
        .press(20, Key::Right)
        .press(40, Key::Right)
        .press(60, Key::Right)
        .press(70, Key::Up)
        .press(72, Key::Up);
}

void CrowdScene::checkOutcome() const {
    expect("the number of sprites", m_audience->size(), 100'000U);
    expect("the technique", techniqueNames[static_cast<std::size_t>(m_technique)], "Crowd");

    const sf::Image played = pictureOf(*m_audience);
    const auto matches = [&](Technique technique, flipbook::Duration time) {
        return lookAlike(played, pictureOf(*Audience::make(technique, *m_critters, m_count, time)));
    };
    const flipbook::Duration now = flipbook::fps(60) * script().length();
    expect("looking as it does with one draw each", matches(Technique::OneDrawEach, now), true);
    expect("looking as it does in a batch", matches(Technique::Batch, now), true);
    expect("looking as it did 100 ms ago", matches(Technique::Crowd, now - 100ms), false);
}

} // namespace demo
