// A driver as a value: copying, moving, subscribers, records and snapshots.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"

#include <animation/Rebind.hpp>

namespace flipbook::detail {
namespace {

/// For players whose clips have no names to go by: it never changes, and has no rules.
class NoLibrary final : public ClipLibrary {
public:
    [[nodiscard]] const TimelinePtr& clipNamed(std::string_view /*name*/) const override {
        throw Error("this player has no sheet in which to find a clip");
    }
    [[nodiscard]] const Transition* transitionFor(const Timeline& /*from*/, const Timeline& /*to*/) const override {
        return nullptr;
    }
};
constexpr NoLibrary noLibrary;

} // namespace

Driver::Driver() : Driver(noLibrary) {}

Driver::Driver(const ClipLibrary& library) : m_state(library) {}

Driver::Driver(const Driver& other) : Driver(other.library()) {
    *this = other;
}

Driver::Driver(Driver&& other) noexcept : Driver() {
    *this = std::move(other);
}

Driver& Driver::operator=(const Driver& other) {
    if (this == &other) return *this;
    restore(other.snapshot());
    m_state.setLibrary(other.library());
    facing() = other.facing();
    setRecording(other.m_recording);
    return *this;
}

Driver& Driver::operator=(Driver&& other) noexcept {
    if (this == &other) return *this;
    abortUpdate();
    other.abortUpdate();
    m_state = std::exchange(other.m_state, CachedState(other.library()));
    m_lastUpdate = std::exchange(other.m_lastUpdate, LastUpdate::NoEvents);
    m_stepOffset = other.m_stepOffset;
    m_stepEvents = other.m_stepEvents;
    m_recording = other.m_recording;
    m_extras = std::move(other.m_extras);
    return *this;
}

Driver::~Driver() {
    abortUpdate();
}

void Driver::abortUpdate() noexcept {
    if (m_extras && m_extras->update) std::exchange(m_extras->update, nullptr)->gone = true;
}

Driver::Extras& Driver::extras() const {
    if (!m_extras) m_extras = std::make_unique<Extras>();
    return *m_extras;
}

void Driver::setLibrary(const ClipLibrary& library) {
    SnapshotState moved = snapshot();
    rebind(moved, library);
    std::move(moved).moveInto(change());
    m_state.setLibrary(library);
}

std::uint64_t Driver::now() const {
    const bool inSlot = m_extras && m_extras->update != nullptr;
    return m_state.peek().clock - static_cast<std::uint64_t>(inSlot ? m_extras->update->advance.remaining() : 0);
}

boost::signals2::connection Driver::connect(Filter filter, Slot slot) {
    change();
    return extras().subscribers.connect(std::move(filter), std::move(slot));
}

void Driver::setRecording(bool recording) {
    if (std::exchange(m_recording, recording) != recording) m_lastUpdate = LastUpdate::NoEvents;
}

Recorder* Driver::lastRecord() const {
    if (m_lastUpdate == LastUpdate::NoEvents) return nullptr;
    Recorder& recorder = extras().recorder;
    if (m_lastUpdate == LastUpdate::Recorded) return &recorder;
    recorder.clear();
    Arrival arrival = arriveBy(m_lastUpdate == LastUpdate::SteppedOverEdge);
    for (std::uint32_t count = 0; count < m_stepEvents; ++count) {
        const std::optional<Occurrence> event = nextOfArrival(arrival, m_state.steppedClip(), m_state.steppedFrame());
        if (!event) break;
        recorder.add(*event, m_stepOffset);
    }
    m_lastUpdate = LastUpdate::Recorded;
    return &recorder;
}

Driver::Gathered& Driver::gatherFor(const std::shared_ptr<const HostFrame>& host) {
    std::unique_ptr<Gathered>& gathered = extras().gathered;
    if (!gathered || gathered->host != host) gathered = std::make_unique<Gathered>(Gathered{host});
    gathered->clock = now();
    return *gathered;
}

void Driver::gatherStep(const std::shared_ptr<const HostFrame>& host, Duration offset) {
    Gathered& gathered = gatherFor(host);
    if (std::exchange(gathered.frame, host->number) != host->number || !host->inFixedUpdate) {
        gathered.recorder.clear();
        gathered.motion = {};
    }
    if (const Recorder* last = lastRecord()) gathered.recorder.append(*last, offset.units());
    gathered.motion += m_state.peek().motion;
}

Driver::Gathered* Driver::gatheredIfPolled() const {
    Gathered* gathered = m_extras ? m_extras->gathered.get() : nullptr;
    return gathered && !gathered->host->inFixedUpdate && gathered->clock == now() ? gathered : nullptr;
}

Motion Driver::motion() const {
    const Gathered* gathered = gatheredIfPolled();
    if (!gathered) return m_state.peek().motion;
    return gathered->frame == gathered->host->number ? gathered->motion : Motion();
}

Recorder* Driver::polled() const {
    if (!m_recording) throw Error("events are not being recorded: call setRecording(true) before the update");
    Gathered* gathered = gatheredIfPolled();
    if (!gathered) return lastRecord();
    return gathered->frame == gathered->host->number ? &gathered->recorder : nullptr;
}

std::span<const Event> Driver::events() const {
    Recorder* recorder = polled();
    if (!recorder) return {};
    const std::span<const Event> events = recorder->events();
    if (recorder->isLarge()) m_state.change(); // So that the next update gives the memory back.
    return events;
}

std::vector<EnteredFrame> Driver::entered() const {
    const Recorder* recorder = polled();
    return recorder ? recorder->entered() : std::vector<EnteredFrame>();
}

void Driver::restore(SnapshotState snapshot) {
    // The records tell of a future that has been undone.
    if (m_extras && m_extras->gathered) m_extras->gathered->recorder.clear();
    // But a slot's restore does not take back the way that its own update has come.
    if (!m_extras || !m_extras->update) {
        change().motion = {};
        if (m_extras && m_extras->gathered) m_extras->gathered->motion = {};
    }
    m_lastUpdate = LastUpdate::NoEvents;
    std::move(snapshot).moveInto(change());
}

} // namespace flipbook::detail
