// Commands change a member at once and fire nothing; they leave notices for the update.
#include "CrowdState.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// An endless run draws from many laps, so that the phases are even whatever the length of its lap.
std::int64_t randomOffset(std::mt19937_64& random, const Timeline& clip, std::uint32_t limit) {
    constexpr std::int64_t laps = 64;
    const std::int64_t length = clip.length().units();
    const std::int64_t range = limit == 0 && length < never / laps ? length * laps : length;
    return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(range));
}

/// A held head as a player would keep it, so that a reload treats both alike.
Playhead toPlayhead(const Head& head, const Place& place) {
    Playhead playhead;
    playhead.clip = place.clip;
    playhead.mode = place.clip->mode;
    playhead.state = place.state;
    playhead.custom = place.custom;
    playhead.finished = head.finished;
    playhead.frame = static_cast<std::uint32_t>(place.frame);
    playhead.left = head.time;
    playhead.speed = head.speed;
    playhead.runSpeed = head.runSpeed;
    playhead.limit = place.custom ? head.passesLeft : passLimit(*place.clip, {});
    playhead.pass = playhead.limit - head.passesLeft;
    return playhead;
}

} // namespace

CrowdState::CrowdState(const CrowdState& other) : CrowdData(other), m_heard(other.m_heard) {
    if (other.m_gone != nullptr) cutShort();
}

CrowdState::~CrowdState() {
    if (m_gone) *m_gone = true;
}

void CrowdState::refuseStale() {
    throw Error("the CrowdId is stale: its member was removed, or was never in this crowd; ask contains() first");
}

Head CrowdState::caughtUp(std::size_t member) const {
    Head head = members.load(member);
    // The member whose turn it is stays on the frame being told of, even if that lasts no time.
    if (moment.due == Due::Nothing || moment.id != members.roster.ids()[member]) head.glide(steps, time.from, m_heard);
    return head;
}

Head CrowdState::newRun(std::string_view clip, const CrowdOptions& options, const Head* old) {
    Place place = old ? steps.place(old->step) : Place();
    place.clip = Access::core(sheet.clip(clip));
    place.custom = options.mode || options.passes || options.removeOnEnd;
    const Timeline& timeline = *place.clip;
    const PlayOptions play{options.mode, options.passes, options.speed, options.offset};
    checkOptions(timeline, play);

    const std::uint32_t limit = passLimit(timeline, play, options.removeOnEnd);
    const std::int64_t offset =
        saturatingAdd(options.offset.units(), options.randomPhase ? randomOffset(random, timeline, limit) : 0);
    Spot spot = firstSpot(timeline, options.mode.value_or(timeline.mode));
    if (offset > 0) spot = walk(timeline, spot, limit, offset);
    place.state = spot.state;
    place.frame = spot.frame;

    Head head{.step = steps.find(place, sheet),
              .passesLeft = limit == 0 ? 0 : limit - static_cast<std::uint32_t>(spot.pass),
              .speed = old ? old->speed : 1,
              .runSpeed = options.speed,
              .unannounced = true,
              .listed = old != nullptr && old->listed,
              .removeOnEnd = options.removeOnEnd};
    head.time = leftAfter(spot.used, place.duration(), head.rate());
    return head;
}

void CrowdState::restart(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    command(id, [&](Head& head) {
        const Head old = std::exchange(head, newRun(clip, options, &head));
        if (!old.finished && !old.unannounced)
            notices.push_back({id, steps.place(old.step).clip, steps.place(old.step).frame});
        if (moment.id == id) moment = {};
    });
}

void CrowdState::commit(std::size_t member, Head head) {
    if (head.unannounced && !head.paused && !std::exchange(head.listed, true))
        notices.push_back({members.roster.ids()[member]});
    head.release(steps, time.from);
    put(member, head);
    if (m_gone != nullptr) appoint(member, head);
}

void CrowdState::put(std::size_t member, const Head& head) {
    members.store(member, head);
    members.paint(member, steps.picture(head.step));
}

void CrowdState::rebindAll() {
    const Rebind replacement = [this](const Timeline& old) { return Access::core(sheet.clip(old.name)); };
    // A user's mode may throw on the new clips, so work out everything before changing anything.
    Steps newSteps;
    std::vector<Head> heads(members.size());
    for (std::size_t member = 0; member < members.size(); ++member) {
        Head& head = heads[member] = members.load(member);
        head.hold(steps, time.from);
        Place place = steps.place(head.step);
        Playhead playhead = toPlayhead(head, place);
        rebind(playhead, nullptr, replacement);

        place.clip = playhead.clip;
        place.state = playhead.state;
        place.frame = playhead.frame;
        head.step = newSteps.find(place, sheet);
        head.time = playhead.left;
        head.passesLeft = isLastPass(playhead.pass, playhead.limit) ? 1
                          : playhead.limit == 0                     ? 0
                                                : playhead.limit - static_cast<std::uint32_t>(playhead.pass);
        head.release(newSteps, time.from);
    }
    steps = std::move(newSteps);
    for (std::size_t member = 0; member < members.size(); ++member) put(member, heads[member]);
    revision = Access::core(sheet)->revision;
}

} // namespace flipbook::detail
