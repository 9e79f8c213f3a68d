#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/Playhead.hpp>

#include <animation/Walk.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Follows the clip to a new mode or number of passes, unless the caller had chosen their own.
void adoptSettings(Playhead& head, const Timeline& old, const Timeline& now) {
    if (head.custom || head.mode != old.mode || head.limit != passLimit(old, {}, head.oneShot)) return;
    head.limit = passLimit(now, {}, head.oneShot);
    if (now.mode != old.mode) head.mode = head.state = now.mode;
}

/// A run that rests on the last frame stays on the last frame.
std::uint32_t nearestFrame(std::uint32_t frame, bool resting, const Timeline& old, const Timeline& now) {
    const auto last = static_cast<std::uint32_t>(now.frameCount - 1);
    return resting && frame + 1 == old.frameCount ? last : std::min(frame, last);
}

} // namespace

void Playhead::unsettle() {
    if (pace >= Pace::Plain) before = playtime().units() - used();
    clock = now();
    left = timeLeft();
    pace = Pace::Unsteady;
}

void Playhead::settle(Pace quicker, Stamp stamp) {
    if (static_cast<std::uint64_t>(left) >= Stamp::room) return;
    if (quicker >= Pace::Plain)
        before = static_cast<std::int64_t>(static_cast<std::uint64_t>(playtime().units()) - clock);
    clock += static_cast<std::uint64_t>(left);
    left += static_cast<std::int64_t>(stamp.value);
    pace = quicker;
}

std::int64_t Playhead::used() const {
    return usedBefore(timeLeft(), duration(), rate());
}

std::int64_t Playhead::span() const {
    return frozen ? duration() : scaled(duration(), rate());
}

void Playhead::place(std::size_t newFrame, std::int64_t newUsed) {
    unsettle();
    frame = static_cast<std::uint32_t>(newFrame);
    frozen = scaled(duration(), rate()) == never;
    left = leftAfter(newUsed, duration(), rate());
}

void Playhead::jump(std::size_t newFrame, std::int64_t newUsed) {
    const std::int64_t played = playtime().units();
    place(newFrame, newUsed);
    before = played - used();
}

void Playhead::fit(std::int64_t oldLeft, std::int64_t oldDuration) {
    const std::int64_t most = std::max<std::int64_t>(duration() - 1, 0);
    place(frame, oldLeft == 0 ? duration() : std::min(usedBefore(oldLeft, oldDuration, rate()), most));
    if (duration() == oldDuration) left = oldLeft;
}

void Playhead::setSpeeds(double own, double run) {
    if (own == speed && run == runSpeed) return;
    unsettle();
    const std::int64_t spent = clip ? used() : 0;
    speed = own;
    runSpeed = run;
    if (clip) place(frame, spent);
}

Duration Playhead::position() const {
    return clip->starts[frame] + Duration::fromUnits(isBackward() ? duration() - used() : used());
}

Duration Playhead::playtime() const {
    if (pace < Pace::Plain) return Duration::fromUnits(saturatingAdd(before, used()));
    const std::uint64_t sum = static_cast<std::uint64_t>(before) + now();
    return Duration::fromUnits(static_cast<std::int64_t>(std::min<std::uint64_t>(sum, never)));
}

void rebind(Playhead& head, Plans* plans, const Rebind& replacement) {
    if (plans) {
        for (Request& request : plans->queue) request.clip = replacement(*request.clip);
        if (plans->main.clip) {
            const TimelinePtr old = std::exchange(plans->main.clip, replacement(*plans->main.clip));
            if (plans->rest) plans->rest->frame = nearestFrame(plans->rest->frame, true, *old, *plans->main.clip);
        }
    }
    if (!head.clip) return;

    const TimelinePtr old = head.clip;
    const TimelinePtr now = replacement(*old);
    if (now == old) return;
    head.unsettle();
    const std::int64_t oldDuration = head.duration();
    adoptSettings(head, *old, *now);
    head.clip = now;
    head.frame = nearestFrame(head.frame, head.finished, *old, *now);
    head.fit(head.left, oldDuration);
}

} // namespace flipbook::detail
