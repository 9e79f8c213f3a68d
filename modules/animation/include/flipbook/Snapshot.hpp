#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/detail/Playhead.hpp>

#include <utility>

namespace flipbook {

/// A Player's or Tween's state at one moment, with its queue, one-shot and undelivered events.
/// A cheap value that keeps its clips alive; it allocates only if there is a queue.
template <class T> class Snapshot {
public:
    /// The state of a player that has not played anything.
    Snapshot() = default;

private:
    friend struct detail::Access;
    Snapshot(detail::Access /*key*/, detail::PlaybackState state) : m_core(std::move(state)) {}

    detail::PlaybackState m_core;
};

} // namespace flipbook
