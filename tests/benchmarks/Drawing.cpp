// Each counter is a multiple of the speed of drawing a raw sf::VertexArray of the same sprites; "speed" is the crowd's.
// A software renderer spends its time filling pixels, which hides what batching saves. So the sprites are also drawn
// out of view, where the calls and the vertices are all that is left.
#include "Race.hpp"
#include "Workload.hpp"

#include <SFML/Graphics/VertexArray.hpp>

namespace flipbook::bench {
namespace {

void draw(benchmark::State& state, float left) {
    constexpr unsigned side = 512;
    sf::RenderTexture target;
    if (!compat::resize(target, {side, side})) {
        state.SkipWithError("cannot make a render texture");
        return;
    }
    const Sheet sheet = makeSheet();
    std::mt19937 random(2);
    std::vector<AnimatedSprite> sprites;
    Crowd crowd(sheet);
    for (const Part& part : castParts(state.range(0))) {
        AnimatedSprite& sprite = sprites.emplace_back(sheet);
        sprite.play(part.name(), {.offset = part.offset()});
        sprite.setPosition({left + static_cast<float>(random() % side), static_cast<float>(random() % side)});
        crowd.add(part.name(), sprite.getPosition(), {.offset = part.offset()});
    }
    sf::VertexArray raw(sf::PrimitiveType::Triangles);
    for (const sf::Vertex& vertex : crowd.vertices()) raw.append(vertex);
    SpriteBatch batch;
    const auto refill = [&] {
        batch.clear();
        for (const AnimatedSprite& sprite : sprites) batch.add(sprite);
    };
    refill();

    // Reading the picture back waits for the renderer to finish.
    const auto frame = [&](const Work& drawing) -> Work {
        return [&target, drawing] {
            target.clear();
            drawing();
            target.display();
            benchmark::DoNotOptimize(target.getTexture().copyToImage());
        };
    };
    const auto refillAndDraw = [&] {
        refill();
        target.draw(batch);
    };
    const auto oneDrawEach = [&] {
        for (const AnimatedSprite& sprite : sprites) target.draw(sprite);
    };
    race(state, 3, frame([&] { target.draw(raw, &sheet.texture()); }), frame([&] { target.draw(crowd); }),
         {{"batch", frame([&] { target.draw(batch); })},
          {"batchRefilled", frame(refillAndDraw)},
          {"oneDrawEach", frame(oneDrawEach)}});
}

BENCHMARK_CAPTURE(draw, inView, 0)->Apply(inRounds)->Arg(10'000);
BENCHMARK_CAPTURE(draw, outOfView, 10'000)->Apply(inRounds)->Arg(10'000);

} // namespace
} // namespace flipbook::bench
