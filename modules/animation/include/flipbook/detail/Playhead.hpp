#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace flipbook::detail {

/// The next thing to report about the present moment. Keeping it as data lets an update that a slot cut short, by
/// throwing or by moving the player, go on later with no event lost or doubled.
/// Saved snapshots hold these values.
enum class Due : std::uint8_t { Nothing, Begin, Frame, Marker, Sequel };

/// How little an update has to do. Only a cache of the rest of a Playhead; each value promises more than the last.
enum class Pace : std::uint8_t {
    Unsteady,
    Steady,   ///< Time passes, and nothing is due before the frame ends.
    Unheard,  ///< Nobody is told of frames, markers or cycles.
    Plain,    ///< The run is endless and at a speed of 1, in the clip's own mode.
    PlainBack ///< The same, on that mode's way back.
};

/// Each word that a tick reads of a player costs it a tenth of its speed. So a steady playhead adds a stamp to the time
/// left in its frame, and that one word tells a tick that it is steady, that its sheet is unchanged and how long it
/// has.
struct Stamp {
    /// The time left is below this, about 19 s. No unsteady time left is this close above a stamp.
    static constexpr std::uint64_t room = std::uint64_t{1} << 36U;

    constexpr explicit Stamp(std::uint32_t number = 0)
        : value((std::uint64_t{1} << 63U) + number % (1U << 26U) * room) {}
    /// The stamp of the next number, for an even one.
    [[nodiscard]] constexpr Stamp next() const {
        Stamp result = *this;
        result.value += room;
        return result;
    }

    std::uint64_t value;
};

/// Where a player is: plain data, beside the stateless Animators. The fields that a tick reads come first, then those
/// that a change of frame needs, so that both touch few cache lines.
///
/// Time within a frame is kept as `left`, in the caller's time, so a tick is a subtraction whatever the speed.
/// A frame's length is rounded once, on entering it, so the rounding never depends on how time is cut.
struct Playhead {
    std::int64_t left = 0; ///< While steady it bears a Stamp, so read it through timeLeft().
    Pace pace = Pace::Unsteady;
    Due due = Due::Nothing;
    bool running : 1 = false;
    bool finished : 1 = false;
    bool paused : 1 = false;
    bool oneShot : 1 = false;
    bool fresh : 1 = false;     ///< Just started: a turn goes to the new direction's first frame.
    bool isMain : 1 = false;    ///< `clip` is the main clip.
    bool custom : 1 = false;    ///< The run was started with a mode or passes of its own.
    bool recording : 1 = false; ///< A setting of the player, which a snapshot leaves alone.
    bool frozen = false;        ///< So slow that the frame never ends; `left` is then in clip time.
    std::uint32_t frame = 0;
    TimelinePtr clip;
    std::uint64_t clock = 0;    ///< See now(). While steady it is `left` ahead, so that a tick need not touch it.
    Mode state = Mode::Stopped; ///< The last moving state, kept after the end for its direction.
    /// Playtime, less the time used in this frame. While plain it is playtime less now(), which no hop changes.
    std::int64_t before = 0;
    std::uint64_t pass = 0;
    std::uint32_t limit = 0;  ///< Passes in this run; 0 is endless.
    std::uint32_t detail = 0; ///< The next marker while one is due; the interrupted frame while `interrupted` is set.
    double speed = 1;
    double runSpeed = 1;
    Mode mode = Mode::Stopped;
    TimelinePtr interrupted; ///< The clip whose Interrupt is still to be told.

    [[nodiscard]] std::int64_t timeLeft() const {
        return pace == Pace::Unsteady ? left
                                      : static_cast<std::int64_t>(static_cast<std::uint64_t>(left) % Stamp::room);
    }
    /// The time left if it is steady under this stamp, and otherwise Stamp::room or more.
    [[nodiscard]] std::uint64_t timeLeft(Stamp stamp) const { return static_cast<std::uint64_t>(left) - stamp.value; }
    /// All the time that the player was given. Wraps round.
    [[nodiscard]] std::uint64_t now() const {
        return pace == Pace::Unsteady ? clock : clock - static_cast<std::uint64_t>(timeLeft());
    }
    /// Sends the next update the long way. It has to come before any change but a tick's.
    void unsettle();
    /// Takes a quicker pace, from Pace::Unsteady, if the time left has room for the stamp.
    void settle(Pace quicker, Stamp stamp);
    [[nodiscard]] double rate() const { return speed * runSpeed; }
    [[nodiscard]] std::int64_t duration() const { return clip->durations[frame].units(); }
    [[nodiscard]] bool isBackward() const { return state.animator().isBackward(); }
    /// Clip time spent in this frame, in the direction of travel.
    [[nodiscard]] std::int64_t used() const;
    /// What `left` is at the start of this frame.
    [[nodiscard]] std::int64_t span() const;
    /// Goes to a place, leaving `before` alone.
    void place(std::size_t newFrame, std::int64_t newUsed);
    /// Goes to a place, leaving the playtime alone.
    void jump(std::size_t newFrame, std::int64_t newUsed);
    /// Keeps the time used in a frame whose length may have changed since `oldLeft` was left of it.
    void fit(std::int64_t oldLeft, std::int64_t oldDuration);
    void setSpeeds(double own, double run);
    [[nodiscard]] Duration position() const;
    [[nodiscard]] Duration playtime() const;
};

/// A clip that waits for its turn.
struct Request {
    TimelinePtr clip;
    PlayOptions options;
};

/// Where a finished main clip lay when a one-shot began.
struct Rest {
    Mode mode;
    Mode state;
    std::uint32_t frame;
    std::uint32_t limit;
    std::uint64_t pass;
    std::int64_t before;
};

/// What comes after the present run. Most players have none of it.
struct Plans {
    Request main; ///< Set only where the playhead cannot tell it: during a one-shot, or after a custom run turned.
    std::optional<Rest> rest;
    std::vector<Request> queue;
};

/// All that decides a player's future events.
struct PlaybackState {
    Playhead head;
    Plans plans;
};

} // namespace flipbook::detail
