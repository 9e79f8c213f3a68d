// The one place where time passes by the rules. Players and crowd members both come here; this is "the long way".
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>

#include <animation/Arrival.hpp>
#include <animation/Cursor.hpp>

#include <cstdint>
#include <optional>

namespace flipbook::detail {

/// Up to this many passes in one update, every event is reported.
inline constexpr std::uint64_t passesReportedInFull = 256;

/// The events that come with every frame or pass. If nobody wants them, passes can be skipped from the start.
inline constexpr Kinds frequentKinds = allKinds & ~(edgeKinds & ~only(EventKind::Cycle));

/// Takes a state through some time, one event at a time. Each is recorded in the state before it is given out, so
/// anything may be done to the state between two calls.
class Advance {
public:
    explicit Advance(std::int64_t time) : m_remaining(time) {}

    /// The next event, or nothing once the time is used up. What it points to lives until the state changes.
    /// Whole passes may be skipped and counted in a Cycle: at once, unless one of frequentKinds is `wanted`.
    std::optional<Occurrence> next(PlaybackState& state, const ClipLibrary& library, Kinds wanted);

    /// The time that has not been used.
    [[nodiscard]] std::int64_t remaining() const { return m_remaining; }

private:
    std::optional<Occurrence> nextOfThisMoment(Playhead& head);
    /// Takes as much of `time` as there is time for. Returns whether that was all of it.
    bool spend(std::int64_t& time);
    void goOn(PlaybackState& state, const ClipLibrary& library);

    std::int64_t m_remaining;
    std::uint64_t m_cycles = 0;
    StallGuard m_guard;
    TimelinePtr m_lastClip; ///< Of an event whose clip the state has let go of.
};

/// At the start of a frame, skips the laps that fit in `time`, if nothing is to happen in them. Returns them as one.
Lap skipPasses(PlaybackState& state, const ClipLibrary& library, std::int64_t time);

/// Whether there is something to do before any time passes.
bool hasWorkNow(const PlaybackState& state, const ClipLibrary& library);

/// Whether time changes nothing but the clock, as for a run that is paused or over.
bool isAtRest(const PlaybackState& state, const ClipLibrary& library);

/// All that a fast path may assume of a run that plays. If nothing is to happen but that frames have their time, this
/// is how many ends of a pass the run may cross by its StepTable alone. Otherwise it is nothing.
std::optional<std::int32_t> plainEdgesAhead(const PlaybackState& state, const ClipLibrary& library);

} // namespace flipbook::detail
