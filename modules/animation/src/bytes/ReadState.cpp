#include <animation/StateBytes.hpp>

#include <flipbook/Clip.hpp>
#include <flipbook/Error.hpp>

#include <animation/Rate.hpp>
#include <animation/Windows.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {
namespace {

OpenWindows readWindows(ByteReader& in) {
    const std::string clip = in.string();
    const std::size_t count = in.count();
    in.require(count > 0 && count <= std::numeric_limits<WindowSet>::digits);
    std::vector<std::string> names(count);
    for (std::string& name : names) in.require(!(name = in.string()).empty());
    const TimelinePtr standIn = namesOnly(clip, names);
    return {standIn, standIn->windowsAt(0)};
}

} // namespace

TimelinePtr namesOnly(std::string clip, const std::vector<std::string>& windows) {
    ClipOptions options{std::move(clip)};
    for (const std::string& name : windows) options.windows.push_back({name});
    return Access::core(Clip<std::size_t>({{0, Duration::fromUnits(1)}}, std::move(options)));
}

StateReader::StateReader(ByteReader& in, const ClipLibrary& library, std::vector<Mode> modes)
    : m_in(in), m_library(library), m_modes(std::move(modes)) {
    for (const Mode mode : clipModes()) m_modes.push_back(mode);
}

SnapshotState StateReader::read() {
    SnapshotState state;
    m_in.parts(StatePart::Expiry, [&](StatePart part) { readPart(part, state); });
    if (Run& run = state.playhead.run; run.clip) moveOnto(run, m_oldOfRun, run.clip);
    if (std::optional<Run>& rest = state.plans.rest) moveOnto(*rest, m_oldOfRest, rest->clip);
    check(state);
    rebindWindows(state.playhead);
    return state;
}

void StateReader::readPart(StatePart part, SnapshotState& state) {
    Playhead& head = state.playhead;
    Plans& plans = state.plans;
    // Within braces, values are read in the order that they are written in.
    switch (part) {
    case StatePart::End: break;
    case StatePart::Player: readPlayer(head); break;
    case StatePart::Run: head.run = readRun(head.speed, m_oldOfRun); break;
    case StatePart::Hold: head.hold = readTime(); break;
    case StatePart::Arrival:
        head.arrival = Arrival{m_in.choice(Arrival::Next::Markers), m_in.flag(), m_in.number<std::uint32_t>()};
        break;
    case StatePart::Departure:
        head.departure = Departure{namesOnly(m_in.string()), m_in.number<std::uint32_t>(),
                                   m_in.flag() ? EventKind::End : EventKind::Interrupt};
        break;
    case StatePart::Windows: head.windows = readWindows(m_in); break;
    case StatePart::Main: plans.main = readRequest(); break;
    case StatePart::Rest: plans.rest = readRun(head.speed, m_oldOfRest); break;
    case StatePart::OneShot: plans.oneShot = readRequest(); break;
    case StatePart::Destination: plans.destination = namesOnly(m_in.string()); break;
    case StatePart::Queue:
        for (std::size_t count = m_in.count(); count > 0; --count) plans.queue.push(readRequest());
        break;
    case StatePart::RunDirection: readDirection(&head.run); break;
    case StatePart::RestDirection: readDirection(plans.rest ? &*plans.rest : nullptr); break;
    case StatePart::Expiry:
        m_in.require(plans.oneShot.clip != nullptr);
        plans.oneShot.options.expires = Duration::fromUnits(readTime());
        break;
    }
}

void StateReader::check(const SnapshotState& state) const {
    const auto& [head, plans] = state;
    m_in.require(head.run.clip || (plans.empty() && !head.departure.clip && !head.windows.clip));
    m_in.require(head.arrival.next == Arrival::Next::Nothing || head.run.phase == Phase::Running);
    m_in.require(!plans.rest || (plans.rest->phase == Phase::Finished && plans.rest->role == Role::Main &&
                                 isSameClip(plans.main.clip.get(), *plans.rest->clip)));
}

void StateReader::readPlayer(Playhead& head) {
    head.clock = m_in.number<std::uint64_t>();
    head.run.rate = head.speed = readSpeed();
    head.paused = m_in.flag();
}

Run StateReader::readRun(double playerSpeed, OldClip& old) {
    Run run{.clip = readClip()};
    run.mode = readMode();
    const Mode state = readMode();
    run.phase = m_in.choice(Phase::Stopped);
    run.role = m_in.choice(Role::Via);
    for (bool* flag :
         {&run.ownOptions, &run.untouched, &run.cutShort, &run.removeOnEnd, &old.onLastFrame, &old.setsTheMode})
        *flag = m_in.flag();
    run.cursor.frame = m_in.number<std::uint32_t>();
    old.frameDuration = readTime();
    run.left = readTime();
    run.cursor.pass = m_in.number<std::uint64_t>();
    run.passLimit = readPasses();
    run.cursor.played = m_in.number<std::int64_t>();
    run.speed = readSpeed();
    finishRun(run, state, playerSpeed, old);
    return run;
}

void StateReader::readDirection(Run* run) {
    m_in.require(run != nullptr && run->clip != nullptr);
    run->clip = m_library.timelineOf(run->clip, m_in.choice(Direction::UpRight));
}

void StateReader::finishRun(Run& run, Mode state, double playerSpeed, const OldClip& old) const {
    (run.isUnderWay() ? run.cursor.state : run.lastState) = state;
    run.rate = playerSpeed * run.speed;
    m_in.require(run.cursor.played >= -never && old.frameDuration < never &&
                 run.left <= spanOf(old.frameDuration, run.rate));
}

Request StateReader::readRequest() {
    Request request = readClipAndOptions();
    request.removeOnEnd = m_in.flag();
    return request;
}

Request StateReader::readClipAndOptions() {
    Request request{readClip()};
    if (m_in.flag()) request.options.mode = readMode();
    if (m_in.flag()) request.options.passes = static_cast<int>(readPasses());
    request.options.speed = readSpeed();
    request.options.offset = Duration::fromUnits(readTime());
    request.options.keepPhase = m_in.flag();
    return request;
}

TimelinePtr StateReader::readClip() {
    const std::string name = m_in.string();
    try {
        return m_library.storedClipNamed(name);
    } catch (const Error& error) {
        throw Error(text(m_in.title(), " does not fit: ", error.what()));
    }
}

Mode StateReader::readMode() {
    const std::string name = m_in.string();
    const auto found = std::ranges::find(m_modes, name, &Mode::name);
    if (found == m_modes.end() || *found == Mode::Stopped)
        throw Error(text(m_in.title(), " uses the mode ", inQuotes(name),
                         ", which is unknown: pass it in the list of modes given to fromBytes() or loadFromBytes()"));
    return *found;
}

double StateReader::readSpeed() {
    const double value = m_in.real();
    m_in.require(value >= 0 && std::isfinite(value));
    return value;
}

std::uint32_t StateReader::readPasses() {
    const auto value = m_in.number<std::int32_t>();
    m_in.require(value >= 0);
    return static_cast<std::uint32_t>(value);
}

std::int64_t StateReader::readTime() {
    const auto value = m_in.number<std::int64_t>();
    m_in.require(value >= 0);
    return value;
}

} // namespace flipbook::detail
