#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/Mode.hpp>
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

/// How a Clip plays unless a command says otherwise.
struct ClipOptions {
    std::string name{};            ///< For events and errors.
    Mode mode = Mode::ForwardLoop; ///< Any but Mode::Stopped.
    int passes = 0;                ///< Ends a run after this many; 0 leaves it to the mode.
    bool holdEnds = false;         ///< Shows a ping-pong's turning frames twice, which is the true mirror in time.
};

/// An immutable list of timed values. Copies are cheap handles to the same clip, and players keep theirs alive.
template <class T> class Clip {
public:
    /// Throws Error, naming the clip, if it has no frames, no length, a negative number or Mode::Stopped.
    explicit Clip(std::vector<Frame<T>> frames, ClipOptions options = {}) {
        auto* timeline = new detail::ValuedTimeline<T>;
        m_timeline = timeline;
        timeline->name = std::move(options.name);
        timeline->mode = options.mode;
        timeline->passes = options.passes;
        timeline->holdEnds = options.holdEnds;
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
    [[nodiscard]] const std::string& name() const { return m_timeline->name; }
    /// As given in the options.
    [[nodiscard]] Mode mode() const { return m_timeline->mode; }
    /// As given in the options.
    [[nodiscard]] bool holdEnds() const { return m_timeline->holdEnds; }
    /// How many passes a run has, the mode considered; 0 if it is endless.
    [[nodiscard]] int passes() const { return m_timeline->passes ? m_timeline->passes : mode().animator().passes(); }
    /// The sum of the frames' durations.
    [[nodiscard]] Duration length() const { return m_timeline->length(); }
    /// At least 1.
    [[nodiscard]] std::size_t frameCount() const { return m_timeline->frameCount; }

    /// One frame's value, valid as long as the clip. Like duration() and markers(), throws Error past the last frame.
    [[nodiscard]] const T& value(std::size_t frame) const {
        return detail::valueOf<T>(*m_timeline, detail::checkFrame(*m_timeline, frame));
    }
    /// One frame's length.
    [[nodiscard]] Duration duration(std::size_t frame) const {
        return m_timeline->durations[detail::checkFrame(*m_timeline, frame)];
    }
    /// One frame's markers, valid as long as the clip.
    [[nodiscard]] std::span<const std::string> markers(std::size_t frame) const {
        return m_timeline->markers[detail::checkFrame(*m_timeline, frame)];
    }

    /// What a player shows `time` after starting this clip, for things that move in unison and need no player each.
    /// The cost grows with the number of frames, not with the time. Throws Error if that is negative.
    [[nodiscard]] const T& at(Duration time) const { return value(detail::frameAfter(*m_timeline, time)); }

    /// True for handles to the same clip; two clips made from equal frames differ.
    friend bool operator==(const Clip& a, const Clip& b) { return a.m_timeline == b.m_timeline; }

private:
    friend struct detail::Access;
    Clip(const detail::Access& /*key*/, detail::TimelinePtr timeline) : m_timeline(std::move(timeline)) {}

    detail::TimelinePtr m_timeline;
};

struct detail::Access {
    template <class T> static const TimelinePtr& timeline(const Clip<T>& clip) { return clip.m_timeline; }
    template <class T> static Clip<T> clip(TimelinePtr timeline) { return {Access{}, std::move(timeline)}; }
    /// The hidden part of one of our classes.
    template <class Object> static auto& core(Object& object) { return object.m_core; }
    template <class Object> static auto& driver(Object& object) { return object.driver(); }
    template <class Object, class Core> static Object wrap(Core core) { return Object(std::move(core)); }
    template <class Object, class... Args> static auto connect(Object& object, Args... args) {
        return object.connect(std::move(args)...);
    }
};

} // namespace flipbook
