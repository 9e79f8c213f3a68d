#pragma once

#include <flipbook/detail/Driver.hpp>

#include <animation/Subscribers.hpp>

#include <vector>

namespace flipbook::detail {

/// What most players never need.
struct Driver::Extras {
    Subscribers subscribers;
    bool* gone = nullptr; ///< Set during an update: the flag that tells it to let go of this driver.
    std::vector<Event> events;
    std::vector<Entered> entered;
    std::vector<TimelinePtr> named; ///< The clips that `events` and `entered` point into.
    Plans plans;

    const Timeline* keep(const TimelinePtr& clip) {
        if (named.empty() || named.back() != clip) named.push_back(clip);
        return clip.get();
    }
    /// Goes on keeping the clip that is `playing`, as its count is atomic and so slow to change at every frame.
    void forgetRecords(const TimelinePtr& playing = {}) {
        events.clear();
        entered.clear();
        if (named.size() != 1 || named.front() != playing) named.clear();
    }
};

} // namespace flipbook::detail
