// A crowd as a value, and its members' playback.
#include <flipbook/Crowd.hpp>

#include "CrowdState.hpp"

#include <animation/Rebind.hpp>
#include <sprite/SheetPlayback.hpp>

#include <algorithm>

namespace flipbook {
namespace {

using detail::CrowdState;
using detail::PlaybackState;
using detail::Request;

template <class Use> void withState(CrowdState& crowd, CrowdId id, Use use) {
    crowd.withState(crowd.find(id), use);
}

/// Throws Error for all that can be wrong with it, a mode that strays outside the clip included.
Request requestFor(const CrowdState& crowd, const PlaybackState& state, std::string_view clip,
                   const CrowdOptions& options) {
    const detail::SheetData& sheet = crowd.sheetData();
    const auto& [mode, passes, speed, offset, randomPhase, removeOnEnd, keepPhase, again, expires] = options;
    Request request{sheet.timelineFacing(detail::clipForCommand(sheet, clip, state.run.clip.get()), state.facing),
                    {mode, passes, speed, offset, keepPhase, again, expires},
                    removeOnEnd};
    const detail::Timeline& timeline = *request.clip;
    detail::checkOptions(timeline, request.options);
    if (const Mode used = mode.value_or(timeline.mode); std::ranges::count(detail::clipModes(), used) == 0)
        detail::nextPass(timeline, detail::firstCursor(timeline, used));
    return request;
}

void giveToState(CrowdState& crowd, PlaybackState& state, detail::ClipCommand command, std::string_view clip,
                 const CrowdOptions& options) {
    Request request = requestFor(crowd, state, clip, options);
    if (options.randomPhase) request.options.offset = crowd.randomPhases.nextOffset(request);
    if (command(state, crowd.sheetData(), request) && options.randomPhase) crowd.randomPhases.moveOn();
}

} // namespace

Crowd::Crowd(const Sheet& sheet) : m_sheet(sheet) {}

Crowd::Crowd(const Crowd& other)
    : sf::Drawable(other), m_sheet(other.m_sheet), m_state(std::make_unique<CrowdState>(other.state())) {
    m_state->members.roster.partWays();
}

Crowd::Crowd(Crowd&& other) noexcept = default;

Crowd& Crowd::operator=(const Crowd& other) {
    if (this == &other) return *this;
    Crowd copy(other);
    copy.state().subscribers.takeFrom(state().subscribers);
    *this = std::move(copy);
    return *this;
}

Crowd& Crowd::operator=(Crowd&& other) noexcept = default;

Crowd::~Crowd() = default;

CrowdState& Crowd::makeState() const {
    m_state = std::make_unique<CrowdState>(m_sheet);
    return *m_state;
}

CrowdId Crowd::add(std::string_view clip, sf::Vector2f position, const CrowdOptions& options) {
    CrowdState& crowd = state();
    PlaybackState born;
    giveToState(crowd, born, detail::restart, clip, options);
    return crowd.add(position, detail::SnapshotState(born));
}

bool Crowd::remove(CrowdId id) {
    if (!contains(id)) return false;
    state().remove(state().find(id));
    return true;
}

void Crowd::clear() {
    CrowdState& crowd = state();
    while (crowd.members.size() > 0) crowd.remove(crowd.members.size() - 1);
}

bool Crowd::contains(CrowdId id) const {
    return state().members.roster.contains(id);
}

std::span<const CrowdId> Crowd::ids() const {
    return state().members.roster.ids();
}

void Crowd::update(Duration elapsed) {
    state().update(elapsed);
}

boost::signals2::connection Crowd::connect(detail::Filter filter, detail::Slot slot) {
    if (filter.name) detail::dataOf(m_sheet).compiled().checkName(detail::nameKindOf(filter), *filter.name);
    return state().subscribers.connect(std::move(filter), std::move(slot));
}

bool Crowd::hasSelected(CrowdId id, std::string_view clip) const {
    if (!m_state || !m_state->followsSheet()) [[unlikely]]
        return false;
    return m_state->selectionOf(m_state->find(id)).covers(detail::select, clip, PlayOptions(), 1);
}

void Crowd::give(CrowdId id, detail::ClipCommand command, std::string_view clip, const CrowdOptions& options) {
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    if (!crowd.followsSheet() || options.removeOnEnd ||
        !crowd.selectionOf(member).covers(command, clip, options, crowd.members.speeds[member].run))
        crowd.withState(member, [&](PlaybackState& state) { giveToState(crowd, state, command, clip, options); });
}

void Crowd::restart(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    give(id, detail::restart, clip, options);
}

void Crowd::play(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    give(id, detail::play, clip, options);
}

void Crowd::playOnce(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    give(id, detail::playOnce, clip, options);
}

void Crowd::queue(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    give(id, detail::queue, clip, options);
}

void Crowd::stop(CrowdId id) {
    withState(state(), id, detail::stop);
}

void Crowd::hold(CrowdId id, Duration time) {
    withState(state(), id, [&](PlaybackState& member) { detail::hold(member, time); });
}

void Crowd::reverse(CrowdId id) {
    withState(state(), id, [&](PlaybackState& member) { detail::reverse(member, detail::dataOf(m_sheet)); });
}

void Crowd::setMode(CrowdId id, Mode mode) {
    withState(state(), id, [&](PlaybackState& member) { detail::setMode(member, detail::dataOf(m_sheet), mode); });
}

void Crowd::seek(CrowdId id, Duration position) {
    withState(state(), id, [&](PlaybackState& member) { detail::seek(member, position); });
}

void Crowd::seekFrame(CrowdId id, std::size_t frame) {
    withState(state(), id, [&](PlaybackState& member) { detail::seekFrame(member, frame); });
}

void Crowd::pause(CrowdId id) {
    if (!isPaused(id)) withState(state(), id, [](PlaybackState& member) { member.paused = true; });
}

void Crowd::resume(CrowdId id) {
    if (isPaused(id)) withState(state(), id, [](PlaybackState& member) { member.paused = false; });
}

void Crowd::setSpeed(CrowdId id, double speed) {
    if (speed == this->speed(id)) return;
    withState(state(), id, [&](PlaybackState& member) { detail::setSpeed(member, speed); });
}

SheetClip Crowd::clip(CrowdId id) const {
    return detail::Access::wrap<SheetClip>(state().clipOf(state().findRefreshed(id)).clip);
}

std::size_t Crowd::frameIndex(CrowdId id) const {
    return state().stepOf(state().findRefreshed(id)).frame;
}

bool Crowd::isPaused(CrowdId id) const {
    return state().members.records[state().find(id)].paused;
}

bool Crowd::isFinished(CrowdId id) const {
    return detail::isFinished(state().members.phaseOf(state().find(id)));
}

Duration Crowd::holdLeft(CrowdId id) const {
    Duration left;
    withState(state(), id, [&](const PlaybackState& member) { left = Duration::fromUnits(member.hold); });
    return left;
}

sf::Vector2f Crowd::motion(CrowdId id) const {
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    crowd.countMotion(member);
    return detail::motionInWorld(crowd.motionOf(member), crowd.members.poseOf(member),
                                 crowd.members.transformOf(member));
}

std::optional<ShownDirection> Crowd::shownDirection(CrowdId id) const {
    CrowdState& crowd = state();
    const std::size_t member = crowd.findRefreshed(id);
    return detail::shownDirectionOf(crowd.sheetData(), *crowd.clipOf(member).clip, crowd.members.facings[member]);
}

double Crowd::speed(CrowdId id) const {
    return state().members.speeds[state().find(id)].own;
}

bool Crowd::inWindow(CrowdId id, std::string_view name) const {
    CrowdState& crowd = state();
    const std::size_t member = crowd.findRefreshed(id);
    const bool isOpen =
        detail::inWindow(crowd.members.phaseOf(member), *crowd.clipOf(member).clip, crowd.stepOf(member).frame, name);
    if (!isOpen) crowd.sheetData().compiled().checkName(detail::NameKind::Window, name);
    return isOpen;
}

std::optional<Waiting> Crowd::waiting(CrowdId id) const {
    std::optional<Waiting> next;
    withState(state(), id,
              [&](const PlaybackState& member) { next = detail::waiting(member, detail::dataOf(m_sheet)); });
    return next;
}

SpriteSnapshot Crowd::snapshot(CrowdId id) const {
    detail::SpriteState copy{.looks = state().looksOf(state().find(id))};
    withState(state(), id, [&](const PlaybackState& member) { copy.playback = detail::SnapshotState(member); });
    return detail::Access::wrap<SpriteSnapshot>(std::move(copy));
}

void Crowd::restore(CrowdId id, const SpriteSnapshot& snapshot) {
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    auto [copy, looks] = detail::Access::core(snapshot);
    if (!copy.playhead.run.clip)
        throw Error(
            "the snapshot is of a sprite that had no clip, and a crowd's member always has one: remove it instead");
    detail::rebind(copy, crowd.sheetData());
    crowd.countMotion(member);
    if (looks) crowd.setLooks(member, *looks);
    crowd.restore(member, std::move(copy));
}

} // namespace flipbook
