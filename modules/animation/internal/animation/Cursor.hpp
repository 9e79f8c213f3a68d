// Pure functions that follow an Animator through a clip.
#pragma once

#include <flipbook/detail/PlaybackState.hpp>

#include <animation/Rate.hpp>

#include <cstdint>
#include <optional>

namespace flipbook::detail {

[[noreturn]] void refuseFrame(const Timeline& clip, Mode state, std::size_t frame);

/// Where a run in this mode starts. Like leaveFrame(), throws Error if the Animator strays outside the clip.
Cursor firstCursor(const Timeline& clip, Mode mode);

/// Where a run goes when its frame has had its time, or nothing if it ends there. The one home of that rule.
inline std::optional<Cursor> leaveFrame(const Timeline& clip, const Cursor& from, bool lastPass) {
    const Animator::Step step = from.state.animator().step({from.frame, clip.frameCount, clip.holdEnds});
    if (step.frame >= clip.frameCount) refuseFrame(clip, from.state, step.frame);
    if ((lastPass && step.edge) || step.state == Mode::Stopped) return std::nullopt;
    return Cursor{step.state, static_cast<std::uint32_t>(step.frame), from.pass + (step.edge ? 1 : 0),
                  saturatingAdd(from.played, clip.durations[from.frame].units())};
}

inline bool isLastPass(std::uint64_t pass, std::uint32_t passLimit) {
    return passLimit != 0 && pass + 1 >= passLimit;
}

/// A mode that has not come back after this many steps is taken never to.
inline std::size_t longestLap(const Timeline& clip) {
    return 1024 + 64 * clip.frameCount;
}

/// The start of the next pass, or nothing if the mode does not get there.
std::optional<Cursor> nextPass(const Timeline& clip, Cursor from);

struct WalkResult {
    Cursor cursor;
    std::int64_t used = 0; ///< Clip time spent in its frame.
};

/// Where `time` of clip time leads from the start of a frame; the end of the last frame if the run is shorter.
WalkResult walk(const Timeline& clip, Cursor from, std::uint32_t passLimit, std::int64_t time);

/// The way from a frame back to the same frame in the same state.
struct Lap {
    std::uint64_t frames = 0;
    std::uint64_t passes = 0;
    std::int64_t played = 0; ///< In clip time.
    std::int64_t time = 0;   ///< In the caller's.
    Cursor last{};           ///< The frame that leads back.
};

/// Nothing if the mode does not come back within `mostTime`, or takes no time or ends no pass on the way.
std::optional<Lap> lapFrom(const Timeline& clip, const Cursor& start, double rate = 1, std::int64_t mostTime = never);

/// From the start of a frame, skips as many laps as fit in the caller's `time` and stop short of the last pass's end.
/// Returns them as one long lap. Nothing else skips laps.
Lap skipLaps(const Timeline& clip, Cursor& cursor, std::uint32_t passLimit, double rate, std::int64_t time);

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

} // namespace flipbook::detail
