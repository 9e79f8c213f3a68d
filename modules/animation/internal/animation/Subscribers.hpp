#pragma once

#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <memory>

namespace flipbook::detail {

/// The events that come with every frame or pass. If nobody hears them, time can be skipped.
inline constexpr Kinds frequentKinds = only(EventKind::Frame) | only(EventKind::Marker) | only(EventKind::Cycle);

/// One Boost signal for all kinds of event, so that slots run in the order of connecting whatever they listen for.
/// The signal is made on the first connect, as an empty one costs ten allocations.
class Subscribers {
public:
    boost::signals2::connection connect(Filter filter, Slot slot);

    /// The kinds that any slot has asked for.
    [[nodiscard]] Kinds kinds() const { return m_kinds; }

    /// Runs slots until `gone` turns true. A slot may destroy this object.
    void deliver(void* self, const Event& event, const bool& gone) const;

private:
    struct Signal;

    std::shared_ptr<Signal> m_signal;
    Kinds m_kinds = 0;
};

} // namespace flipbook::detail
