#include <animation/WithinFrame.hpp>

#include <animation/Run.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

bool hasExpiry(const PlaybackState& state) {
    return state.plans && state.plans->oneShot.options.expires;
}

} // namespace

bool countsEveryMoment(const PlaybackState& state, const ClipLibrary& library) {
    return hasExpiry(state) || library.hasMoves(*state.run.clip);
}

std::int64_t timeWithinFrame(const PlaybackState& state) {
    // Short enough that a crowd can add it to its clock.
    const std::int64_t time = std::min(isFrozen(state.run) ? never : state.run.left, never / 4);
    return hasExpiry(state) ? std::min(time, state.plans->oneShot.options.expires->units()) : time;
}

void passWithinFrame(PlaybackState& state, std::int64_t time) {
    if (hasExpiry(state)) *state.plans.change().oneShot.options.expires -= Duration::fromUnits(time);
    if (!isFrozen(state.run)) state.run.left -= time;
}

Motion motionIn(const Run& run, Motion move, std::int64_t time) {
    if (move == Motion() || isFrozen(run)) return {};
    const std::int64_t span = spanOf(run.duration(), run.rate);
    const double part = span == 0 ? 1 : static_cast<double>(time) / static_cast<double>(span);
    return move * (run.isBackward() ? -part : part);
}

bool callOffIfExpired(PlaybackState& state) {
    if (!hasExpiry(state) || state.run.left == 0 || *state.plans->oneShot.options.expires > Duration()) return false;
    state.plans.change().oneShot = {};
    return true;
}

} // namespace flipbook::detail
