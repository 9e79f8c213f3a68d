// Times a case and its rivals in turn within each iteration, so that a machine's moods cancel out of the ratios.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace flipbook::bench {

using Work = std::function<void()>;

struct Rival {
    std::string name;
    Work work;
};

/// The mean time of one call.
inline double secondsOf(const Work& work, int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / calls;
}

/// The same after one more, to warm the caches that the last contender emptied.
inline double secondsFor(const Work& work, int calls) {
    work();
    return secondsOf(work, calls);
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Reports the time of one call of `ours`. The counter "speed" is its median speed as a multiple of the baseline's,
/// and each rival gets a counter that says the same of it.
inline void race(benchmark::State& state, int calls, const Work& baseline, const Work& ours,
                 const std::vector<Rival>& rivals = {}) {
    std::vector<std::vector<double>> speeds(1 + rivals.size());
    for ([[maybe_unused]] const auto iteration : state) {
        const double base = secondsFor(baseline, calls);
        const double own = secondsFor(ours, calls);
        state.SetIterationTime(own);
        speeds[0].push_back(base / own);
        for (std::size_t i = 0; i < rivals.size(); ++i)
            speeds[1 + i].push_back(base / secondsFor(rivals[i].work, calls));
    }
    state.counters["speed"] = median(speeds[0]);
    for (std::size_t i = 0; i < rivals.size(); ++i) state.counters[rivals[i].name] = median(speeds[1 + i]);
}

/// The same, with the two taking turns frame by frame, and `prepare` before each frame and outside the timing.
inline void raceFrames(benchmark::State& state, int frames, const Work& prepare, const Work& baseline,
                       const Work& ours) {
    std::vector<double> speeds;
    for ([[maybe_unused]] const auto iteration : state) {
        double base = 0;
        double own = 0;
        for (int frame = 0; frame < frames; ++frame) {
            prepare();
            base += secondsOf(baseline, 1);
            own += secondsOf(ours, 1);
        }
        state.SetIterationTime(own / frames);
        speeds.push_back(base / own);
    }
    state.counters["speed"] = median(speeds);
}

inline void inRounds(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(15)->Unit(benchmark::kMicrosecond);
}

} // namespace flipbook::bench
