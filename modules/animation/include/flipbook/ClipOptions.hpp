#pragma once

#include <flipbook/Mode.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace flipbook {

/// A named range of a clip's frames: a combo's timing, invulnerability, a trail. It is open while a run is on one of
/// them. Several ranges may share a name, and a clip may have up to 64 different names.
struct ClipWindow {
    std::string name{};    ///< Such as "combo".
    std::size_t first = 0; ///< Counted within the clip.
    std::size_t last = 0;  ///< Included.

    /// Compares every field.
    friend bool operator==(const ClipWindow& a, const ClipWindow& b) = default;
};

/// How a Clip plays unless a command says otherwise.
struct ClipOptions {
    std::string name{};                ///< For events and errors.
    Mode mode = Mode::ForwardLoop;     ///< Any but Mode::Stopped.
    int passes = 0;                    ///< Ends a run after this many; 0 leaves it to the mode.
    bool holdEnds = false;             ///< Shows a ping-pong's turning frames twice, which is the true mirror in time.
    std::vector<ClipWindow> windows{}; ///< Each fires Open and Close events.
};

} // namespace flipbook
