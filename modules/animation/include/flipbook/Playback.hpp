#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Signals.hpp>
#include <flipbook/Waiting.hpp>
#include <flipbook/detail/Driver.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace flipbook {

/// The commands and queries that players, sprites and tweens share. A base for those classes only.
///
/// A command changes the state at once; its events come at the start of the next update, or straight after the slot
/// that gave it. Whatever concerns a place in the clip throws Error while there is no clip.
template <class Self> class Playback : public Signals<Self> {
public:
    /// Calls update() with the time from the player's clock to `now`. That clock starts at zero and counts all the
    /// time that the player is given, so on a late start call this once before playing. restore() brings back the clock
    /// of its snapshot. Throws Error if `now` is past.
    void advanceTo(Duration now) { static_cast<Self&>(*this).update(detail::timeUntil(state(), now)); }

    /// Stays on the frame, forgets the main clip and all that waits, and ends a hold.
    void stop() { detail::stop(change()); }
    /// Makes time stand still.
    void pause() { change().paused = true; }
    /// Lets time go on.
    void resume() {
        if (isPaused()) change().paused = false;
    }
    /// Makes time stand still for this much of the time given to update(), whatever the speed, and then go on: a
    /// hit-stop, a start delay or a pause between repeats. It replaces what is left of an earlier hold, and does not
    /// run down while paused. Throws Error if the time is negative.
    void hold(Duration time) { detail::hold(change(), time); }
    /// Takes effect within the frame and stays across clips. 0 is allowed; throws Error if negative or not finite.
    void setSpeed(double speed) {
        if (speed != this->speed()) detail::setSpeed(change(), speed);
    }
    /// Turns round on the spot, so a half-open door closes in the time it took to get there.
    /// After the end, starts a new run back from the last frame. Straight after play(), starts from the far end.
    void reverse() { detail::reverse(change(), engine().library()); }
    /// Keeps the frame and counts passes anew, unless this is the mode already. After the end, starts a new run.
    void setMode(Mode mode) { detail::setMode(change(), engine().library(), mode); }
    /// Goes to a place in the clip's own forward time, clamped, and reports nothing. After the end, makes a paused run.
    void seek(Duration position) { detail::seek(change(), position); }
    /// As seek(), to the start of that frame's turn. Throws Error if the clip has no such frame.
    void seekFrame(std::size_t frame) { detail::seekFrame(change(), frame); }

    /// False until the first clip is started.
    [[nodiscard]] bool hasClip() const { return state().run.clip != nullptr; }
    /// A run is under way and not paused.
    [[nodiscard]] bool isPlaying() const { return state().run.isUnderWay() && !isPaused(); }
    /// True from pause() until resume() or a command that unpauses.
    [[nodiscard]] bool isPaused() const { return state().paused; }
    /// The run has played to its end. One that was stopped has not.
    [[nodiscard]] bool isFinished() const { return state().run.isFinished(); }
    /// What is left of a hold; zero if there is none.
    [[nodiscard]] Duration holdLeft() const { return Duration::fromUnits(state().hold); }
    /// As given to setSpeed(); 1 at first.
    [[nodiscard]] double speed() const { return state().speed; }
    /// The run's mode, which stays the same through a ping-pong's turns and after the end.
    [[nodiscard]] Mode mode() const { return state().run.mode; }
    /// The state now: the mode's Animator, its mirror on a ping-pong's way back, or a StoppedAnimator.
    [[nodiscard]] const Animator& animator() const { return state().run.cursor.state.animator(); }
    /// The index in the clip of the frame that shows.
    [[nodiscard]] std::size_t frameIndex() const { return detail::runOf(state(), "frameIndex").cursor.frame; }
    /// From 0 to 1 through the frame, so `current * (1 - t) + next * t` moves smoothly.
    [[nodiscard]] float transition() const { return detail::transition(state()); }
    /// The place in the clip's own forward time: what seek() takes.
    [[nodiscard]] Duration position() const { return detail::position(state()); }
    /// Clip time since the run began, its offset included.
    [[nodiscard]] Duration playtime() const { return detail::playtime(state()); }
    /// The passes completed in this run.
    [[nodiscard]] std::uint64_t pass() const { return state().run.cursor.pass; }
    /// The clip that is to play next and what it waits for: a transition, a one-shot or its turn in the queue.
    [[nodiscard]] std::optional<Waiting> waiting() const { return detail::waiting(state(), engine().library()); }

    /// Keeps each update's events for polling. Off at first.
    void setRecording(bool recording) { engine().setRecording(recording); }
    /// The last update's events, valid until the next. Throws Error if recording is off.
    /// Under a SpriteModule, outside a fixed update, they are those of all the steps of the Host's last frame.
    [[nodiscard]] std::span<const Event> events() const { return engine().events(); }

protected:
    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): other modules put bases between it and Self
    Playback() = default;

private:
    [[nodiscard]] const detail::PlaybackState& state() const { return engine().state(); }
    detail::PlaybackState& change() { return engine().change(); }
    detail::Driver& engine() { return detail::Access::driver(static_cast<Self&>(*this)); }
    [[nodiscard]] const detail::Driver& engine() const {
        return detail::Access::driver(static_cast<const Self&>(*this));
    }
};

} // namespace flipbook
