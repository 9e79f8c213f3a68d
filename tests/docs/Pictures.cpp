// Runs the manual's code and saves what it draws, frame by frame, into a folder. pictures.sh makes GIFs of them.
#include "Manual.hpp"

#include <flipbook/Flipbook.hpp>
#include <support/Graphics.hpp>

#include <SFML/Graphics.hpp>

#include <functional>
#include <set>
#include <stdexcept>

// NOLINTBEGIN(readability-duplicate-include): the manual's blocks are statements
namespace {

using namespace std::chrono_literals;

#include <recipes.inc>

const sf::Time tick = sf::milliseconds(40);

/// Calls `draw(target, frame)` for each frame.
template <class Draw> void film(const std::filesystem::path& stem, sf::Vector2u size, int frames, Draw draw) {
    sf::RenderTexture target;
    if (!flipbook::compat::resize(target, size)) throw std::runtime_error("cannot draw off screen");
    for (int frame = 0; frame < frames; ++frame) {
        target.clear(sf::Color(60, 70, 100));
        draw(target, frame);
        target.display();
        const std::string file = stem.string() + '-' + std::to_string(1000 + frame) + ".png";
        if (!target.getTexture().copyToImage().saveToFile(file)) throw std::runtime_error("cannot write " + file);
    }
}

void steer(flipbook::AnimatedSprite& hero, int move, bool attack, sf::Time elapsed) {
#include <tutorial_steer.inc>
    hero.update(elapsed);
}

void filmStrip(const std::filesystem::path& folder) {
    flipbook::AnimatedSprite hero(flipbook::Sheet::fromStrip("run.png", 8));
    hero.setScale({3, 3});
    hero.play("default");
    film(folder / "tutorial-strip", {480, 150}, 17, [&](sf::RenderTarget& target, int) {
        target.draw(hero);
        hero.update(tick);
    });
}

void filmSteering(const std::filesystem::path& folder) {
#include <tutorial_clips.inc>
    film(folder / "tutorial-steer", {480, 150}, 90, [&](sf::RenderTarget& target, int frame) {
        const int move = int{frame >= 10 && frame < 35} - int{frame >= 55 && frame < 80};
        steer(hero, move, frame == 35, tick);
        target.draw(hero);
    });
}

void filmStrike(const std::filesystem::path& folder) {
#include <tutorial_clips.inc>
    hero.setSheet(sheet = flipbook::test::editedFox());
#include <tutorial_strike.inc>
    film(folder / "tutorial-strike", {480, 150}, 60, [&](sf::RenderTarget& target, int frame) {
        steer(hero, int{frame >= 5 && frame < 30}, frame == 30, tick);
        rival.update(tick);
        target.draw(rival);
        target.draw(hero);
        hero.drawBoxes(target);
    });
}

void filmTopDownHero(const std::filesystem::path& folder, const std::filesystem::path& art) {
    flipbook::Crowd enemies(flipbook::loadSheet(art / "arena" / "horde.flipbook"));
    enemies.add("slime/walk", {122, 56});
    enemies.add("mushroom/walk", {116, 38});
    enemies.add("bat/walk", {80, 64});
    TopDownHero hero(enemies, [] {}, [](flipbook::CrowdId) {});
    hero.sprite.setPosition({20, 34});
    film(folder / "recipes-hero", {480, 240}, 90, [&](sf::RenderTarget& target, int frame) {
        const sf::Vector2f velocity(frame >= 15 && frame < 41 ? 3.F : 0.F, frame >= 5 && frame < 15 ? 1.F : 0.F);
        if (frame == 28) hero.wear(flipbook::Sheet::fromGrid("armour.png", {.cell = {64, 64}}));
        hero.sprite.move(velocity);
        enemies.update(tick);
        hero.update(tick, velocity, frame == 45 || frame == 47 || frame == 53);

        flipbook::SpriteBatch batch;
        batch.setOrder(flipbook::DrawOrder::ByY);
        batch.add(enemies);
        batch.add(hero.sprite);
        target.draw(batch, sf::Transform().scale({3, 3}));
    });
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: manual-pictures DEMO_ART_FOLDER OUTPUT_FOLDER");
    const std::filesystem::path art = std::filesystem::absolute(argv[1]);
    const std::filesystem::path output = std::filesystem::absolute(argv[2]);
    const flipbook::test::InTheArtFolder folder;
    filmStrip(output);
    filmSteering(output);
    filmStrike(output);
    filmTopDownHero(output, art);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
// NOLINTEND(readability-duplicate-include)
