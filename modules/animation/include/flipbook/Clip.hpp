#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/ClipOptions.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/Mode.hpp>
#include <flipbook/detail/Access.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace flipbook {

// GCC 12 crashes on a braced list of frames unless it has already looked at this constructor.
static_assert(std::is_nothrow_default_constructible_v<std::vector<std::string>>);

/// One frame of a Clip.
template <class T> struct Frame {
    T value;                            ///< What shows.
    Duration duration{};                ///< For how long; may be zero.
    std::vector<std::string> markers{}; ///< Each fires a Marker event when the frame is entered.
};

/// An immutable list of timed values. Copies are cheap handles to the same clip, and players keep theirs alive.
template <class T> class Clip {
public:
    /// Throws Error, naming the clip, if it has no frames, no length, a negative number, Mode::Stopped,
    /// or a window that lies outside its frames.
    explicit Clip(std::vector<Frame<T>> frames, ClipOptions options = {}) {
        auto* timeline = new detail::ValuedTimeline<T>;
        m_core = timeline;
        static_cast<ClipOptions&>(*timeline) = std::move(options);
        for (Frame<T>& frame : frames) {
            timeline->cells.push_back({std::move(frame.value)});
            timeline->durations.push_back(frame.duration);
            timeline->markers.push_back(std::move(frame.markers));
        }
        timeline->seal();
    }

    /// Moving copies too, so a Clip is never empty.
    Clip(const Clip&) noexcept = default;
    /// Makes this a handle to the other clip.
    Clip& operator=(const Clip&) noexcept = default;
    ~Clip() = default;

    /// As given in the options.
    [[nodiscard]] const std::string& name() const { return m_core->name; }
    /// As given in the options.
    [[nodiscard]] Mode mode() const { return m_core->mode; }
    /// As given in the options.
    [[nodiscard]] bool holdEnds() const { return m_core->holdEnds; }
    /// How many passes a run has, the mode considered; 0 if it is endless.
    [[nodiscard]] int passes() const { return m_core->passes ? m_core->passes : mode().animator().passes(); }
    /// As given in the options, valid as long as the clip.
    [[nodiscard]] std::span<const ClipWindow> windows() const { return m_core->windows; }
    /// The sum of the frames' durations.
    [[nodiscard]] Duration length() const { return m_core->length(); }
    /// At least 1.
    [[nodiscard]] std::size_t frameCount() const { return m_core->frameCount; }

    /// One frame's value, valid as long as the clip. Like duration() and markers(), throws Error past the last frame.
    [[nodiscard]] const T& value(std::size_t frame) const {
        return detail::valueOf<T>(*m_core, detail::checkFrame(*m_core, frame));
    }
    /// One frame's length.
    [[nodiscard]] Duration duration(std::size_t frame) const {
        return m_core->durations[detail::checkFrame(*m_core, frame)];
    }
    /// One frame's markers, valid as long as the clip.
    [[nodiscard]] std::span<const std::string> markers(std::size_t frame) const {
        return m_core->markers[detail::checkFrame(*m_core, frame)];
    }

    /// What a player shows `time` after starting this clip, for things that move in unison and need no player each.
    /// The cost grows with the number of frames, not with the time. Throws Error if that is negative.
    [[nodiscard]] const T& at(Duration time) const { return value(detail::frameAfter(*m_core, time)); }

    /// True for handles to the same clip, in whichever direction; two clips made from equal frames differ.
    friend bool operator==(const Clip& a, const Clip& b) { return detail::isSameClip(a.m_core.get(), *b.m_core); }

private:
    friend struct detail::Access;
    Clip(const detail::Access& /*key*/, detail::TimelinePtr timeline) : m_core(std::move(timeline)) {}

    detail::TimelinePtr m_core;
};

} // namespace flipbook
