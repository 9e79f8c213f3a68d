#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <string_view>

namespace flipbook {

/// What a clip that has been asked for is waiting for.
enum class WaitsFor {
    Window,  ///< A window of the clip that shows to be open, or else the end of its run.
    PassEnd, ///< The end of the pass, or of a ping-pong's round trip.
    RunEnd   ///< The end of the run that shows, such as a one-shot's.
};

/// The clip that plays next, and when. The names are valid until the next command, update or change of the sheet.
struct Waiting {
    std::string_view clip{};           ///< Its name.
    WaitsFor until = WaitsFor::RunEnd; ///< What it waits for.
    std::string_view window{};         ///< The window's name; empty unless it waits for one.

    /// Compares every field, the names by their text.
    friend bool operator==(const Waiting& a, const Waiting& b) = default;
};

} // namespace flipbook
