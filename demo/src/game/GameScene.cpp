#include "GameScene.hpp"

#include "History.hpp"
#include "Hud.hpp"
#include "Keys.hpp"
#include "Playthrough.hpp"
#include "Scenery.hpp"
#include "World.hpp"

#include <chrono>
#include <utility>

namespace demo {
namespace {

constexpr flipbook::Duration hitch = std::chrono::milliseconds(250);
constexpr std::size_t rewindSpeed = 3;

game::Input inputFrom(const Keys& keys) {
    const auto jump = {Key::Space, Key::Up, Key::W, Key::Z};
    return {keys.direction().x, keys.areDown(jump), keys.werePressed(jump), keys.werePressed({Key::X, Key::J})};
}

} // namespace

struct GameScene::Game {
    explicit Game(const game::Art& art) : world(art, log), beginning(world.snapshot()) {}

    void restart() {
        world.restore(beginning);
        history.clear();
        log.clear();
    }

    game::EventLog log;
    game::World world;
    game::World::Snapshot beginning;
    game::History history;
    Keys keys;
    flipbook::Duration owed;
    bool lagging = false;
    bool showsBoxes = false;
    bool showsLog = false;
};

GameScene::GameScene(const std::filesystem::path& artFolder) : Scene("game", artFolder) {}

GameScene::~GameScene() = default;

void GameScene::start(flipbook::Context& context) {
    m_game = std::make_unique<Game>(
        game::Art::from([&](const std::string& name) { return loadArt(context, name + ".aseprite"); }));
}

bool GameScene::handleEvent(const sf::Event& event) {
    m_game->keys.handle(event);
    const auto key = ui::keyPressed(event);
    if (key == Key::B) m_game->showsBoxes = !m_game->showsBoxes;
    if (key == Key::E) m_game->showsLog = !m_game->showsLog;
    if (key == Key::L) m_game->lagging = !m_game->lagging;
    if (key == Key::R) m_game->restart();
    return false;
}

void GameScene::fixedUpdate(flipbook::Duration step) {
    Game& game = *m_game;
    if (game.keys.isHeld(Key::Backspace)) {
        game.keys.forgetPresses();
        game.history.rewind(game.world, game.lagging ? 1 : rewindSpeed);
        return;
    }
    // The Host would cut a real hitch into fixed steps. To show one reaching the sprites, the steps are saved up.
    game.owed += step;
    if (game.lagging && game.owed < hitch) return;
    game.history.record(game.world);
    game.world.update(std::exchange(game.owed, {}), inputFrom(game.keys));
    game.keys.forgetPresses();
}

void GameScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    game::drawWorld(target, m_game->world, m_game->showsBoxes);
    game::drawHud(target, m_game->world);
    if (m_game->showsLog) game::drawLog(target, m_game->log);
    if (m_game->keys.isHeld(Key::Backspace)) game::drawTimeNotice(target, "<< rewinding");
    else if (m_game->lagging) game::drawTimeNotice(target, "lag: 250 ms an update");
}

std::vector<ui::Control> GameScene::controls() const {
    return {{"Left/Right", "run"}, {"Space", "jump"},  {"X", "attack"}, {"Backspace", "hold to rewind"},
            {"B", "boxes"},        {"E", "event log"}, {"L", "lag"},    {"R", "restart"}};
}

Script GameScene::script() const {
    return game::playthrough();
}

void GameScene::checkOutcome() const {
    const game::World& world = m_game->world;
    const game::History::Regained& regained = m_game->history.regained();
    expect("coins put back by rewinding", regained.coins, 4);
    expect("enemies brought back by rewinding", regained.enemies, 2);
    expect("hearts given back by rewinding", regained.hearts, 1);
    expect("coins won", world.coinsWon(), 37);
    expect("enemies defeated", world.state().enemiesDefeated, 11);
    expect("enemies left", world.enemies().size(), 0U);
    expect("hearts", world.hero().state().hearts, game::Hero::fullHearts);
    expect("turns of the door half way", world.door().state().turnsHalfWay, 2);
    expect("door open", world.door().isOpen(), true);
    expect("coins from the chest", world.chest().paid(), game::Chest::treasure);
    expect("won", world.isWon(), true);
}

} // namespace demo
