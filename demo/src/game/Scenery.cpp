#include "Scenery.hpp"

#include "DrawFrame.hpp"
#include "Level.hpp"

#include <ui/Shapes.hpp>

#include <SFML/Graphics/View.hpp>

#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace demo::game {
namespace {

struct Layer {
    std::string_view clip;
    float parallax;  // 1 would keep pace with the level.
    float drift = 0; // Pixels a second.
};
constexpr std::array<Layer, 6> layers{
    {{"sky", 0}, {"clouds", 0.04F, 2}, {"mountains", 0.08F}, {"woods", 0.2F}, {"forest", 0.35F}, {"thicket", 0.55F}}};

constexpr std::array<std::pair<char, std::string_view>, 8> props{{{'T', "tree"},
                                                                  {'u', "bush"},
                                                                  {'r', "rock"},
                                                                  {'>', "sign"},
                                                                  {'m', "mushrooms"},
                                                                  {'i', "column"},
                                                                  {'f', "flowers"},
                                                                  {'n', "banner"}}};

void drawBackdrop(sf::RenderTarget& target, const World& world) {
    const World::State& state = world.state();
    for (const Layer& layer : layers) {
        const float moved = state.camera * layer.parallax + static_cast<float>(state.time.asSeconds()) * layer.drift;
        const float left = state.camera - std::floor(std::fmod(moved, World::viewWidth));
        for (const float x : {left, left + World::viewWidth})
            drawFrame(target, world.art().background, layer.clip, {x, 0}, state.time);
    }
}

/// One cell of the map. Each function draws what the cell has on one layer.
class Cell {
public:
    Cell(sf::RenderTarget& target, const World& world, int column, int row)
        : m_target(target), m_art(world.art()), m_time(world.state().time), m_column(column), m_row(row) {}

    void drawWall() const {
        for (int above = 0; above < m_row; ++above)
            if (level::at(m_column, above) == 'B') return tile("wall");
    }

    void drawProp() const {
        const sf::Vector2f floor = level::floorOf(m_column, m_row);
        for (const auto& [letter, clip] : props)
            if (is(letter)) drawFrame(m_target, m_art.props, clip, floor, m_time);
        if (is('t')) drawFrame(m_target, m_art.torch, "burn", floor - sf::Vector2f(8, 32), m_time);
    }

    void drawGround() const {
        if (is('=')) tile("plank");
        if (is('#')) block('#', is('#', 0, -1) ? "deep-earth" : "earth", "earth");
        if (is('B')) block('B', "brick", "brick");
    }

    void drawSurface() const {
        if (is('B') && !is('B', 0, -1)) tile("coping", {0, -2});
        if (!is('#') || is('#', 0, -1)) return;
        tile("grass", {0, -2});
        if (!is('#', -1) && !is('B', -1)) tile("grass-left", {-14, -2});
        if (!is('#', 1) && !is('B', 1)) tile("grass-right", {14, -2});
    }

    void drawWater() const {
        if (is('~')) drawFrame(m_target, m_art.tiles, is('~', 0, -1) ? "water" : "waves", corner(), m_time);
    }

private:
    [[nodiscard]] bool is(char letter, int right = 0, int down = 0) const {
        return level::at(m_column + right, m_row + down) == letter;
    }
    [[nodiscard]] sf::Vector2f corner() const { return sf::Vector2f(sf::Vector2i(m_column, m_row) * level::tileSize); }

    void block(char letter, std::string_view fill, const std::string& edges) const {
        tile(fill);
        if (!is(letter, -1)) tile(edges + "-left");
        if (!is(letter, 1)) tile(edges + "-right");
    }

    // The clip's frames are variants, of which the cell always picks the same.
    void tile(std::string_view name, sf::Vector2f shift = {}) const {
        const flipbook::SheetClip variants = m_art.tiles.clip(name);
        const auto scattered = static_cast<std::size_t>((m_column * m_column * 7 + m_row * 31) % 23);
        drawFrame(m_target, m_art.tiles, variants.value(scattered % variants.frameCount()), corner() + shift);
    }

    sf::RenderTarget& m_target;
    const Art& m_art;
    flipbook::Duration m_time;
    int m_column;
    int m_row;
};

void drawCells(sf::RenderTarget& target, const World& world, void (Cell::*draw)() const) {
    const int overhang = 2; // A tree is wider than its cell.
    const int first = static_cast<int>(world.state().camera) / level::tileSize;
    const int last = first + static_cast<int>(World::viewWidth) / level::tileSize;
    for (int row = 0; row < level::rows; ++row)
        for (int column = first - overhang; column <= last + overhang; ++column)
            (Cell(target, world, column, row).*draw)();
}

} // namespace

void drawWorld(sf::RenderTarget& target, const World& world, bool withBoxes) {
    const sf::Color shade(26, 18, 38, 150); // Thin lines would be lost in the scenery.
    const sf::View stage = target.getView();
    const sf::Vector2f size(World::viewWidth, level::rows * level::tileSize);
    sf::View camera = stage;
    camera.setSize(size);
    camera.setCenter(size / 2.F + sf::Vector2f(world.state().camera, 0));
    target.setView(camera);

    drawBackdrop(target, world);
    for (const auto layer : {&Cell::drawWall, &Cell::drawProp, &Cell::drawWater, &Cell::drawGround, &Cell::drawSurface})
        drawCells(target, world, layer);
    if (withBoxes) flipbook::ui::fill(target, {world.state().camera, 0, size.x, size.y}, shade);
    for (const sf::Vector2f coin : world.state().coins)
        drawFrame(target, world.art().critters, "coin", coin, world.state().time);
    const auto sprites = world.sprites();
    for (const flipbook::AnimatedSprite* sprite : sprites) target.draw(*sprite);
    if (withBoxes)
        for (const flipbook::AnimatedSprite* sprite : sprites) sprite->drawBoxes(target);

    target.setView(stage);
}

} // namespace demo::game
