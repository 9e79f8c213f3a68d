#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <utility>

namespace flipbook {

/// A Player's or Tween's state at one moment, with its hold, all that waits, and undelivered events.
/// A cheap value that keeps its clips alive; it allocates only if there is a queue.
template <class T> class Snapshot {
public:
    /// The state of a player that has not played anything.
    Snapshot() = default;

    /// True if they hold the same clips in the same state at the same time on the player's clock.
    friend bool operator==(const Snapshot& a, const Snapshot& b) { return a.m_core == b.m_core; }

private:
    friend struct detail::Access;
    Snapshot(detail::Access /*key*/, detail::SnapshotState state) : m_core(std::move(state)) {}

    detail::SnapshotState m_core;
};

namespace detail {

/// A Tween<T> and a Player<Keyframe<T>> have snapshots of one type, but their clips hold different values.
template <class Value> SnapshotState checkValues(SnapshotState snapshot) {
    const Timeline* clip = snapshot.playhead.run.clip.get();
    if (clip && !dynamic_cast<const ValuedTimeline<Value>*>(clip))
        throw Error("a Tween and a Player cannot restore each other's snapshots: restore it to the kind that took it");
    return snapshot;
}

} // namespace detail
} // namespace flipbook
