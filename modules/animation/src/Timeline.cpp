#include <flipbook/Error.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <animation/Walk.hpp>
#include <support/Text.hpp>

#include <limits>
#include <utility>

namespace flipbook::detail {
namespace {

/// Follows the clip's own mode for one lap. Whatever is out of the ordinary is left to the update to find.
void planHops(Timeline& clip) {
    if (clip.mode.animator().roundTrip() > 1) clip.wayBack = clip.mode.animator().mirror();
    clip.hops.resize(clip.frameCount * (clip.wayBack == Mode::Stopped ? 1 : 2));
    Animator::Step at{clip.mode.animator().firstFrame(clip.frameCount), clip.mode, false};
    const auto isPlanned = [&](const Animator::Step& step) {
        return step.frame < clip.frameCount && step.state != Mode::Stopped &&
               (step.state == clip.mode || step.state == clip.wayBack);
    };
    for (std::size_t count = 0; count < clip.hops.size() && isPlanned(at); ++count) {
        const Animator::Step from =
            std::exchange(at, at.state.animator().step({at.frame, clip.frameCount, clip.holdEnds}));
        if (!isPlanned(at)) return;
        const std::int64_t span = clip.durations[at.frame].units();
        clip.hops[from.frame + (from.state == clip.mode ? 0 : clip.frameCount)] = {
            span <= std::numeric_limits<std::uint32_t>::max() ? static_cast<std::uint32_t>(span) : 0,
            static_cast<std::uint32_t>(at.frame), at.edge, at.state != from.state};
    }
}

} // namespace

void Timeline::seal() {
    frameCount = durations.size();
    if (frameCount == 0) throw Error(title() + " has no frames: give it at least one");
    if (frameCount > std::numeric_limits<std::uint32_t>::max()) throw Error(title() + " has too many frames");
    checkOptions(*this, {.mode = mode, .passes = passes});

    starts.reserve(frameCount + 1);
    starts.assign(1, Duration());
    for (const Duration duration : durations) {
        if (duration < Duration())
            throw Error(text(title(), ": frame ", starts.size() - 1, " has a negative duration (", duration.asSeconds(),
                             " s); to play backwards, use a reverse mode"));
        if (duration.units() >= never - length().units()) throw Error(title() + " is longer than 82 years");
        starts.push_back(length() + duration);
    }
    if (length() == Duration()) throw Error(title() + " has a length of zero: give at least one frame a duration");
    for (const ClipWindow& window : windows)
        if (window.first > window.last || window.last >= frameCount) throw Error(title() + " has a bad window");
    planHops(*this);
}

std::string Timeline::title() const {
    return name.empty() ? "the unnamed clip" : "clip " + inQuotes(name);
}

std::size_t checkFrame(const Timeline& clip, std::size_t frame) {
    if (frame >= clip.frameCount)
        throw Error(text(clip.title(), " has no frame ", frame, ": its frames are 0 to ", clip.frameCount - 1));
    return frame;
}

std::size_t frameAfter(const Timeline& clip, Duration time) {
    if (time < Duration())
        throw Error(text(clip.title(), " shows nothing at a negative time (", time.asSeconds(), " s)"));
    return walk(clip, firstSpot(clip, clip.mode), passLimit(clip, {}), time.units()).frame;
}

} // namespace flipbook::detail
