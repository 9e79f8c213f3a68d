#include <animation/Transitions.hpp>

#include <flipbook/detail/Queries.hpp>

#include <animation/Run.hpp>
#include <animation/Windows.hpp>

namespace flipbook::detail {
namespace {

bool isDestination(const PlaybackState& state, const Timeline& clip) {
    return state.plans->destination && state.plans->destination->name == clip.name;
}

std::optional<WaitsFor> waitOfRule(const Transition& rule, const Timeline& from) {
    if (rule.finishPass) return WaitsFor::PassEnd;
    if (from.windowNamed(rule.window) != 0) return WaitsFor::Window;
    return std::nullopt;
}

bool hasReportedThisMoment(const Playhead& head) {
    return head.run.phase == Phase::Running && head.arrival.next == Arrival::Next::Nothing && areWindowsReported(head);
}

} // namespace

Switch switchTo(const PlaybackState& state, const ClipLibrary& library, const Request& request, Role role) {
    const Run& run = state.run;
    const Timeline& to = *request.clip;
    Switch way{&request, role};
    if (!run.clip) return way;

    const bool endOfVia = run.role == Role::Via && isDestination(state, to);
    if (!endOfVia && (!isSameClip(run.clip.get(), to) || role == Role::OneShot))
        way.rule = library.transitionFor(*run.clip, to);
    if (!run.isUnderWay()) return way;

    // Only a rule that names the main clip cuts a one-shot short in order to go back to where it came from.
    const bool afterOneShot = run.role == Role::OneShot && role == Role::Main;
    const bool ruleSaysWhen = way.rule && (!afterOneShot || !isDestination(state, to) || way.rule->to == to.name);
    if (ruleSaysWhen) way.until = waitOfRule(*way.rule, *run.clip);
    if (!way.until && (afterOneShot || endOfVia) && !(ruleSaysWhen && way.rule->atOnce)) way.until = WaitsFor::RunEnd;
    return way;
}

std::optional<Switch> wantedSwitch(const PlaybackState& state, const ClipLibrary& library) {
    if (!state.plans || endsInRemoval(state.run)) return std::nullopt;
    const Plans& plans = *state.plans;
    if (plans.oneShot.clip) return switchTo(state, library, plans.oneShot, Role::OneShot);
    const bool mainShows =
        state.run.role == Role::Main && isSameClip(plans.main.clip.get(), *state.run.clip) && !state.run.cutShort;
    if (!plans.main.clip || mainShows || !plans.queue.empty()) return std::nullopt;
    return switchTo(state, library, plans.main, Role::Main);
}

bool isDue(const PlaybackState& state, const Switch& way) {
    if (way.until != WaitsFor::Window) return !way.until;
    return !state.paused && state.hold == 0 && hasReportedThisMoment(state) && inWindow(state, way.rule->window);
}

bool givesWayAtPassEnd(const PlaybackState& state, const ClipLibrary& library) {
    if (!state.plans) return false;
    if (state.run.passLimit == 0 && !state.plans->queue.empty()) return true;
    const std::optional<Switch> way = wantedSwitch(state, library);
    return way && way->until == WaitsFor::PassEnd;
}

bool endsWithThisPass(const PlaybackState& state, const ClipLibrary& library) {
    const Run& run = state.run;
    return isLastPass(run.cursor.pass, run.passLimit) ||
           (givesWayAtPassEnd(state, library) && (run.cursor.pass + 1) % roundTripOf(run.mode) == 0);
}

std::optional<Waiting> waiting(const PlaybackState& state, const ClipLibrary& library) {
    if (const std::optional<Switch> way = wantedSwitch(state, library)) {
        Waiting result{way->request->clip->name, way->until.value_or(WaitsFor::RunEnd)};
        if (result.until == WaitsFor::Window) result.window = way->rule->window;
        return result;
    }
    if (state.plans->queue.empty() || endsInRemoval(state.run)) return std::nullopt;
    return Waiting{state.plans->queue.all().front().clip->name,
                   givesWayAtPassEnd(state, library) ? WaitsFor::PassEnd : WaitsFor::RunEnd};
}

} // namespace flipbook::detail
