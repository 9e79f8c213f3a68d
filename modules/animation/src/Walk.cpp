#include <animation/Walk.hpp>

#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {
namespace {

std::int64_t nearest(double units) {
    return units < 9.2e18 ? std::llround(units) : never;
}

} // namespace

void checkOptions(const Timeline& clip, const PlayOptions& options) {
    if (options.mode == Mode::Stopped)
        throw Error(clip.title() +
                    " cannot play in Mode::Stopped: choose another mode, and call stop() to hold a frame");
    if (options.passes.value_or(0) < 0)
        throw Error(text(clip.title(), " cannot play a negative number of passes (", *options.passes,
                         "): give 0 to leave it to the mode"));
    if (options.offset < Duration())
        throw Error(text(clip.title(), " cannot start at a negative offset (", options.offset.asSeconds(), " s)"));
    try {
        checkSpeed(options.speed);
    } catch (const Error& error) {
        throw Error(text(clip.title(), ": ", error.what()));
    }
}

std::uint32_t passLimit(const Timeline& clip, const PlayOptions& options, bool oneShot) {
    const Animator& animator = options.mode.value_or(clip.mode).animator();
    int passes = options.passes.value_or(options.mode && animator.passes() > 0 ? 0 : clip.passes);
    if (passes == 0) passes = animator.passes();
    if (passes <= 0 && oneShot) passes = std::max(animator.roundTrip(), 1);
    return static_cast<std::uint32_t>(std::max(passes, 0));
}

std::int64_t scaled(std::int64_t duration, double rate) {
    if (rate == 1 || duration == 0) return duration;
    if (rate == 0) return never;
    return std::max<std::int64_t>(nearest(static_cast<double>(duration) / rate), 1);
}

std::int64_t leftAfter(std::int64_t used, std::int64_t duration, double rate) {
    const std::int64_t span = scaled(duration, rate);
    if (rate == 1 || span == never || used == duration) return duration - used;
    return std::max<std::int64_t>(span - nearest(static_cast<double>(used) / rate), 1);
}

std::int64_t usedBefore(std::int64_t left, std::int64_t duration, double rate) {
    const std::int64_t span = scaled(duration, rate);
    if (rate == 1 || span == never || left == 0) return duration - left;
    return left == span ? 0 : std::min(nearest(static_cast<double>(span - left) * rate), duration - 1);
}

void refuseFrame(const Timeline& clip, Mode state, std::size_t frame) {
    throw Error(text("mode ", inQuotes(state.name()), " chose frame ", frame, " of ", clip.title(),
                     ", whose frames are 0 to ", clip.frameCount - 1, ": mend its Animator"));
}

Spot firstSpot(const Timeline& clip, Mode mode) {
    const std::size_t frame = mode.animator().firstFrame(clip.frameCount);
    if (frame >= clip.frameCount) refuseFrame(clip, mode, frame);
    return {mode, frame};
}

Spot walk(const Timeline& clip, Spot from, std::uint32_t limit, std::int64_t time) {
    Spot spot = from;
    StallGuard guard;
    for (;;) {
        const std::int64_t duration = clip.durations[spot.frame].units();
        spot.used = std::min(time, duration);
        if (time < duration) return spot;
        const Animator::Step step = stepFrom(clip, spot.state, spot.frame);
        if (endsRun(step, isLastPass(spot.pass, limit))) return spot;

        if (duration > 0) guard.timePassed();
        guard.step(clip);
        time -= duration;
        spot = {step.state, step.frame, spot.pass + (step.edge ? 1 : 0), 0, spot.before + duration};
        if (step.edge) {
            const Laps laps = lapsWithin(clip, spot, limit, 1, time);
            time -= laps.time;
            spot.pass += laps.passes;
            spot.before += laps.time;
        }
    }
}

Laps lapsWithin(const Timeline& clip, const Spot& from, std::uint32_t limit, double rate, std::int64_t time) {
    Laps lap;
    Animator::Step step{from.frame, from.state, false};
    std::size_t stepsLeft = 1024 + 64 * clip.frameCount;
    do {
        const std::int64_t duration = clip.durations[step.frame].units();
        lap.time = saturatingAdd(lap.time, scaled(duration, rate));
        lap.clipTime = saturatingAdd(lap.clipTime, duration);
        step = stepFrom(clip, step.state, step.frame);
        lap.passes += step.edge ? 1 : 0;
        if (lap.time > time || lap.time == never || endsRun(step, false) || --stepsLeft == 0) return {};
    } while (step.frame != from.frame || step.state != from.state);
    if (lap.time == 0 || lap.passes == 0) return {};

    std::int64_t count = time / lap.time;
    if (limit != 0) {
        const std::uint64_t spare = isLastPass(from.pass, limit) ? 0 : limit - 1 - from.pass;
        count = std::min(count, static_cast<std::int64_t>(spare / lap.passes));
    }
    return {static_cast<std::uint64_t>(count) * lap.passes, count * lap.time,
            count > never / lap.clipTime ? never : count * lap.clipTime};
}

void StallGuard::refuse(const Timeline& clip) {
    throw Error(text(clip.title(), " goes round for ever while no time passes: its slots keep restarting or moving it, "
                                   "or its mode visits only frames of zero length"));
}

} // namespace flipbook::detail
