#pragma once

#include <flipbook/detail/Driver.hpp>

#include "Recorder.hpp"

#include <animation/Advance.hpp>
#include <animation/Subscribers.hpp>

namespace flipbook::detail {

/// An update in which slots may run, on the stack of whoever called it.
struct Driver::Update {
    Advance advance;
    bool gone = false; ///< A slot has destroyed the driver, or moved from or into it.
};

/// The events of all the fixed steps in one of a Host's frames.
struct Driver::Gathered {
    std::shared_ptr<const HostFrame> host;
    std::uint64_t frame = 0;
    /// The player's, after the last step. If it reads otherwise now, the game has updated the player itself.
    std::optional<std::uint64_t> clock{};
    Recorder recorder{};
    Motion motion{};
};

/// What most players never need.
struct Driver::Extras {
    Update* update = nullptr;
    Subscribers subscribers;
    Recorder recorder;
    std::unique_ptr<Gathered> gathered;
};

} // namespace flipbook::detail
