#pragma once

#include <flipbook/Event.hpp>
#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/Commands.hpp>
#include <flipbook/detail/HostFrame.hpp>
#include <flipbook/detail/PlaybackState.hpp>
#include <flipbook/detail/Queries.hpp>
#include <flipbook/detail/SameText.hpp>
#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace flipbook::detail {

struct Occurrence;
class Recorder;

/// The public object that an update runs for.
struct Owner {
    void* self = nullptr; ///< Handed to slots.
    /// Called before slots run, to bring `target` up to date.
    void (*show)(void* self, void* target) = nullptr;
    void* target = nullptr;
};

/// A frame that the last update entered, in its clip as that was then.
struct EnteredFrame {
    const Timeline* clip = nullptr;
    std::uint32_t frame = 0;
    bool midFrame = false; ///< See Arrival::midFrame.
};

/// One player: a PlaybackState with its slots, its recorded events and a fast path. It never looks at a frame's value.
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

    /// The state, up to date and on the library's present clips.
    [[nodiscard]] const PlaybackState& state() const {
        if (m_cache.revision != 0 || m_followed != m_library->revision()) refresh();
        return m_state;
    }
    /// The same for a command. This is the only way to change it, and so all that has to drop the cache.
    PlaybackState& change();
    void give(ClipCommand command, const Request& request) { command(change(), *m_library, request); }
    /// It concerns only runs that are yet to start, so the cache stays.
    void setFacing(const Facing& facing) { m_state.facing = facing; }

    [[nodiscard]] const ClipLibrary& library() const { return *m_library; }
    /// Goes on with another library's clips. Throws Error, and changes nothing, if it lacks one.
    void setLibrary(const ClipLibrary& library);

    void update(Duration elapsed, void* self) {
        if (!stayInFrame(elapsed) && !stepOneFrame(elapsed)) advance(elapsed, {self});
    }
    /// The two fast paths. If one returns false, it has changed nothing.
    [[nodiscard]] bool stayInFrame(Duration elapsed) {
        // As unsigned, a negative time is too large, and so reaches the check in advance().
        const auto time = static_cast<std::uint64_t>(elapsed.units());
        if (time >= static_cast<std::uint64_t>(m_cache.left) || !isCacheValid()) return false;
        m_cache.left -= elapsed.units();
        m_cache.lastUpdate = LastUpdate::NoEvents;
        return true;
    }
    [[nodiscard]] bool stepOneFrame(Duration elapsed) {
        if (!canStep(elapsed.units())) return false;
        if (m_cache.isScaled || m_cache.subscribed != 0) return stepWithCare(elapsed.units());
        return takeStep(elapsed.units(), m_cache.step->nextDuration);
    }
    /// Just after that has returned true, the value of the frame that it led to.
    template <class T> [[nodiscard]] const T& valueSteppedTo() const {
        return valueOf<T>(*m_cache.clip, m_cache.step->frame);
    }
    /// Any update. Returns false if a slot destroyed the driver, or moved from or into it: do not touch it then.
    bool advance(Duration elapsed, const Owner& owner);
    /// The player's clock at the present moment, which in a slot lies within the update.
    [[nodiscard]] std::uint64_t now() const;

    /// If true, selecting the clip of this name with no options would change nothing.
    [[nodiscard]] bool isSelected(std::string_view name) const {
        return isCacheValid() && m_cache.isSelected && sameText(m_cache.clip->name, name);
    }

    boost::signals2::connection connect(Filter filter, Slot slot);
    [[nodiscard]] bool hasSlots() const;
    void setRecording(bool recording);
    struct Gathered;
    /// From now on, what is polled outside that Host's fixed updates covers all the steps of its last frame.
    Gathered& gatherFor(const std::shared_ptr<const HostFrame>& host);
    /// The same, and the last update was one of those steps, which began at `offset` into that frame. A step may be
    /// left out if it wasUneventful(), and so were the frame's earlier ones.
    void gatherStep(const std::shared_ptr<const HostFrame>& host, Duration offset);
    /// If true, the last update had no events and no motion.
    [[nodiscard]] bool wasUneventful() const {
        return m_cache.lastUpdate == LastUpdate::NoEvents && m_cache.revision != 0;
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

    /// Where the last update's events are. Those of a fast path are worked out only if somebody asks.
    enum class LastUpdate : std::uint8_t { NoEvents, SteppedInPass, SteppedOverEdge, Recorded };

    /// All that the fast paths read and write, in less than a cache line. It is filled from what the rules say at the
    /// end of the long way. It then runs ahead of the state, which catchUp() brings up to date when anybody looks.
    struct Cache {
        std::uint64_t revision = 0;                   ///< Of the library when it was filled; 0 once it is dropped.
        std::int64_t left = 0;                        ///< Of the frame.
        LastUpdate lastUpdate = LastUpdate::NoEvents; ///< Outlasts a drop.
        std::uint8_t subscribed = 0;                  ///< As Kinds.
        bool isSelected = false;   ///< Selecting the clip that shows, with no options, would change nothing.
        bool isScaled : 1 = false; ///< The rate is not 1.
        bool isRecording : 1 = false;
        std::int32_t edgesAhead = 0;
        const FrameStep* step = nullptr; ///< Where the run is in its clip's table, or null.
        std::int64_t entered = 0;        ///< The time that the frames entered since the last catchUp() take.
        const Timeline* clip = nullptr;
    };

    [[nodiscard]] bool isCacheValid() const { return m_cache.revision == m_library->revision(); }
    /// Whether the frame's time is up, and the step that follows is plain.
    [[nodiscard]] bool canStep(std::int64_t elapsed) const {
        return isCacheValid() && m_cache.step != nullptr && m_cache.step->plain && elapsed >= m_cache.left &&
               m_cache.edgesAhead >= (m_cache.step->edge ? 1 : 0);
    }
    /// Takes that step if the time ends within the next frame, which lasts `span`.
    bool takeStep(std::int64_t elapsed, std::int64_t span) {
        const std::int64_t over = elapsed - m_cache.left;
        if (over >= span || span >= std::numeric_limits<std::int64_t>::max() - m_cache.entered) return false;
        const FrameStep& step = *m_cache.step;
        if (m_cache.isRecording) m_stepOffset = m_cache.left;
        m_cache.left = span - over;
        m_cache.lastUpdate = step.edge ? LastUpdate::SteppedOverEdge : LastUpdate::SteppedInPass;
        m_cache.edgesAhead -= step.edge ? 1 : 0;
        m_cache.step += step.toNext;
        m_cache.entered += span;
        return true;
    }
    /// The same at any rate, unless the step has slots to call.
    bool stepWithCare(std::int64_t elapsed);
    std::int64_t spanOfNextFrame();
    /// Takes a step that slots may be called for, to the start of its frame. Returns the time left over, or else -1.
    std::int64_t stepToReport(std::int64_t elapsed);
    /// These return what advance() does.
    bool reportStep(const Owner& owner, Update& update);
    bool goTheLongWay(const Owner& owner, Update& update);
    bool report(const Occurrence& event, const Owner& owner, Update& update);

    void fillCache();
    void catchUp() const;
    void dropCache() const;
    void recordLastUpdate() const;
    /// Null unless polling is to cover a Host's frame.
    [[nodiscard]] Gathered* gatheredIfPolled() const;
    /// These two are null if there are no events.
    [[nodiscard]] Recorder* lastRecord() const;
    [[nodiscard]] Recorder* polled() const;
    void refresh() const;
    Extras& extras() const;
    void abortUpdate() noexcept;

    // Much is mutable because a query may be the first to look at the state, or to notice a change of the library.
    const ClipLibrary* m_library;
    mutable Cache m_cache;
    mutable PlaybackState m_state;
    mutable std::int32_t m_edgesAtCatchUp = 0; ///< The cache's edgesAhead then.
    bool m_recording = false;
    std::int64_t m_stepOffset = 0;    ///< When in the last update its one step was taken.
    mutable std::uint64_t m_followed; ///< The revision of the library that the state's clips are from.
    mutable std::unique_ptr<Extras> m_extras;
};

} // namespace flipbook::detail
