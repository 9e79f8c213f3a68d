#pragma once

#include <flipbook/detail/Driver.hpp>

#include "Recorder.hpp"

#include <animation/Advance.hpp>
#include <animation/Subscribers.hpp>

namespace flipbook::detail {

/// An update under way, on the stack of whoever called it.
struct Driver::Update {
    std::int64_t elapsed = 0;
    Advance advance;
    bool gone = false; ///< A slot has destroyed, moved or assigned over the driver.

    [[nodiscard]] std::int64_t offset() const { return elapsed - advance.remaining(); }
};

/// What most players never need.
struct Driver::Extras {
    Update* update = nullptr;
    Subscribers subscribers;
    Recorder recorder;
};

} // namespace flipbook::detail
