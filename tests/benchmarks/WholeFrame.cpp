// A game's whole frame: every villager is told where it is, which way it faces and what it does, and is then drawn.
// "speed" is a multiple of the speed of the same frame written by hand.
#include "Race.hpp"
#include "Village.hpp"

#include <algorithm>

namespace flipbook::bench {
namespace {

/// One villager's animation, as a game would write it for itself.
class Counter {
public:
    /// Returns the index of its picture.
    std::size_t update(const Villager& villager, std::int64_t& footsteps) {
        const Action wanted = villager.stumbles || m_action == Action::Stumble ? Action::Stumble : villager.action;
        if (wanted != m_action) *this = Counter(wanted);
        if (++m_ticks == ticksEach) {
            m_ticks = 0;
            if (++m_frame == framesEach) *this = Counter(villager.action);
            if (m_action == Action::Wander && m_frame % 4 == 2) ++footsteps;
        }
        const auto [x, y] = villager.heading;
        const unsigned direction = std::abs(x) >= std::abs(y) ? (x > 0 ? 0 : 2) : (y > 0 ? 1 : 3);
        return (static_cast<unsigned>(m_action) * 4 + direction) * framesEach + m_frame;
    }

    explicit Counter(Action action = Action::Rest) : m_action(action) {}

private:
    Action m_action;
    unsigned m_frame = 0;
    unsigned m_ticks = 0;
};

struct Stage {
    Stage(benchmark::State& results, float screens) : state(results), village(state.range(0), screens) {
        if (!compat::resize(screen, {screenWidth, screenHeight})) throw Error("cannot make a render texture");
        for (const SheetFrame& frame : sheet.frames()) rects.push_back(frame.rect);
        batch.setVisibleArea({{0, 0}, {screenWidth, screenHeight}});
        batch.setOrder(DrawOrder::ByY);
    }

    /// A draw call for each.
    Work singlyByHand() {
        return [this, sprites = std::vector(villagers.size(), sf::Sprite(sheet.texture()))]() mutable {
            for (std::size_t i = 0; i < villagers.size(); ++i) {
                sprites[i].setTextureRect(rects[counters[i].update(villagers[i], footstepsByHand)]);
                sprites[i].setPosition(villagers[i].position);
                screen.draw(sprites[i]);
            }
        };
    }

    /// Those in view go through std::sort into one array of vertices.
    Work sortedByHand() {
        struct Seen {
            float y;
            float x;
            std::size_t picture;
        };
        return [this, seen = std::vector<Seen>(), vertices = std::vector<sf::Vertex>(villagers.size() * 6)]() mutable {
            seen.clear();
            for (std::size_t i = 0; i < villagers.size(); ++i) {
                const std::size_t picture = counters[i].update(villagers[i], footstepsByHand);
                const sf::Vector2f corner = villagers[i].position - sf::Vector2f(frameSide / 2.F, frameSide);
                if (corner.x + frameSide > 0 && corner.x < screenWidth && corner.y + frameSide > 0 &&
                    corner.y < screenHeight)
                    seen.push_back({corner.y, corner.x, picture});
            }
            std::ranges::sort(seen, {}, &Seen::y);
            const std::array<sf::Vector2f, 6> corners{
                {{0, 0}, {0, frameSide}, {frameSide, 0}, {frameSide, 0}, {0, frameSide}, {frameSide, frameSide}}};
            sf::Vertex* vertex = vertices.data();
            for (const auto& [y, x, picture] : seen)
                for (const sf::Vector2f corner : corners) {
                    vertex->position = sf::Vector2f(x, y) + corner;
                    vertex++->texCoords = sf::Vector2f(compat::corner(rects[picture])) + corner;
                }
            screen.draw(vertices.data(), seen.size() * 6, sf::PrimitiveType::Triangles, &sheet.texture());
        };
    }

    template <class Sprite> std::vector<Sprite> cast() {
        std::vector<Sprite> sprites(villagers.size(), Sprite(sheet));
        for (Sprite& sprite : sprites) sprite.onMarker("footstep", [this] { ++footsteps; });
        return sprites;
    }

    /// The first second is not timed, as everybody starts it on the same frame.
    void race(const Work& byHand, const Work& ours) {
        for (int frame = 0; frame < 60; ++frame) {
            village.think();
            byHand();
            ours();
        }
        const int count = std::clamp(static_cast<int>(2'000'000 / villagers.size()), 6, 60);
        raceFrames(state, count, [this] { village.think(); }, byHand, ours);
        if (footsteps != footstepsByHand) state.SkipWithError("the two have not played alike");
    }

    benchmark::State& state;
    Village village;
    const std::vector<Villager>& villagers = village.villagers;
    sf::RenderTexture screen;
    Sheet sheet = villagerSheet();
    std::vector<sf::IntRect> rects;
    std::vector<Counter> counters = std::vector<Counter>(villagers.size());
    SpriteBatch batch;
    std::int64_t footsteps = 0;
    std::int64_t footstepsByHand = 0;
};

template <class Sprite> void tell(Sprite& sprite, const Villager& villager) {
    sprite.face(villager.heading);
    sprite.select(villager.clip());
    if (villager.stumbles) sprite.playOnce("stumble");
}

void spritesDrawnSingly(benchmark::State& state) {
    Stage stage(state, 1);
    auto sprites = stage.cast<AnimatedSprite>();
    stage.race(stage.singlyByHand(), [&] {
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            sprites[i].setPosition(stage.villagers[i].position);
            tell(sprites[i], stage.villagers[i]);
            sprites[i].update(oneTick);
            stage.screen.draw(sprites[i]);
        }
    });
}

void gamesOwnSprites(benchmark::State& state) {
    Stage stage(state, 1);
    auto animations = stage.cast<SpriteAnimation>();
    std::vector sprites(animations.size(), sf::Sprite(stage.sheet.texture()));
    stage.race(stage.singlyByHand(), [&] {
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            sprites[i].setPosition(stage.villagers[i].position);
            tell(animations[i], stage.villagers[i]);
            animations[i].update(oneTick, sprites[i]);
            stage.screen.draw(sprites[i]);
        }
    });
}

void spritesInABatch(benchmark::State& state, float screens) {
    Stage stage(state, screens);
    auto sprites = stage.cast<AnimatedSprite>();
    stage.race(stage.sortedByHand(), [&] {
        stage.batch.clear();
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            sprites[i].setPosition(stage.villagers[i].position);
            tell(sprites[i], stage.villagers[i]);
            sprites[i].update(oneTick);
            stage.batch.add(sprites[i]);
        }
        stage.screen.draw(stage.batch);
    });
}

void crowdInABatch(benchmark::State& state, float screens) {
    Stage stage(state, screens);
    Crowd crowd(stage.sheet);
    crowd.onMarker("footstep", [&] { ++stage.footsteps; });
    for (const Villager& villager : stage.villagers) crowd.add("rest", villager.position);
    stage.race(stage.sortedByHand(), [&] {
        for (std::size_t i = 0; const CrowdId id : crowd.ids()) {
            const Villager& villager = stage.villagers[i++];
            crowd.setPosition(id, villager.position);
            crowd.face(id, villager.heading);
            crowd.select(id, villager.clip());
            if (villager.stumbles) crowd.playOnce(id, "stumble");
        }
        crowd.update(oneTick);
        stage.batch.clear();
        stage.batch.add(crowd);
        stage.screen.draw(stage.batch);
    });
}

BENCHMARK(spritesDrawnSingly)->Apply(inRounds)->Arg(1'000);
BENCHMARK(gamesOwnSprites)->Apply(inRounds)->Arg(1'000);
BENCHMARK_CAPTURE(spritesInABatch, allInView, 1)->Apply(inRounds)->Arg(2'000);
BENCHMARK_CAPTURE(spritesInABatch, quarterInView, 2)->Apply(inRounds)->Arg(20'000);
BENCHMARK_CAPTURE(crowdInABatch, allInView, 1)->Apply(inRounds)->Arg(50'000);
BENCHMARK_CAPTURE(crowdInABatch, quarterInView, 2)->Apply(inRounds)->Arg(100'000);
BENCHMARK_CAPTURE(crowdInABatch, hundredthInView, 10)->Apply(inRounds)->Arg(1'000'000);

} // namespace
} // namespace flipbook::bench
