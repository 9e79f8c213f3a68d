#pragma once

#include <flipbook/ClipOptions.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/detail/Facing.hpp>
#include <flipbook/detail/StepTable.hpp>

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::detail {

/// Some of a clip's windows: one bit for each of its Timeline::windowNames.
using WindowSet = std::uint64_t;

/// A clip without its values: all that timing depends on. Checked once, then shared and never changed.
struct Timeline : ClipOptions, boost::intrusive_ref_counter<Timeline> {
    virtual ~Timeline() = default;

    /// Checks the options, durations and markers, and works out the rest from them. Throws Error, naming the clip.
    void seal();
    /// `clip "run"`, for messages.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Duration length() const { return starts.back(); }
    [[nodiscard]] WindowSet windowsAt(std::size_t frame) const {
        return frameWindows.empty() ? 0 : frameWindows[frame];
    }
    /// Empty if the clip has no window of that name.
    [[nodiscard]] WindowSet windowNamed(std::string_view window) const;

    std::vector<Duration> durations;
    std::vector<std::vector<std::string>> markers;
    /// Each direction of a directional clip has a Timeline of its own, and all of them have that clip's name.
    std::optional<Direction> direction;
    boost::intrusive_ptr<const Timeline> firstDirection; ///< Null for the first itself.

    std::size_t frameCount = 0;
    std::vector<Duration> starts; ///< Of each frame, and last the clip's length.
    std::vector<std::string> windowNames;
    std::vector<WindowSet> frameWindows; ///< Empty if there are no windows.
    StepTable steps;                     ///< In the clip's own mode.
};

/// One word wide, where a shared_ptr takes two.
using TimelinePtr = boost::intrusive_ptr<const Timeline>;

/// Whether the two are one clip, or directions of one. `a` may be null.
inline bool isSameClip(const Timeline* a, const Timeline& b) {
    const auto first = [](const Timeline& clip) { return clip.firstDirection ? clip.firstDirection.get() : &clip; };
    return a != nullptr && (a == &b || first(*a) == first(b));
}

template <class T> struct ValuedTimeline final : Timeline {
    /// Keeps `bool` out of vector<bool>, whose elements have no address.
    struct Cell {
        T value;
    };
    std::vector<Cell> cells;
};

template <class T> const T& valueOf(const Timeline& clip, std::size_t frame) {
    return static_cast<const ValuedTimeline<T>&>(clip).cells[frame].value;
}

/// Returns the index, or throws Error if the clip has no such frame.
std::size_t checkFrame(const Timeline& clip, std::size_t frame);

/// The frame that a run shows after `time`. Throws Error if that is negative.
std::size_t frameAfter(const Timeline& clip, Duration time);

} // namespace flipbook::detail
