#pragma once

#include <flipbook/ClipOptions.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/Mode.hpp>

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace flipbook::detail {

/// An Animator's answer to what follows one frame, asked in advance.
struct alignas(16) Hop {
    std::uint32_t span = 0; ///< The next frame's duration; 0 if that is too long, or there is more to it than going on.
    std::uint32_t frame = 0;
    bool edge = false;
    bool turns = false; ///< The other of the clip's two states takes over.
};

/// A clip without its values: all that timing depends on. Checked once, then shared and never changed.
struct Timeline : ClipOptions, boost::intrusive_ref_counter<Timeline> {
    virtual ~Timeline() = default;

    /// Checks the fields and fills `starts` and `hops`. Throws Error, naming the clip.
    void seal();
    /// `clip "run"`, for messages.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Duration length() const { return starts.back(); }

    std::vector<Hop> hops; ///< For each frame in the state `mode`, then for each in the state `wayBack`.
    std::vector<Duration> durations;
    std::size_t frameCount = 0;
    Mode wayBack = Mode::Stopped; ///< The mode's mirror, if it goes there and back.
    std::vector<Duration> starts; ///< Of each frame, and last the clip's length.
    std::vector<std::vector<std::string>> markers;
};

/// One word wide, where a shared_ptr takes two.
using TimelinePtr = boost::intrusive_ptr<const Timeline>;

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
