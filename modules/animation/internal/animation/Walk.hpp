// Pure functions that follow an Animator through a clip. Players and crowds share them.
#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <cstdint>
#include <limits>
#include <optional>

namespace flipbook::detail {

/// A time that does not come.
inline constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

/// Up to this many passes in one update, every event is delivered.
inline constexpr std::uint64_t passesToldInFull = 256;

/// Throws Error, naming the clip, for options that cannot be played.
void checkOptions(const Timeline& clip, const PlayOptions& options);

/// The passes of a run; 0 if it is endless.
std::uint32_t passLimit(const Timeline& clip, const PlayOptions& options, bool oneShot = false);

/// How long `duration` of clip time takes at `rate`: at least one unit unless it is zero, and `never` if too slow.
std::int64_t scaled(std::int64_t duration, double rate);

/// A place in a frame, held as the caller's time `left` in it. If the frame's scaled length is `never`, it is clip
/// time.
std::int64_t leftAfter(std::int64_t used, std::int64_t duration, double rate);
/// The inverse of leftAfter, to the nearest unit of the caller's time.
std::int64_t usedBefore(std::int64_t left, std::int64_t duration, double rate);

[[noreturn]] void refuseFrame(const Timeline& clip, Mode state, std::size_t frame);

inline Animator::Step stepFrom(const Timeline& clip, Mode state, std::size_t frame) {
    const Animator::Step step = state.animator().step({frame, clip.frameCount, clip.holdEnds});
    if (step.frame >= clip.frameCount) refuseFrame(clip, state, step.frame);
    return step;
}

/// Whether the run ends in place of taking this step.
inline bool endsRun(const Animator::Step& step, bool lastPass) {
    return (lastPass && step.edge) || step.state == Mode::Stopped;
}

inline bool isLastPass(std::uint64_t pass, std::uint32_t limit) {
    return limit != 0 && pass + 1 >= limit;
}

/// A place in a run.
struct Spot {
    Mode state;
    std::size_t frame = 0;
    std::uint64_t pass = 0;
    std::int64_t used = 0;   ///< Clip time spent in the frame.
    std::int64_t before = 0; ///< Clip time walked to reach the frame.
};

Spot firstSpot(const Timeline& clip, Mode mode);

/// Where `time` of clip time leads from the start of a frame; the end of the last frame if the run is shorter.
Spot walk(const Timeline& clip, Spot from, std::uint32_t limit, std::int64_t time);

/// Whole repeats of a run, which leave it on the same frame in the same state.
struct Laps {
    std::uint64_t passes = 0;
    std::int64_t time = 0;     ///< In the caller's time.
    std::int64_t clipTime = 0; ///< At most `never`.
};

/// As many laps from the start of a frame as fit in `time` and stop short of the last pass's end.
/// An Animator is pure, so one dry lap tells what all of them do.
Laps lapsWithin(const Timeline& clip, const Spot& from, std::uint32_t limit, double rate, std::int64_t time);

/// Counts the steps taken at one moment, and throws Error when they can only be an endless loop.
class StallGuard {
public:
    void timePassed() { m_steps = 0; }
    void step(const Timeline& clip) {
        if (++m_steps > 10'000 + 4 * clip.frameCount) refuse(clip);
    }

private:
    [[noreturn]] static void refuse(const Timeline& clip);

    std::size_t m_steps = 0;
};

/// `a + b` for a `b` that is not negative, at most `never`.
inline std::int64_t saturatingAdd(std::int64_t a, std::int64_t b) {
    return a > never - b ? never : a + b;
}

} // namespace flipbook::detail
