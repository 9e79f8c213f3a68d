// What a feature adds to a crowd's update, and what sprites and members take of memory.
#include "Race.hpp"
#include "Village.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace flipbook::bench {
namespace {

enum class Feature { None, Facing, Speed, Scale, Flash, Style, OneShot, Slot, Motion };

/// Wanderers at random phases, who all use the feature.
Crowd wanderers(std::int64_t count, Feature feature) {
    Sheet sheet = villagerSheet();
    if (feature == Feature::Motion) sheet.setMove("wander", 0, {1, 0});
    Crowd crowd(sheet);
    if (feature == Feature::Slot) crowd.onMarker("footstep", [] {});
    for (std::int64_t i = 0; i < count; ++i) {
        const CrowdId id = crowd.add("wander", {}, {.randomPhase = true});
        if (feature == Feature::Facing) crowd.face(id, {1, 0});
        if (feature == Feature::Speed) crowd.setSpeed(id, 0.8 + static_cast<double>(i % 40) / 100);
        if (feature == Feature::Scale) crowd.setScale(id, {2, 2});
        if (feature == Feature::Flash) crowd.flash(id, sf::Color::White, oneTick);
        if (feature == Feature::Style) crowd.setLayer(id, 1);
        if (feature == Feature::OneShot) crowd.playOnce(id, "stumble", {.passes = 1000});
    }
    for (int i = 0; i < 4; ++i) crowd.update(oneTick);
    return crowd;
}

/// 0 where that cannot be told.
double heapBytes() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    return 0;
#endif
}

/// The time is that of update() alone, and "bytes" are for each member.
void crowdWith(benchmark::State& state, Feature feature) {
    const double before = heapBytes();
    Crowd crowd = wanderers(state.range(0), feature);
    state.counters["bytes"] = (heapBytes() - before) / static_cast<double>(state.range(0));
    for ([[maybe_unused]] const auto iteration : state) crowd.update(oneTick);
}

/// "bytes" are the object's own, and "heap" what it has allocated after a loop and a one-shot.
template <class Sprite> void sprite(benchmark::State& state) {
    std::vector<Sprite> sprites(static_cast<std::size_t>(state.range(0)), Sprite(villagerSheet()));
    const double before = heapBytes();
    for (Sprite& each : sprites) {
        each.play("wander");
        each.update(oneTick);
        each.playOnce("stumble");
        for (auto ticks = 60 + (&each - sprites.data()) % ticksEach; ticks > 0; --ticks) each.update(oneTick);
    }
    state.counters["bytes"] = sizeof(Sprite);
    state.counters["heap"] = (heapBytes() - before) / static_cast<double>(sprites.size());
    for ([[maybe_unused]] const auto iteration : state)
        for (Sprite& each : sprites) each.update(oneTick);
}

void updateOfAYear(benchmark::State& state) {
    Player<std::size_t> player;
    const SheetClip clip = villagerSheet().clip("wander_up");
    for ([[maybe_unused]] const auto iteration : state) {
        player.restart(clip);
        player.update(std::chrono::years(1));
        benchmark::DoNotOptimize(player.current());
    }
}

void ofManyMembers(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(100'000)->Iterations(240)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(crowdWith, nothing, Feature::None)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, facing, Feature::Facing)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, speed, Feature::Speed)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, scale, Feature::Scale)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, flash, Feature::Flash)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, layer, Feature::Style)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, oneShot, Feature::OneShot)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, slot, Feature::Slot)->Apply(ofManyMembers);
BENCHMARK_CAPTURE(crowdWith, motion, Feature::Motion)->Apply(ofManyMembers);
BENCHMARK(sprite<AnimatedSprite>)->Arg(1'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(sprite<SpriteAnimation>)->Arg(1'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(updateOfAYear);

} // namespace
} // namespace flipbook::bench
