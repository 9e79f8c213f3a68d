// Times a case and its baseline in turn within each iteration, so that a machine's moods cancel out of the ratios.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace flipbook::bench {

using Work = std::function<void()>;

/// The mean time of one call.
inline double secondsOf(const Work& work, int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / calls;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Reports the time of one call of `ours`. The counter "speed" is its median speed as a multiple of the baseline's.
/// The two take turns frame by frame, with `prepare` before each frame and outside the timing.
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
