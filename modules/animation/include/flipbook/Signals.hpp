#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Event.hpp>
#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace flipbook {

template <class Self> class Playback;

/// The signals of a player, sprite, tween or crowd. A base for those classes only.
///
/// A slot takes `()`, `(const Event&)` or `(Subject&, const Event&)`; the last is safe in a growing `std::vector`.
/// Slots run only inside update(), in the order of connecting, and may give any command. A slot stays connected
/// until its connection is cut, what it tracks is gone, or the object is destroyed. Moving takes the slots along. A
/// copy has none, and an object that is assigned a copy keeps its own.
template <class Self, class Subject = Self> class Signals {
public:
    /// Every event.
    template <class F> boost::signals2::connection onEvent(F slot) { return on({detail::allKinds}, std::move(slot)); }
    /// Begin, Cycle, End and Interrupt.
    template <class F> boost::signals2::connection onEdge(F slot) { return on({detail::edgeKinds}, std::move(slot)); }
    /// A run starts.
    template <class F> boost::signals2::connection onBegin(F slot) {
        return on({detail::only(EventKind::Begin)}, std::move(slot));
    }
    /// A run has played to its end.
    template <class F> boost::signals2::connection onEnd(F slot) {
        return on({detail::only(EventKind::End)}, std::move(slot));
    }
    /// One pass is over and another starts.
    template <class F> boost::signals2::connection onCycle(F slot) {
        return on({detail::only(EventKind::Cycle)}, std::move(slot));
    }
    /// A run was replaced or stopped before its end.
    template <class F> boost::signals2::connection onInterrupt(F slot) {
        return on({detail::only(EventKind::Interrupt)}, std::move(slot));
    }
    /// A frame is entered.
    template <class F> boost::signals2::connection onFrame(F slot) {
        return on({detail::only(EventKind::Frame)}, std::move(slot));
    }
    /// Every marker.
    template <class F> boost::signals2::connection onMarker(F slot) {
        return on({detail::only(EventKind::Marker)}, std::move(slot));
    }
    /// The markers of one name. A sprite or crowd throws Error, listing the known ones, if its sheet has none such.
    template <class F> boost::signals2::connection onMarker(std::string_view name, F slot) {
        return on({detail::only(EventKind::Marker), std::string(name)}, std::move(slot));
    }
    /// The run comes into any window.
    template <class F> boost::signals2::connection onOpen(F slot) {
        return on({detail::only(EventKind::Open)}, std::move(slot));
    }
    /// The same for the windows of one name, which is checked as a marker's is.
    template <class F> boost::signals2::connection onOpen(std::string_view name, F slot) {
        return on({detail::only(EventKind::Open), std::string(name)}, std::move(slot));
    }
    /// The run leaves any window, in whatever way.
    template <class F> boost::signals2::connection onClose(F slot) {
        return on({detail::only(EventKind::Close)}, std::move(slot));
    }
    /// The same for the windows of one name, which is checked as a marker's is.
    template <class F> boost::signals2::connection onClose(std::string_view name, F slot) {
        return on({detail::only(EventKind::Close), std::string(name)}, std::move(slot));
    }

private:
    friend Self;
    friend class Playback<Self>;
    Signals() = default;

    template <class F> boost::signals2::connection on(detail::Filter filter, F slot) {
        // Given the concept itself, Clang would go on to explain each shape that the slot does not have.
        constexpr bool fits = detail::SlotFor<F, Subject>;
        static_assert(
            fits, "a slot must be copyable and take (), (const flipbook::Event&) or (Self&, const flipbook::Event&), "
                  "where Self is the player or sprite; for a Crowd, (flipbook::CrowdId, const flipbook::Event&)");
        if constexpr (fits)
            return detail::Access::connect(static_cast<Self&>(*this), std::move(filter),
                                           detail::eraseSlot<Subject>(std::move(slot)));
        else return {};
    }
};

} // namespace flipbook
