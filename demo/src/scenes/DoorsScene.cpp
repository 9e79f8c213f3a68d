#include "scenes/DoorsScene.hpp"

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include <numbers>

namespace demo {
namespace {

using namespace std::chrono_literals;
using State = Door::State;

constexpr int columns = 10;
constexpr int rows = 5;
constexpr float reach = 20;
constexpr float pitch = 62;
constexpr ui::Area torchWall{0, 0, stage.width, 48};
constexpr ui::Area tally{0, 302, stage.width, 18};
constexpr ui::Swatch wood{0xc98a4b};

sf::Vector2f hingeAt(int column, int row) {
    return {27 + static_cast<float>(column) * pitch, 66 + static_cast<float>(row) * 48};
}

ui::Swatch colorOf(State state) {
    if (state == State::Closed) return wood;
    return theme::of(state == State::Opening ? flipbook::EventKind::Begin : flipbook::EventKind::Cycle);
}

void drawWall(sf::RenderTarget& target, const ui::Area& area) {
    ui::fill(target, {area.x, area.bottom(), area.width, 3}, theme::black.faded(0.5F));
    ui::fill(target, area, theme::raised);
    ui::fill(target, {area.x, area.y, area.width, 1}, theme::border);
}

void drawDoor(sf::RenderTarget& target, const Door& door) {
    const sf::Vector2f hinge = door.hinge();
    const auto along = [&](float degrees, float distance) {
        const float angle = degrees * std::numbers::pi_v<float> / 180;
        return hinge + sf::Vector2f(std::cos(angle), std::sin(angle)) * distance;
    };
    const ui::Swatch color = colorOf(door.state());
    for (int degrees = 15; degrees <= 90; degrees += 15) {
        const sf::Vector2f dot = along(static_cast<float>(degrees), Door::width);
        const bool passed = door.degrees() >= static_cast<float>(degrees);
        ui::fill(target, {std::round(dot.x), std::round(dot.y), 1, 1}, passed ? color : theme::border);
    }
    ui::drawLine(target, hinge, along(door.degrees(), Door::width), theme::black, 6);
    ui::drawLine(target, hinge, along(door.degrees(), Door::width - 1), color, 4);
    ui::drawLine(target, along(door.degrees(), 22), along(door.degrees(), 24), theme::text, 2);
    ui::drawDisc(target, hinge, 3, theme::muted);
}

} // namespace

DoorsScene::DoorsScene(const std::filesystem::path& artFolder)
    : Scene("doors", artFolder), m_draught({{0.F, 1500ms}, {stage.width + stage.height}}) {
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) m_doors.emplace_back(hingeAt(column, row));
}

std::vector<ui::Control> DoorsScene::controls() const {
    return {{"Click or drag", "open the doors within 20 px"}, {"Space", "a gust through them all"}};
}

void DoorsScene::start(flipbook::Context& context) {
    m_flame.emplace(loadArt(context, "torch.aseprite"));
    m_flame->setPivot({8, 16});
    m_flame->play("burn");
}

bool DoorsScene::handleEvent(const sf::Event& event) {
    if (ui::keyPressed(event) == Key::Space) m_draught.restart();
    if (ui::mouseReleased(event) || ui::isFocusLost(event)) m_dragging = false;

    const auto pressed = ui::mousePressed(event);
    const auto at = pressed ? pressed : ui::mouseMoved(event);
    if (!at) return false;
    m_pointer = sf::Vector2f(*at);
    m_dragging = m_dragging || pressed;
    for (Door& door : m_doors)
        if (m_dragging && door.distanceTo(*m_pointer) <= reach) door.push();
    return true;
}

void DoorsScene::fixedUpdate(flipbook::Duration step) {
    const float before = m_draught.value();
    m_draught.update(step);
    for (Door& door : m_doors) {
        const float distance = door.hinge().x + door.hinge().y;
        if (distance > before && distance <= m_draught.value()) door.push();
        door.update(step);
    }
    m_flame->update(step);
}

int DoorsScene::count(State state) const {
    return static_cast<int>(std::ranges::count(m_doors, state, &Door::state));
}

void DoorsScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    ui::drawCheckers(target, stage, {}, 16, theme::background, ui::Swatch{0x1a1d2d});
    drawTorches(target);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const sf::Vector2f hinge = hingeAt(column, row);
            drawWall(target, {hinge.x - pitch + Door::width, hinge.y - 4, pitch - Door::width, 8});
        }
    }
    if (m_pointer) ui::drawDisc(target, *m_pointer, reach, theme::text.faded(m_dragging ? 0.2F : 0.08F));
    for (const Door& door : m_doors) drawDoor(target, door);
    drawTally(target);
}

void DoorsScene::drawTorches(sf::RenderTarget& target) const {
    ui::fill(target, torchWall, theme::background);
    for (int course = 0; course < 6; ++course)
        for (int x = course % 2 * -10; x < static_cast<int>(torchWall.width); x += 20)
            ui::fill(target, {static_cast<float>(x), static_cast<float>(course) * 8, 19, 7}, theme::panel);

    sf::Sprite torch(m_flame->sheet().texture());
    m_flame->applyTo(torch);
    const auto flicker = static_cast<float>(m_flame->frameIndex() % 3);
    for (int column = 0; column < columns; ++column) {
        const sf::Vector2f at{hingeAt(column, 0).x + Door::width / 2, 26};
        for (const float radius : {12.F, 18.F})
            ui::drawDisc(target, {at.x, at.y - 5}, radius + flicker, theme::orange.faded(0.09F));
        torch.setPosition(at);
        target.draw(torch);
    }
}

void DoorsScene::drawTally(sf::RenderTarget& target) const {
    ui::fill(target, tally, theme::panel);
    const auto drawEntry = [&](float x, State state, std::string_view name, std::string_view edge) {
        const float y = tally.y + 5;
        ui::drawText(target, std::to_string(count(state)), {x, y}, {theme::text, ui::Align::Right});
        x += 8 + ui::drawText(target, name, {x + 4, y}, {colorOf(state)});
        ui::drawText(target, edge, {x, y}, {theme::muted});
    };
    drawEntry(110, State::Opening, "opening", "set by onBegin");
    drawEntry(280, State::Closing, "closing", "set by onCycle");
    drawEntry(450, State::Closed, "closed", "set by onEnd");
}

Script DoorsScene::script() const {
    const auto below = [](int column, int row, int pixels) {
        return sf::Vector2i(hingeAt(column, row)) + sf::Vector2i(14, pixels);
    };
    return Script(240)
        .press(0, Key::Space)
        .click(160, below(0, 0, 0))
        .click(180, below(0, 0, 0)) // Not closed yet.
        .click(195, below(2, 1, 0))
        .click(200, below(7, 3, 22)) // Too far.
        .click(210, below(4, 2, 0))
        .click(225, below(6, 1, 18));
}

void DoorsScene::checkOutcome() const {
    const auto door = [&](std::size_t column, std::size_t row) -> const Door& {
        return m_doors[row * columns + column];
    };
    int swings = 0;
    for (const Door& each : m_doors) swings += each.swings();
    expect("the number of swings", swings, columns * rows + 1);
    expect("the number of closed doors", count(State::Closed), columns * rows - 3);
    expect("the angle 250 ms after a click", std::lround(door(6, 1).degrees()), 45);
    expect("opening 250 ms after a click", door(6, 1).state() == State::Opening, true);
    expect("the angle 500 ms after a click", std::lround(door(4, 2).degrees()), 90);
    expect("the angle 750 ms after a click", std::lround(door(2, 1).degrees()), 45);
    expect("closing 750 ms after a click", door(2, 1).state() == State::Closing, true);
    expect("the torches' time in steps", m_flame->playtime() / flipbook::fps(60), script().length());
}

} // namespace demo
