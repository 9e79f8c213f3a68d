#include "ArenaScene.hpp"

#include <ui/Font.hpp>
#include <ui/Graphics.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/View.hpp>

#include <algorithm>

namespace demo {
namespace {

constexpr const char* mapFile = "arena/arena.tmx";
constexpr std::size_t firstHorde = 4'000;
constexpr std::size_t largestHorde = 128'000;

} // namespace

void ArenaScene::start(flipbook::Context& context) {
    m_art = arena::Art::from([&](const std::string& path) { return loadArt(context, path); });
    m_arena.emplace(*m_art, arena::Level(artPath(mapFile)), firstHorde);
}

bool ArenaScene::handleEvent(const sf::Event& event) {
    m_keys.handle(event);
    flipbook::Crowd& horde = m_arena->horde();
    const auto key = ui::keyPressed(event);
    if (key == Key::Space || key == Key::X || key == Key::J) m_arena->attack();
    if (key == Key::M) m_arena->addEnemies(std::min(horde.size(), largestHorde - horde.size()));
    if (key == Key::K) m_saved = horde.toBytes();
    if (key == Key::L && !m_saved.empty()) horde.loadFromBytes(m_saved);
    m_mostEnemies = std::max(m_mostEnemies, horde.size());
    return false;
}

void ArenaScene::update(flipbook::Duration elapsed) {
    // The Host watches the sheets that it loaded, and reports on them. These two are made from those.
    m_art->armoured.reloadIfChanged();
    m_art->atlas.reloadIfChanged();
    const flipbook::ReloadResult result = m_arena->level().reloadIfChanged(std::chrono::milliseconds(400));
    if (result.reloaded || !result.error.empty()) reportReload(mapFile, result);

    const flipbook::Duration step = std::min(elapsed, flipbook::fps(20)); // Or the hero could step over a trunk.
    m_updating.measure([&] { m_arena->update(step, sf::Vector2f(m_keys.direction())); });
    m_keys.forgetPresses();
}

sf::View ArenaScene::camera() const {
    const sf::Vector2f hero = m_arena->hero().getPosition();
    const sf::Vector2f half = stage.centre();
    const sf::FloatRect map = m_arena->level().map().bounds();
    const sf::Vector2f least = ui::corner(map) + half;
    const sf::Vector2f most = ui::corner(map) + ui::extent(map) - half;
    return {{std::max(std::min(hero.x, most.x), least.x), std::max(std::min(hero.y, most.y), least.y)}, stage.size()};
}

void ArenaScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    const sf::View still = target.getView();
    sf::View moving = camera();
    moving.setViewport(still.getViewport());
    target.setView(moving);
    m_sorting.measure([&] { m_arena->gather(m_batch, moving); });
    m_drawing.measure([&] {
        target.draw(m_arena->level().map().layer("flat"));
        target.draw(m_batch);
    });
    target.setView(still);
    drawStatus(target);
}

void ArenaScene::drawStatus(sf::RenderTarget& target) const {
    const auto card = [&](float x, std::initializer_list<std::pair<const char*, std::string>> lines) {
        const ui::Area area{x, 4, 128, 6 + ui::lineHeight * static_cast<float>(lines.size())};
        ui::drawPanel(target, area, theme::black.faded(0.85F));
        float y = area.y + 5;
        for (const auto& [label, value] : lines) {
            ui::drawText(target, label, {area.x + 6, y}, {theme::muted});
            ui::drawText(target, value, {area.right() - 6, y}, {theme::text, ui::Align::Right});
            y += ui::lineHeight;
        }
    };
    const arena::Arena::Score& score = m_arena->score();
    card(4, {{"horde", ui::withCommas(m_arena->horde().size())},
             {"defeated", ui::text(score.defeated)},
             {"bites taken", ui::text(score.bites)},
             {"saved", m_saved.empty() ? "-" : ui::withCommas(m_saved.size() / 1000) + " kB"}});
    card(stage.right() - 132,
         {{"update", m_updating.label()},
          {"cull and sort", m_sorting.label()},
          {"draw", m_drawing.label()},
          {"quads / calls", ui::text(ui::withCommas(m_batch.vertices().size() / 6), " / ", m_batch.drawCalls())}});
}

std::vector<ui::Control> ArenaScene::controls() const {
    return {{"Arrows", "walk"},
            {"Space", "attack, three times for a combo"},
            {"M", "double the horde"},
            {"K", "save it"},
            {"L", "load it"}};
}

// It saves, doubles and loads the horde. Then it plays a combo, fetches the armour and plays another.
Script ArenaScene::script() const {
    Script script(330);
    script.press(1, Key::K).press(5, Key::M).press(15, Key::L).press(20, Key::Left, 20);
    for (const int step : {70, 74, 96}) script.press(step, Key::Space);
    script.press(146, Key::Right, 66);
    for (const int step : {226, 230, 252}) script.press(step, Key::Space);
    return script;
}

void ArenaScene::checkOutcome() const {
    const arena::Arena::Score& score = m_arena->score();
    expect("the largest horde", m_mostEnemies, 2 * firstHorde);
    expect("combos", score.combos, 2);
    expect("wearing the armour", m_arena->isArmoured(), true);
    // Where the enemies wander depends on the system's sines, so their numbers are not exact.
    expect("having defeated ten or more", score.defeated >= 10, true);
    expect("having been bitten", score.bites > 0, true);
    expect("enemies left and defeated", m_arena->horde().size() + static_cast<std::size_t>(score.defeated), firstHorde);

    flipbook::SpriteBatch batch;
    m_arena->gather(batch, camera());
    const std::size_t quads = batch.vertices().size() / 6;
    expect("drawing about the twelfth of the horde that is in view", quads > 200 && quads < 700, true);
    flipbook::SpriteBatch scenery;
    scenery.setCamera(camera());
    scenery.add(m_arena->level().map().layer("standing"));
    expect("a draw call at most for each tree and what is behind it, and five for the hero",
           batch.drawCalls() <= 2 * (scenery.vertices().size() / 6) + 5, true);
}

} // namespace demo
