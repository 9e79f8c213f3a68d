#pragma once

#include <flipbook/Duration.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace flipbook {

/// What happened. Begin, Cycle, End and Interrupt are the edges.
/// At one moment the order is: Close, the edge, Frame, Open, markers.
enum class EventKind {
    Begin,     ///< A run starts. Exactly one End or Interrupt follows.
    Frame,     ///< A frame is entered, even if it is left again within the same update.
    Marker,    ///< Once for each marker on the frame just entered.
    Cycle,     ///< One pass is over, and the playhead is already on the next.
    End,       ///< The last frame of the last pass has had its full time.
    Interrupt, ///< A run that had begun was replaced or stopped before its end.
    Open,      ///< The run has come into a window. Exactly one Close follows.
    Close      ///< It has left that window, in whatever way.
};

/// What a slot is told. Its names stay valid during the slot, whatever the slot does; copy them to keep them longer.
struct Event {
    EventKind kind = EventKind::Begin; ///< What happened.
    std::string_view clip{};           ///< The clip's name.
    std::size_t frame = 0;             ///< The frame's index in the clip.
    std::string_view marker{};         ///< The marker's or window's name; empty for the other kinds.
    Duration offset{};                 ///< How far into this update it happened.
    std::uint64_t count = 1;           ///< Above 1 only for a Cycle that stands for passes skipped in a long update.

    /// Compares every field, the names by their text.
    friend bool operator==(const Event& a, const Event& b) = default;
};

/// The enumerator's name, such as "Begin", for logs.
[[nodiscard]] std::string_view toString(EventKind kind);

} // namespace flipbook
