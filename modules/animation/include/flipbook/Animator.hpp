#pragma once

#include <flipbook/Mode.hpp>

#include <cstddef>
#include <string_view>

namespace flipbook {

/// One state of playback. It answers only "what comes next, and is that an edge?"; the player owns time and signals.
/// It holds no playback data and its functions are pure, so one constant object serves every player.
/// Derive from it to add a mode.
class Animator {
public:
    /// Where a playhead is.
    struct Place {
        std::size_t frame = 0;      ///< The frame whose time is up.
        std::size_t frameCount = 1; ///< The clip's; at least 1.
        bool holdEnds = false;      ///< The clip's wish to show turning frames twice.
    };

    /// Where it goes from there.
    struct Step {
        std::size_t frame; ///< Below the frame count, or the update throws Error.
        Mode state;        ///< The state that takes over; usually the same one.
        bool edge;         ///< The pass is over: a Cycle or, if it was the last pass, End in place of this step.
    };

    /// Saved snapshots refer to the mode by this name, so keep it unique and unchanged.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// The state that reverse() hands over to.
    [[nodiscard]] virtual Mode mirror() const = 0;
    /// What follows `place`.
    [[nodiscard]] virtual Step step(const Place& place) const = 0;

    /// Whether time runs backwards through each frame.
    [[nodiscard]] virtual bool isBackward() const { return false; }
    /// Where a run starts.
    [[nodiscard]] virtual std::size_t firstFrame(std::size_t frameCount) const {
        return isBackward() ? frameCount - 1 : 0;
    }
    /// The length of a run when neither clip nor caller gives one; 0 is endless.
    [[nodiscard]] virtual int passes() const { return 0; }
    /// How many passes bring it back to where it started. A one-shot plays this many, and a queue waits for them.
    [[nodiscard]] virtual int roundTrip() const { return 1; }

protected:
    /// Not virtual, so that a static Animator is a constant which is never destroyed.
    ~Animator() = default;
};

} // namespace flipbook
