// "speed" and "floor" are multiples of the speed of the loop that people write by hand. The floor does nothing but
// write what changes, from a list made beforehand.
#include "Race.hpp"
#include "Workload.hpp"

#include <support/Hints.hpp>

#include <array>

namespace flipbook::bench {
namespace {

/// A float timer, and setTextureRect on a change.
struct ByHand {
    sf::Sprite sprite;
    float timer;
    float frameTime;
    int clip;
    int frame;

    void update(float elapsed) {
        timer += elapsed;
        if (timer < frameTime) return;
        while (timer >= frameTime) {
            timer -= frameTime;
            frame = (frame + 1) % frameCount;
        }
        sprite.setTextureRect({{frame * cell, clip * cell}, {cell, cell}});
    }
};

/// If `idle`, no frame ever ends.
Work baseline(const Sheet& sheet, const std::vector<Part>& parts, bool idle = false) {
    std::vector<ByHand> sprites;
    sprites.reserve(parts.size());
    for (const Part& part : parts)
        sprites.push_back({sf::Sprite(sheet.texture()), static_cast<float>(part.phaseMs % part.frameMs()) / 1000,
                           idle ? 1e30F : static_cast<float>(part.frameMs()) / 1000, part.clip,
                           part.phaseMs / part.frameMs()});
    return [sprites = std::move(sprites)]() mutable {
        for (ByHand& each : sprites) each.update(1 / 60.F);
    };
}

/// Calls `write` on a copy of `item` for each of the sprites that change in one tick after another.
template <class Item, class Write> Rival floorOf(const std::vector<Part>& parts, const Item& item, Write write) {
    std::vector<std::vector<std::uint32_t>> changes(24);
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        const auto frameAt = [&](std::size_t ticks) {
            return (parts[i].offset() + tick * ticks) / Duration(std::chrono::milliseconds(parts[i].frameMs()));
        };
        for (std::size_t now = 0; now < changes.size(); ++now)
            if (frameAt(now) != frameAt(now + 1)) changes[now].push_back(i);
    }
    return {"floor", [changes = std::move(changes), items = std::vector(parts.size(), item), write,
                      now = std::size_t{0}]() mutable {
                const std::vector<std::uint32_t>& list = changes[now++ % changes.size()];
                for (std::size_t i = 0; i < list.size(); ++i) {
                    const Item& ahead = items[list[std::min(i + 8, list.size() - 1)]];
                    for (const std::size_t back : {108U, 56U, 1U}) detail::prefetch(&ahead, sizeof(Item) - back);
                    write(items[list[i]], static_cast<int>(now));
                }
                benchmark::ClobberMemory();
            }};
}

Rival vertexFloor(const std::vector<Part>& parts) {
    return floorOf(parts, std::array<sf::Vertex, 6>(), [](auto& quad, int x) {
        for (sf::Vertex& vertex : quad) vertex.texCoords = {static_cast<float>(x), 0};
    });
}

Rival spriteFloor(const Sheet& sheet, const std::vector<Part>& parts) {
    return floorOf(parts, sf::Sprite(sheet.texture()),
                   [](sf::Sprite& sprite, int x) { sprite.setTextureRect({{x, 0}, {cell, cell}}); });
}

int ticksFor(const benchmark::State& state) {
    return state.range(0) > 100'000 ? 12 : 240;
}

void spriteAnimation(benchmark::State& state) {
    struct Animated {
        sf::Sprite sprite;
        SpriteAnimation animation;
    };
    const Sheet sheet = makeSheet();
    const std::vector<Part> parts = castParts(state.range(0));
    std::vector<Animated> sprites(parts.size(), {sf::Sprite(sheet.texture()), SpriteAnimation(sheet)});
    for (std::size_t i = 0; i < parts.size(); ++i)
        sprites[i].animation.play(parts[i].name(), {.offset = parts[i].offset()});
    const auto ours = [&] {
        for (Animated& each : sprites) each.animation.update(tick, each.sprite);
    };
    race(state, ticksFor(state), baseline(sheet, parts), ours, {spriteFloor(sheet, parts)});
}

void animatedSprite(benchmark::State& state) {
    const Sheet sheet = makeSheet();
    const std::vector<Part> parts = castParts(state.range(0));
    std::vector<AnimatedSprite> sprites(parts.size(), AnimatedSprite(sheet));
    for (std::size_t i = 0; i < parts.size(); ++i) sprites[i].play(parts[i].name(), {.offset = parts[i].offset()});
    const auto ours = [&] {
        for (AnimatedSprite& each : sprites) each.update(tick);
    };
    race(state, ticksFor(state), baseline(sheet, parts), ours, {spriteFloor(sheet, parts)});
}

enum class Twist { None, TrimmedAndFlipped, OwnSpeeds, EndSlot, MarkerSlot, AtRest, AllButOneAtRest };

void crowd(benchmark::State& state, Twist twist) {
    const Sheet sheet = makeSheet(twist == Twist::TrimmedAndFlipped);
    const std::vector<Part> parts = castParts(state.range(0));
    const bool resting = twist == Twist::AtRest || twist == Twist::AllButOneAtRest;
    Crowd members(sheet);
    for (const Part& part : parts) {
        const bool odd = part.phaseMs % 2 == 1;
        const CrowdId id = members.add(part.name(), {}, {.passes = resting ? 1 : 0, .offset = part.offset()});
        if (twist == Twist::TrimmedAndFlipped) members.setFlipX(id, odd);
        if (twist == Twist::OwnSpeeds) members.setSpeed(id, 0.8 + part.phaseMs % 40 / 100.0);
        if (resting && odd) members.pause(id);
    }
    members.update(std::chrono::seconds(1));
    std::size_t calls = 0;
    if (twist == Twist::EndSlot) members.onEnd([&] { ++calls; });
    if (twist == Twist::MarkerSlot) members.onMarker("step", [&] { ++calls; });
    if (twist == Twist::AllButOneAtRest) members.restart(members.ids()[0], parts[0].name());

    const auto ours = [&] {
        members.update(tick);
        benchmark::DoNotOptimize(members.vertices());
    };
    race(state, ticksFor(state), baseline(sheet, parts, resting), ours,
         resting ? std::vector<Rival>() : std::vector{vertexFloor(parts)});
}

void updateOfAYear(benchmark::State& state) {
    Player<std::size_t> player;
    const SheetClip clip = makeSheet().clip(Part{7, 0}.name());
    for ([[maybe_unused]] const auto iteration : state) {
        player.restart(clip);
        player.update(std::chrono::years(1));
        benchmark::DoNotOptimize(player.current());
    }
}

void atBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Apply(inRounds)->Arg(10'000)->Arg(1'000'000);
}

BENCHMARK(spriteAnimation)->Apply(atBothSizes);
BENCHMARK(animatedSprite)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, plain, Twist::None)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, trimmedAndFlipped, Twist::TrimmedAndFlipped)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, ownSpeeds, Twist::OwnSpeeds)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, endSlot, Twist::EndSlot)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, markerSlot, Twist::MarkerSlot)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, atRest, Twist::AtRest)->Apply(atBothSizes);
BENCHMARK_CAPTURE(crowd, allButOneAtRest, Twist::AllButOneAtRest)->Apply(atBothSizes);
BENCHMARK(updateOfAYear);

} // namespace
} // namespace flipbook::bench
