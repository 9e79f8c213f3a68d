// The loops over a whole crowd that every update runs.
#pragma once

#include "Members.hpp"

#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// A member that has something to tell, and when.
struct Appointment {
    std::int64_t time;
    CrowdId id;

    friend auto operator<=>(const Appointment& a, const Appointment& b) = default;
};

/// The time of one update on the crowd's clock. No moving member's frame ends before `from`.
struct Stretch {
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// Appends the first moment in the stretch at which each member is heard or removed. Changes no member.
void listAppointments(const Members& members, const Steps& steps, Stretch stretch, Kinds heard,
                      std::vector<Appointment>& agenda);

/// Takes every member to the end of the stretch unheard, or to the moment of its removal, which it then appends.
void sweep(Members& members, const Steps& steps, Stretch stretch, std::vector<Appointment>& agenda);

} // namespace flipbook::detail
