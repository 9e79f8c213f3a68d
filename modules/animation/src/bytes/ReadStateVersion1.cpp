// Snapshots of version 1, in the words of docs/saved-formats.md:
//
// Body   clock u64, speed real, paused flag, (run, plans)?
// Run    clip, mode and state strings; the flags running, finished, one-shot, untouched, is the main clip, has its own
//        mode or passes; next u8; index u32; frame u32; that frame's duration time; time left in it time; pass u64;
//        pass limit u32; playtime before it time; the run's speed real; interrupted clip string?
// Plans  main clip request?, rest?, list of requests. A request lacks the last flag of later versions
// Rest   mode and state strings, frame u32, pass limit u32, pass u64, playtime before the frame time
//
// The index is the next marker's, or the interrupted clip's frame if there is one. This version does not describe the
// old art, so a run keeps its mode and passes even if its clip's have changed since.
#include <animation/StateBytes.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// What a version 1 run was to report or do next.
enum class NextInVersion1 : std::uint8_t { Nothing, Begin, Frame, Marker, WhatFollowsEnd };

Phase phaseInVersion1(bool running, bool finished, NextInVersion1 next) {
    if (running) return next == NextInVersion1::Begin ? Phase::Starting : Phase::Running;
    if (finished) return next == NextInVersion1::WhatFollowsEnd ? Phase::Ending : Phase::Finished;
    return Phase::Stopped;
}

/// Version 1 does not say whether a finished run lay on its clip's last frame, but these states end nowhere else.
bool endsOnLastFrame(Mode state, std::uint32_t frame) {
    return frame > 0 && (state == Mode::ForwardOnce || state == Mode::ForwardLoop || state == Mode::PingPong);
}

} // namespace

SnapshotState StateReader::readVersion1() {
    SnapshotState state;
    readPlayer(state.playhead);
    if (m_in.flag()) {
        readRunVersion1(state.playhead);
        readPlansVersion1(state);
    }
    check(state);
    return state;
}

void StateReader::readRunVersion1(Playhead& head) {
    Run& run = head.run;
    const TimelinePtr clip = readClip();
    run.mode = readMode();
    const Mode state = readMode();
    const bool running = m_in.flag();
    const bool finished = m_in.flag();
    if (m_in.flag()) run.role = Role::OneShot;
    run.untouched = m_in.flag();
    if (m_in.flag()) run.role = Role::Main;
    run.ownOptions = m_in.flag();
    const NextInVersion1 next = m_in.choice(NextInVersion1::WhatFollowsEnd);
    run.phase = phaseInVersion1(running, finished, next);
    const auto markerOrInterruptedFrame = m_in.number<std::uint32_t>();
    run.cursor.frame = m_in.number<std::uint32_t>();
    const OldClip old{readTime(), endsOnLastFrame(state, run.cursor.frame)};
    run.left = readTime();
    run.cursor.pass = m_in.number<std::uint64_t>();
    run.passLimit = readPasses();
    run.cursor.played = m_in.number<std::int64_t>();
    run.speed = readSpeed();
    finishRun(run, state, head.speed, old);
    moveOnto(run, old, clip);

    if (m_in.flag()) head.departure = {namesOnly(m_in.string()), markerOrInterruptedFrame};
    if (next == NextInVersion1::Frame) head.arrival = {Arrival::Next::Frame};
    if (next == NextInVersion1::Marker) head.arrival = {Arrival::Next::Markers, false, markerOrInterruptedFrame};
}

void StateReader::readPlansVersion1(SnapshotState& state) {
    Plans& plans = state.plans;
    if (m_in.flag()) plans.main = readClipAndOptions();
    if (state.playhead.run.role == Role::OneShot) plans.destination = plans.main.clip;
    if (m_in.flag()) {
        const Request& main = plans.main;
        m_in.require(main.clip != nullptr);
        Run rest{.speed = main.options.speed,
                 .mode = readMode(),
                 .phase = Phase::Finished,
                 .role = Role::Main,
                 .ownOptions = main.options.mode || main.options.passes};
        const Mode lastState = readMode();
        rest.cursor.frame = m_in.number<std::uint32_t>();
        rest.passLimit = readPasses();
        rest.cursor.pass = m_in.number<std::uint64_t>();
        rest.cursor.played = m_in.number<std::int64_t>();
        const Duration duration =
            main.clip->durations[std::min<std::size_t>(rest.cursor.frame, main.clip->frameCount - 1)];
        const OldClip old{duration.units(), endsOnLastFrame(lastState, rest.cursor.frame)};
        finishRun(rest, lastState, state.playhead.speed, old);
        moveOnto(rest, old, main.clip);
        plans.rest = std::move(rest);
    }
    for (std::size_t count = m_in.count(); count > 0; --count) plans.queue.push(readClipAndOptions());
}

} // namespace flipbook::detail
