#include "DuelScene.hpp"

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/View.hpp>

#include <cmath>
#include <cstddef>
#include <utility>

namespace demo {
namespace {

constexpr std::size_t lagInTicks = 8;

} // namespace

void DuelScene::start(flipbook::Context& context) {
    const auto load = [&](const std::string& file) { return loadArt(context, "duel/" + file); };
    m_backdrop.setSheet(load("stage.aseprite"));
    m_match.emplace(duel::Art{{load("fighter.flipbook"), load("rival.flipbook")}, load("sparks.aseprite")});
}

bool DuelScene::handleEvent(const sf::Event& event) {
    m_controls.handle(event);
    const auto key = ui::keyPressed(event);
    if (key == Key::B) m_showsBoxes = !m_showsBoxes;
    if (key == Key::L) m_lagging = !m_lagging;
    return false;
}

// The sheet file may be saved with a mistake, such as a "reaction" that is no clip. The fight then waits for its
// repair.
void DuelScene::fixedUpdate(flipbook::Duration /*step*/) {
    try {
        duel::Rollback next = *m_match;
        next.step(m_controls.takeTurn(), m_lagging ? lagInTicks : 0);
        m_match = std::move(next);
        m_fault.clear();
    } catch (const flipbook::Error& error) {
        m_fault = error.what();
    }
}

void DuelScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    const sf::View whole = target.getView();
    sf::View zoomed = whole;
    zoomed.setSize(stage.size() / 2.F);
    zoomed.setCenter(stage.centre() / 2.F);
    target.setView(zoomed);

    target.draw(m_backdrop);
    if (m_showsBoxes) ui::fill(target, stage, theme::black.faded(0.6F));
    m_match->shown().gather(m_batch);
    target.draw(m_batch);
    if (m_showsBoxes)
        for (const duel::Fighter& fighter : m_match->shown().fighters()) fighter.sprite().drawBoxes(target);

    target.setView(whole);
    if (m_fault.empty()) drawStatus(target);
    else ui::drawNotice(target, "The fight cannot go on", m_fault, theme::red, {140, 90, 360, 70});
}

void DuelScene::drawStatus(sf::RenderTarget& target) const {
    const duel::Duel& fight = m_match->shown();
    const auto write = [&](const std::string& text, sf::Vector2f at, ui::Align align, float scale = 1) {
        ui::drawText(target, text, at, {theme::text, align, scale, true});
    };
    const auto drawBar = [&](const duel::Fighter& fighter, const ui::Area& frame, bool drainsLeft) {
        const ui::Area full = frame.inset(2);
        const float left = std::ceil(full.width * static_cast<float>(fighter.health()));
        ui::drawPanel(target, frame, theme::black);
        ui::fill(target, full, theme::red.faded(0.45F));
        ui::fill(target, {drainsLeft ? full.x : full.right() - left, full.y, left, full.height}, theme::accent);
    };
    const auto& [fox, wolf] = fight.fighters();
    drawBar(fox, {16, 10, 264, 14}, false);
    drawBar(wolf, {360, 10, 264, 14}, true);
    write("Fox", {18, 28}, ui::Align::Left);
    write(m_controls.hasTwoPlayers() ? "Left/Right walk, Down block, U jab, I lunge, O throw: Wolf" : "Computer: Wolf",
          {622, 28}, ui::Align::Right);

    const float middle = stage.centre().x;
    write(ui::text(fight.score().rounds[0], " : ", fight.score().rounds[1]), {middle, 10}, ui::Align::Centre, 2);
    if (fox.hasLost() || wolf.hasLost()) write("K.O.", {middle, 56}, ui::Align::Centre, 4);
    if (m_lagging)
        write(ui::text("lag: ", lagInTicks, " ticks, wrong guesses rolled back: ", m_match->wrongGuesses()),
              {middle, 302}, ui::Align::Centre);
}

std::vector<ui::Control> DuelScene::controls() const {
    return {{"A/D", "walk"}, {"S", "block"}, {"F", "jab, three times for a combo"},
            {"G", "lunge"},  {"H", "throw"}, {"P", "two players"},
            {"B", "boxes"},  {"L", "lag"}};
}

void DuelScene::checkOutcome() const {
    const duel::Duel::Score& score = m_match->certain().score();
    expect("a fault", m_fault, "");
    expect("blows that were blocked", score.blocks, 1);
    expect("rounds that the fox won", score.rounds[0], 1);
    expect("having been hit by the computer", m_match->certain().fighters()[0].health() < 1, true);
    expect("having rolled back", m_match->wrongGuesses() > 0, true);
}

} // namespace demo
