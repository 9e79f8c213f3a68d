#pragma once

#include <flipbook/Event.hpp>
#include <flipbook/detail/CachedState.hpp>
#include <flipbook/detail/HostFrame.hpp>
#include <flipbook/detail/Queries.hpp>

#include <boost/signals2/connection.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace flipbook::detail {

class Recorder;

/// The public object that an update runs for.
struct Owner {
    using Show = void (*)(void* self, void* target);

    void* self = nullptr; ///< Handed to slots.
    Show show = nullptr;  ///< Called before slots run, to bring `target` up to date.
    void* target = nullptr;
};

/// A frame that the last update entered, in its clip as that was then.
struct EnteredFrame {
    const Timeline* clip = nullptr;
    std::uint32_t frame = 0;
    bool midFrame = false; ///< See Arrival::midFrame.
};

/// One player: its state, its slots and its recorded events. It never looks at a frame's value.
class Driver {
public:
    /// For clips that are handed to it directly.
    Driver();
    /// The library must outlive it.
    explicit Driver(const ClipLibrary& library);
    Driver(const Driver& other);
    Driver(Driver&& other) noexcept;
    /// As restore(): it keeps its own slots, and an update under way goes on.
    Driver& operator=(const Driver& other);
    Driver& operator=(Driver&& other) noexcept;
    ~Driver();

    /// The state, on the library's present clips.
    [[nodiscard]] const PlaybackState& state() const { return m_state.read(); }
    /// The same for a command.
    PlaybackState& change() { return m_state.change(); }
    void give(ClipCommand command, const Request& request) { command(change(), library(), request); }
    /// These three are as in CachedState.
    template <class Clip>
    [[nodiscard]] bool ignores(ClipCommand command, const Clip& clip, const PlayOptions& options) const {
        return m_state.ignores(command, clip, options);
    }
    [[nodiscard]] bool isAsMarked() const { return m_state.isAsMarked(); }
    void mark() const { m_state.mark(); }
    [[nodiscard]] Facing& facing() const { return m_state.facing(); }

    [[nodiscard]] const ClipLibrary& library() const { return m_state.library(); }
    /// Goes on with another library's clips. Throws Error, and changes nothing, if it lacks one.
    void setLibrary(const ClipLibrary& library);

    /// Returns false if a slot destroyed the driver, or moved from or into it: do not touch it then.
    bool update(Duration elapsed, void* self, Owner::Show show = nullptr, void* target = nullptr) {
        if (!m_state.stayInFrame(elapsed)) return passFrame(elapsed, {self, show, target});
        m_lastUpdate = LastUpdate::NoEvents;
        return true;
    }
    /// The player's clock at the present moment, which in a slot lies within the update.
    [[nodiscard]] std::uint64_t now() const;

    boost::signals2::connection connect(Filter filter, Slot slot);
    /// The events that have slots.
    [[nodiscard]] Kinds heard() const;
    void setRecording(bool recording);
    struct Gathered;
    /// From now on, what is polled outside that Host's fixed updates covers all the steps of its last frame.
    Gathered& gatherFor(const std::shared_ptr<const HostFrame>& host);
    /// The same, and the last update was one of those steps, which began at `offset` into that frame. A step may be
    /// left out if it wasUneventful(), and so were the frame's earlier ones.
    void gatherStep(const std::shared_ptr<const HostFrame>& host, Duration offset);
    /// If true, the last update had no events and no motion.
    [[nodiscard]] bool wasUneventful() const {
        return m_lastUpdate == LastUpdate::NoEvents && m_state.peek().motion == Motion();
    }
    /// These two throw Error if recording is off.
    [[nodiscard]] std::span<const Event> events() const;
    [[nodiscard]] std::vector<EnteredFrame> entered() const;
    [[nodiscard]] Motion motion() const;

    [[nodiscard]] SnapshotState snapshot() const { return SnapshotState(state()); }
    void restore(SnapshotState snapshot);

private:
    struct Extras;
    struct Update;

    /// Where the last update's events are. Those of the fast path are worked out only if somebody asks.
    enum class LastUpdate : std::uint8_t { NoEvents, SteppedInPass, SteppedOverEdge, Recorded };

    /// These two return what update() does.
    bool passFrame(Duration elapsed, const Owner& owner);
    bool report(Duration elapsed, const Owner& owner, bool hasStepped);
    void startTheLongWay(Duration elapsed);
    void finishTheLongWay();
    void record(const Occurrence& event, std::int64_t offset);
    /// Null unless polling is to cover a Host's frame.
    [[nodiscard]] Gathered* gatheredIfPolled() const;
    /// These two write out the events of a step, and are null if there are none.
    Recorder* lastRecord() const;
    [[nodiscard]] Recorder* polled() const;
    Extras& extras() const;
    void abortUpdate() noexcept;

    // Much is mutable because a query may be the first to notice a change of the library, or to ask for events.
    mutable std::unique_ptr<Extras> m_extras;
    std::int64_t m_stepOffset = 0;  ///< When in the last update the fast path took its step.
    std::uint32_t m_stepEvents = 0; ///< How many of its events have happened, at most.
    bool m_recording = false;
    mutable LastUpdate m_lastUpdate = LastUpdate::NoEvents;
    mutable CachedState m_state;
};

} // namespace flipbook::detail
