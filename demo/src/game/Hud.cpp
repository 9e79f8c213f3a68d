#include "Hud.hpp"

#include "DrawFrame.hpp"
#include "Scene.hpp"

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/View.hpp>

#include <cmath>

namespace demo::game {
namespace {

using flipbook::ui::text;

void drawCaption(sf::RenderTarget& target, std::string_view caption, sf::Vector2f top, sf::Color color, float scale) {
    const float width = (ui::textWidth(caption) + 8) * scale;
    ui::drawPanel(target, {top.x - width / 2, top.y, width, 13 * scale}, theme::black.faded(0.8F));
    ui::drawText(target, caption, {top.x, top.y + 3 * scale},
                 {.color = color, .align = ui::Align::Centre, .scale = scale});
}

void drawCounters(sf::RenderTarget& target, const World& world) {
    // The icons and the outlined number have the world's big pixels.
    const sf::View small = target.getView();
    sf::View big = small;
    big.zoom(0.5F);
    big.setCenter(small.getCenter() / 2.F);
    target.setView(big);
    for (int heart = 0; heart < Hero::fullHearts; ++heart)
        drawFrame(target, world.art().effects, heart < world.hero().state().hearts ? "heart" : "no-heart",
                  {9 + 12 * static_cast<float>(heart), 14});
    drawFrame(target, world.art().critters, "coin", {44, 2}, world.state().time);
    const std::string coins = text(world.coinsWon());
    for (const float x : {60.F, 61.F, 62.F})
        for (const float y : {6.F, 7.F, 8.F}) ui::drawText(target, coins, {x, y}, {.color = theme::black});
    ui::drawText(target, coins, {61, 7});
    target.setView(small);
}

void drawResult(sf::RenderTarget& target, std::string_view title, sf::Color color, std::string_view line,
                std::string_view keys) {
    const float middle = stage.centre().x;
    ui::drawPanel(target, {middle - 170, 60, 340, 96}, theme::black.faded(0.85F));
    ui::drawText(target, title, {middle, 74}, {.color = color, .align = ui::Align::Centre, .scale = 3});
    ui::drawText(target, line, {middle, 114}, {.align = ui::Align::Centre});
    ui::drawText(target, keys, {middle, 134}, {.color = theme::muted, .align = ui::Align::Centre});
}

std::string score(const World& world) {
    const World::State& state = world.state();
    const int coins = state.coinsTaken + static_cast<int>(state.coins.size()) + Chest::treasure;
    const int enemies = state.enemiesDefeated + static_cast<int>(world.enemies().size());
    return text(world.coinsWon(), " of ", coins, " coins and ", state.enemiesDefeated, " of ", enemies, " enemies in ",
                ui::decimal(state.timeTaken.asSeconds(), 1), " seconds");
}

} // namespace

void drawHud(sf::RenderTarget& target, const World& world) {
    drawCounters(target, world);

    const sf::Vector2f lever = world.door().lever().getPosition();
    if (!world.door().isOpen() && std::abs(world.hero().sprite().getPosition().x - lever.x) < 64)
        drawCaption(target,
                    world.door().state().moving ? "Hit it again to turn the door round" : "Hit the lever with X",
                    (lever - sf::Vector2f(world.state().camera, 46)) * 2.F, theme::text, 1);

    if (world.isWon()) drawResult(target, "The treasure is yours!", theme::accent, score(world), "R plays again");
    if (world.isLost())
        drawResult(target, "Out of hearts", theme::red, score(world), "Hold Backspace to undo it, or R to start again");
}

void drawLog(sf::RenderTarget& target, const EventLog& log) {
    const ui::Area panel{stage.right() - 178, 8, 170, EventLog::capacity * ui::lineHeight + 10};
    ui::drawPanel(target, panel, theme::black.faded(0.8F));
    float y = panel.y + 6;
    for (const EventLog::Line& line : log.lines()) {
        ui::drawText(target, line.source, {panel.x + 6, y}, {.color = theme::muted});
        ui::drawText(target, toString(line.kind), {panel.x + 40, y}, {.color = theme::of(line.kind)});
        ui::drawText(target, line.name, {panel.x + 92, y});
        y += ui::lineHeight;
    }
}

void drawTimeNotice(sf::RenderTarget& target, std::string_view text) {
    drawCaption(target, text, {stage.centre().x, 8}, theme::accent, 2);
}

} // namespace demo::game
