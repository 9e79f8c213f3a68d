#include "scenes/PathsScene.hpp"

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <cmath>

namespace demo {
namespace {

using namespace std::chrono_literals;
using flipbook::Mode;
using flipbook::ui::text;
using Waypoints = flipbook::Clip<sf::Vector2f>;

/// Which of a route's walkers has its numbers on show.
constexpr std::size_t watched = 1;

ui::Area panelOf(std::size_t route) {
    return {6 + static_cast<float>(route) * 211, 22, 206, 293};
}

/// The points are given from the panel's top left, and each is a frame of 600 ms.
Waypoints waypoints(const ui::Area& panel, Mode mode, std::initializer_list<sf::Vector2f> points) {
    std::vector<flipbook::Frame<sf::Vector2f>> frames;
    for (const sf::Vector2f point : points) frames.push_back({panel.corner() + point, 600ms});
    return Waypoints(frames, {.mode = mode});
}

std::string toText(sf::Vector2f point) {
    return text(point.x, ", ", point.y);
}

void drawReadout(sf::RenderTarget& target, const flipbook::Player<sf::Vector2f>& player, const ui::Area& area) {
    ui::drawPanel(target, area, theme::background);
    sf::Vector2f at = area.corner() + sf::Vector2f(6, 6);
    const auto drawEntry = [&](std::string_view name, const std::string& value, ui::Swatch color) {
        ui::drawText(target, name, at, {color});
        ui::drawText(target, value, {at.x + 64, at.y});
        at.y += ui::lineHeight;
    };
    drawEntry("current()", toText(player.current()), theme::accent);
    drawEntry("next()", toText(player.next()), theme::blue);
    const ui::Area bar{at.x + 90, at.y + 1, area.width - 102, 5};
    drawEntry("transition()", ui::decimal(player.transition(), 2), theme::green);
    ui::fill(target, bar, theme::raised);
    ui::fill(target, {bar.x, bar.y, std::round(bar.width * player.transition()), bar.height}, theme::green);
}

} // namespace

std::vector<ui::Control> PathsScene::controls() const {
    return {{"Space", "pause"}, {"Up Down", "speed"}, {"T", "with or without transition()"}};
}

void PathsScene::start(flipbook::Context& context) {
    const flipbook::Sheet sheet = loadArt(context, "critters.aseprite");
    addRoute(waypoints(panelOf(0), Mode::ForwardLoop,
                       {{66, 58}, {140, 58}, {178, 120}, {150, 184}, {103, 222}, {56, 184}, {28, 120}}),
             sheet, "slime");
    addRoute(waypoints(panelOf(1), Mode::PingPong, {{36, 58}, {170, 86}, {36, 120}, {170, 154}, {36, 188}, {170, 222}}),
             sheet, "bat");
    addRoute(waypoints(panelOf(2), Mode::ForwardOnce,
                       {{30, 58}, {176, 58}, {176, 222}, {30, 222}, {30, 112}, {128, 112}, {128, 174}, {80, 174}}),
             sheet, "coin");

    for (Walker& walker : m_routes.back().walkers)
        context.keep(walker.player.onEnd([](auto& player, const flipbook::Event&) { player.restart(player.clip()); }));
    placeSprites();
}

void PathsScene::addRoute(const Waypoints& waypoints, const flipbook::Sheet& sheet, std::string_view look) {
    Route route{waypoints, {}};
    for (const double speed : {0.5, 1.0, 2.0}) {
        Walker walker{speed, {}, flipbook::AnimatedSprite(sheet)};
        walker.player.play(waypoints);
        walker.player.setSpeed(speed);
        walker.sprite.play(look);
        walker.sprite.setPivot({8, 8});
        walker.sprite.setScale({2, 2});
        route.walkers.push_back(std::move(walker));
    }
    m_routes.push_back(std::move(route));
}

bool PathsScene::handleEvent(const sf::Event& event) {
    const auto key = ui::keyPressed(event);
    if (key == Key::T) m_blending = !m_blending;
    else if (!key || !m_speedKeys.handleKey(*key)) return false;

    for (Route& route : m_routes) {
        for (Walker& walker : route.walkers) {
            m_speedKeys.applyTo(walker.player, walker.speed);
            m_speedKeys.applyTo(walker.sprite, walker.speed);
        }
    }
    return true;
}

void PathsScene::fixedUpdate(flipbook::Duration step) {
    for (Route& route : m_routes) {
        for (Walker& walker : route.walkers) {
            walker.player.update(step);
            walker.sprite.update(step);
        }
    }
    placeSprites();
}

void PathsScene::placeSprites() {
    for (Route& route : m_routes) {
        for (auto& [speed, player, sprite] : route.walkers) {
            const float t = m_blending ? player.transition() : 0;
            sprite.setPosition(player.current() * (1 - t) + player.next() * t);
            if (player.next().x != player.current().x) sprite.setFlipX(player.next().x < player.current().x);
        }
    }
}

void PathsScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    ui::drawText(target, m_speedKeys.label(), {14, 8}, {theme::accent});
    ui::drawText(target,
                 m_blending ? "position = current() * (1 - t) + next() * t,  where t = transition()"
                            : "position = current()",
                 {stage.centre().x, 8}, {theme::text, ui::Align::Centre});
    for (std::size_t i = 0; const Route& route : m_routes) drawRoute(target, route, panelOf(i++));
}

void PathsScene::drawRoute(sf::RenderTarget& target, const Route& route, const ui::Area& panel) {
    const Waypoints& points = route.waypoints;
    const auto& player = route.walkers[watched].player;
    ui::drawPanel(target, panel);
    const float width = ui::drawText(target, points.mode().name(), {panel.x + 8, panel.y + 7});
    if (points.passes() > 0)
        ui::drawText(target, "restarted in its End slot", {panel.x + width + 14, panel.y + 7}, {theme::muted});

    const std::size_t count = points.frameCount();
    const std::size_t legs = points.mode() == Mode::ForwardLoop ? count : count - 1;
    for (std::size_t i = 0; i < legs; ++i)
        ui::drawLine(target, points.value(i), points.value((i + 1) % count), theme::raised, 2);
    ui::drawLine(target, player.current(), player.next(), theme::green.faded(0.6F), 2);
    for (std::size_t i = 0; i < count; ++i) ui::drawDisc(target, points.value(i), 3, theme::border);
    ui::drawDisc(target, player.next(), 4, theme::blue);
    ui::drawDisc(target, player.current(), 4, theme::accent);

    for (const Walker& walker : route.walkers) {
        target.draw(walker.sprite);
        ui::drawText(target, text(walker.speed, 'x'), walker.sprite.getPosition() - sf::Vector2f(0, 24),
                     {.color = &walker.player == &player ? theme::text : theme::muted,
                      .align = ui::Align::Centre,
                      .shadow = true});
    }
    drawReadout(target, player, {panel.x + 4, panel.bottom() - 46, panel.width - 8, 42});
}

Script PathsScene::script() const {
    return Script(276)
        .press(30, Key::Space)
        .press(60, Key::Space)
        .press(90, Key::T)
        .press(120, Key::T)
        .press(180, Key::Up)
        .press(240, Key::Down);
}

void PathsScene::checkOutcome() const {
    // The script lets 306 steps of clip time pass, which is 8.5 legs at speed 1.
    const auto expectBetween = [&](std::size_t route, std::size_t walker, std::size_t from, std::size_t to, float t) {
        const Waypoints& points = m_routes[route].waypoints;
        const sf::Vector2f wanted = points.value(from) * (1 - t) + points.value(to) * t;
        expect(text("the place of walker ", walker, " in ", points.mode().name()),
               toText(m_routes[route].walkers[walker].sprite.getPosition()), toText(wanted));
    };
    expectBetween(0, 0, 4, 5, 0.25F);
    expectBetween(0, 1, 1, 2, 0.5F);
    expectBetween(0, 2, 3, 4, 0);
    expectBetween(1, 1, 2, 1, 0.5F);
    expectBetween(1, 2, 3, 2, 0);
    expectBetween(2, 1, 0, 1, 0.5F);
}

} // namespace demo
