// All that decides a player's future events, as plain data. The rules are functions on it, and a snapshot is a copy.
#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/Event.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/detail/Lazy.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace flipbook::detail {

/// The frame that a run is on, and how far it came to get there.
struct Cursor {
    Mode state = Mode::Stopped; ///< The Animator in charge.
    std::uint32_t frame = 0;
    std::uint64_t pass = 0;  ///< Passes completed.
    std::int64_t played = 0; ///< The playtime, less the clip time used in this frame.
};

/// Where a run is in its life.
enum class Phase : std::uint8_t {
    Starting, ///< Its Begin is still to come.
    Running,
    Ending,   ///< It has played to its end, and what follows will start once the End slots have had their say.
    Finished, ///< It has played to its end, and nothing followed.
    Stopped   ///< By stop(), or there has been no clip yet.
};

constexpr bool isUnderWay(Phase phase) {
    return phase == Phase::Starting || phase == Phase::Running;
}
constexpr bool isFinished(Phase phase) {
    return phase == Phase::Ending || phase == Phase::Finished;
}

/// Why a run plays.
enum class Role : std::uint8_t { None, Main, OneShot, Via };

/// One playing of a clip.
struct Run {
    /// What is left of the frame, in the caller's time, so that passing time is a subtraction at any speed.
    std::int64_t left = 0;
    Cursor cursor{};
    double rate = 1; ///< `speed` times the player's own.
    TimelinePtr clip{};
    double speed = 1;
    Mode mode = Mode::Stopped;
    Mode lastState = Mode::Stopped; ///< The Animator that handed over to StoppedAnimator.
    std::uint32_t passLimit = 0;    ///< 0 is endless.
    Phase phase = Phase::Stopped;
    Role role = Role::None;
    bool ownOptions = false;  ///< It was given a mode or passes in place of the clip's.
    bool untouched = false;   ///< Not yet begun, offset or sought, so reverse() starts it from the other end.
    bool cutShort = false;    ///< A transition ended it before its time.
    bool removeOnEnd = false; ///< See Request::removeOnEnd.

    [[nodiscard]] bool isUnderWay() const { return detail::isUnderWay(phase); }
    [[nodiscard]] bool isFinished() const { return detail::isFinished(phase); }
    /// The Animator that moves it, or last did.
    [[nodiscard]] Mode movingState() const { return isUnderWay() ? cursor.state : lastState; }
    [[nodiscard]] bool isBackward() const { return movingState().animator().isBackward(); }
    /// Of the frame, in clip time.
    [[nodiscard]] std::int64_t duration() const { return clip->durations[cursor.frame].units(); }
};

/// What is still to be reported of coming to the present frame. Being data, it outlasts a slot that throws.
struct Arrival {
    enum class Next : std::uint8_t { Nothing, Cycle, Frame, Markers };

    Next next = Next::Nothing;
    bool midFrame = false;    ///< The run took over another's phase here, so this frame's markers have had their turn.
    std::uint32_t marker = 0; ///< How many have been reported.

    friend bool operator==(const Arrival& a, const Arrival& b) = default;
};

/// An End or Interrupt that is still to be reported.
struct Departure {
    TimelinePtr clip{}; ///< Null if there is none.
    std::uint32_t frame = 0;
    EventKind kind = EventKind::Interrupt;
};

/// The windows whose Open has been reported and whose Close has not.
struct OpenWindows {
    TimelinePtr clip{}; ///< As it was then; null if none is open.
    WindowSet set = 0;
};

/// A player's present.
struct Playhead {
    std::uint64_t clock = 0; ///< All the time that it was given. Wraps round.
    Run run{};
    double speed = 1;
    std::int64_t hold = 0; ///< What is left of it, in the caller's time.
    bool paused = false;
    Arrival arrival{};
    Departure departure{};
    OpenWindows windows{};
};

/// A clip that has been asked for.
struct Request {
    TimelinePtr clip{}; ///< Null if there is none.
    PlayOptions options{};
    bool removeOnEnd =
        false; ///< It plays once even if it is a loop, and then its owner has no more use for the player.
};

/// First in, first out, at a constant cost. Unlike a `std::deque` it allocates nothing while it is empty.
class RequestQueue {
public:
    [[nodiscard]] bool empty() const { return m_requests.empty(); }
    [[nodiscard]] std::span<const Request> all() const { return std::span(m_requests).subspan(m_taken); }
    [[nodiscard]] std::span<Request> all() { return std::span(m_requests).subspan(m_taken); }
    void push(Request request) { m_requests.push_back(std::move(request)); }
    Request pop();
    void clear();

private:
    std::vector<Request> m_requests;
    std::size_t m_taken = 0;
};

/// What comes after the present run. Most players have none of it.
struct Plans {
    Request main{};            ///< The main clip, where the run cannot tell it or how it was started.
    std::optional<Run> rest{}; ///< The main clip's run, if it had finished when a one-shot began.
    Request oneShot{};         ///< A playOnce that has not started.
    /// When this one-shot or via began, the clip that was to follow it. Only its name counts.
    TimelinePtr destination{};
    RequestQueue queue{};

    [[nodiscard]] bool empty() const { return !main.clip && !oneShot.clip && !destination && queue.empty(); }
};

struct PlaybackState : Playhead {
    Lazy<Plans> plans;
    Facing facing{}; ///< It chooses the timeline of a run that starts. A snapshot has it in its Looks.
    Motion motion{}; ///< In the last update, or so far in this one.
};

/// The same in one piece, so that taking a snapshot allocates only for a queue.
struct SnapshotState {
    SnapshotState() = default;
    explicit SnapshotState(const PlaybackState& state)
        : playhead(static_cast<const Playhead&>(state)), plans(*state.plans) {}

    void moveInto(PlaybackState& state) &&;

    Playhead playhead;
    Plans plans;
};

/// Whether they have the very same clips and would be saved as the same bytes.
bool operator==(const SnapshotState& a, const SnapshotState& b);

} // namespace flipbook::detail
