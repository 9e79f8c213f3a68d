#include <flipbook/Error.hpp>
#include <flipbook/detail/Queries.hpp>

#include <animation/Run.hpp>
#include <animation/Sequencer.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {

void refuseWithoutClip(const char* call) {
    throw Error(text(call, "() needs a clip, and there is no clip yet: call play() first, or ask hasClip()"));
}

Duration position(const Playhead& head) {
    return Duration::fromUnits(positionOf(runOf(head, "position")));
}

Duration playtime(const Playhead& head) {
    return Duration::fromUnits(playtimeOf(runOf(head, "playtime")));
}

float transition(const Playhead& head) {
    const Run& run = runOf(head, "transition");
    const std::int64_t span = spanOf(run.duration(), run.rate);
    return span == 0 ? 1 : static_cast<float>(static_cast<double>(span - run.left) / static_cast<double>(span));
}

bool inWindow(const Playhead& head, std::string_view name) {
    return head.run.clip && inWindow(head.run.phase, *head.run.clip, head.run.cursor.frame, name);
}

bool inWindow(Phase phase, const Timeline& clip, std::size_t frame, std::string_view name) {
    return isUnderWay(phase) && (clip.windowsAt(frame) & clip.windowNamed(name)) != 0;
}

std::size_t nextFrame(const PlaybackState& state, const ClipLibrary& library) {
    const Run& run = runOf(state, "next");
    return leaveFrame(*run.clip, run.cursor, endsWithThisPass(state, library)).value_or(run.cursor).frame;
}

Duration timeUntil(const Playhead& head, Duration now) {
    const auto elapsed = static_cast<std::int64_t>(static_cast<std::uint64_t>(now.units()) - head.clock);
    if (elapsed < 0)
        throw Error(text("advanceTo(", now.asSeconds(),
                         " s) is in the past, so the elapsed time is negative: the player is at ",
                         Duration::fromUnits(static_cast<std::int64_t>(head.clock)).asSeconds(), " s"));
    return Duration::fromUnits(elapsed);
}

} // namespace flipbook::detail
