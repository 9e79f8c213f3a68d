// Commands change the state at once and fire nothing; they leave a note in Playhead::due for the update.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "Extras.hpp"
#include <animation/Walk.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {
namespace {

/// The frame that holds a place in the clip's forward time, and the time used in it when going in `state`'s direction.
Spot spotAt(const Timeline& clip, Mode state, Duration position) {
    position = std::clamp(position, Duration(), clip.length());
    const auto after = std::upper_bound(clip.starts.begin(), clip.starts.end() - 1, position);
    const auto frame = static_cast<std::size_t>(after - clip.starts.begin() - 1);
    const Duration used = state.animator().isBackward() ? *after - position : position - clip.starts[frame];
    return {state, frame, 0, used.units()};
}

/// The offset into a new run that matches how far the previous one had got.
std::int64_t phaseOffset(const Playhead& previous, const Timeline& clip, Mode mode, std::uint32_t limit) {
    if (!previous.clip) return 0;
    const Duration whole = previous.clip->length();
    const Duration gone = previous.isBackward() ? whole - previous.position() : previous.position();
    if (gone == whole) return 0;
    const double fraction = static_cast<double>(gone.units()) / static_cast<double>(whole.units());
    const std::int64_t offset = std::llround(fraction * static_cast<double>(clip.length().units()));

    // From one ping-pong's way back to another's, which skips the turning frame unless it holds its ends.
    const bool onWayBack = previous.isBackward() != previous.mode.animator().isBackward();
    if (!onWayBack || mode.animator().roundTrip() != 2 || limit == 1) return offset;
    const Duration turn = mode.animator().isBackward() ? clip.durations.front() : clip.durations.back();
    return saturatingAdd(clip.length().units() - (clip.holdEnds || clip.frameCount == 1 ? 0 : turn.units()), offset);
}

Mode mirrorOf(Mode mode) {
    const Mode mirror = mode.animator().mirror();
    if (mirror == Mode::Stopped)
        throw Error(text("mode ", inQuotes(mode.name()), " has no mirror, so it cannot reverse()"));
    return mirror;
}

} // namespace

void Driver::restart(const TimelinePtr& clip, const PlayOptions& options) {
    checkOptions(*clip, options);
    startMain({clip, options});
    dropQueue();
    setPaused(false);
}

void Driver::play(const TimelinePtr& clip, const PlayOptions& options) {
    if (!m_head.running || m_head.oneShot || m_head.clip != clip) {
        restart(clip, options);
        return;
    }
    checkOptions(*clip, options);
    m_head.setSpeeds(m_head.speed, options.speed);
    setPaused(false);
}

void Driver::select(const TimelinePtr& clip, const PlayOptions& options) {
    checkOptions(*clip, options);
    if (m_head.isMain && m_head.clip == clip) {
        m_head.setSpeeds(m_head.speed, options.speed);
    } else if (!m_head.isMain && plans() && plans()->main.clip == clip) {
        plans()->main.options.speed = options.speed;
    } else if (m_head.oneShot && m_head.running) {
        extras().plans.main = {clip, options};
        plans()->rest.reset();
        dropQueue();
    } else {
        startMain({clip, options});
        dropQueue();
    }
}

void Driver::playOnce(const TimelinePtr& clip, const PlayOptions& options) {
    checkOptions(*clip, options);
    if (m_head.oneShot && m_head.running && m_head.clip == clip) {
        m_head.setSpeeds(m_head.speed, options.speed);
    } else {
        m_head.unsettle();
        if (m_head.isMain) {
            keepMain();
            plans()->main.options.speed = m_head.runSpeed;
            plans()->rest.reset();
            if (!m_head.running)
                plans()->rest = Rest{m_head.mode, m_head.state, m_head.frame, m_head.limit, m_head.pass, m_head.before};
        }
        start({clip, options}, true);
    }
    setPaused(false);
}

void Driver::queue(const TimelinePtr& clip, const PlayOptions& options) {
    checkOptions(*clip, options);
    m_head.unsettle();
    if (m_head.running || hasQueue()) extras().plans.queue.push_back({clip, options});
    else startMain({clip, options});
}

void Driver::stop() {
    abandon();
    m_head.isMain = m_head.oneShot = m_head.fresh = false;
    if (!plans()) return;
    plans()->main = {};
    plans()->rest.reset();
    dropQueue();
}

void Driver::setPaused(bool paused) {
    m_head.paused = paused;
    if (paused) m_head.unsettle();
}

void Driver::setSpeed(double speed) {
    m_head.setSpeeds(checkSpeed(speed), m_head.runSpeed);
}

void Driver::reverse() {
    const Playhead& head = withClip("reverse");
    turnTo(mirrorOf(head.mode), mirrorOf(head.state));
}

void Driver::setMode(Mode mode) {
    if (mode == Mode::Stopped) {
        stop();
    } else if (mode != withClip("setMode").mode) {
        turnTo(mode, mode);
        m_head.pass = 0;
        m_head.limit = m_head.oneShot ? static_cast<std::uint32_t>(std::max(mode.animator().roundTrip(), 1))
                                      : passLimit(*m_head.clip, {.mode = mode, .passes = 0});
    }
}

void Driver::seek(Duration position) {
    const Spot spot = spotAt(*withClip("seek").clip, m_head.state, position);
    seekTo(spot.frame, spot.used);
}

void Driver::seekFrame(std::size_t frame) {
    seekTo(checkFrame(*withClip("seekFrame").clip, frame), 0);
}

void Driver::start(const Request& request, bool oneShot) {
    // First all that can throw, as it calls the user's Animator.
    const auto& [clip, options] = request;
    const Mode mode = options.mode.value_or(clip->mode);
    const std::uint32_t limit = passLimit(*clip, options, oneShot);
    const std::int64_t offset =
        saturatingAdd(options.offset.units(), options.keepPhase ? phaseOffset(m_head, *clip, mode, limit) : 0);
    Spot spot = firstSpot(*clip, mode);
    if (offset > 0) spot = walk(*clip, spot, limit, offset);

    abandon();
    m_head.clip = clip;
    m_head.mode = mode;
    m_head.state = spot.state;
    m_head.limit = limit;
    m_head.runSpeed = options.speed;
    m_head.oneShot = oneShot;
    m_head.isMain = !oneShot;
    m_head.custom = options.mode || options.passes;
    m_head.fresh = offset == 0;
    m_head.place(spot.frame, spot.used);
    revive();
    m_head.pass = spot.pass;
    m_head.before = spot.before;
}

void Driver::startMain(const Request& request) {
    start(request, false);
    if (!plans()) return;
    plans()->main = {};
    plans()->rest.reset();
}

/// After End, if the slots started nothing: the queue, or else back from a one-shot.
void Driver::startSequel() {
    m_head.due = Due::Nothing;
    if (!plans()) return;
    auto& [main, rest, waiting] = *plans();
    if (!waiting.empty()) {
        const Request next = std::move(waiting.front());
        waiting.erase(waiting.begin());
        startMain(next);
    } else if (m_head.oneShot && main.clip && rest) {
        m_head.clip = main.clip;
        m_head.mode = rest->mode;
        m_head.state = rest->state;
        m_head.limit = rest->limit;
        m_head.pass = rest->pass;
        m_head.before = rest->before;
        m_head.runSpeed = main.options.speed;
        m_head.oneShot = false;
        m_head.isMain = true;
        m_head.custom = main.options.mode || main.options.passes;
        m_head.place(rest->frame, main.clip->durations[rest->frame].units());
        rest.reset();
    } else if (m_head.oneShot && main.clip) {
        startMain(Request(main));
    }
}

/// Notes how the main clip was started, while the playhead still tells it.
void Driver::keepMain() {
    Request& main = extras().plans.main;
    if (main.clip) return;
    main = {m_head.clip, {}};
    if (m_head.custom) main.options = {.mode = m_head.mode, .passes = static_cast<int>(m_head.limit)};
}

void Driver::dropQueue() {
    if (plans()) plans()->queue.clear();
}

void Driver::abandon() {
    if (m_head.running && m_head.due != Due::Begin) {
        m_head.interrupted = m_head.clip;
        m_head.detail = m_head.frame;
    }
    m_head.unsettle();
    m_head.running = false;
    m_head.due = Due::Nothing;
}

/// Makes a new run from where the playhead is.
void Driver::revive() {
    m_head.running = true;
    m_head.finished = false;
    m_head.due = Due::Begin;
    m_head.pass = 0;
    m_head.before = -m_head.used();
}

void Driver::turnTo(Mode mode, Mode state) {
    m_head.unsettle();
    if (m_head.isMain && m_head.custom) keepMain();
    if (m_head.fresh) {
        m_head.jump(firstSpot(*m_head.clip, state).frame, 0);
    } else if (state.animator().isBackward() != m_head.isBackward()) {
        const Duration played = m_head.playtime();
        m_head.left = m_head.span() - m_head.left;
        m_head.before = played.units() - m_head.used();
    }
    m_head.mode = mode;
    m_head.state = state;
    if (!m_head.running) revive();
}

void Driver::seekTo(std::size_t frame, std::int64_t used) {
    if (!m_head.running) {
        revive();
        m_head.paused = true;
    }
    if (m_head.due != Due::Begin) m_head.due = Due::Nothing;
    m_head.fresh = false;
    m_head.jump(frame, used);
}

} // namespace flipbook::detail
