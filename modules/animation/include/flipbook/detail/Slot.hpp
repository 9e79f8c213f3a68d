#pragma once

#include <flipbook/Event.hpp>

#include <boost/signals2/slot.hpp>

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace flipbook::detail {

/// A set of EventKinds.
using Kinds = unsigned;

constexpr Kinds only(EventKind kind) {
    return 1U << static_cast<unsigned>(kind);
}
inline constexpr Kinds edgeKinds =
    only(EventKind::Begin) | only(EventKind::Cycle) | only(EventKind::End) | only(EventKind::Interrupt);
inline constexpr unsigned kindCount = static_cast<unsigned>(EventKind::Close) + 1;
inline constexpr Kinds allKinds = (1U << kindCount) - 1;

/// The events that one slot wants.
struct Filter {
    Kinds kinds = allKinds;
    std::optional<std::string> name{}; ///< Of the one marker or window.
};

/// Any slot, with the type of the object that it is connected to erased.
struct Slot {
    /// In place of a function, for a Signals2 slot that is only to find out what the user's function tracks.
    struct NoFunction {
        NoFunction() = default;
        template <class F> NoFunction(const F& /*function*/) {} // NOLINT(google-explicit-constructor)
    };

    boost::signals2::slot<void(), NoFunction> tracked;
    std::function<void(void* self, const Event& event)> call;
};

template <class F, class Self>
concept SlotFor = std::copy_constructible<F> &&
                  (std::invocable<F&> || std::invocable<F&, const Event&> || std::invocable<F&, Self&, const Event&>);

template <class Self, SlotFor<Self> F> Slot eraseSlot(F slot) {
    return {slot, [slot = std::move(slot)]([[maybe_unused]] void* self, [[maybe_unused]] const Event& event) mutable {
                if constexpr (std::invocable<F&, const Event&>) std::invoke(slot, event);
                else if constexpr (std::invocable<F&>) std::invoke(slot);
                else std::invoke(slot, *static_cast<Self*>(self), event);
            }};
}

} // namespace flipbook::detail
