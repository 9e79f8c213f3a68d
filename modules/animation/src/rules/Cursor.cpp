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
        if (std::exchange(from, *next).pass != next->pass) time -= skipLaps(clip, from, passLimit, 1, time);
    }
}

std::optional<Lap> lapFrom(const Timeline& clip, const Cursor& start) {
    for (Lap lap{1, 0, {start.state, start.frame}}; lap.frames < longestLap(clip); ++lap.frames) {
        const std::optional<Cursor> next = leaveFrame(clip, lap.last, false);
        if (!next) break;
        lap.passes = next->pass;
        if (next->frame == start.frame && next->state == start.state)
            return lap.passes > 0 ? std::optional(lap) : std::nullopt;
        lap.last = *next;
    }
    return std::nullopt;
}

std::int64_t skipLaps(const Timeline& clip, Cursor& cursor, std::uint32_t passLimit, double rate, std::int64_t time) {
    // An Animator is pure, so one lap tells what all of them do.
    Cursor lap{cursor.state, cursor.frame};
    std::int64_t lapTime = 0;
    std::size_t stepsLeft = longestLap(clip);
    do {
        lapTime = saturatingAdd(lapTime, scaled(clip.durations[lap.frame].units(), rate));
        if (lapTime > time || lapTime == never || --stepsLeft == 0) return 0;
        const std::optional<Cursor> next = leaveFrame(clip, lap, false);
        if (!next) return 0;
        lap = *next;
    } while (lap.frame != cursor.frame || lap.state != cursor.state);
    if (lapTime == 0 || lap.pass == 0) return 0;

    std::int64_t count = time / lapTime;
    if (passLimit != 0) {
        const std::uint64_t spare = isLastPass(cursor.pass, passLimit) ? 0 : passLimit - 1 - cursor.pass;
        count = std::min(count, static_cast<std::int64_t>(spare / lap.pass));
    }
    cursor.pass += static_cast<std::uint64_t>(count) * lap.pass;
    cursor.played = saturatingAdd(cursor.played, count > never / lap.played ? never : count * lap.played);
    return count * lapTime;
}

void StallGuard::refuse(const Timeline& clip) {
    throw Error(text(clip.title(), " goes round for ever while no time passes: its slots keep restarting or moving it, "
                                   "or its mode visits only frames of zero length"));
}

} // namespace flipbook::detail
