#include <animation/Sequencer.hpp>

#include <animation/Run.hpp>

#include <utility>

namespace flipbook::detail {
namespace {

bool showsAs(const Run& run, Role role, const TimelinePtr& clip) {
    return run.role == role && isSameClip(run.clip.get(), *clip);
}

/// Null if there is none.
const Timeline* mainClip(const PlaybackState& state) {
    if (state.plans && state.plans->main.clip) return state.plans->main.clip.get();
    return state.run.role == Role::Main ? state.run.clip.get() : nullptr;
}

/// The run is the main clip's, and no other has been selected since.
bool showsMain(const PlaybackState& state) {
    return state.run.role == Role::Main && isSameClip(mainClip(state), *state.run.clip);
}

/// A run that ends in removal shows or waits. Only play, restart and stop may call that off.
bool isToBeRemoved(const PlaybackState& state) {
    const Plans& plans = *state.plans;
    return endsInRemoval(state.run) || plans.oneShot.removeOnEnd || (plans.main.removeOnEnd && !showsMain(state)) ||
           (!plans.queue.empty() && plans.queue.all().back().removeOnEnd);
}

/// What a command does to the run that shows, where it starts no other.
void adjustRun(PlaybackState& state, const Request& request) {
    setSpeeds(state, state.speed, request.options.speed);
    if (!request.removeOnEnd) return;
    Run& run = state.run;
    run.removeOnEnd = run.ownOptions = true;
    if (run.phase == Phase::Finished) run.phase = Phase::Ending;
    if (run.passLimit != 0) return;
    run.passLimit = roundTripOf(run.mode);
    run.cursor.pass %= run.passLimit;
}

/// Leaves only the queue, for a run that tells all there is to know of the main clip.
void forgetAllButQueue(PlaybackState& state) {
    if (!state.plans) return;
    Plans& plans = state.plans.change();
    plans = {.queue = std::move(plans.queue)};
}

void dropQueue(PlaybackState& state) {
    if (state.plans) state.plans.change().queue.clear();
}

/// The run that shows goes on, and whatever waited to take its place does not.
void callOffSwitch(PlaybackState& state) {
    if (!state.plans) return;
    Plans& plans = state.plans.change();
    Run& run = state.run;
    const bool selectWaits = run.role == Role::Via ? !plans.oneShot.clip : run.role == Role::Main && !showsMain(state);
    if (selectWaits) {
        plans.main = {};
        plans.rest.reset();
    }
    plans.oneShot = {};
    if (run.role == Role::Via) run.role = Role::OneShot;
}

void startMain(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    startRun(state, library, request, Role::Main);
    forgetAllButQueue(state);
}

/// Silently back to the last frame of a main clip that had finished.
void returnToRest(PlaybackState& state) {
    stopRun(state, EventKind::Interrupt);
    Plans& plans = state.plans.change();
    state.run = *std::exchange(plans.rest, std::nullopt);
    state.run.speed = plans.main.options.speed;
    state.run.rate = state.speed * state.run.speed;
    plans.destination = nullptr;
    adjustRun(state, plans.main);
}

/// Before a one-shot, notes what to come back to.
void setMainAside(PlaybackState& state) {
    if (!showsMain(state)) return;
    rememberMain(state);
    Plans& plans = state.plans.change();
    plans.main.options.speed = state.run.speed;
    if (state.run.isFinished() && !state.run.cutShort) plans.rest.emplace(state.run).phase = Phase::Finished;
}

Request& planFor(PlaybackState& state, Role role) {
    return role == Role::Main ? state.plans.change().main : state.plans.change().oneShot;
}

/// Null if there is none, or it is the showing or the wanted clip.
TimelinePtr viaOf(const PlaybackState& state, const ClipLibrary& library, const Switch& way) {
    if (!way.rule || way.rule->via.empty()) return nullptr;
    const TimelinePtr& via = library.clipNamed(way.rule->via);
    return isSameClip(state.run.clip.get(), *via) || isSameClip(way.request->clip.get(), *via) ? nullptr : via;
}

void makeSwitch(PlaybackState& state, const ClipLibrary& library, const Switch& way) {
    Request request = *way.request;
    if (way.rule && way.rule->keepPhase) request.options.keepPhase = true;
    if (way.role == Role::OneShot) setMainAside(state);

    if (const TimelinePtr via = viaOf(state, library, way)) {
        startRun(state, library, {via}, Role::Via);
        state.plans.change().destination = request.clip;
        request.options.expires.reset(); // Its wait is over.
        planFor(state, way.role) = std::move(request);
    } else if (way.role == Role::OneShot) {
        startRun(state, library, request, Role::OneShot);
        if (!state.plans) return;
        state.plans.change().oneShot = {};
        state.plans.change().destination = state.plans->main.clip;
    } else if (state.plans->rest) {
        returnToRest(state);
    } else {
        startMain(state, library, request);
    }
}

/// Goes to the clip now if the rules let it, and otherwise has it wait.
void want(PlaybackState& state, const ClipLibrary& library, const Request& request, Role role) {
    const Switch way = switchTo(state, library, request, role);
    const bool behindOneShot = role == Role::Main && state.plans->oneShot.clip;
    if (!behindOneShot && isDue(state, way)) makeSwitch(state, library, way);
    else planFor(state, role) = request;
}

/// Makes the run that shows the main clip's, unbroken.
void keepAsMain(PlaybackState& state, const Request& request) {
    Run& run = state.run;
    if (run.role == Role::Via) run.passLimit = passLimit(*run.clip, {});
    run.role = Role::Main;
    state.plans.change().main = {};
    state.plans.change().destination = nullptr;
    adjustRun(state, request);
}

} // namespace

Selection selectionOf(const PlaybackState& state, const ClipLibrary& library) {
    const Timeline* main = mainClip(state);
    if (!main || !std::in_range<std::uint16_t>(main->name.size())) return {};
    const bool shows = showsMain(state);
    std::string_view name = main->name;
    if (const std::size_t slash = name.rfind('/'); slash != std::string_view::npos) {
        const TimelinePtr* found = library.findClip(name.substr(slash + 1), state.run.clip.get());
        if (found && isSameClip(main, **found)) name.remove_prefix(slash + 1);
    }
    return {main,
            name.data() + name.size(),
            static_cast<std::uint16_t>(main->name.size()),
            static_cast<std::uint16_t>(name.size()),
            shows,
            (shows ? state.run.speed : state.plans->main.options.speed) == 1,
            shows && state.run.isUnderWay() && !state.paused && !(state.plans && state.plans->oneShot.clip)};
}

void rememberMain(PlaybackState& state) {
    const Run& run = state.run;
    if (run.role != Role::Main || state.plans->main.clip) return;
    Request& main = state.plans.change().main = {run.clip};
    if (run.ownOptions) main.options = {.mode = run.mode, .passes = static_cast<int>(run.passLimit)};
}

bool restart(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    checkOptions(*request.clip, request.options);
    startMain(state, library, request);
    dropQueue(state);
    state.paused = false;
    return true;
}

bool play(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    if (!state.run.isUnderWay() || playsOnce(state.run) || !isSameClip(state.run.clip.get(), *request.clip))
        return restart(state, library, request);
    checkOptions(*request.clip, request.options);
    callOffSwitch(state);
    adjustRun(state, request);
    state.paused = false;
    return false;
}

bool select(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    checkOptions(*request.clip, request.options);
    if (isSameClip(mainClip(state), *request.clip)) {
        if (showsMain(state)) {
            adjustRun(state, request);
        } else {
            Request& main = state.plans.change().main;
            main.options.speed = request.options.speed;
            main.removeOnEnd = main.removeOnEnd || request.removeOnEnd;
        }
        return false;
    }
    if (isToBeRemoved(state)) return false;
    dropQueue(state);
    if (state.plans) state.plans.change().rest.reset();
    const Run& run = state.run;
    const bool viaShows = showsAs(run, Role::Via, request.clip) && run.isUnderWay() && !state.plans->oneShot.clip;
    const bool goesOn = viaShows || (showsAs(run, Role::Main, request.clip) && !run.cutShort);
    if (goesOn) keepAsMain(state, request);
    else want(state, library, request, Role::Main);
    return !goesOn;
}

bool playOnce(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    checkOptions(*request.clip, request.options);
    state.paused = false;
    const Run& run = state.run;
    const bool isRunning = playsOnce(run) && run.isUnderWay() && isSameClip(run.clip.get(), *request.clip);
    if (isRunning && !request.options.again && !library.transitionFor(*run.clip, *run.clip)) {
        adjustRun(state, request);
        return false;
    }
    if (endsInRemoval(run) || state.plans->oneShot.removeOnEnd) return false;
    want(state, library, request, Role::OneShot);
    return true;
}

bool queue(PlaybackState& state, const ClipLibrary& library, const Request& request) {
    checkOptions(*request.clip, request.options);
    if (isToBeRemoved(state)) return false;
    callOffSwitch(state);
    if (state.run.isUnderWay() || !state.plans->queue.empty()) state.plans.change().queue.push(request);
    else startMain(state, library, request);
    return true;
}

void stop(PlaybackState& state) {
    stopRun(state, EventKind::Interrupt);
    state.run.role = Role::None;
    state.run.untouched = state.run.removeOnEnd = false;
    state.hold = 0;
    forgetAllButQueue(state);
    dropQueue(state);
}

bool switchIfDue(PlaybackState& state, const ClipLibrary& library) {
    const std::optional<Switch> way = wantedSwitch(state, library);
    if (!way || !isDue(state, *way)) return false;
    makeSwitch(state, library, *way);
    return true;
}

void endRun(PlaybackState& state, const ClipLibrary& library) {
    Run& run = state.run;
    run.cutShort = wantedSwitch(state, library) &&
                   leaveFrame(*run.clip, run.cursor, isLastPass(run.cursor.pass, run.passLimit)).has_value();
    stopRun(state, EventKind::End);
}

void startWhatFollows(PlaybackState& state, const ClipLibrary& library) {
    state.run.phase = Phase::Finished;
    if (!switchIfDue(state, library) && !state.plans->queue.empty())
        startMain(state, library, state.plans.change().queue.pop());
}

} // namespace flipbook::detail
