#include <animation/StateBytes.hpp>

namespace flipbook::detail {
namespace {

void writeRequest(ByteWriter& out, const Request& request) {
    // `again` is spent by the command, and `expires` is a part of its own.
    const auto& [mode, passes, speed, offset, keepPhase, again, expires] = request.options;
    out.string(request.clip->name);
    if (out.flag(mode.has_value())) out.string(mode->name());
    if (out.flag(passes.has_value())) out.number<std::int32_t>(*passes);
    out.real(speed);
    out.number(offset.units());
    out.flag(keepPhase);
    out.flag(request.removeOnEnd);
}

void writeRun(ByteWriter& out, const Run& run) {
    const OldClip old = oldClipOf(run);
    out.string(run.clip->name);
    out.string(run.mode.name());
    out.string(run.movingState().name());
    out.choice(run.phase);
    out.choice(run.role);
    for (const bool flag :
         {run.ownOptions, run.untouched, run.cutShort, run.removeOnEnd, old.onLastFrame, old.setsTheMode})
        out.flag(flag);
    out.number(run.cursor.frame);
    out.number(old.frameDuration);
    out.number(run.left);
    out.number(run.cursor.pass);
    out.number(run.passLimit);
    out.number(run.cursor.played);
    out.real(run.speed);
}

void writeWindows(ByteWriter& out, const OpenWindows& open) {
    out.string(open.clip->name);
    out.count(static_cast<std::size_t>(std::popcount(open.set)));
    for (const std::string& name : open.clip->windowNames)
        if ((open.set & open.clip->windowNamed(name)) != 0) out.string(name);
}

} // namespace

void writeState(ByteWriter& out, const SnapshotState& state) {
    // Taken apart by position, so that a field which is added and not saved does not compile.
    const auto& [clock, run, speed, hold, paused, arrival, departure, windows] = state.playhead;
    const auto& [main, rest, oneShot, destination, queue] = state.plans;

    out.choice(StatePart::Player);
    out.number(clock);
    out.real(speed);
    out.flag(paused);
    if (out.part(StatePart::Run, run.clip != nullptr)) writeRun(out, run);
    if (out.part(StatePart::Hold, hold != 0)) out.number(hold);
    if (out.part(StatePart::Arrival, arrival.next != Arrival::Next::Nothing || arrival.midFrame)) {
        out.choice(arrival.next);
        out.flag(arrival.midFrame);
        out.number(arrival.marker);
    }
    if (out.part(StatePart::Departure, departure.clip != nullptr)) {
        out.string(departure.clip->name);
        out.number(departure.frame);
        out.flag(departure.kind == EventKind::End);
    }
    if (out.part(StatePart::Windows, windows.set != 0)) writeWindows(out, windows);
    if (out.part(StatePart::Main, main.clip != nullptr)) writeRequest(out, main);
    if (out.part(StatePart::Rest, rest.has_value())) writeRun(out, *rest);
    if (out.part(StatePart::OneShot, oneShot.clip != nullptr)) writeRequest(out, oneShot);
    if (out.part(StatePart::Destination, destination != nullptr)) out.string(destination->name);
    if (out.part(StatePart::Queue, !queue.empty())) {
        out.count(queue.all().size());
        for (const Request& request : queue.all()) writeRequest(out, request);
    }
    if (out.part(StatePart::RunDirection, run.clip && run.clip->direction)) out.choice(*run.clip->direction);
    if (out.part(StatePart::RestDirection, rest && rest->clip->direction)) out.choice(*rest->clip->direction);
    if (const auto& expires = oneShot.options.expires; out.part(StatePart::Expiry, expires.has_value()))
        out.number(expires->units());
    out.choice(StatePart::End);
}

bool operator==(const SnapshotState& a, const SnapshotState& b) {
    const auto contentsOf = [](const SnapshotState& state) {
        ByteWriter out({});
        writeState(out, state);
        std::vector clips{state.playhead.run.clip, state.plans.main.clip, state.plans.oneShot.clip};
        for (const Request& request : state.plans.queue.all()) clips.push_back(request.clip);
        return std::pair(std::move(out).finish(), clips);
    };
    return contentsOf(a) == contentsOf(b);
}

} // namespace flipbook::detail
