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

Driver::Driver(const ClipLibrary& library) : m_library(&library), m_followed(library.revision()) {}

Driver::Driver(const Driver& other) : Driver(*other.m_library) {
    *this = other;
}

Driver::Driver(Driver&& other) noexcept : Driver() {
    *this = std::move(other);
}

Driver& Driver::operator=(const Driver& other) {
    if (this == &other) return *this;
    restore(other.snapshot());
    m_library = other.m_library;
    m_followed = other.m_followed;
    setFacing(other.m_state.facing);
    setRecording(other.m_recording);
    return *this;
}

Driver& Driver::operator=(Driver&& other) noexcept {
    if (this == &other) return *this;
    abortUpdate();
    other.abortUpdate();
    other.catchUp();
    m_library = other.m_library;
    m_stepOffset = other.m_stepOffset;
    m_cache.revision = other.m_cache.revision = 0;
    m_cache.lastUpdate = std::exchange(other.m_cache.lastUpdate, LastUpdate::NoEvents);
    m_recording = other.m_recording;
    m_state = std::exchange(other.m_state, {});
    m_followed = other.m_followed;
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

PlaybackState& Driver::change() {
    dropCache();
    refresh();
    return m_state;
}

void Driver::refresh() const {
    catchUp();
    if (m_followed == m_library->revision()) return;
    dropCache();
    rebind(m_state, *m_library);
    m_followed = m_library->revision();
}

void Driver::setLibrary(const ClipLibrary& library) {
    SnapshotState moved = snapshot();
    rebind(moved, library);
    std::move(moved).moveInto(change());
    m_library = &library;
    m_followed = library.revision();
}

std::uint64_t Driver::now() const {
    catchUp();
    const bool inSlot = m_extras && m_extras->update != nullptr;
    return m_state.clock - static_cast<std::uint64_t>(inSlot ? m_extras->update->advance.remaining() : 0);
}

boost::signals2::connection Driver::connect(Filter filter, Slot slot) {
    dropCache();
    return extras().subscribers.connect(std::move(filter), std::move(slot));
}

void Driver::setRecording(bool recording) {
    if (std::exchange(m_recording, recording) == recording) return;
    m_cache.lastUpdate = LastUpdate::NoEvents;
    dropCache();
}

bool Driver::hasSlots() const {
    return m_extras && m_extras->subscribers.kinds() != 0;
}

Recorder* Driver::lastRecord() const {
    recordLastUpdate();
    return m_cache.lastUpdate == LastUpdate::NoEvents ? nullptr : &m_extras->recorder;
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
    gathered.motion += m_state.motion;
}

Driver::Gathered* Driver::gatheredIfPolled() const {
    Gathered* gathered = m_extras ? m_extras->gathered.get() : nullptr;
    return gathered && !gathered->host->inFixedUpdate && gathered->clock == now() ? gathered : nullptr;
}

Motion Driver::motion() const {
    const Gathered* gathered = gatheredIfPolled();
    if (!gathered) return m_state.motion;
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
    if (recorder->isLarge()) dropCache();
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
        m_state.motion = {};
        if (m_extras && m_extras->gathered) m_extras->gathered->motion = {};
    }
    m_cache.lastUpdate = LastUpdate::NoEvents;
    std::move(snapshot).moveInto(change());
}

} // namespace flipbook::detail
