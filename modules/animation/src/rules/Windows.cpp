#include <animation/Windows.hpp>

#include <bit>

namespace flipbook::detail {
namespace {

WindowSet firstOf(WindowSet set) {
    return WindowSet{1} << std::countr_zero(set);
}

const std::string& nameOfFirst(const Timeline& clip, WindowSet set) {
    return clip.windowNames[static_cast<std::size_t>(std::countr_zero(set))];
}

/// The windows of the same names in another version of a clip.
WindowSet translate(WindowSet set, const Timeline& from, const Timeline& to) {
    if (&from == &to) return set;
    WindowSet result = 0;
    for (; set != 0; set -= firstOf(set)) result |= to.windowNamed(nameOfFirst(from, set));
    return result;
}

WindowSet windowsOf(const Run& run) {
    return run.phase == Phase::Running ? run.clip->windowsAt(run.cursor.frame) : 0;
}

} // namespace

std::optional<Occurrence> nextClose(Playhead& head) {
    auto& [clip, open] = head.windows;
    if (open == 0) return std::nullopt;
    const bool sameClip = clip == head.run.clip || clip->name == head.run.clip->name;
    const WindowSet left = open & ~(sameClip ? translate(windowsOf(head.run), *head.run.clip, *clip) : 0);
    if (left == 0) return std::nullopt;
    const Occurrence close{EventKind::Close, head.departure.clip ? head.departure.frame : head.run.cursor.frame,
                           clip.get(), &nameOfFirst(*clip, left)};
    open -= firstOf(left);
    if (open == 0) clip = nullptr;
    rebindWindows(head);
    return close;
}

std::optional<Occurrence> nextOpen(Playhead& head) {
    const Run& run = head.run;
    const WindowSet entered = windowsOf(run) & ~head.windows.set;
    if (entered == 0) return std::nullopt;
    head.windows = {run.clip, head.windows.set | firstOf(entered)};
    return Occurrence{EventKind::Open, run.cursor.frame, run.clip.get(), &nameOfFirst(*run.clip, entered)};
}

void rebindWindows(Playhead& head) {
    const auto& [clip, open] = head.windows;
    if (open == 0 || clip == head.run.clip || clip->name != head.run.clip->name) return;
    const WindowSet same = translate(open, *clip, *head.run.clip);
    if (std::popcount(same) == std::popcount(open)) head.windows = {head.run.clip, same};
}

bool areWindowsReported(const Playhead& head) {
    return head.windows.set == windowsOf(head.run) && (head.windows.set == 0 || head.windows.clip == head.run.clip);
}

} // namespace flipbook::detail
