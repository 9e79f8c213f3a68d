// The events of coming to a frame, in their order. The rules and the fast paths all take them from here.
#pragma once

#include <flipbook/detail/PlaybackState.hpp>
#include <flipbook/detail/Slot.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace flipbook::detail {

/// An event before it is given its moment. It points into a clip that somebody else must keep alive.
struct Occurrence {
    EventKind kind = EventKind::Begin;
    std::uint32_t frame = 0;
    const Timeline* clip = nullptr;
    const std::string* name = nullptr; ///< Of the marker or window.
    std::uint64_t count = 1;
    bool midFrame = false; ///< For a Frame: see Arrival::midFrame.

    [[nodiscard]] Event at(std::int64_t offset) const {
        return {kind, clip->name, frame, name ? *name : std::string_view(), Duration::fromUnits(offset), count};
    }
    friend bool operator==(const Occurrence& a, const Occurrence& b) = default;
};

/// For a run that plays on into a frame, over the end of a pass or not.
inline Arrival arriveBy(bool edge) {
    return {edge ? Arrival::Next::Cycle : Arrival::Next::Frame};
}

/// The kinds of event that come of that.
inline Kinds kindsOfArrival(const Timeline& clip, std::uint32_t frame, bool edge) {
    return only(EventKind::Frame) | (edge ? only(EventKind::Cycle) : 0) |
           (clip.markers[frame].empty() ? 0 : only(EventKind::Marker));
}

/// Takes the next of them.
inline std::optional<Occurrence> nextOfArrival(Arrival& arrival, const Timeline& clip, std::uint32_t frame) {
    switch (arrival.next) {
    case Arrival::Next::Nothing: break;
    case Arrival::Next::Cycle: arrival.next = Arrival::Next::Frame; return Occurrence{EventKind::Cycle, frame, &clip};
    case Arrival::Next::Frame:
        arrival.next = Arrival::Next::Markers;
        return Occurrence{.kind = EventKind::Frame, .frame = frame, .clip = &clip, .midFrame = arrival.midFrame};
    case Arrival::Next::Markers:
        if (!arrival.midFrame && arrival.marker < clip.markers[frame].size())
            return Occurrence{EventKind::Marker, frame, &clip, &clip.markers[frame][arrival.marker++]};
        arrival = {};
    }
    return std::nullopt;
}

} // namespace flipbook::detail
