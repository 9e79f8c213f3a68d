#pragma once

#include "drawing/CrowdDrawing.hpp"
#include "playback/CrowdPlayback.hpp"

namespace flipbook::detail {

/// What a Crowd holds. Drawing reads the members, and playback knows nothing of drawing.
struct CrowdState : CrowdPlayback {
    using CrowdPlayback::CrowdPlayback;

    /// These two are for looks whose clock stands at 0. Setting them leaves the member's row to the caller.
    [[nodiscard]] Looks looksOf(std::size_t member) const;
    void setLooks(std::size_t member, const Looks& looks);

    CrowdDrawing drawing;
};

} // namespace flipbook::detail
