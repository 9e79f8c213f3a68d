#include "Head.hpp"

#include <algorithm>

namespace flipbook::detail {

void Head::hold(const Steps& steps, std::int64_t now) {
    if (!std::exchange(moving, false)) return;
    // After skipping laps it is ahead of the clock, at the start of a frame.
    time = std::clamp<std::int64_t>(time - now, 0, scaled(steps.place(step).duration(), rate()));
}

void Head::release(const Steps& steps, std::int64_t now) {
    const bool frozen = time > 0 && scaled(steps.place(step).duration(), rate()) == never;
    if (moving || paused || finished || unannounced || frozen) return;
    moving = true;
    time = saturatingAdd(now, time);
}

void Head::setSpeeds(const Steps& steps, double own, double run) {
    if (own == speed && run == runSpeed) return;
    const std::int64_t duration = steps.place(step).duration();
    const std::int64_t used = usedBefore(time, duration, rate());
    speed = own;
    runSpeed = run;
    time = leftAfter(used, duration, rate());
}

void Head::cross(const Steps& steps) {
    if (isLast(steps)) {
        finished = true;
        moving = false;
        time = 0;
        return;
    }
    if (steps[step].edge && passesLeft > 0) --passesLeft;
    step += steps[step].toNext;
    const std::int64_t duration = steps.place(step).duration();
    const std::int64_t span = scaled(duration, rate());
    moving = span != never;
    time = moving ? saturatingAdd(time, span) : duration;
}

bool Head::hasLapsBefore(const Steps& steps, std::int64_t until) const {
    const Place& place = steps.place(step);
    return isDue(until) && until - time >= scaled(place.clip->length().units() - place.duration(), rate());
}

std::uint64_t Head::skipLaps(const Steps& steps, std::int64_t until) {
    const Place& place = steps.place(step);
    const std::int64_t entered = time - scaled(place.duration(), rate());
    const Laps laps = lapsWithin(*place.clip, {place.state, place.frame}, passesLeft, rate(), until - entered);
    time = saturatingAdd(time, laps.time);
    if (passesLeft > 0) passesLeft -= static_cast<std::uint32_t>(laps.passes);
    return laps.passes;
}

void Head::glide(const Steps& steps, std::int64_t until, Kinds heard) {
    StallGuard guard;
    while (isDue(until)) {
        const Step& from = steps[step];
        if (isLast(steps) ? removeOnEnd || (heard & only(EventKind::End)) != 0 : (heard & from.kinds) != 0) return;
        const std::int64_t before = time;
        cross(steps);
        if (time != before) guard.timePassed();
        guard.step(*steps.place(step).clip);
        if (from.edge && hasLapsBefore(steps, until)) skipLaps(steps, until);
    }
}

} // namespace flipbook::detail
