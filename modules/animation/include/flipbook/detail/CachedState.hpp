#pragma once

#include <flipbook/detail/Commands.hpp>
#include <flipbook/detail/Slot.hpp>

#include <cstdint>
#include <optional>

namespace flipbook::detail {

struct Occurrence;

/// A player's state, with what the rules last said of it, so that most updates and commands need not ask them.
/// Nobody else can reach the state but through change(), which forgets those answers, as a change of the library does.
class CachedState {
public:
    /// The library must outlive it.
    explicit CachedState(const ClipLibrary& library) : m_library(&library), m_followed(library.revision()) {}

    [[nodiscard]] const ClipLibrary& library() const { return *m_library; }
    /// For a state that has just been changed to be on that library's present clips.
    void setLibrary(const ClipLibrary& library) {
        m_library = &library;
        m_followed = library.revision();
    }

    /// The state, on the library's present clips.
    const PlaybackState& read() {
        if (!followsLibrary()) [[unlikely]]
            followLibrary();
        return m_state;
    }
    /// For the fields that do not depend on the clips.
    [[nodiscard]] const PlaybackState& peek() const { return m_state; }
    PlaybackState& change() {
        read();
        forget();
        return m_state;
    }
    /// No answer depends on this.
    Facing& facing() { return m_state.facing; }

    /// For an owner that keeps something of its own which depends on the run's clip: whether that is as it was at
    /// mark().
    [[nodiscard]] bool isAsMarked() const { return m_isAsMarked && followsLibrary(); }
    void mark() { m_isAsMarked = true; }

    /// Asks the rules. `heard` are the events that have slots. Unless `allowsFastPath`, the next update goes the long
    /// way.
    void fill(Kinds heard, bool allowsFastPath);
    /// If true, the command would change nothing. `clip` is a name or a Timeline.
    template <class Clip>
    [[nodiscard]] bool ignores(ClipCommand command, const Clip& clip, const PlayOptions& options) const {
        return followsLibrary() && m_selection.covers(command, clip, options, m_state.run.speed);
    }

    /// The fast path, for time that ends in this frame. If it returns false, it has changed nothing.
    [[nodiscard]] bool stayInFrame(Duration elapsed) {
        // As unsigned, a negative time is too large, and so is refused on the long way.
        const auto time = static_cast<std::uint64_t>(elapsed.units());
        if (time >= static_cast<std::uint64_t>(m_state.run.left) || !isAt(Status::Plain)) return false;
        m_state.run.left -= elapsed.units();
        m_state.clock += time;
        return true;
    }
    /// The same for any time, if it isAtRest().
    [[nodiscard]] bool rest(Duration elapsed) {
        if (!isAt(Status::AtRest) || elapsed < Duration()) return false;
        m_state.clock += static_cast<std::uint64_t>(elapsed.units());
        return true;
    }
    /// The same for time that ends in the next frame. Returns the step that it took, or null. If slots hear it, it
    /// stops at the start of the frame and isInStep().
    [[nodiscard]] const FrameStep* takeStep(Duration elapsed);
    /// Until the step's events have all been taken, or the state has been changed and so the rules are to go on.
    [[nodiscard]] bool isInStep() const { return isAt(Status::InStep); }
    /// Takes the next of those events. If there is none, it passes the time that is left `over`.
    std::optional<Occurrence> nextOfStep(std::int64_t over);
    /// Where the last such step led, whatever commands have done since. Valid until fill().
    [[nodiscard]] const Timeline& steppedClip() const { return *m_clip; }
    [[nodiscard]] std::uint32_t steppedFrame() const { return m_step->frame; }

private:
    enum class Status : std::uint8_t { Unknown, Plain, InStep, AtRest };

    [[nodiscard]] bool followsLibrary() const { return m_followed == m_library->revision(); }
    [[nodiscard]] bool isAt(Status status) const { return m_status == status && followsLibrary(); }
    void forget() {
        m_selection = {};
        m_status = Status::Unknown;
        m_isAsMarked = false;
    }
    void followLibrary();

    // What every update reads lies together, up to the state's run.
    TimelinePtr m_clip;
    const FrameStep* m_step = nullptr; ///< Where the run is in the table of m_clip; null if that lacks the run's mode.
    Selection m_selection;
    const ClipLibrary* m_library;
    std::uint64_t m_followed;      ///< The revision of the library that the state's clips are from.
    std::int32_t m_edgesAhead = 0; ///< See plainEdgesAhead().
    std::uint8_t m_heard = 0;
    Status m_status = Status::Unknown;
    bool m_isAsMarked = false;
    PlaybackState m_state;
};

} // namespace flipbook::detail
