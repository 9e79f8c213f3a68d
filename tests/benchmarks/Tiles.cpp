// An animated tile layer under a scrolling camera, beside the usual loop that writes the tiles in view on every frame.
#include <flipbook/TileLayer.hpp>

#include "Race.hpp"
#include <support/Graphics.hpp>

#include <cstdlib>
#include <random>

namespace flipbook::bench {
namespace {

/// A quarter of its tiles are animated, by eight clips of four frames.
class TileWorld {
public:
    explicit TileWorld(int side)
        : m_side(side), m_layer(makeSheet(), sf::Vector2u(sf::Vector2i(side, side)), {cell, cell}) {
        std::minstd_rand random;
        for (int i = 0; i < side * side; ++i) {
            const std::size_t tile = random() % 4 != 0 ? random() % stills : stills + random() % clips;
            m_tiles.push_back(static_cast<std::uint16_t>(tile));
            if (tile < stills) m_layer.setTile({i % side, i / side}, tile);
            else m_layer.setTile({i % side, i / side}, std::to_string(tile - stills));
        }
    }

    [[nodiscard]] TileLayer& layer() { return m_layer; }

    void drawByHand(sf::RenderTarget& target, std::size_t tick) {
        const Sheet& sheet = m_layer.sheet();
        std::array<sf::Vector2f, stills + clips> corners;
        for (std::size_t i = 0; const SheetFrame& frame : sheet.frames())
            corners[i++] = sf::Vector2f(compat::corner(frame.rect));
        for (std::size_t clip = 0; clip < clips; ++clip)
            corners[stills + clip] = corners[clip * 16 + tick / (6 + clip) % 4];

        const sf::View& view = target.getView();
        const sf::Vector2i from = sf::Vector2i(view.getCenter() - view.getSize() / 2.F) / cell;
        const sf::Vector2i to = sf::Vector2i(view.getCenter() + view.getSize() / 2.F) / cell;
        const int count = (to.x - from.x + 1) * (to.y - from.y + 1) * 6;
        m_vertices.resize(std::max(m_vertices.size(), static_cast<std::size_t>(count)));
        sf::Vertex* vertex = m_vertices.data();
        for (int y = from.y; y <= to.y; ++y)
            for (int x = from.x; x <= to.x; ++x) {
                const int index = y * m_side + x;
                const sf::Vector2f place(sf::Vector2i(x, y) * cell);
                const sf::Vector2f corner = corners[m_tiles[static_cast<std::size_t>(index)]];
                const auto put = [&](float right, float down) {
                    vertex->position = {place.x + right, place.y + down};
                    vertex++->texCoords = {corner.x + right, corner.y + down};
                };
                put(0, 0), put(cell, 0), put(0, cell), put(0, cell), put(cell, 0), put(cell, cell);
            }
        target.draw(m_vertices.data(), static_cast<std::size_t>(count), sf::PrimitiveType::Triangles, &sheet.texture());
    }

private:
    static constexpr int cell = 16;
    static constexpr std::size_t stills = 256;
    static constexpr std::size_t clips = 8;

    static Sheet makeSheet() {
        Sheet sheet = Sheet::fromGrid(compat::makeImage({256, 256}, sf::Color::Green), {{cell, cell}});
        for (std::size_t clip = 0; clip < clips; ++clip)
            sheet.addClip(std::to_string(clip), sheet.row(clip, 4),
                          {.durations = std::vector(4, fps(60) * (6 + clip))});
        return sheet;
    }

    int m_side;
    TileLayer m_layer;
    std::vector<std::uint16_t> m_tiles;
    std::vector<sf::Vertex> m_vertices;
};

/// The arguments are the cells along a side of the map, and how many times 1920 x 1080 the view is along each of its
/// own. Both end in the graphics driver, so run it with Mesa's GALLIUM_NOOP=true to leave out the filling of pixels.
void scrollingTiles(benchmark::State& state) {
    if (!std::getenv("GALLIUM_NOOP")) return state.SkipWithError("needs GALLIUM_NOOP=true");
    TileWorld world(static_cast<int>(state.range(0)));
    const auto zoom = static_cast<float>(state.range(1));
    sf::RenderTexture screen;
    if (!compat::resize(screen, {1920, 1080})) return state.SkipWithError("needs a display");
    std::size_t tick = 0;
    const auto scroll = [&] {
        const auto time = static_cast<float>(++tick);
        screen.setView(sf::View(sf::FloatRect(sf::Vector2f(2, 1) * (zoom * time), sf::Vector2f(1920, 1080) * zoom)));
    };
    const auto drawLayer = [&] {
        world.layer().update(fps(60));
        screen.draw(world.layer());
    };
    raceFrames(state, 70, scroll, [&] { world.drawByHand(screen, tick); }, drawLayer);
}
BENCHMARK(scrollingTiles)->Args({256, 1})->Args({4096, 1})->Args({4096, 4})->Apply(inRounds);

} // namespace
} // namespace flipbook::bench
