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
    const WindowSet left = open & ~translate(windowsOf(head.run), *head.run.clip, *clip);
    if (left == 0) {
        if (clip != head.run.clip) head.windows = {head.run.clip, translate(open, *clip, *head.run.clip)};
        return std::nullopt;
    }
    const Occurrence close{EventKind::Close, head.departure.clip ? head.departure.frame : head.run.cursor.frame,
                           clip.get(), &nameOfFirst(*clip, left)};
    open -= firstOf(left);
    if (open == 0) clip = nullptr;
    return close;
}

std::optional<Occurrence> nextOpen(Playhead& head) {
    const Run& run = head.run;
    const WindowSet entered = windowsOf(run) & ~head.windows.set;
    if (entered == 0) return std::nullopt;
    head.windows = {run.clip, head.windows.set | firstOf(entered)};
    return Occurrence{EventKind::Open, run.cursor.frame, run.clip.get(), &nameOfFirst(*run.clip, entered)};
}

bool areWindowsReported(const Playhead& head) {
    return head.windows.set == windowsOf(head.run) && (head.windows.set == 0 || head.windows.clip == head.run.clip);
}

} // namespace flipbook::detail
