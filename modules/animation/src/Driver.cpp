// A driver as a value: copying, moving, queries, subscribers and snapshots.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>

#include "Extras.hpp"
#include <animation/Walk.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

bool isEmpty(const Plans& plans) {
    return !plans.main.clip && plans.queue.empty();
}

void checkRecording(const Playhead& head) {
    if (!head.recording) throw Error("events are not being recorded: call setRecording(true) before the update");
}

} // namespace

Driver::Driver() = default;

Driver::Driver(const Driver& other) {
    m_head.recording = other.m_head.recording;
    restore(other.snapshot());
}

Driver::Driver(Driver&& other) noexcept {
    *this = std::move(other);
}

Driver& Driver::operator=(const Driver& other) {
    if (this != &other) *this = Driver(other);
    return *this;
}

Driver& Driver::operator=(Driver&& other) noexcept {
    if (this == &other) return *this;
    abortUpdate();
    other.abortUpdate();
    m_head = std::exchange(other.m_head, {});
    m_head.unsettle();
    other.m_head.recording = m_head.recording;
    m_extras = std::move(other.m_extras);
    return *this;
}

Driver::~Driver() {
    abortUpdate();
}

void Driver::abortUpdate() noexcept {
    if (m_extras && m_extras->gone) *std::exchange(m_extras->gone, nullptr) = true;
}

Driver::Extras& Driver::extras() {
    if (!m_extras) m_extras = std::make_unique<Extras>();
    return *m_extras;
}

Plans* Driver::plans() const {
    return m_extras ? &m_extras->plans : nullptr;
}

void Driver::refuseWithoutClip(const char* call) {
    throw Error(text(call, "() needs a clip, and there is no clip yet: call play() first, or ask hasClip()"));
}

Duration Driver::until(Duration now) const {
    const auto elapsed = static_cast<std::int64_t>(static_cast<std::uint64_t>(now.units()) - m_head.now());
    if (elapsed < 0)
        throw Error(text("advanceTo(", now.asSeconds(),
                         " s) is in the past, so the elapsed time is negative: the player is at ",
                         Duration::fromUnits(static_cast<std::int64_t>(m_head.now())).asSeconds(), " s"));
    return Duration::fromUnits(elapsed);
}

std::size_t Driver::nextFrame() const {
    const Playhead& head = withClip("next");
    if (!head.running) return head.frame;
    const Animator::Step step = stepFrom(*head.clip, head.state, head.frame);
    return endsRun(step, isLastPass()) ? head.frame : step.frame;
}

float Driver::transition() const {
    const std::int64_t span = withClip("transition").span();
    return span == 0 ? 1
                     : static_cast<float>(static_cast<double>(span - m_head.timeLeft()) / static_cast<double>(span));
}

boost::signals2::connection Driver::connect(Filter filter, Slot slot) {
    m_head.unsettle();
    return extras().subscribers.connect(std::move(filter), std::move(slot));
}

void Driver::setRecording(bool recording) {
    m_head.recording = recording;
    m_head.unsettle();
    if (m_extras && !recording) m_extras->forgetRecords();
}

std::span<const Event> Driver::events() const {
    checkRecording(m_head);
    return m_extras ? m_extras->events : std::span<const Event>();
}

std::span<const Entered> Driver::entered() const {
    checkRecording(m_head);
    return m_extras ? m_extras->entered : std::span<const Entered>();
}

PlaybackState Driver::snapshot() const {
    PlaybackState state{m_head, m_extras ? m_extras->plans : Plans()};
    state.head.unsettle();
    return state;
}

void Driver::restore(PlaybackState state) {
    if (m_extras || !isEmpty(state.plans)) {
        extras().plans = std::move(state.plans);
        // The records tell of a future that has been undone.
        m_extras->forgetRecords();
    }
    state.head.recording = m_head.recording;
    m_head = std::move(state.head);
}

void Driver::rebind(const Rebind& replacement) {
    detail::rebind(m_head, plans(), replacement);
    if (!m_extras) return;
    for (Entered& each : m_extras->entered) {
        each.clip = m_extras->keep(replacement(*each.clip));
        each.frame = std::min(each.frame, each.clip->frameCount - 1);
    }
}

} // namespace flipbook::detail
