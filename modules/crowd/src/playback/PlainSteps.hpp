// A crowd's fast path. It holds no rule: it follows the step tables, and stops at whatever else is due. That includes
// a step with any of the events that are `heard` by slots.
#pragma once

#include "Agenda.hpp"
#include "MemberStore.hpp"

#include <flipbook/detail/Slot.hpp>

namespace flipbook::detail {

/// Takes the member's plain steps up to `until`.
void takePlainSteps(MemberStore& store, std::size_t member, std::int64_t until, Kinds heard);
/// When it first comes to a step that is not plain. After `until` if it does not by then.
std::int64_t nextStop(const MemberStore& store, std::size_t member, std::int64_t until, Kinds heard);

/// Takes every member's plain steps up to `until`, with nothing heard, and plans a visit for each that stops before.
void stepAll(MemberStore& store, std::int64_t until, Agenda& agenda);
/// Plans the same visits, and takes no step.
void planStops(const MemberStore& store, std::int64_t until, Kinds heard, Agenda& agenda);

} // namespace flipbook::detail
