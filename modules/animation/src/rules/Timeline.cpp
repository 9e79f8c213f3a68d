#include <flipbook/Error.hpp>
#include <flipbook/detail/SameText.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <animation/Run.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace flipbook::detail {
namespace {

void indexWindows(Timeline& clip) {
    constexpr std::size_t mostNames = std::numeric_limits<WindowSet>::digits;
    if (!clip.windows.empty()) clip.frameWindows.resize(clip.frameCount);
    std::vector<std::tuple<WindowSet, std::size_t, std::size_t>> ranges;
    for (const auto& [name, first, last] : clip.windows) {
        if (name.empty()) throw Error(clip.title() + " has a window with no name: give it one");
        if (first > last)
            throw Error(text(clip.title(), ": the window ", inQuotes(name), " runs backwards, from frame ", first,
                             " to ", last, ": swap them"));
        if (last >= clip.frameCount)
            throw Error(text(clip.title(), " has no frame ", last, " for the window ", inQuotes(name),
                             ": its frames are 0 to ", clip.frameCount - 1));
        if (clip.windowNamed(name) == 0) {
            if (clip.windowNames.size() == mostNames)
                throw Error(text(clip.title(), " has windows of more than ", mostNames, " names: use fewer"));
            clip.windowNames.push_back(name);
        }
        ranges.emplace_back(clip.windowNamed(name), first, last);
    }
    // In order, so that ranges which overlap do not visit a frame again.
    std::ranges::sort(ranges);
    WindowSet current = 0;
    std::size_t frame = 0;
    for (const auto& [window, first, last] : ranges)
        for (frame = std::exchange(current, window) == window ? std::max(frame, first) : first; frame <= last; ++frame)
            clip.frameWindows[frame] |= window;
}

} // namespace

void Timeline::seal() {
    frameCount = durations.size();
    if (frameCount == 0) throw Error(title() + " has no frames: give it at least one");
    if (frameCount > std::numeric_limits<std::uint32_t>::max() / 32) throw Error(title() + " has too many frames");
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
    indexWindows(*this);
    steps = StepTable(*this, mode);
}

std::string Timeline::title() const {
    return name.empty() ? "the unnamed clip" : "clip " + inQuotes(name);
}

WindowSet Timeline::windowNamed(std::string_view window) const {
    const auto found =
        std::ranges::find_if(windowNames, [&](const std::string& each) { return sameText(each, window); });
    return found == windowNames.end() ? 0 : WindowSet{1} << (found - windowNames.begin());
}

std::size_t checkFrame(const Timeline& clip, std::size_t frame) {
    if (frame >= clip.frameCount)
        throw Error(text(clip.title(), " has no frame ", frame, ": its frames are 0 to ", clip.frameCount - 1));
    return frame;
}

std::size_t frameAfter(const Timeline& clip, Duration time) {
    if (time < Duration())
        throw Error(text(clip.title(), " shows nothing at a negative time (", time.asSeconds(), " s)"));
    return walk(clip, firstCursor(clip, clip.mode), passLimit(clip, {}), time.units()).cursor.frame;
}

} // namespace flipbook::detail
