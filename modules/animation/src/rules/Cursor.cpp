#include <animation/Cursor.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {

void refuseFrame(const Timeline& clip, Mode state, std::size_t frame) {
    throw Error(text("mode ", inQuotes(state.name()), " chose frame ", frame, " of ", clip.title(),
                     ", whose frames are 0 to ", clip.frameCount - 1, ": mend its Animator"));
}

Cursor firstCursor(const Timeline& clip, Mode mode) {
    const std::size_t frame = mode.animator().firstFrame(clip.frameCount);
    if (frame >= clip.frameCount) refuseFrame(clip, mode, frame);
    return {mode, static_cast<std::uint32_t>(frame)};
}

std::optional<Cursor> nextPass(const Timeline& clip, Cursor from) {
    for (std::size_t steps = 0; steps < longestLap(clip); ++steps) {
        const std::optional<Cursor> next = leaveFrame(clip, from, false);
        if (!next || next->pass != from.pass) return next;
        from = *next;
    }
    return std::nullopt;
}

WalkResult walk(const Timeline& clip, Cursor from, std::uint32_t passLimit, std::int64_t time) {
    for (StallGuard guard;; guard.step(clip)) {
        const std::int64_t duration = clip.durations[from.frame].units();
        if (time < duration) return {from, time};
        const std::optional<Cursor> next = leaveFrame(clip, from, isLastPass(from.pass, passLimit));
        if (!next) return {from, duration};

        if (duration > 0) guard.timePassed();
        time -= duration;
        if (std::exchange(from, *next).pass != next->pass) time -= skipLaps(clip, from, passLimit, 1, time).time;
    }
}

std::optional<Lap> lapFrom(const Timeline& clip, const Cursor& start, double rate, std::int64_t mostTime) {
    // An Animator is pure, so one lap tells what all of them do.
    Lap lap;
    Cursor at{start.state, start.frame};
    do {
        lap.time = saturatingAdd(lap.time, scaled(clip.durations[at.frame].units(), rate));
        if (lap.time > mostTime || lap.time == never || ++lap.frames == longestLap(clip)) return std::nullopt;
        const std::optional<Cursor> next = leaveFrame(clip, at, false);
        if (!next) return std::nullopt;
        lap.last = std::exchange(at, *next);
    } while (at.frame != start.frame || at.state != start.state);
    lap.passes = at.pass;
    lap.played = at.played;
    return lap.time == 0 || lap.passes == 0 ? std::nullopt : std::optional(lap);
}

Lap skipLaps(const Timeline& clip, Cursor& cursor, std::uint32_t passLimit, double rate, std::int64_t time) {
    const std::optional<Lap> lap = lapFrom(clip, cursor, rate, time);
    if (!lap) return {};
    std::int64_t count = time / lap->time;
    if (passLimit != 0) {
        const std::uint64_t spare = isLastPass(cursor.pass, passLimit) ? 0 : passLimit - 1 - cursor.pass;
        count = std::min(count, static_cast<std::int64_t>(spare / lap->passes));
    }
    const auto laps = static_cast<std::uint64_t>(count);
    const Lap all{laps * lap->frames, laps * lap->passes, count > never / lap->played ? never : count * lap->played,
                  count * lap->time, lap->last};
    cursor.pass += all.passes;
    cursor.played = saturatingAdd(cursor.played, all.played);
    return all;
}

void StallGuard::refuse(const Timeline& clip) {
    throw Error(text(clip.title(), " goes round for ever while no time passes: its slots keep restarting or moving it, "
                                   "or its mode visits only frames of zero length"));
}

} // namespace flipbook::detail
