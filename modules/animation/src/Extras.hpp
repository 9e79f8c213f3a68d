#pragma once

#include <flipbook/detail/Driver.hpp>

#include "Subscribers.hpp"

#include <vector>

namespace flipbook::detail {

/// What most players never need.
struct Driver::Extras {
    Subscribers subscribers;
    bool* gone = nullptr; ///< Set during an update: the flag that tells it to let go of this driver.
    std::vector<Event> events;
    std::vector<Entered> entered;
    std::vector<TimelinePtr> named; ///< The clips whose names `events` point into.
    Plans plans;

    void forgetRecords() {
        events.clear();
        entered.clear();
        named.clear();
    }
};

} // namespace flipbook::detail
